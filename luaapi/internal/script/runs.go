package script

import (
	"context"
	"errors"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

// IntentArgs reads the arguments (goal, context), either of which may be left out.
func IntentArgs(c *std.Call) plan.Intent {
	if c.L.Get(1).Type() == lua.LTTable {
		c.Want(1, `a goal, or "" for none, before the context`)
	}
	intent := plan.Intent{Context: c.Object(2)}
	if intent.History, _ = vm.Context(c.L).Value(historyKey{}).([]model.Message); c.L.Get(1) != lua.LNil {
		intent.Goal = c.String(1)
	}
	return intent
}

func (s *Script) mayStartRuns() error {
	switch {
	case s.loading != nil:
		return errors.New("a run cannot start while the script loads; start it from nexus.main(function(intent) … end)")
	case s.options.Engine == nil:
		return errors.New("no run can start here")
	}
	return nil
}

func (s *Script) run(c *std.Call) (any, error) {
	intent := IntentArgs(c)
	if err := s.mayStartRuns(); err != nil {
		return nil, c.Fail(err)
	}
	return s.await(c, func(ctx context.Context) (*plan.Result, error) {
		return s.options.Engine.Run(ctx, s.Generation, intent)
	})
}

func (s *Script) begin(c *std.Call, intent plan.Intent) (run *runtime.Run, err error) {
	if err = s.mayStartRuns(); err == nil {
		err = c.Wait(func(ctx context.Context) (err error) {
			run, err = s.options.Engine.Start(ctx, s.Generation, intent)
			return err
		})
	}
	if err == nil && s.unattended != nil {
		s.unattended[run] = true
	}
	return run, c.Fail(err)
}

func (s *Script) start(c *std.Call) (any, error) {
	run, err := s.begin(c, IntentArgs(c))
	if err != nil {
		return nil, err
	}
	return s.lib.Set(c.L, s.lib.Table(c.L, map[string]any{"id": run.ID}), "run", map[string]std.Func{
		"wait": func(c *std.Call) (any, error) {
			delete(s.unattended, run)
			return s.await(c, run.Wait)
		},
		"cancel": func(*std.Call) (any, error) {
			delete(s.unattended, run)
			run.CancelBy("the script", "")
			return nil, nil
		},
	}), nil
}

// await returns a run's result as a table that remembers it, for nexus.main to return.
func (s *Script) await(c *std.Call, wait func(context.Context) (*plan.Result, error)) (any, error) {
	var result *plan.Result
	if err := c.Wait(func(ctx context.Context) (err error) {
		result, err = wait(ctx)
		return err
	}); err != nil {
		return nil, c.Fail(err)
	}
	table := s.lib.Table(c.L, result.Data())
	table.Metatable = s.lib.Table(c.L, map[string]any{"result": result})
	return table, nil
}

func resultOf(v lua.LValue) (result *plan.Result) {
	if table, ok := v.(*lua.LTable); ok {
		if meta, ok := table.Metatable.(*lua.LTable); ok {
			if data, ok := meta.RawGetString("result").(*lua.LUserData); ok {
				result, _ = data.Value.(*plan.Result)
			}
		}
	}
	return result
}
