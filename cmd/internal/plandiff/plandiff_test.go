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
