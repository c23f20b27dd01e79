package luaapi

import (
	"context"
	"errors"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/tool"
)

type toolSpec struct {
	Run         convert.Function `key:"run,required"`
	Description string           `key:"description"`
	Params      paramsSpec       `key:"params"`
	Schema      map[string]any   `key:"schema"`
	Returns     paramsSpec       `key:"returns"`
	ReadOnly    bool             `key:"read_only"`
	Idempotent  bool             `key:"idempotent"`
	Timeout     decode.Timeout   `key:"timeout"`
	Retry       retrySpec        `key:"retry"`
	Compensate  compensateSpec   `key:"compensate"`
}

func (s *Script) declareTool(d declaration) error {
	var spec toolSpec
	errs := []error{decode.Table(d.spec, &spec)}
	t := &tool.Tool{
		Name: d.name, Source: d.source, Description: spec.Description, Params: spec.Params.Params, Returns: spec.Returns.Params,
		ReadOnly: spec.ReadOnly, Idempotent: spec.Idempotent, Timeout: time.Duration(spec.Timeout), Retry: spec.Retry.Retry,
		Run: s.toolFunc(spec.Run),
	}
	if t.Private() {
		return errors.New("a tool's name may not hold a colon")
	}
	if spec.Schema != nil && t.Params != nil {
		errs = append(errs, errors.New("give params or schema, not both"))
	} else if spec.Schema != nil {
		var err error
		t.Params, err = tool.FromSchema(spec.Schema)
		errs = append(errs, decode.In("schema", err))
	}
	if err := s.AddTool(t); err != nil {
		return errors.Join(append(errs, err)...)
	}
	t.Compensate = spec.Compensate.action(func(fn convert.Function) string { return s.privateTool("undo:tool:"+d.name, fn) })
	return errors.Join(errs...)
}

// privateTool registers the function of a step or a compensation, since a plan holds only names.
func (s *Script) privateTool(name string, fn convert.Function) string {
	_ = s.AddTool(&tool.Tool{Name: name, Run: s.toolFunc(fn)}) // If the name is bad or taken, so is its owner's.
	return name
}

func (s *Script) toolFunc(fn convert.Function) func(context.Context, *tool.Call) (any, error) {
	return func(ctx context.Context, call *tool.Call) (output any, err error) {
		err = s.vm.Do(ctx, func(L *lua.LState) error {
			args, callContext := lua.LNil, lua.LNil
			if fn.Takes(1) {
				args = s.lib.Table(L, call.Args)
			}
			if fn.Takes(2) {
				callContext = s.lib.Lazy(&callValues{call, s})
			}
			returned, err := s.invoke(L, fn, args, callContext)
			if err != nil || call.Undoing {
				return err // Nobody reads what a compensation returns.
			}
			if output, err = s.lib.Output(L, returned); err != nil {
				return tool.BadOutput(err)
			}
			return nil
		})
		return output, withFrames(err)
	}
}

// callValues is a call as its function's ctx.
type callValues struct {
	*tool.Call
	s *Script
}

func (c *callValues) Keys() []string {
	return []string{"attempt", "context", "goal", "key", "output", "result", "run", "step", "uncertain"}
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
	case "uncertain":
		return c.Uncertain, c.Undoing
	case "result":
		if c.Result != nil {
			return c.Result.Data(), true
		}
	}
	return nil, false
}
