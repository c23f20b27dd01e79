package luaapi

import (
	"context"
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

func from(c *std.Call) (any, error) {
	binding, err := plan.NewFrom(c.String(1))
	if err != nil {
		return nil, c.Fail(err)
	}
	if binding.HasDefault = c.L.GetTop() > 1; binding.HasDefault {
		binding.Default, err = c.Spec(c.L, c.L.Get(2))
		c.Check(2, errors.Join(err, checkData(binding.Default)))
	}
	return binding, nil
}

func text(c *std.Call) (any, error) {
	binding, err := plan.NewText(c.String(1))
	return binding, c.Fail(err)
}

func fail(c *std.Call) (any, error) {
	why := "it failed"
	if c.L.Get(1) != lua.LNil {
		why = c.Text(c.L, c.L.Get(1))
	}
	return nil, tool.Mark(errors.New(why), tool.ErrPermanent)
}

func (s *Script) call(c *std.Call) (output any, err error) {
	name, args := c.String(1), c.Object(2)
	err = c.Wait(func(ctx context.Context) (err error) {
		output, err = s.Call(ctx, name, args)
		return err
	})
	return output, err
}

func (s *Script) emit(c *std.Call) (any, error) {
	name, fields := c.String(1), c.Object(2)
	if name != bus.Input {
		return nil, c.Fail(c.Wait(func(ctx context.Context) error { return s.Emit(ctx, name, fields) }))
	}
	var intent struct {
		Goal    string         `key:"goal"`
		Context map[string]any `key:"context"`
	}
	c.Check(2, decode.Table(fields, &intent))
	_, err := s.begin(c, plan.Intent{Goal: intent.Goal, Context: intent.Context})
	return nil, err
}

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
	vm.Stop(c.L, code)
	return nil, nil
}
