package std

import (
	"context"
	"errors"
	"fmt"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/value"
)

func now(c *Call) (any, error) { return float64(c.Generation.World().Now().UnixMicro()) / 1e6, nil }

func sleep(c *Call) (any, error) {
	d, err := value.Duration(c.Value(1))
	c.Check(1, err)
	return nil, c.Wait(func(ctx context.Context) error { return c.Generation.World().Sleep(ctx, d) })
}

func waitUntil(c *Call) (any, error) {
	ready, options := c.Func(1), struct {
		Every   time.Duration  `key:"every"`
		Timeout decode.Timeout `key:"timeout"`
	}{Every: time.Second}
	c.Options(2, &options)
	// Waiting in vain leaves no work uncertain, so this is no value.Timeout.
	vain := fmt.Errorf("nexus.wait_until: timed out after %s", value.FormatDuration(time.Duration(options.Timeout)))
	var result lua.LValue
	err := c.Wait(func(ctx context.Context) (err error) {
		if options.Timeout > 0 {
			var cancel context.CancelFunc
			ctx, cancel = value.Within(ctx, time.Duration(options.Timeout), vain)
			defer cancel()
		}
		for err == nil {
			if err = c.VM.Do(ctx, func(L *lua.LState) error {
				results, err := vm.Call(L, ready.LFunction)
				if len(results) > 0 && c.Truthy(results[0]) {
					result = results[0]
				}
				return err
			}); err != nil || result != nil {
				break
			}
			err = c.Generation.World().Sleep(ctx, options.Every)
		}
		return err
	})
	if errors.Is(err, vain) {
		return nil, vain
	} else if err != nil {
		vm.Rethrow(c.L, err)
	}
	return result, nil
}
