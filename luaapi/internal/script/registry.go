package script

import (
	"context"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// registryValues is a planner's second argument. It is lazy, as most planners use little of it.
type registryValues struct {
	s       *Script
	L       *lua.LState // The planner's.
	request *plan.Request
}

func (r *registryValues) Keys() []string {
	return []string{"get", "matching", "parse", "steps", "tools"}
}

func (r *registryValues) Get(key string) (any, bool) {
	switch key {
	case "steps":
		return value.ListOf(r.s.Steps(), func(def *registry.Definition) any { return def.Data() }), true
	case "tools":
		return r.tools(), true
	case "parse":
		return r.s.lib.Function(r.L, "registry.parse", r.parse), true
	case "get":
		return r.s.lib.Function(r.L, "registry.get", r.get), true
	case "matching":
		return r.s.lib.Function(r.L, "registry.matching", r.matching), true
	}
	return nil, false
}

func (r *registryValues) tools() []any {
	if err := vm.Wait(r.L, func(ctx context.Context) error { return r.s.Discover(ctx) }); err != nil {
		vm.Rethrow(r.L, err)
	}
	compensations := r.s.Compensations()
	return value.ListOf(r.s.Tools(), func(t *tool.Tool) any {
		data := t.Data()
		if compensations[t.Name] {
			data["compensation"] = true
		}
		return data
	})
}

func (r *registryValues) get(c *std.Call) (any, error) {
	if def := r.s.Step(c.String(1)); def != nil {
		return def.Data(), nil
	}
	return nil, nil
}

func (r *registryValues) matching(c *std.Call) (any, error) {
	request := *r.request
	intent, ok := c.L.Get(1).(*lua.LTable)
	if !ok {
		c.Want(1, "an intent")
	}
	request.Goal = lua.LVAsString(intent.RawGetString("goal"))
	if given := intent.RawGetString("context"); given != lua.LNil && !r.s.lib.Unread(given) {
		values, err := r.s.lib.ToGo(c.L, given)
		c.Check(1, err)
		request = *request.Whole()
		request.Context, _ = values.(map[string]any)
	}
	var ids []string
	err := c.Wait(func(ctx context.Context) (err error) {
		ids, err = r.s.Matching(ctx, &request)
		return err
	})
	if err != nil {
		vm.Rethrow(c.L, err)
	}
	return value.Strings(ids), nil
}

// parse is registry.parse, which reads a model's plan.
func (r *registryValues) parse(c *std.Call) (any, error) {
	data := c.Value(1)
	var offer spec.Offer
	c.Options(2, &offer)
	var parsed *plan.Plan
	var problems registry.Problems
	if err := c.Wait(func(ctx context.Context) (err error) {
		parsed, problems, err = spec.ParseModelPlan(ctx, &r.s.Registry, offer, data)
		return err
	}); err != nil {
		return nil, err
	}
	if len(problems) > 0 {
		return std.Results{nil, value.ListOf(problems, func(p registry.Problem) any { return p.Text })}, nil
	}
	return value.Fields(map[string]any{
		"summary": parsed.Summary, "risk": parsed.Risk, "sequential": false,
		"steps": append([]any{}, value.ListOf(parsed.Steps, func(s *plan.Step) any {
			if s.IsReference() {
				return s.ID
			}
			return s.Data()
		})...),
	}), nil
}
