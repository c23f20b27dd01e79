package spec

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

// stepFields are those that a model may give any step of its own.
type stepFields struct {
	ID           string         `key:"id,required"`
	Description  string         `key:"description"`
	DependsOn    []string       `key:"depends_on"`
	When         any            `key:"when"`
	Each         any            `key:"each"`
	Tool         string         `key:"tool"`
	Inputs       map[string]any `key:"inputs"`
	Instructions string         `key:"instructions"`
	Literal      []string       `key:"literal"`
}

// step reads one entry of the plan. It returns a step even with an error.
func (p *planParser) step(entry any, before []*plan.Step) (*plan.Step, error) {
	table, isTable := entry.(map[string]any)
	if isTable { // Models fill in the fields that they do not need with null.
		table = maps.Clone(table)
		maps.DeleteFunc(table, func(_ string, v any) bool { return v == nil })
		entry = table
	}
	if id, ok := entry.(string); ok {
		return p.reference(id)
	} else if id, ok := table["id"].(string); ok && len(table) == 1 {
		return p.reference(id)
	} else if p.offer.OnlySteps {
		return &plan.Step{}, decode.Want("a step's id, as a string", entry)
	}
	var spec struct {
		stepFields
		Tools   []string `key:"tools"`
		Returns any      `key:"returns"`
	}
	var fields any = &spec
	if name, _ := table["tool"].(string); name != "" {
		fields = &spec.stepFields
	}
	errs := []error{decode.Table(entry, fields)}
	if errs[0] != nil {
		errs = append(errs, errors.New("a step is an id, or an object with id, description, depends_on, when, each, and either tool and inputs, or instructions, tools and returns"))
	}
	step := &plan.Step{ID: spec.ID, Description: spec.Description, DependsOn: spec.DependsOn, Action: plan.Action{Tool: spec.Tool}, ByModel: true}
	if _, said := table["depends_on"]; !said && len(before) > 0 {
		step.DependsOn = []string{before[len(before)-1].ID}
	}
	p.literal[spec.ID] = spec.Literal
	errs = append(errs, p.checkID(spec.ID))
	switch instructions := cmp.Or(spec.Instructions, spec.Description); {
	case spec.Tool != "" && spec.Instructions != "":
		errs = append(errs, errors.New("give either tool and inputs, or instructions"))
	case spec.Tool != "" && !slices.Contains(p.tools, spec.Tool):
		errs = append(errs, unknown("tool", spec.Tool, p.tools))
	case spec.Tool == "" && (instructions == "" || len(spec.Inputs) > 0):
		errs = append(errs, errors.New("give either tool and inputs, or instructions"))
	case spec.Tool == "":
		tools, toolsErr := p.toolsAmong(spec.Tools)
		returns, returnsErr := modelReturns(spec.Returns)
		step.Model = &plan.ModelTask{Instructions: instructions, Tools: tools, Returns: returns}
		errs = append(errs, decode.In("tools", toolsErr), decode.In("returns", returnsErr))
	}
	return step, errors.Join(append(errs, spec.bind(step))...)
}

func (p *planParser) checkID(id string) error {
	if _, given := p.known.Inputs[id]; given || p.Claims(id) && p.Step(id) == nil {
		return errors.New("the id is a key of the context; choose another")
	} else if p.Claims(id) {
		// In a registered step's place, it would satisfy whatever depends on that one.
		return errors.New("the id belongs to a ready-made step; give only the id, as a string, or choose another")
	}
	return nil
}

// toolsAmong returns those on offer that match the globs, or all of them given nil. The list is never nil,
// which to a step means every tool that there is.
func (p *planParser) toolsAmong(globs []string) ([]string, error) {
	matching := func(globs ...string) []string {
		return slices.DeleteFunc(append([]string{}, p.tools...), func(name string) bool {
			return globs != nil && !slices.Contains(globs, name) && !spell.Matches(globs, name)
		})
	}
	var errs []error
	for _, glob := range globs {
		if len(matching(glob)) == 0 {
			errs = append(errs, unknown("tool", glob, p.tools))
		}
	}
	return matching(globs...), errors.Join(errs...)
}

// modelReturns reads returns as a script's are read, but takes no reference, which could lead in a circle.
func modelReturns(v any) (map[string]any, error) {
	if empty, isList := value.List(v); v == nil || isList && len(empty) == 0 {
		return nil, nil
	}
	var returns returnsSpec
	var err error
	if text := value.Text(v); strings.Contains(text, `"$ref":`) || strings.Contains(text, `"$dynamicRef":`) {
		err = errors.New("it may have no $ref")
	} else if err = decode.Want("an object", v); isObject(v) {
		err = returns.Decode(v)
	}
	if err != nil {
		return nil, fmt.Errorf(`%w; give each field its type, as in {"name": "string", "ok": "boolean", "ids": "integer[]"}`, err)
	}
	return returns.schema, nil
}

// bind gives a step the fields that may hold bindings.
func (spec *stepFields) bind(step *plan.Step) error {
	inputs, err := withBindings(spec.Inputs)
	if step.Inputs, _ = inputs.(map[string]any); err == nil && step.Inputs == nil {
		err = errors.New("want an object with a field for each argument")
	}
	errs := []error{decode.In("inputs", err)}
	if step.Each, err = withBindings(spec.Each); err == nil && checkEach(&step.Each) != nil {
		err = fmt.Errorf(`%w; a binding is {"$from": "STEP.FIELD"}`, checkEach(&step.Each))
	}
	errs = append(errs, decode.In("each", err))
	if step.When, err = withBindings(spec.When); err != nil {
		errs = append(errs, fmt.Errorf("when: %w; %s", err, whenForm))
	} else if !isCondition(step.When) {
		errs = append(errs, errors.New(`unknown field "when" in that form: `+whenForm))
	}
	return errors.Join(errs...)
}

const whenForm = `write "when": {"$from": "STEP.FIELD"}, for a field that is true or false. ` +
	`It cannot compare or negate; for that, first add a step with instructions and "returns": {"FIELD": "boolean"}`

func isCondition(when any) bool {
	switch when := when.(type) {
	case nil, bool:
		return true
	case *plan.From:
		return !strings.ContainsAny(when.Path, "=<>!")
	}
	return false
}
