package spell

import (
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

// Matches reports whether name matches one of the globs, in which * is any text and ? any one character.
// Every other character stands for itself, and a slash is nothing special.
func Matches(globs []string, name string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool { return match(glob, name, false) })
}

// HasWildcard reports whether a glob of [Matches] could match another name than itself.
func HasWildcard(glob string) bool { return strings.ContainsAny(glob, "*?") }

// Pattern is a glob as in [Matches] that also has the classes and escapes of [path.Match], such as [a-z] and \*.
type Pattern string

// Valid reports whether the pattern is well formed. One that is not matches nothing.
func (p Pattern) Valid() bool {
	_, err := path.Match(string(p), "")
	return err == nil
}

// Matches reports whether name matches the pattern.
func (p Pattern) Matches(name string) bool { return match(string(p), name, true) }

// match goes back only to the latest star, which is enough, since that one can take whatever an earlier one could.
func match(glob, name string, classes bool) bool {
	var afterStar, afterTaken string // The glob behind the latest star, and the name behind what that has taken.
	for glob != "" || name != "" {
		if rest, star := strings.CutPrefix(glob, "*"); star {
			if rest == "" {
				return true
			}
			glob, afterStar, afterTaken = rest, rest, name
			continue
		}
		if char := firstChar(name); char != "" && glob != "" {
			if term, ok := matchChar(glob, char, classes); ok {
				glob, name = glob[len(term):], name[len(char):]
				continue
			}
		}
		if afterTaken == "" {
			return false
		}
		afterTaken = afterTaken[len(firstChar(afterTaken)):]
		glob, name = afterStar, afterTaken
	}
	return true
}

// matchChar returns the start of glob that stands for one character, and whether char fits it.
func matchChar(glob, char string, classes bool) (term string, ok bool) {
	switch term = firstChar(glob); {
	case classes && term == `\`:
		return term + char, firstChar(glob[1:]) == char
	case classes && term == "[":
		end := 1
		for ; end < len(glob) && glob[end] != ']'; end++ {
			if glob[end] == '\\' {
				end++
			}
		}
		term = glob[:min(end+1, len(glob))]
		ok, _ = path.Match(term, char) // A malformed class matches nothing.
		return term, ok
	}
	return term, term == "?" || term == char
}

func firstChar(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return text[:size]
}
