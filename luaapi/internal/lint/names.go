package lint

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/registry"
)

// A member is a field of the nexus table or of one of its modules, or else a global.
type member struct {
	table *lua.LTable
	name  string
}

// A target is the member that a reference leads to, and the path of its table.
type target struct {
	member
	path string
}

// UnknownNames points out the uses of what the nexus table of L does not have, where they would raise an error.
func (c *Code) UnknownNames(L *lua.LState) (warnings []registry.Problem) {
	targets := c.resolve(L.G.Global)
	seen := map[use]map[member]bool{read: {}, needed: {}, tested: {}, probed: {}, set: {}}
	for r, t := range targets {
		seen[r.use][t.member] = true
	}
	if seen[set][member{L.G.Global, "nexus"}] {
		return nil
	}
	warned := map[registry.Problem]bool{}
	for _, r := range c.references {
		t := targets[r]
		if r.of == nil || t.table == nil || t.name == "" || t.table.RawGetString(t.name) != lua.LNil {
			continue
		}
		if mayAdd := seen[set]; mayAdd[t.member] || mayAdd[member{t.table, ""}] || mayAdd[targets[r.of].member] || seen[probed][t.member] {
			continue
		}
		// A name that is near a real one raises as soon as it is read, even in a test. Any other is nil.
		warning := warnAt(r.place, "there is no %s.%s", t.path, t.name)
		if _, err := vm.Call(L, L.GetMetaField(t.table, "__index"), t.table, lua.LString(t.name)); err != nil {
			warning.Text = err.Error()
		} else if !seen[needed][t.member] || seen[tested][t.member] {
			continue
		}
		if !warned[warning] {
			warned[warning], warnings = true, append(warnings, warning)
		}
	}
	return warnings
}

// resolve follows the references that start at the global nexus. Each comes after those that it depends on.
func (c *Code) resolve(globals *lua.LTable) map[*reference]target {
	targets := map[*reference]target{}
	for _, r := range c.references {
		if r.isGlobal() && r.name == "nexus" {
			targets[r] = target{member: member{globals, r.name}}
		} else if r.local != nil {
			if t, ok := targets[r.local.value]; ok {
				targets[r] = t
			}
		} else if of, ok := targets[r.of]; ok {
			if module := asModule(of.table.RawGetString(of.name)); module != nil {
				targets[r] = target{member{module, r.name}, strings.TrimPrefix(of.path+"."+of.name, ".")}
			}
		}
	}
	return targets
}

// asModule returns nil for a table that a script has made, or has given a metatable of its own.
func asModule(value lua.LValue) *lua.LTable {
	if table, ok := value.(*lua.LTable); ok {
		if metatable, ok := table.Metatable.(*lua.LTable); ok && isGo(metatable.RawGetString("__index")) && isGo(metatable.RawGetString("__call")) {
			return table
		}
	}
	return nil
}

func isGo(value lua.LValue) bool {
	fn, ok := value.(*lua.LFunction)
	return ok && fn.IsG
}
