package spec

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/value"
)

// EditPlan returns the checked plan that a gate has made of p, by returning a table with steps. The gate was
// declared at source, in the folder dir.
func EditPlan(ctx context.Context, r *registry.Registry, p *plan.Plan, reply any, source, dir string) (*plan.Plan, error) {
	spec := struct {
		Steps      any  `key:"steps,required"`
		Sequential bool `key:"sequential"`
	}{Sequential: !p.Parallel}
	if table, _ := reply.(map[string]any); table["name"] == bus.BeforePlanResult {
		return nil, errors.New("want { steps = … }, and not the whole event, whose other fields cannot be edited")
	}
	if err := decode.Table(reply, &spec); err != nil {
		return nil, err
	}
	entries, ok := value.List(spec.Steps)
	switch {
	case !ok:
		return nil, decode.In("steps", decode.Want("a list", spec.Steps))
	case p.Done && len(entries) > 0:
		return nil, errors.New("the plan is done, which does not go with steps")
	case len(entries) == 0 && len(p.Steps) > 0:
		return nil, errors.New("it leaves no step; to refuse a plan, veto it")
	}
	e, edited := newEditor(r, p), *p
	if edited.Steps, edited.Parallel = nil, !spec.Sequential; p.Unedited == nil {
		edited.Unedited = p.Steps
	}
	var problems registry.Problems
	for i, entry := range entries {
		s, err := e.step(entry, dir)
		problems.Add("", subject(s, i), err)
		// A replan may hold a step that the gate has added before, and now adds again.
		if first := e.listed[s.ID]; first == nil || e.steps[s.ID] == nil || !SameCall(first, s) {
			e.listed[s.ID], edited.Steps = s, append(edited.Steps, s)
		}
	}
	if problems != nil {
		return nil, problems
	}
	resolved, err := r.Resolve(ctx, &edited, registry.KnownTo(ctx))
	if err != nil {
		return nil, err
	}
	for _, s := range resolved.Steps {
		if s.Source = cmp.Or(s.Source, source); e.steps[s.ID] != nil && e.listed[s.ID] == nil {
			return nil, fmt.Errorf("it leaves out step %q, which step %q needs", s.ID, s.PulledBy)
		}
	}
	return resolved, nil
}

// SameCall reports whether two steps do the same with the same arguments.
func SameCall(a, b *plan.Step) bool {
	parts := func(s *plan.Step) []any { return []any{s.Tool, s.Sh, s.Model, s.Await, s.Child, s.Each} }
	return reflect.DeepEqual(parts(a), parts(b)) && maps.EqualFunc(a.Inputs, b.Inputs, reflect.DeepEqual)
}

// editor reads steps that began as an event's data, which is resolved and has bindings in their JSON form.
type editor struct {
	*registry.Registry
	steps    map[string]*plan.Step
	shown    map[string]map[string]any
	literals map[string]bool // The plan's data that only looks like a binding, as JSON.
	authors  plan.Authors
	byModel  []*plan.Step
	listed   map[string]*plan.Step
}

func newEditor(r *registry.Registry, p *plan.Plan) *editor {
	e := &editor{
		Registry: r, authors: p.Authors(),
		steps: map[string]*plan.Step{}, shown: map[string]map[string]any{}, literals: map[string]bool{}, listed: map[string]*plan.Step{},
	}
	shown, _ := p.Data()["steps"].([]any)
	for i, s := range p.Steps {
		e.steps[s.ID], e.shown[s.ID] = s, shown[i].(map[string]any)
		if e.noteLiterals(s.Data()); s.ByModel {
			e.byModel = append(e.byModel, s)
		}
	}
	return e
}

func looksBound(object map[string]any) bool {
	return object["$from"] != nil || object["$text"] != nil || object["$function"] != nil
}

func (e *editor) noteLiterals(v any) {
	switch v := v.(type) {
	case *plan.From:
		e.noteLiterals(v.Default)
	case []any:
		for _, item := range v {
			e.noteLiterals(item)
		}
	case map[string]any:
		if looksBound(v) {
			e.literals[value.Text(plan.Plain(v))] = true
		}
		e.noteLiterals(slices.Collect(maps.Values(v)))
	}
}

// step reads an entry. One with the id of a step of the plan is that step, but for the fields that have been changed.
func (e *editor) step(entry any, dir string) (*plan.Step, error) {
	table, isTable := entry.(map[string]any)
	if id, isID := entry.(string); isID {
		table = map[string]any{"id": id}
	} else if !isTable {
		return decodePlanned(entry, dir)
	}
	id, _ := table["id"].(string)
	original, shown, fields := e.steps[id], e.shown[id], map[string]any{}
	if original != nil {
		fields = editable(e.Written(original))
	}
	for field := range shown {
		if table[field] == nil && !onlyNames(table) {
			delete(fields, field)
		}
	}
	for field, v := range table {
		if !reflect.DeepEqual(v, shown[field]) {
			var err error
			if fields[field], err = e.bindings(v); err != nil {
				return &plan.Step{ID: id}, decode.In(field, err)
			}
		}
	}
	s, err := decodePlanned(fields, dir)
	if original == nil {
		s.PlannedBy = e.authors // It may be one of the plan's steps under another id.
		s.ByModel = s.ByModel || slices.ContainsFunc(e.byModel, func(other *plan.Step) bool { return SameCall(other, s) })
		return s, err
	}
	s.ByModel, s.PlannedBy, s.Source = original.ByModel, original.PlannedBy, original.Source
	if original.Declared {
		s = AsReference(e.Registry, s)
	}
	return s, err
}

// bindings undoes [plan.Plain].
func (e *editor) bindings(v any) (any, error) {
	return withObjects(v, func(object map[string]any) (any, error) {
		if !looksBound(object) || e.literals[value.Text(plan.Plain(object))] {
			return object, nil
		}
		if name, ok := object["$function"].(string); ok {
			return plan.Predicate(name), nil
		}
		return asBinding(object)
	})
}
