package script

import (
	"cmp"
	"context"
	"errors"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

func (s *Script) declareStep(d declaration) error {
	def, err := s.define(d)
	// With what the runtime would fill in, most steps are as a plan has them, and a run needs no copy.
	if def.Declared = true; def.Tool == plan.StepFunction.Name(d.name) {
		def.ToolKind = plan.StepFunction
	}
	return errors.Join(err, s.AddStep(def))
}

func (s *Script) declareFinally(d declaration) error {
	def, err := s.define(d)
	return errors.Join(err, spec.CheckFinally(d.table), s.AddFinally(def.Step))
}

func (s *Script) declarePolicy(d declaration) error {
	policy, err := spec.DecodePolicy(d.table)
	policy.Name = d.name
	return errors.Join(err, s.AddPolicy(policy, d.source))
}

// define decodes a declared step and registers its functions. After a mistake it still returns a step,
// with nothing to go wrong, so that the steps that name it are not reported too.
func (s *Script) define(d declaration) (*registry.Definition, error) {
	step, err := spec.DecodeStep(d.table)
	if err != nil {
		harmless := &plan.Step{ID: d.name, Output: step.Output, Source: d.source, Action: plan.Action{Sh: &plan.Command{}}}
		return &registry.Definition{Step: harmless, Match: registry.Match{Never: true}}, err
	}
	timeout := cmp.Or(time.Duration(step.Timeout), spec.HandlerTimeout)
	def := &registry.Definition{Match: step.Match.Match}
	def.Step = step.Plain(d.name, s.files.FolderAt(d.source), spec.StepNamers{
		Run:        s.privateTool(plan.StepFunction, d.name),
		Compensate: s.privateTool(plan.StepUndo, d.name),
		When: func(fn convert.Function) string {
			name := "when:" + d.name
			_ = s.AddPredicate(plan.Predicate(name), s.predicate(fn, timeout)) // If the name is bad or taken, so is the step's.
			return name
		},
	})
	if def.Source = d.source; step.Match.Function.LFunction != nil {
		def.Match.Func = s.matcher(step.Match.Function, timeout)
	}
	s.noteChild(def.Step)
	return def, nil
}

func (s *Script) predicate(fn convert.Function, timeout time.Duration) registry.Predicate {
	return func(ctx context.Context, values tool.Values) (bool, error) {
		return s.test(ctx, fn, timeout, func(L *lua.LState) []lua.LValue { return []lua.LValue{s.lib.Lazy(values)} })
	}
}

func (s *Script) matcher(fn convert.Function, timeout time.Duration) func(context.Context, *plan.Request) (bool, error) {
	return func(ctx context.Context, request *plan.Request) (bool, error) {
		return s.test(ctx, fn, timeout, func(L *lua.LState) []lua.LValue {
			return []lua.LValue{lua.LString(request.Goal), s.intent(L, request)}
		})
	}
}

// test calls a function for a yes or a no.
func (s *Script) test(ctx context.Context, fn convert.Function, timeout time.Duration, args func(*lua.LState) []lua.LValue) (yes bool, err error) {
	ctx, cancel := value.Timeout(timeout).StartAllowance(ctx)
	defer cancel()
	err = s.vm.Do(ctx, func(L *lua.LState) error {
		results, err := vm.Call(L, fn.LFunction, args(L)...)
		yes = len(results) > 0 && s.lib.Truthy(results[0])
		return err
	})
	return yes, err
}
