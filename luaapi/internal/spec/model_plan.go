package spec

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/spell"
)

// Offer is what a model may use in its plan. A list of globs that is left out offers them all.
type Offer struct {
	Tools     []string `key:"tools"`
	Steps     []string `key:"steps"`
	MaxSteps  int      `key:"max_steps" min:"1"`
	OnlySteps bool     `key:"only_steps"`
	Rounds    bool     `key:"rounds"`

	Round, MaxRounds int // The run's, which no script gives.
}

// ParseModelPlan reads a plan that a model wrote. A model is not trusted, so its plan may say much less
// than a script's. The problems are for the model to mend; the error is no fault of the model's.
func ParseModelPlan(ctx context.Context, r *registry.Registry, offer Offer, data any) (*plan.Plan, registry.Problems, error) {
	parser := planParser{Registry: r, offer: offer, literal: map[string][]string{}}
	parsed, err := parser.parse(ctx, data)
	return parsed, parser.problems, err
}

type planParser struct {
	*registry.Registry
	offer    Offer
	known    registry.Known
	tools    []string            // Those that the offer comes to.
	literal  map[string][]string // Each step's, by its id.
	problems registry.Problems
}

func (p *planParser) parse(ctx context.Context, data any) (*plan.Plan, error) {
	var err error
	p.known = registry.KnownTo(ctx)
	if text, ok := data.(string); ok {
		if data, err = p.planIn(text); err != nil {
			p.problems.Add("", "", err)
			return nil, nil
		}
	}
	parsed, entries, err := p.outline(data)
	if p.problems.Add("", "", err); p.offer.MaxSteps > 0 && len(entries) > p.offer.MaxSteps {
		p.problems.Add("", "", fmt.Errorf("it has %d steps, and may have at most %d", len(entries), p.offer.MaxSteps))
	}
	if !p.offer.OnlySteps && (p.offer.Tools == nil || len(p.offer.Tools) > 0) {
		if err := p.Discover(ctx, p.offer.Tools...); err != nil {
			return nil, err
		}
		p.tools = p.Offered(p.offer.Tools)
	}
	for i, entry := range entries {
		step, err := p.step(entry, parsed.Steps)
		p.problems.Add("", subject(step, i), err)
		parsed.Steps = append(parsed.Steps, step)
	}
	if len(p.problems) > 0 {
		return nil, nil
	}
	return parsed, p.check(ctx, parsed)
}

// check finds what only the whole plan shows.
func (p *planParser) check(ctx context.Context, parsed *plan.Plan) error {
	resolved, err := p.Resolve(ctx, parsed, p.known)
	if _, invalid := errors.AsType[registry.Problems](err); err != nil && !invalid {
		return err
	}
	p.problems.Add("", "", err)
	reads := newReads(p.Registry, p.known, resolved.Steps)
	for _, s := range resolved.Steps {
		if s.ByModel {
			p.problems.Add("", fmt.Sprintf("step %q", s.ID), errors.Join(templates{reads, s, p.literal[s.ID]}.check(), reads.checkPaths(s), reads.checkCondition(s)))
		}
		byModel := slices.ContainsFunc(parsed.Steps, func(own *plan.Step) bool { return own.ByModel && own.ID == s.PulledBy })
		if byModel && !p.offers(s.ID) {
			p.problems.Add("", fmt.Sprintf("step %q", s.PulledBy), fmt.Errorf("it needs the step %q, which is not on offer", s.ID))
		}
	}
	return nil
}

func (p *planParser) offers(id string) bool {
	return p.Step(id) != nil && (p.offer.Steps == nil || slices.Contains(p.offer.Steps, id) || spell.Matches(p.offer.Steps, id))
}

func (p *planParser) reference(id string) (*plan.Step, error) {
	if p.offers(id) {
		return &plan.Step{ID: id}, nil
	}
	if p.known.HasCompleted(id) {
		return &plan.Step{ID: id}, errors.New("it has completed, so do not list it; others may name it in depends_on")
	}
	var ids []string
	for _, def := range p.Steps() {
		if p.offers(def.ID) {
			ids = append(ids, def.ID)
		}
	}
	return &plan.Step{ID: id}, unknown("step", id, ids)
}

func unknown(kind, name string, known []string) error {
	return fmt.Errorf("unknown %s %q%s; the %ss on offer are: %s", kind, name, spell.Hint(name, slices.Values(known)), kind, cmp.Or(strings.Join(known, ", "), "none"))
}

// withBindings reads {"$from": …} and {"$text": …}, which mean something here alone.
func withBindings(v any) (any, error) { return withObjects(v, asBinding) }

// withObjects returns a copy of v with each object replaced, the innermost first.
func withObjects(v any, replace func(map[string]any) (any, error)) (_ any, err error) {
	switch v := v.(type) {
	case []any:
		list := make([]any, len(v))
		for i := 0; i < len(v) && err == nil; i++ {
			list[i], err = withObjects(v[i], replace)
		}
		return list, err
	case map[string]any:
		object := make(map[string]any, len(v))
		for _, key := range slices.Sorted(maps.Keys(v)) {
			if object[key], err = withObjects(v[key], replace); err != nil {
				return nil, err
			}
		}
		return replace(object)
	}
	return v, nil
}

func asBinding(object map[string]any) (any, error) {
	if _, isText := object["$text"]; isText {
		var spec struct {
			Template string `key:"$text,required"`
		}
		if err := decode.Table(object, &spec); err != nil {
			return nil, err
		}
		return plan.NewText(spec.Template)
	}
	if _, isFrom := object["$from"]; !isFrom {
		return object, nil
	}
	var spec struct {
		Path    string `key:"$from,required"`
		Default any    `key:"default"`
	}
	if err := decode.Table(object, &spec); err != nil {
		return nil, err
	}
	from, err := plan.NewFrom(spec.Path)
	if err == nil {
		from.Default, from.HasDefault = object["default"], len(object) == 2
	}
	return from, err
}
