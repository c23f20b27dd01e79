package luatest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/script"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

// planOptions say how far a run is supposed to have got when t.plan asks for a plan.
type planOptions struct {
	Replan  replanOptions  `key:"replan"`
	Round   int            `key:"round" min:"1"`
	Steps   any            `key:"steps"`
	Outputs map[string]any `key:"outputs"`

	source, dir string // Of the call.
}

type replanOptions struct {
	Failed  failedStep `key:"failed,required"`
	Attempt int        `key:"attempt" min:"1"` // Zero if there is no replan.
	More    bool       `key:"more"`
}

func (r *replanOptions) Decode(v any) error {
	r.Attempt = 1
	return decode.Table(v, r)
}

type failedStep struct {
	ID    string `key:"id,required"`
	Error string `key:"error"`
}

func (f *failedStep) Decode(v any) error { return decode.Table(v, f) }

func (t *test) plan(c *std.Call) (any, error) {
	options := planOptions{source: source.Line(c.L), dir: filepath.Dir(t.file)}
	c.Options(3, &options)
	return t.withIntent(c, func(ctx context.Context, s *script.Script, intent plan.Intent) (any, error) {
		request, err := options.request(ctx, s, intent)
		if err != nil {
			return nil, err
		}
		p, _, err := s.Preview(ctx, &runtime.PlanRequest{Request: request}, nil)
		if err != nil {
			return nil, err
		}
		data := p.Data()
		if data["ids"] = value.ListOf(p.Steps, func(step *plan.Step) any { return step.ID }); p.Refused {
			data["approved"], data["reason"] = false, p.Reason
		}
		return data, nil
	})
}

func (o *planOptions) request(ctx context.Context, s *script.Script, intent plan.Intent) (plan.Request, error) {
	request := plan.Request{Intent: intent}
	if o.Round > 1 {
		request.Round = o.Round
	} else if o.Replan.Attempt == 0 && (o.Steps != nil || o.Outputs != nil) {
		return request, errors.New("steps and outputs go only with a replan, or a round after the first")
	} else if o.Replan.Attempt == 0 {
		return request, nil
	}
	if _, err := value.Normalize(o.Outputs); err != nil {
		return request, decode.In("outputs", err)
	}
	before, err := o.planBefore(ctx, s, intent)
	if err != nil {
		return request, err
	}
	past := &supposedPast{steps: before.Steps, completed: len(before.Steps), outputs: o.Outputs}
	if request.Past = past; o.Replan.Attempt == 0 {
		return request, nil
	}
	failed := o.Replan.Failed
	if past.completed, past.failure = past.index(failed.ID), cmp.Or(failed.Error, "it failed"); past.completed < 0 {
		ids := make([]string, len(before.Steps))
		for i, step := range before.Steps {
			ids[i] = step.ID
		}
		return request, fmt.Errorf("replan: failed: the plan before has no step %q%s", failed.ID, spell.Hint(failed.ID, slices.Values(ids)))
	}
	request.Replan = &plan.Replan{Attempt: o.Replan.Attempt, Failed: past.Steps()[past.completed], More: o.Replan.More || before.More}
	return request, nil
}

// planBefore returns the plan that the options give, or else the goal's first.
func (o *planOptions) planBefore(ctx context.Context, s *script.Script, intent plan.Intent) (*plan.Plan, error) {
	if o.Steps == nil {
		first, err := s.Plan(ctx, intent, nil)
		if err != nil {
			return nil, fmt.Errorf("with no steps given, the goal's first plan is needed: %w", err)
		}
		return first, nil
	}
	inputs, err := s.Inputs.Check("input", intent.Context)
	if err != nil {
		return nil, err
	}
	given, err := new(spec.Planner).DecodePlan(map[string]any{"steps": o.Steps}, o.source, o.dir, nil)
	if err != nil {
		return nil, err
	}
	return s.Resolve(ctx, given, registry.Known{Inputs: inputs, Context: inputs, Past: &supposedPast{outputs: o.Outputs}})
}

// supposedPast is a plan of which so many steps have completed. The next, if there is one, has failed.
type supposedPast struct {
	steps     []*plan.Step
	completed int
	failure   string
	outputs   map[string]any
}

func (p *supposedPast) index(id string) int {
	return slices.IndexFunc(p.steps, func(s *plan.Step) bool { return s.ID == id })
}

func (p *supposedPast) Steps() []plan.StepResult {
	results := make([]plan.StepResult, len(p.steps))
	for i, step := range p.steps {
		result := plan.StepResult{ID: step.ID, Status: plan.Pending, Step: step, Source: step.Source}
		if i < p.completed {
			result.Status, result.Attempts, result.Output = plan.Completed, 1, p.outputs[step.Key()]
		} else if i == p.completed {
			result.Status, result.Attempts, result.Error = plan.Failed, 1, p.failure
		}
		results[i] = result
	}
	return results
}

func (p *supposedPast) Remaining() []*plan.Step { return p.steps[p.completed:] }

func (p *supposedPast) Completed(step string) bool {
	i := p.index(step)
	return 0 <= i && i < p.completed
}

func (p *supposedPast) Output(key string) (any, bool) {
	v, ok := p.outputs[key]
	return v, ok
}

func (p *supposedPast) Outputs() map[string]any {
	outputs := map[string]any{}
	maps.Copy(outputs, p.outputs)
	return outputs
}
