package llm

import (
	"cmp"
	"fmt"
	"strings"
)

const longestName = 64

// aliases gives names spellings that every provider takes, one to one.
type aliases struct {
	byName, byAlias map[string]string
}

func newAliases() *aliases { return &aliases{map[string]string{}, map[string]string{}} }

// toolAliases settles the offered tools first, so that their aliases do not change as the history grows.
// Among them, a name that is good as it is stays so.
func toolAliases(r Request) *aliases {
	a := newAliases()
	for _, tool := range r.Tools {
		if spell(tool.Name) == tool.Name {
			a.alias(tool.Name)
		}
	}
	for _, tool := range r.Tools {
		a.alias(tool.Name)
	}
	return a
}

func (a *aliases) alias(name string) string {
	if alias, ok := a.byName[name]; ok {
		return alias
	}
	stem := spell(name)
	alias := stem
	for n := 2; a.taken(alias); n++ {
		suffix := fmt.Sprint("_", n)
		alias = stem[:min(len(stem), longestName-len(suffix))] + suffix
	}
	a.byName[name], a.byAlias[alias] = alias, name
	return alias
}

func (a *aliases) taken(alias string) bool {
	_, ok := a.byAlias[alias]
	return ok
}

// name undoes alias. What is no alias comes back as it is.
func (a *aliases) name(alias string) string { return cmp.Or(a.byAlias[alias], alias) }

func spell(name string) string {
	name = strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '-' {
			return r
		}
		return '_'
	}, name)
	if name == "" || strings.ContainsAny(name[:1], "0123456789-") { // Gemini wants a letter or _ first.
		name = "_" + name
	}
	return name[:min(len(name), longestName)]
}
