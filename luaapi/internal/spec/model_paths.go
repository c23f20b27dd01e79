package spec

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/tool"
)

// reads checks what a model's steps take from the context, in a plan that has been resolved.
type reads struct {
	*registry.Registry
	known     registry.Known
	providers map[string]*plan.Step // By context key.
}

func newReads(r *registry.Registry, known registry.Known, steps []*plan.Step) *reads {
	providers := map[string]*plan.Step{}
	for _, s := range steps {
		for _, key := range s.Keys() {
			providers[key] = s
		}
	}
	return &reads{r, known, providers}
}

// shape is the JSON Schema of a value. It is nil if nothing is known.
type shape map[string]any

func shapeOf(v any) shape {
	schema, _ := v.(map[string]any)
	return schema
}

// returnsOf returns what one call of a step is declared to return.
func returnsOf(r *registry.Registry, s *plan.Step) shape {
	var returns *tool.Params
	if s.Model != nil {
		return s.Model.Returns
	} else if s.Await != nil && s.Await.Ask != nil {
		returns, _ = tool.ParamsFromData(s.Await.Ask.Returns)
	} else if t, err := r.Tool(s.Tool); err == nil {
		returns = t.Returns
	}
	if len(returns.Names()) == 0 {
		return nil
	}
	return returns.Schema()
}

// checkPaths finds the bindings that can never find a value, whether or not a default would hide that.
func (r *reads) checkPaths(s *plan.Step) error {
	var errs []error
	for _, from := range plan.Sources([]any{s.Inputs, s.Each, s.When}) {
		if _, err := r.follow(s, from); err != nil {
			errs = append(errs, fmt.Errorf("cannot bind %q: %w", from.Path, err))
		}
	}
	return errors.Join(errs...)
}

// checkCondition finds a when that would hold whatever its step finds out: the text "No." is true, and so is {"ok": false}.
func (r *reads) checkCondition(s *plan.Step) error {
	from, bound := s.When.(*plan.From)
	if !bound {
		return nil
	}
	at, _ := r.follow(s, from) // Its mistake is reported with the paths.
	if at["title"] == modelText {
		return fmt.Errorf(`when: %s is plain text, and even "No." counts as true; give that step "returns": {"yes": "boolean"}, and bind "%[1]s.yes"`, from.Path)
	}
	fields := shapeOf(at["properties"])
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if shapeOf(fields[name])["type"] == "boolean" {
			return fmt.Errorf(`when: %s is an object, which always counts as true; bind one of its fields, as in "%[1]s.%s"`, from.Path, name)
		}
	}
	return nil
}

// follow returns the shape of what a step binds.
func (r *reads) follow(s *plan.Step, from *plan.From) (at shape, err error) {
	key := from.Key()
	names := strings.Split(from.Path, ".")[strings.Count(key, ".")+1:]
	v, known := r.known.Get(key)
	switch provider := r.providers[key]; {
	case key == plan.Item && s.Each != nil:
		at = r.itemOf(s)
	case provider != nil && provider != s && provider.Key() == key:
		at = r.outputOf(provider)
	case known && from.HasDefault:
		return nil, checkPositions(v, key, names)
	case known:
		return nil, nil // The plan's check has tried it on the value itself.
	}
	for _, name := range names {
		if at, err = at.child(key, name); err != nil {
			return nil, err
		}
		key += "." + name
	}
	return at, nil
}

func (r *reads) outputOf(s *plan.Step) shape {
	one := returnsOf(r.Registry, s)
	if one == nil && s.Model != nil {
		one = shape{"type": "string", "title": modelText}
	}
	if s.Each != nil {
		return shape{"type": "array", "items": map[string]any(one)}
	}
	return one
}

// modelText marks the shape of a model step that has no returns.
const modelText = "a model's text"

func (r *reads) itemOf(s *plan.Step) shape {
	from, bound := s.Each.(*plan.From)
	if !bound || from.Key() == plan.Item || from.HasDefault {
		return nil
	}
	list, _ := r.follow(s, from) // Its mistake is reported for each itself.
	return shapeOf(list["items"])
}

// child returns the shape of a field or an item of the value at a path. It refuses only what is sure to be wrong.
func (s shape) child(path, name string) (shape, error) {
	position, err := strconv.Atoi(name)
	isPosition := err == nil
	fields := shapeOf(s["properties"])
	closed := s["additionalProperties"] == false && s["patternProperties"] == nil
	switch kind, _ := s["type"].(string); {
	case fields[name] != nil:
		return shapeOf(fields[name]), nil
	case kind == "object" && !closed:
		return nil, nil
	case s["title"] == modelText:
		return nil, fmt.Errorf(`%s is plain text, as its step has no returns; bind %[1]q, or give that step "returns": {%q: "string"} or another type`, path, name)
	case kind != "" && kind != "object" && kind != "array":
		return nil, fmt.Errorf("%s is of the type %s, which has no fields; bind %[1]q", path, kind)
	case isPosition && position < 1:
		return nil, notAPosition(path, name)
	case isPosition && s["prefixItems"] == nil:
		return shapeOf(s["items"]), nil // A tool's returns cannot say that it gives a list of such objects.
	case kind == "array" && !isPosition:
		return nil, fmt.Errorf(`%s is a list; bind one item, as in "%[1]s.1.%s", or go through it with each`, path, name)
	case kind == "object" && !isPosition:
		return nil, fmt.Errorf("%s has no field %q%s; its fields are: %s", path, name, spell.Hint(name, maps.Keys(fields)), strings.Join(slices.Sorted(maps.Keys(fields)), ", "))
	}
	return nil, nil
}

// checkPositions follows names through a value that is already known.
func checkPositions(v any, path string, names []string) error {
	for _, name := range names {
		list, isList := v.([]any)
		position, err := strconv.Atoi(name)
		switch {
		case isList && err == nil && position < 1:
			return notAPosition(path, name)
		case isList && err == nil && position <= len(list):
			v = list[position-1]
		default:
			v = shapeOf(v)[name]
		}
		path += "." + name
	}
	return nil
}

func notAPosition(path, name string) error {
	return fmt.Errorf(`lists count from 1, so there is no position %s; the first item is "%s.1"`, name, path)
}
