package plandiff

import (
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

func listing(ids string) *plan.Plan {
	p := &plan.Plan{}
	for id := range strings.FieldsSeq(ids) {
		p.Steps = append(p.Steps, &plan.Step{ID: id})
	}
	return p
}

func TestCompare(t *testing.T) {
	with := func(s plan.Step) *plan.Plan { return &plan.Plan{Steps: []*plan.Step{&s}} }
	input := func(v any) *plan.Plan { return with(plan.Step{Inputs: map[string]any{"n": v}}) }
	for name, c := range map[string]struct {
		before, after *plan.Plan
		want          string // A part of the diff's JSON, or nothing for no change.
	}{
		"no plans":     {nil, nil, ""},
		"moved source": {with(plan.Step{Source: "a:1"}), with(plan.Step{Source: "a:2"}), ""},
		"same binding": {input(&plan.From{Path: "a"}), input(&plan.From{Path: "a"}), ""},
		"type":         {input(1.0), input("1"), `"inputs.n":{"new":"1","old":1}`},
		"insertion":    {listing("a c"), listing("a b c"), `{"added":["b"],"changed":[],"fields":{},"removed":[]}`},
		"order":        {listing("a b c d"), listing("a c b d"), `"order":{"new":["c","b"],"old":["b","c"]}`},
		"planner":      {&plan.Plan{Planner: "a"}, &plan.Plan{Planner: "b"}, `"planner":{"new":"b","old":"a"}`},
		"refusal":      {&plan.Plan{}, &plan.Plan{Refused: true}, `"approved":{"new":false,"old":null}`},
		"undo": {
			with(plan.Step{Compensate: &plan.Action{Tool: "t"}}), with(plan.Step{Compensate: &plan.Action{Tool: "t", Timeout: 1e9}}),
			`"compensate.timeout"`,
		},
	} {
		d := Compare(c.before, c.after)
		if got := value.Text(d.Data()); d.Empty() != (c.want == "") || !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestCompareCalls(t *testing.T) {
	parallel := func(ids string) *plan.Plan {
		p := listing(ids)
		p.Parallel = true
		return p
	}
	with := func(s plan.Step) *plan.Plan { return &plan.Plan{Steps: []*plan.Step{&s}} }
	for name, c := range map[string]struct {
		before, after *plan.Plan
		changesCalls  bool
	}{
		"words":            {&plan.Plan{}, &plan.Plan{Planner: "p", Summary: "s", Risk: "low", Answer: "a", Meta: map[string]any{"a": 1.0}}, false},
		"a step's words":   {with(plan.Step{}), with(plan.Step{Description: "d", Meta: map[string]any{"a": 1.0}}), false},
		"parallel order":   {parallel("a b"), parallel("b a"), false},
		"sequential order": {listing("a b"), listing("b a"), true},
		"input":            {with(plan.Step{}), with(plan.Step{Inputs: map[string]any{"description": "d"}}), true},
		"another round":    {&plan.Plan{}, &plan.Plan{More: true}, true},
		"done":             {&plan.Plan{}, &plan.Plan{Done: true}, true},
		"approval":         {&plan.Plan{}, &plan.Plan{Asks: true}, true},
	} {
		if d := CompareCalls(c.before, c.after); d.Empty() == c.changesCalls || Compare(c.before, c.after).Empty() {
			t.Errorf("%s: got %s", name, value.Text(d.Data()))
		}
	}
}
