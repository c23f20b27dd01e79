package script

import (
	"context"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

func (p *planning) functions() map[string]std.Func {
	return map[string]std.Func{
		"get": p.get, "facts": p.facts, "reads": p.reads, "matching": p.matching, "parse": p.parse,
		"plan": p.plan, "join": p.join, "encode": p.encode, "decode": p.decode,
	}
}

func (p *planning) Keys() []string {
	return slices.Sorted(slices.Values(slices.AppendSeq([]string{"steps", "tools"}, maps.Keys(p.functions()))))
}

func (p *planning) Get(key string) (any, bool) {
	switch key {
	case "steps":
		return p.s.declaredSteps(), true
	case "tools":
		return p.tools(), true
	}
	if fn := p.functions()[key]; fn != nil {
		return p.s.lib.Function(p.L, "registry."+key, fn), true
	}
	return nil, false
}

func (p *planning) tools() []any {
	if err := vm.Wait(p.L, func(ctx context.Context) error { return p.s.Discover(ctx) }); err != nil {
		vm.Rethrow(p.L, err)
	}
	return p.s.knownTools()
}

func (s *Script) declaredSteps() []any {
	return value.ListOf(s.Steps(), func(def *registry.Definition) any { return spec.Declaration(def) })
}

// knownTools leaves out those of the MCP servers that have not been asked yet.
func (s *Script) knownTools() []any {
	compensations := s.Compensations()
	return value.ListOf(s.Tools(), func(t *tool.Tool) any {
		data := t.Data()
		if t.Meta != nil {
			data["meta"] = t.Meta
		}
		if compensations[t.Name] {
			data["compensation"] = true
		}
		return data
	})
}

func (p *planning) get(c *std.Call) (any, error) {
	if def := p.s.Step(c.String(1)); def != nil {
		return spec.Declaration(def), nil
	}
	return nil, nil
}

func (p *planning) facts(c *std.Call) (any, error) {
	if def := p.s.Step(c.String(1)); def != nil {
		return spec.Facts(&p.s.Registry, def.Step), nil
	}
	return nil, nil
}

// reads is registry.reads: the context keys that a declared step binds, and whether it cannot do without each.
func (p *planning) reads(c *std.Call) (any, error) {
	def := p.s.Step(c.String(1))
	if def == nil {
		return nil, nil
	}
	keys, known := map[string]any{}, registry.KnownTo(vm.Context(c.L))
	for _, from := range plan.Sources(def.Data()) {
		if key := p.s.KeyOf(from, known); key != plan.Item || def.Each == nil {
			keys[key] = keys[key] == true || !from.HasDefault
		}
	}
	return keys, nil
}

func (p *planning) matching(c *std.Call) (any, error) {
	request := *p.request
	intent, ok := c.L.Get(1).(*lua.LTable)
	if !ok {
		c.Want(1, "an intent")
	}
	request.Goal = lua.LVAsString(intent.RawGetString("goal"))
	if given := intent.RawGetString("context"); given != lua.LNil && !p.s.lib.Unread(given) {
		values, err := p.s.lib.ToGo(c.L, given)
		c.Check(1, err)
		request = *request.Whole()
		request.Context, _ = values.(map[string]any)
	}
	var ids []string
	err := c.Wait(func(ctx context.Context) (err error) {
		ids, err = p.s.Matching(ctx, &request)
		return err
	})
	if err != nil {
		vm.Rethrow(c.L, err)
	}
	return value.Strings(ids), nil
}

// parse is registry.parse, which reads a model's plan.
func (p *planning) parse(c *std.Call) (any, error) {
	data := c.Value(1)
	offer := spec.Offer{Round: max(p.request.Round, 1), MaxRounds: p.s.maxRounds()}
	c.Options(2, &offer)
	var parsed *plan.Plan
	var problems registry.Problems
	if err := c.Wait(func(ctx context.Context) (err error) {
		parsed, problems, err = spec.ParseModelPlan(ctx, &p.s.Registry, offer, data)
		return err
	}); err != nil {
		return nil, err
	}
	if len(problems) > 0 {
		return std.Results{nil, value.ListOf(problems, func(problem registry.Problem) any { return problem.Text })}, nil
	}
	fields := value.Fields(map[string]any{
		"summary": parsed.Summary, "risk": parsed.Risk, "answer": parsed.Answer, "sequential": false,
		"steps": append([]any{}, value.ListOf(parsed.Steps, func(s *plan.Step) any {
			if s.IsReference() {
				return s.ID
			}
			return s.Data()
		})...),
	})
	if parsed.Done {
		fields["done"] = true
	} else if parsed.More {
		fields["more"] = true
	}
	return fields, nil
}
