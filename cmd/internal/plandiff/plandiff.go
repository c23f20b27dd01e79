// Package plandiff tells how one plan differs from another.
package plandiff

import (
	"cmp"
	"maps"
	"slices"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// Diff leads from one plan to another. Where a step was declared is no part of it.
type Diff struct {
	Fields         []Field // Of the plan itself.
	Added, Removed []*plan.Step
	Changed        []Step
}

// Step is one that both plans have, with the fields that differ.
type Step struct {
	ID     string
	Fields []Field
}

// Field has a value that has changed. Nil stands for none.
type Field struct {
	Name     string // As a script writes it; an argument is "inputs.NAME".
	Old, New any
}

// Compare takes nil for a plan with nothing in it.
func Compare(before, after *plan.Plan) Diff { return compare(before, after, nil) }

// CompareCalls is Compare, less the differences that change no call.
func CompareCalls(before, after *plan.Plan) Diff {
	ignored := []string{"planner", "summary", "risk", "reason", "answer", "meta", "description", "by_model"}
	if before != nil && after != nil && before.Parallel && after.Parallel {
		ignored = append(ignored, "order") // Their dependencies are all the order that the steps have.
	}
	return compare(before, after, ignored)
}

func compare(before, after *plan.Plan, ignored []string) (d Diff) {
	differing := func(before, after map[string]any) []Field {
		for _, name := range ignored {
			delete(before, name)
			delete(after, name)
		}
		return changed(before, after)
	}
	before, after = cmp.Or(before, &plan.Plan{}), cmp.Or(after, &plan.Plan{})
	old, next := byID(before), byID(after)
	for _, s := range before.Steps {
		if next[s.ID] == nil {
			d.Removed = append(d.Removed, s)
		}
	}
	for _, s := range after.Steps {
		if old[s.ID] == nil {
			d.Added = append(d.Added, s)
		} else if fields := differing(stepFields(old[s.ID]), stepFields(s)); fields != nil {
			d.Changed = append(d.Changed, Step{s.ID, fields})
		}
	}
	d.Fields = differing(planFields(before), planFields(after))
	if a, b := order(before, next), order(after, old); !slices.Equal(a, b) && !slices.Contains(ignored, "order") {
		for a[0] == b[0] {
			a, b = a[1:], b[1:]
		}
		for a[len(a)-1] == b[len(b)-1] {
			a, b = a[:len(a)-1], b[:len(b)-1]
		}
		d.Fields = append(d.Fields, Field{"order", a, b})
	}
	return d
}

// Empty reports whether the plans are the same.
func (d Diff) Empty() bool { return len(d.Fields)+len(d.Added)+len(d.Removed)+len(d.Changed) == 0 }

func byID(p *plan.Plan) map[string]*plan.Step {
	steps := make(map[string]*plan.Step, len(p.Steps))
	for _, s := range p.Steps {
		steps[s.ID] = s
	}
	return steps
}

// order lists the steps that the other plan has too.
func order(p *plan.Plan, other map[string]*plan.Step) (ids []any) {
	for _, s := range p.Steps {
		if other[s.ID] != nil {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

func planFields(p *plan.Plan) map[string]any {
	fields := map[string]any{"planner": p.Planner, "summary": p.Summary, "risk": p.Risk, "answer": p.Answer, "meta": p.Meta}
	for name, set := range map[string]bool{"done": p.Done, "more": p.More, "asks_approval": p.Asks} {
		if set {
			fields[name] = true
		}
	}
	if len(p.Steps) > 0 {
		fields["sequential"] = !p.Parallel
	}
	if p.Refused {
		fields["approved"], fields["reason"] = false, p.Reason
	}
	return value.Fields(fields)
}

func stepFields(s *plan.Step) map[string]any {
	fields := s.Data()
	delete(fields, "source")
	delete(fields, "inputs")
	if s.Model == nil {
		delete(fields, "instructions") // It is false, if anything, and follows from the description.
	}
	for name, v := range s.Inputs {
		fields["inputs."+name] = v
	}
	if undo := s.Compensate; undo != nil { // Data has only the name of a tool.
		delete(fields, "compensate")
		for name, v := range (&plan.Step{Action: *undo}).Data() {
			fields["compensate."+name] = v
		}
	}
	return fields
}

// changed compares values as JSON, so that one from the journal equals a fresh one.
func changed(before, after map[string]any) (fields []Field) {
	both := map[string]any{}
	maps.Copy(both, before)
	maps.Copy(both, after)
	for _, name := range slices.Sorted(maps.Keys(both)) {
		old, wasObject := before[name].(map[string]any)
		if next, isObject := after[name].(map[string]any); wasObject && isObject {
			for _, inner := range changed(old, next) {
				fields = append(fields, Field{name + "." + inner.Name, inner.Old, inner.New})
			}
		} else if _, had := before[name]; text(before[name]) != text(after[name]) || had != has(after, name) {
			fields = append(fields, Field{name, before[name], after[name]})
		}
	}
	return fields
}

func has(object map[string]any, name string) bool {
	_, ok := object[name]
	return ok
}

// text wraps v in a list, or else the string "1" would read as the number.
func text(v any) string { return value.Text([]any{plan.Plain(v)}) }

// Data returns the diff as a plain value.
func (d Diff) Data() map[string]any {
	id := func(s *plan.Step) any { return s.ID }
	return map[string]any{
		"fields": fieldsData(d.Fields), "added": value.ListOf(d.Added, id), "removed": value.ListOf(d.Removed, id),
		"changed": value.ListOf(d.Changed, func(s Step) any { return map[string]any{"id": s.ID, "fields": fieldsData(s.Fields)} }),
	}
}

func fieldsData(fields []Field) map[string]any {
	data := map[string]any{}
	for _, f := range fields {
		data[f.Name] = map[string]any{"old": plan.Plain(f.Old), "new": plan.Plain(f.New)}
	}
	return data
}
