package script

import (
	"context"
	"errors"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

func (s *Script) declareTool(d declaration) error {
	declared, err := spec.DecodeTool(d.table)
	t := declared.Plain(d.name)
	if t.Private() {
		return errors.New("a tool's name may not hold a colon")
	}
	if t.Source = d.source; declared.Run.LFunction != nil {
		t.Run = s.ToolFunc(declared.Run)
	}
	if refused := s.AddTool(t); refused != nil {
		return errors.Join(err, refused)
	}
	t.Compensate = declared.Compensation(s.privateTool(plan.ToolUndo, d.name))
	return err
}

// privateTool registers the function of a step or a compensation as a tool, since a plan holds only names.
func (s *Script) privateTool(kind plan.ToolKind, owner string) spec.Namer {
	name := kind.Name(owner)
	return func(fn convert.Function) string {
		_ = s.AddTool(&tool.Tool{Name: name, Kind: kind, Run: s.ToolFunc(fn)}) // If the name is bad or taken, so is its owner's.
		return name
	}
}

// ToolFunc makes a tool's Run of a function(args, ctx) in the script's state.
func (s *Script) ToolFunc(fn convert.Function) func(context.Context, *tool.Call) (any, error) {
	return func(ctx context.Context, call *tool.Call) (output any, err error) {
		err = s.vm.Do(withAttach(ctx, call), func(L *lua.LState) error {
			args, callContext := lua.LNil, lua.LNil
			if fn.Takes(1) {
				args = s.lib.Table(L, call.Args)
			}
			if fn.Takes(2) {
				callContext = s.lib.Lazy(&callValues{call, s})
			}
			returned, err := s.lib.Invoke(L, fn, args, callContext)
			if err != nil || call.Undoing {
				return err // Nobody reads what a compensation returns.
			}
			if output, err = s.lib.Output(L, returned); err != nil {
				return tool.BadOutput(err)
			}
			return nil
		})
		return output, source.WithFrames(err)
	}
}

// callValues is a call as its function's ctx.
type callValues struct {
	*tool.Call
	s *Script
}

func (c *callValues) Keys() []string {
	return []string{"attempt", "context", "goal", "key", "output", "result", "run", "step", "step_key", "uncertain"}
}

func (c *callValues) Get(key string) (any, bool) {
	switch key {
	case "run":
		return c.Run, c.Run != ""
	case "step":
		return c.Step, c.Step != ""
	case "attempt":
		return float64(c.Attempt), true
	case "key":
		return c.Key, true
	case "goal":
		return c.Goal, true
	case "context":
		return c.s.lib.Lazy(c.Context), true
	case "output":
		return c.Output, c.Output != nil
	case "step_key":
		return c.StepKey, c.StepKey != ""
	case "uncertain":
		return c.Uncertain, c.Undoing
	case "result":
		if c.Result != nil {
			return c.Result.Data(), true
		}
	}
	return nil, false
}
