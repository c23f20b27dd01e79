package luaapi

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

type stepSpec struct {
	actionSpec
	Parse        string      `key:"parse" oneof:"json lines"`
	Instructions string      `key:"instructions"`
	Tools        []string    `key:"tools"`
	ModelRole    string      `key:"model_role"`
	Returns      returnsSpec `key:"returns"`

	Description      string         `key:"description"`
	Match            matchSpec      `key:"match"`
	Inputs           map[string]any `key:"inputs"`
	Output           string         `key:"output"`
	DependsOn        []string       `key:"depends_on"`
	After            []string       `key:"after"`
	When             any            `key:"when"`
	Each             any            `key:"each"`
	Parallel         int            `key:"parallel" min:"1"`
	KeepGoing        bool           `key:"keep_going"`
	Approve          approveSpec    `key:"approve"`
	Optional         bool           `key:"optional"`
	Compensate       compensateSpec `key:"compensate"`
	CompensateFailed bool           `key:"compensate_failed"`
}

// check looks at what the decoder cannot: the fields that take several kinds, and how fields combine.
func (spec *stepSpec) check(table map[string]any) error {
	errs := []error{
		checkAction(table, "tool", "run", "sh", "instructions"),
		needs(table, "each", "parallel", "keep_going"),
		decode.In("inputs", checkData(spec.Inputs)),
	}
	switch spec.When.(type) {
	case nil, bool, *plan.From, convert.Function, plan.Predicate:
	default:
		errs = append(errs, decode.In("when", decode.Want("nexus.from(…), a function or a boolean", spec.When)))
	}
	errs = append(errs, decode.In("each", checkEach(&spec.Each)))
	if strings.ContainsAny(spec.Output, ".[]") {
		errs = append(errs, fmt.Errorf("output: %q could not be bound; a context key has no dots or brackets", spec.Output))
	}
	return errors.Join(errs...)
}

func checkEach(each *any) error {
	if list, ok := value.List(*each); ok {
		*each = list
		return checkData(list)
	}
	if _, bound := (*each).(*plan.From); !bound && *each != nil {
		return decode.Want("a list, or a binding to one", *each)
	}
	return nil
}

// step returns the plain form, in which name has stood in for each function.
func (spec *stepSpec) step(id string, name func(role string, fn convert.Function) string) *plan.Step {
	as := func(role string) namer { return func(fn convert.Function) string { return name(role, fn) } }
	step := &plan.Step{
		ID: id, Description: spec.Description, Action: spec.action(as("step")), Inputs: spec.Inputs, Output: spec.Output,
		DependsOn: spec.DependsOn, After: spec.After, When: spec.When, Each: spec.Each, Parallel: spec.Parallel,
		KeepGoing: spec.KeepGoing, Approve: spec.Approve.Question, Optional: spec.Optional,
		Compensate: spec.Compensate.action(as("undo")), CompensateFailed: spec.CompensateFailed,
	}
	if step.Sh != nil {
		step.Sh.Parse = spec.Parse
	}
	if spec.Instructions != "" {
		step.Model = &plan.ModelTask{Instructions: spec.Instructions, Tools: spec.Tools, Role: spec.ModelRole}
		step.Model.Returns = spec.Returns.schema
	}
	if fn, ok := spec.When.(convert.Function); ok {
		step.When = plan.Predicate(name("when", fn))
	}
	return step
}

// define decodes a declared step. After a mistake it still returns one, with nothing to go wrong,
// so that the steps that name it are not reported too.
func (s *Script) define(d declaration) (*registry.Definition, error) {
	var spec stepSpec
	err := decode.Table(d.spec, &spec)
	if table, _ := d.spec.(map[string]any); err == nil {
		err = spec.check(table)
	}
	if err != nil {
		stub := &plan.Step{ID: d.name, Output: spec.Output, Source: d.source, Action: plan.Action{Sh: &plan.Command{}}}
		return &registry.Definition{Step: stub, Match: registry.Match{Never: true}}, err
	}
	patience := cmp.Or(time.Duration(spec.Timeout), handlerTimeout)
	def := &registry.Definition{Match: spec.Match.Match}
	def.Step = spec.step(d.name, func(role string, fn convert.Function) string {
		name := role + ":" + d.name
		if role != "when" {
			return s.privateTool(name, fn)
		}
		_ = s.AddPredicate(plan.Predicate(name), s.predicate(fn, patience)) // As for a private tool.
		return name
	})
	if def.Source = d.source; spec.Match.fn.LFunction != nil {
		def.Match.Func = s.matcher(spec.Match.fn, patience)
	}
	return def, nil
}

func (s *Script) declareStep(d declaration) error {
	def, err := s.define(d)
	return errors.Join(err, s.AddStep(def))
}

func (s *Script) declareFinally(d declaration) error {
	def, err := s.define(d)
	table, _ := d.spec.(map[string]any)
	for _, field := range []string{"match", "depends_on", "after", "compensate", "compensate_failed"} {
		if table[field] != nil {
			err = errors.Join(err, fmt.Errorf("it ends every run, so it has no %s", field))
		}
	}
	return errors.Join(err, s.AddFinally(def.Step))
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
	ctx, cancel := value.Timeout(timeout).Start(ctx)
	defer cancel()
	err = s.vm.Do(ctx, func(L *lua.LState) error {
		results, err := vm.Call(L, fn.LFunction, args(L)...)
		yes = len(results) > 0 && s.lib.Truthy(results[0])
		return err
	})
	return yes, err
}

// matchSpec is a keyword, a list of them, a function or a boolean.
type matchSpec struct {
	registry.Match
	fn convert.Function
}

func (m *matchSpec) Decode(v any) (err error) {
	switch v := v.(type) {
	case bool:
		m.Never = !v
	case convert.Function:
		m.fn = v
	default:
		m.Keywords, err = decode.Names(v)
		if err != nil || len(m.Keywords) == 0 || slices.ContainsFunc(m.Keywords, func(k string) bool { return strings.TrimSpace(k) == "" }) {
			return decode.Want("a keyword, a list of keywords, a function or false", v)
		}
	}
	return nil
}

// approveSpec is a question, a table with one, or a boolean.
type approveSpec struct{ *plan.Question }

func (a *approveSpec) Decode(v any) error {
	var spec struct {
		Question textSpec       `key:"question"`
		Timeout  decode.Timeout `key:"timeout"`
	}
	spec.Question.text = "Run this step?"
	var err error
	switch v := v.(type) {
	case bool:
		if !v {
			return nil
		}
	case map[string]any:
		err = decode.Table(v, &spec)
	default:
		err = spec.Question.Decode(v)
	}
	a.Question = &plan.Question{Text: spec.Question.text, Timeout: max(time.Duration(spec.Timeout), 0)}
	return err
}
