package script

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
)

// Exit is the error of a top level or a nexus.main that called os.exit with this code.
type Exit int

func (e Exit) Error() string { return fmt.Sprintf("the script called os.exit(%d)", int(e)) }

// exit is os.exit, which must not end a process that has work to undo.
func (s *Script) exit(c *std.Call) (any, error) {
	code := Exit(lua.LVAsNumber(c.L.Get(1)))
	if c.L.Get(1) == lua.LFalse || code < 0 || code > 255 {
		code = 1
	}
	if aborted := s.Abort(vm.Context(c.L), code.Error()); aborted != nil {
		vm.Stop(c.L, aborted)
	}
	if s.options.Exit != nil {
		vm.Stop(c.L, s.options.Exit(int(code)))
	}
	vm.Stop(c.L, code)
	return nil, nil
}
