package spell_test

import (
	"path"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/nexus/nexus/runtime/spell"
)

func TestGlobsAndPatterns(t *testing.T) {
	for _, c := range []struct {
		glob, name        string
		asGlob, asPattern bool
	}{
		{"deploy.*", "deploy.eu/west", true, true},
		{"a?b", "a/b", true, true},
		{"a?b", "aéb", true, true},
		{"*/b", "a/c/b", true, true},
		{"*/b", "a\x00b", false, false},
		{"*", "", true, true},
		{"?", "", false, false},
		{"a[0-9]", "a1", false, true},
		{"a[0-9]", "a[0-9]", true, false},
		{"a[!-~]b", "a/b", false, true},
		{"a[^/]b", "a/b", false, false},
		{`a\*`, "a*", false, true},
		{`a\*`, `a\b`, true, false},
		{"a[", "a[", true, false},
	} {
		if got := spell.Matches([]string{c.glob}, c.name); got != c.asGlob {
			t.Errorf("the glob %q and %q: got %v", c.glob, c.name, got)
		}
		if got := spell.Pattern(c.glob).Matches(c.name); got != c.asPattern {
			t.Errorf("the pattern %q and %q: got %v", c.glob, c.name, got)
		}
	}
}

func TestWithoutSlashesAPatternIsThatOfPathMatch(t *testing.T) {
	text := func(parts ...string) *rapid.Generator[string] {
		return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(parts), 0, 5), func(parts []string) string { return strings.Join(parts, "") })
	}
	patterns, names := text("a", "b", "*", "*", "?", "[", "]", `\`, "^", "-", "[a-b]", "[^a]", `[\]*]`), text("a", "b", "]", "*")
	rapid.Check(t, func(t *rapid.T) {
		pattern := patterns.Draw(t, "pattern")
		for range 50 {
			name := names.Draw(t, "name")
			if want, _ := path.Match(pattern, name); spell.Pattern(pattern).Matches(name) != want {
				t.Fatalf("%q and %q: want %v", pattern, name, want)
			}
		}
	})
}
