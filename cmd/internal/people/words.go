package people

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nexus/nexus/runtime/spell"
)

// The roles. Any other word among a token's is a group.
const (
	Run     = "run"
	Approve = "approve"
	Admin   = "admin"
)

var roles = []string{Run, Approve, Admin}

// recorded is what nexus itself writes where a person's name goes, as far as that has the form of a name.
var recorded = []string{"timeout", "SIGTERM", "SIGHUP"}

const longestWord = 64

// Has reports whether a word is among others, in any letter case.
func Has(words []string, word string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(w, word) })
}

// Groups returns those of a token's words that are no roles.
func Groups(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return Has(roles, word) })
}

// CheckName refuses a name that could pass for something else in a run's record.
func CheckName(name string) error {
	switch {
	case Has(roles, name):
		return fmt.Errorf("%q is a role, so it cannot be a name", name)
	case Has(recorded, name):
		return fmt.Errorf("%q cannot be a name, since records use it for what nexus decides by itself", name)
	}
	return checkWord("name", name)
}

func checkWord(what, word string) error {
	plain := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	first, _ := utf8.DecodeRuneInString(word)
	switch {
	case strings.Contains(word, prefix):
		return fmt.Errorf("a %s cannot have %q in it, as a token does", what, prefix)
	case utf8.RuneCountInString(word) > longestWord:
		return fmt.Errorf("a %s has at most %d characters", what, longestWord)
	case !plain(first) || strings.ContainsFunc(word, func(r rune) bool { return !plain(r) && !unicode.Is(unicode.Mc, r) && !strings.ContainsRune("._-+@", r) }):
		return fmt.Errorf("%q cannot be a %s: want letters, digits and . _ - + @, with a letter or a digit first", word, what)
	}
	return nil
}

// ParseRoles reads comma-separated lists of roles and groups. It returns each once, and the roles in lower case.
func ParseRoles(lists []string) (words []string, err error) {
	for _, word := range split(lists) {
		if strings.ContainsFunc(word, unicode.IsSpace) {
			return nil, errors.New("want words with commas between them, and not spaces")
		} else if err := checkWord("role or group", word); err != nil {
			return nil, err
		}
		if Has(roles, word) {
			word = strings.ToLower(word)
		}
		if !Has(words, word) {
			words = append(words, word)
		}
	}
	if words == nil {
		return nil, errors.New("want run, approve, admin or groups, with commas between them")
	}
	return words, nil
}

// MeantRole returns the role that a group looks like a misspelling of, or "".
func MeantRole(group string) string {
	for _, role := range roles {
		if strings.HasPrefix(strings.ToLower(group), strings.TrimSuffix(role, "e")) { // As in runner, approval and administrator.
			return role
		}
	}
	return spell.Nearest(group, slices.Values(roles))
}

// ParseScripts reads comma-separated lists of globs. A server knows a script without its .lua, so that is dropped.
func ParseScripts(lists []string) (globs []string, err error) {
	for _, glob := range split(lists) {
		switch glob = strings.TrimSuffix(glob, ".lua"); {
		case strings.Contains(glob, "/"):
			return nil, fmt.Errorf("%q is a path; want a glob of the names that a server has for its scripts, such as deploy-*", glob)
		case !spell.Pattern(glob).Valid() || strings.Contains(glob, prefix):
			return nil, errors.New("want a glob such as deploy-* or db[12]")
		case !slices.Contains(globs, glob):
			globs = append(globs, glob)
		}
	}
	if globs == nil && lists != nil {
		return nil, errors.New("it names no script")
	}
	return globs, nil
}

// Reaches reports whether a token with those globs is for the named script.
func Reaches(globs []string, script string) bool {
	return globs == nil || slices.ContainsFunc(globs, func(glob string) bool { return spell.Pattern(glob).Matches(script) })
}

func split(lists []string) (words []string) {
	for word := range strings.SplitSeq(strings.Join(lists, ","), ",") {
		if word = strings.TrimSpace(word); word != "" {
			words = append(words, word)
		}
	}
	return words
}
