package script

import (
	"context"
	"errors"

	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/value"
)

// signal is nexus.signal.
func (s *Script) signal(c *std.Call) (any, error) {
	name := c.Value(1)
	if !isName(name) {
		c.Want(1, "a name")
	}
	var options struct {
		All bool   `key:"all"`
		Key string `key:"key"`
	}
	c.Options(3, &options)
	signal := runtime.Signal{Name: value.Text(name), Value: c.Value(2), All: options.All, Key: options.Key}
	switch {
	case s.loading != nil:
		// It would be sent again by every check, every reload and every resume.
		return nil, c.Fail(errors.New("a signal cannot be sent while the script loads; send it from a step, a handler or nexus.main"))
	case s.Previewing(vm.Context(c.L)):
		return nil, c.Fail(errors.New("a signal cannot be sent while a plan is only looked at"))
	case s.options.Engine == nil:
		return nil, c.Fail(errors.New("no signal can be sent here"))
	}
	var sent runtime.Sent
	err := c.Wait(func(ctx context.Context) (err error) {
		sent, err = s.options.Engine.Signal(ctx, s.Generation, signal)
		return err
	})
	return map[string]any{
		"delivered": len(sent.Runs) > 0, "runs": append([]any{}, value.Strings(sent.Runs)...), "kept": sent.Kept, "repeated": sent.Repeat,
	}, c.Fail(err)
}

// isName reports whether a value can name something. A number, such as an order's, can.
func isName(v any) bool {
	switch v.(type) {
	case string, float64, value.BigInt:
		return true
	}
	return false
}
