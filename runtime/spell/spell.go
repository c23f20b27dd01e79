// Package spell finds names: the one that someone probably meant, and those that match globs.
package spell

import (
	"fmt"
	"iter"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Hint returns ` (did you mean "x"?)` for the name nearest to word, or "" if none is near.
func Hint(word string, names iter.Seq[string]) string {
	if name := Nearest(word, names); name != "" {
		return fmt.Sprintf(" (did you mean %q?)", name)
	}
	return ""
}

// Nearest returns the name that word is most likely a misspelling of, or "" if none is near.
func Nearest(word string, names iter.Seq[string]) string {
	const longestName = 100
	if len(word) > longestName {
		return ""
	}
	best, least := "", min(len(word)/4, 2)+2
	for name := range names {
		if name == word || len(name) > longestName {
			continue
		}
		distance := slips(strings.ToLower(word), strings.ToLower(name))
		if distance >= min(len(word), len(name)) {
			continue // They have nothing in common.
		}
		if distance < least || distance == least && name < best {
			best, least = name, distance
		}
	}
	return best
}

// slips is the edit distance, except that swapping two neighbours, the commonest slip, is one and not two.
func slips(word, name string) int {
	for i := 1; i < len(word) && len(word) == len(name); i++ {
		if word[i-1] != name[i-1] {
			if word[i-1] == name[i] && word[i] == name[i-1] && word[i+1:] == name[i+1:] {
				return 1
			}
			break
		}
	}
	return levenshtein.ComputeDistance(word, name)
}
