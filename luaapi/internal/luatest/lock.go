package luatest

import (
	"context"
	"fmt"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

func (t *test) lock(c *std.Call) (any, error) {
	if kind := c.L.Get(1).Type(); kind != lua.LTString && kind != lua.LTNumber {
		c.Want(1, "a name")
	}
	options := struct {
		Slots    int           `key:"slots"`
		Duration time.Duration `key:"duration"`
	}{Slots: 1}
	if c.Options(2, &options); options.Slots < 1 || options.Slots > plan.MaxSlots {
		return nil, c.Fail(fmt.Errorf("slots: want 1 to %d, got %d", plan.MaxSlots, options.Slots))
	}
	name := value.Text(c.Value(1))
	var release func()
	if err := c.Wait(func(ctx context.Context) (err error) {
		release, err = t.takeLock(ctx, name, options.Slots, options.Duration)
		return err
	}); err != nil {
		return nil, c.Fail(err)
	}
	return t.lib.Function(c.L, "release", func(*std.Call) (any, error) {
		release()
		return nil, nil
	}), nil
}
