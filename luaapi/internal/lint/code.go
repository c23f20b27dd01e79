package lint

import (
	"maps"
	"slices"

	"github.com/nexus/nexus/luaapi/internal/vm"
)

// Code is what a script's files say, including the functions that have not run yet.
type Code struct{ usage }

// ReadCode takes the files' texts by their names. One that does not compile says so when it is loaded.
func ReadCode(texts map[string]string) *Code {
	c := &Code{usage{scope: map[string][]*variable{}}}
	for _, c.file = range slices.Sorted(maps.Keys(texts)) {
		if chunk, err := vm.Parse(c.file, texts[c.file]); err == nil {
			c.block(chunk, nil)
		}
	}
	return c
}

// Requirements yields the place and the module of each require with a literal name.
func (c *Code) Requirements(yield func(place, module string) bool) {
	for _, r := range c.requirements {
		if !yield(r.place, r.module) {
			return
		}
	}
}
