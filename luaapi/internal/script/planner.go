package script

import (
	"cmp"
	"context"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/value"
)

func (s *Script) declarePlanner(d declaration) error {
	declared, err := spec.DecodePlanner(d.table)
	if err != nil {
		return err
	}
	declared.Source = d.source
	planner := declared.Plain(d.name)
	dir := s.files.FolderAt(d.source)
	if fn, ok := declared.Plan.(convert.Function); ok {
		planner.Plan, planner.Lazy = planning{s: s, name: d.name, declared: declared, dir: dir}.calling(fn), true
	} else if planner.Fixed, err = declared.DecodePlan(declared.Plan, d.source, dir, nil); err != nil {
		return err
	} else {
		for _, step := range planner.Fixed.Steps {
			s.noteChild(step)
		}
	}
	if declared.Check.LFunction != nil {
		s.loading.checks = append(s.loading.checks, plannerCheck{d.name, declared})
	}
	return s.AddPlanner(planner)
}

// planning is one call of a planner's function, and its second argument. That is lazy, as most planners use little of it.
type planning struct {
	s        *Script
	name     string
	declared *spec.Planner
	dir      string

	L       *lua.LState
	request *plan.Request
	given   map[string][]*plan.Step // By id, the steps of other plans that it has got.
	byModel []*plan.Step            // Those of them that a model has written.
	doneBy  plan.Authors            // Of those plans, the ones that were done.
}

// calling returns a planner's Plan, which works on a copy of blank each time.
func (blank planning) calling(fn convert.Function) func(context.Context, *plan.Request) (*plan.Plan, error) {
	return func(ctx context.Context, request *plan.Request) (proposed *plan.Plan, err error) {
		p, s := blank, blank.s
		var answer any
		err = s.vm.Do(ctx, func(L *lua.LState) error {
			p.L, p.request = L, request
			returned, err := s.lib.Invoke(L, fn, p.intent(), s.lib.Lazy(&p))
			if err == nil && lua.LVAsBool(returned) {
				if answer, err = s.lib.Spec(L, returned); err != nil {
					return registry.Problems{{Text: err.Error()}}
				}
			}
			return err
		})
		if err != nil || answer == nil {
			return nil, source.WithTraceback(err)
		}
		if reason, passed := answer.(registry.Pass); passed {
			return nil, reason
		}
		if proposed, err = p.declared.DecodePlan(answer, "", p.dir, p.recognize); proposed.Done && proposed.PlannedBy == nil {
			proposed.PlannedBy = p.doneBy
		}
		return proposed, err
	}
}

// intent adds to a matcher's what is only for a planner. A matcher that searches the input must not find outputs there.
func (p *planning) intent() *lua.LTable {
	lib, fields := &p.s.lib, p.request.LazyData()
	if !p.request.First() {
		fields["input"] = bus.Later(func() any { return p.s.Progress(p.request) })
	}
	intent := p.s.intentOf(p.L, p.request, fields)
	if replan, ok := intent.RawGetString("replan").(*lua.LTable); ok {
		// Its bindings are not data, and a replan has to stay fit for JSON.
		lib.Unlisted(replan, "remaining", func() lua.LValue { return lib.ToLua(p.L, p.remaining()) })
	}
	return intent
}

func (s *Script) intent(L *lua.LState, request *plan.Request) *lua.LTable {
	return s.intentOf(L, request, request.LazyData())
}

func (s *Script) intentOf(L *lua.LState, request *plan.Request, fields map[string]any) *lua.LTable {
	fields["context"], fields["history"] = s.lib.Lazy(&registry.Known{Context: request.Context, Past: request.Past}), value.ListOf(request.History, model.Message.Data)
	fields["preview"] = s.Previewing(vm.Context(L))
	intent := s.lib.Table(L, fields)
	if request.Round <= 1 {
		s.lib.Unlisted(intent, "round", func() lua.LValue { return lua.LNumber(1) })
	}
	s.lib.Unlisted(intent, "max_rounds", func() lua.LValue { return lua.LNumber(s.maxRounds()) })
	return intent
}

func (s *Script) maxRounds() int { return cmp.Or(s.Settings.MaxRounds, plan.DefaultMaxRounds) }

// pass is nexus.pass.
func pass(c *std.Call) (any, error) {
	if c.L.Get(1) == lua.LNil {
		return registry.Pass(""), nil
	}
	return registry.Pass(c.Text(c.L, c.L.Get(1))), nil
}
