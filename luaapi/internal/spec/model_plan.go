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
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

// Offer is what a model may use in its plan. A list of globs that is left out offers them all.
type Offer struct {
	Tools     []string `key:"tools"`
	Steps     []string `key:"steps"`
	MaxSteps  int      `key:"max_steps" min:"1"`
	OnlySteps bool     `key:"only_steps"`
}

// ParseModelPlan reads a plan that a model wrote. A model is not trusted, so its plan may say much less
// than a script's. The problems are for the model to mend; the error is no fault of the model's.
func ParseModelPlan(ctx context.Context, r *registry.Registry, offer Offer, data any) (*plan.Plan, registry.Problems, error) {
	parser := planParser{Registry: r, offer: offer}
	parsed, err := parser.parse(ctx, data)
	return parsed, parser.problems, err
}

type planParser struct {
	*registry.Registry
	offer    Offer
	known    registry.Known
	tools    []string // Those that the offer comes to.
	problems registry.Problems
}

func (p *planParser) parse(ctx context.Context, data any) (*plan.Plan, error) {
	var spec struct {
		Summary string `key:"summary"`
		Risk    string `key:"risk" oneof:"low medium high"`
		Steps   any    `key:"steps,required"`
	}
	var err error
	p.known = registry.KnownTo(ctx)
	if text, ok := data.(string); ok {
		data, err = model.ExtractJSON(text)
	}
	if list, ok := data.([]any); ok {
		spec.Steps = list
	} else if err == nil {
		err = decode.Table(data, &spec)
	}
	entries, ok := value.List(spec.Steps)
	if err == nil && !ok {
		err = decode.In("steps", decode.Want("a list", spec.Steps))
	}
	if p.problems.Add("", "", err); p.offer.MaxSteps > 0 && len(entries) > p.offer.MaxSteps {
		p.problems.Add("", "", fmt.Errorf("it has %d steps, and may have at most %d", len(entries), p.offer.MaxSteps))
	}
	if !p.offer.OnlySteps && (p.offer.Tools == nil || len(p.offer.Tools) > 0) {
		if err := p.Discover(ctx, p.offer.Tools...); err != nil {
			return nil, err
		}
		p.tools = p.Offered(p.offer.Tools)
	}
	parsed := &plan.Plan{Summary: spec.Summary, Risk: spec.Risk, Parallel: true}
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
	for _, s := range resolved.Steps {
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

// step reads one entry of the plan. It returns a step even with an error.
func (p *planParser) step(entry any, before []*plan.Step) (*plan.Step, error) {
	table, _ := entry.(map[string]any)
	if id, ok := entry.(string); ok {
		return p.reference(id)
	} else if id, ok := table["id"].(string); ok && len(table) == 1 {
		return p.reference(id)
	} else if p.offer.OnlySteps {
		return &plan.Step{}, decode.Want("a step's id, as a string", entry)
	}
	var spec struct {
		ID           string         `key:"id,required"`
		Description  string         `key:"description"`
		DependsOn    []string       `key:"depends_on"`
		Each         any            `key:"each"`
		Tool         string         `key:"tool"`
		Inputs       map[string]any `key:"inputs"`
		Instructions string         `key:"instructions"`
	}
	errs := []error{decode.Table(entry, &spec)}
	if errs[0] != nil {
		errs = append(errs, errors.New("a step is an id, or an object with id, description, depends_on, each, and tool and inputs or instructions"))
	}
	step := &plan.Step{ID: spec.ID, Description: spec.Description, DependsOn: spec.DependsOn, Action: plan.Action{Tool: spec.Tool}, ByModel: true}
	if _, said := table["depends_on"]; !said && len(before) > 0 {
		step.DependsOn = []string{before[len(before)-1].ID}
	}
	if _, given := p.known.Inputs[spec.ID]; given || p.Claims(spec.ID) && p.Step(spec.ID) == nil {
		errs = append(errs, errors.New("the id is a key of the context; choose another"))
	} else if p.Claims(spec.ID) {
		// In a registered step's place, it would satisfy whatever depends on that one.
		errs = append(errs, errors.New("the id belongs to a ready-made step; give only the id, as a string, or choose another"))
	}
	switch instructions := cmp.Or(spec.Instructions, spec.Description); {
	case spec.Tool != "" && spec.Instructions != "":
		errs = append(errs, errors.New("give either tool and inputs, or instructions"))
	case spec.Tool != "" && !slices.Contains(p.tools, spec.Tool):
		errs = append(errs, unknown("tool", spec.Tool, p.tools))
	case spec.Tool == "" && (instructions == "" || len(spec.Inputs) > 0):
		errs = append(errs, errors.New("give either tool and inputs, or instructions"))
	case spec.Tool == "":
		step.Model = &plan.ModelTask{Instructions: instructions, Tools: append([]string{}, p.tools...)}
	}
	inputs, err := withBindings(spec.Inputs)
	if step.Inputs, _ = inputs.(map[string]any); err == nil && step.Inputs == nil {
		err = errors.New("want an object with a field for each argument")
	}
	errs = append(errs, decode.In("inputs", err))
	if step.Each, err = withBindings(spec.Each); err == nil {
		err = checkEach(&step.Each)
	}
	return step, errors.Join(append(errs, decode.In("each", err))...)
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
