package script

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/value"
)

// plan is registry.plan.
func (p *planning) plan(c *std.Call) (any, error) {
	request := p.requestIn(c)
	var options struct {
		Planner string `key:"planner"`
	}
	c.Options(2, &options)
	var proposed *plan.Plan
	err := c.Wait(func(ctx context.Context) (err error) {
		proposed, err = p.s.Delegate(ctx, request, options.Planner)
		return err
	})
	if err != nil || proposed == nil {
		return nil, c.Fail(err)
	}
	return p.give(proposed), nil
}

// requestIn reads the intent that is a call's first argument. It reads no field that grows with the run, unless that has been edited.
func (p *planning) requestIn(c *std.Call) *plan.Request {
	intent, ok := c.L.Get(1).(*lua.LTable)
	if !ok {
		c.Want(1, "an intent")
	}
	var fields struct {
		Goal    string         `key:"goal,required"`
		Notes   string         `key:"notes"`
		Round   int            `key:"round" min:"1"`
		History any            `key:"history"`
		Context map[string]any `key:"context"`
	}
	given := map[string]any{}
	for _, name := range []string{"goal", "notes", "round", "history", "context"} {
		if v := intent.RawGetString(name); !c.Unread(v) {
			var err error
			given[name], err = c.ToGo(c.L, v)
			c.Check(1, decode.In(name, err))
		}
	}
	c.Check(1, decode.Table(given, &fields))
	history, err := model.MessagesFrom(fields.History)
	c.Check(1, decode.In("history", err))

	request := *p.request
	request.Goal, request.Input, request.Notes, request.Round, request.History = fields.Goal, fields.Goal, fields.Notes, fields.Round, history
	if intent.RawGetString("replan") == lua.LNil {
		request.Replan = nil
	} else {
		request.Input += strings.TrimPrefix(p.request.Input, p.request.Goal)
	}
	if fields.Context != nil {
		request = *request.Whole()
		request.Context = fields.Context
	}
	return &request
}

// join is registry.join.
func (p *planning) join(c *std.Call) (any, error) {
	if gap := firstGap(c.L.Get(1)); gap > 0 {
		return nil, c.Fail(fmt.Errorf("plan %d is nil, as it is if every planner has passed", gap))
	}
	v, err := c.Spec(c.L, c.L.Get(1))
	c.Check(1, err)
	list, ok := value.List(v)
	if !ok {
		c.Want(1, "a list of plans")
	}
	var options struct {
		Sequential bool `key:"sequential"`
	}
	c.Options(2, &options)
	plans := make([]*plan.Plan, len(list))
	for i, item := range list {
		if plans[i], err = p.read(item); err != nil {
			return nil, c.Fail(fmt.Errorf("plan %d: %w", i+1, err))
		}
	}
	known := registry.KnownTo(vm.Context(c.L))
	var joined *plan.Plan
	if err := c.Wait(func(context.Context) (err error) {
		joined, err = p.s.Join(plans, options.Sequential, known)
		return err
	}); err != nil {
		return nil, c.Fail(errors.New(err.Error()))
	}
	return p.give(joined), nil
}

// firstGap returns the position of a list's first nil that has an item after it, or else zero.
func firstGap(v lua.LValue) int {
	if list, ok := v.(*lua.LTable); ok {
		for i, last := 1, list.MaxN(); i < last; i++ {
			if list.RawGetInt(i) == lua.LNil {
				return i
			}
		}
	}
	return 0
}

// encode is registry.encode. A declared step is written as its id, so that it is read back as it is declared then.
func (p *planning) encode(c *std.Call) (any, error) {
	v, err := c.Spec(c.L, c.L.Get(1))
	c.Check(1, err)
	proposed, err := p.read(v)
	c.Check(1, err)
	own := plan.Author{Planner: p.name, Approval: p.declared.Approval, Risk: proposed.Risk}
	if len(proposed.Steps) == 0 && proposed.PlannedBy == nil {
		proposed.PlannedBy = plan.Authors{own}
	}
	for _, s := range proposed.Steps {
		if s.PlannedBy == nil {
			s.PlannedBy = plan.Authors{own}
		}
	}
	text, err := p.s.EncodeValue(spec.EditablePlan(proposed))
	return text, c.Fail(err)
}

// decode is registry.decode.
func (p *planning) decode(c *std.Call) (any, error) {
	v, err := p.s.DecodeValue(c.String(1))
	if err == nil {
		err = spec.CheckEncoded(v)
	}
	var decoded *plan.Plan
	if err == nil {
		decoded, err = p.read(v)
	}
	if err != nil {
		return nil, c.Fail(fmt.Errorf("the text cannot be read as a plan: %w", err))
	}
	for i, s := range decoded.Steps {
		if s.Declared = s.IsReference(); s.Declared {
			decoded.Steps[i] = p.s.Written(s)
		}
	}
	return p.give(decoded), nil
}

// read decodes a plan that is not yet the planner's answer, so its problems are not the answer's either.
func (p *planning) read(v any) (*plan.Plan, error) {
	proposed, err := new(spec.Planner).DecodePlan(v, "", p.dir, p.recognize)
	if err != nil {
		return nil, errors.New(err.Error())
	}
	return proposed, nil
}

// remaining is intent.replan.remaining.
func (p *planning) remaining() any {
	steps := p.request.Replan.Remaining
	if p.request.Past != nil {
		steps = p.request.Past.Remaining()
	}
	var planned map[string]bool
	hasBeenPlanned := func(id string) bool {
		if planned == nil {
			planned = map[string]bool{}
			for _, s := range p.request.Whole().Replan.Steps {
				planned[s.ID] = true
			}
		}
		return planned[id]
	}
	written := make([]*plan.Step, len(steps))
	for i, s := range steps {
		// The run has struck out the steps that it has passed over, which the declaration would bring in again.
		written[i] = p.s.Written(s)
		written[i].DependsOn = slices.DeleteFunc(slices.Clone(written[i].DependsOn), func(id string) bool {
			return !slices.Contains(s.DependsOn, id) && hasBeenPlanned(id)
		})
	}
	return p.give(&plan.Plan{Steps: written})["steps"]
}

// give returns a plan for the planner's Lua, and remembers its steps.
func (p *planning) give(given *plan.Plan) map[string]any {
	if p.given == nil {
		p.given = map[string][]*plan.Step{}
	}
	for _, s := range given.Steps {
		if p.given[s.ID] = append(p.given[s.ID], s); s.ByModel {
			p.byModel = append(p.byModel, s)
		}
	}
	if given.Done {
		p.doneBy = p.doneBy.With(given.PlannedBy...)
	}
	return spec.EditablePlan(given)
}

// recognize gives a step back the marks that it had when the planner got it, even if the planner has kept only its id or some fields.
// A model's step is also known by its call alone.
func (p *planning) recognize(s *plan.Step) *plan.Step {
	marked := s.PlannedBy != nil
	for _, given := range p.byModel {
		if !marked && spec.SameCall(given, s) {
			s.ByModel, s.PlannedBy = true, s.PlannedBy.With(given.PlannedBy...)
		}
	}
	if !marked && p.given[s.ID] == nil {
		return s
	}
	for _, given := range p.given[s.ID] {
		if !marked {
			s.PlannedBy = s.PlannedBy.With(given.PlannedBy...)
		}
		if given.ByModel && !s.IsReference() && given.Name() == s.Name() && (!marked || slices.Equal(given.PlannedBy, s.PlannedBy)) {
			s.ByModel = true
		}
	}
	return spec.AsReference(&p.s.Registry, s)
}
