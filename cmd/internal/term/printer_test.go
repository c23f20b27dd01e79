package term

import (
	"strings"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
)

func releasePlan() *plan.Plan {
	return &plan.Plan{Planner: "rule", Summary: "Release to every host", Risk: "high", Parallel: true, Steps: []*plan.Step{
		{ID: "fetch", Action: plan.Action{Tool: "step:fetch", ReadOnly: true}, Output: "source", PulledBy: "build"},
		{
			ID: "build", Description: "Compile all of it", DependsOn: []string{"fetch"},
			Action:     *script("for os in linux darwin; do\n\tGOOS=$os go build -trimpath -o dist/$os/ -ldflags \"-X main.version=$V\" ./...\ndone\n"),
			Inputs:     fields{"V": &plan.From{Path: "source.tag", Default: "dev", HasDefault: true}},
			Compensate: &plan.Action{Sh: &plan.Command{Argv: []any{"rm", "-r", "my dist", &plan.From{Path: "build"}}, Cwd: "out"}},
		},
		{ID: "検査", Action: plan.Action{Tool: "lint"}, After: []string{"fetch", "absent"}, Optional: true, When: plan.Predicate("p")},
		{ID: "notes", Model: &plan.ModelTask{Instructions: "Write the notes.", Tools: []string{"read"}}, DependsOn: []string{"fetch", "earlier"}},
		{
			ID: "a-name-too-long-for-the-column-of-names", DependsOn: []string{"build"},
			Action: plan.Action{Tool: "deploy", Retry: &plan.Retry{Attempts: 3}, Timeout: time.Minute},
			Inputs: fields{"host": &plan.From{Path: "item"}, "note": &plan.Text{Template: "${source.tag} is out"}, "limits": fields{"cpu": 1.5, "tags": []any{nil, true}}},
			Each:   []any{"a", "b"}, Parallel: 2, Approve: &plan.Question{Text: "Deploy?"}, Compensate: &plan.Action{Tool: "undo:deploy"},
		},
	}}
}

func printed(columns int, print func(*Printer)) string {
	var out strings.Builder
	pr := NewPrinter(&out, nil)
	pr.style.columns = columns
	print(pr)
	return out.String()
}

func TestPlan(t *testing.T) {
	golden(t, "plan", printed(80, func(pr *Printer) { pr.Plan(releasePlan()) }))
}

func TestSequentialPlanHasAStageForEachStep(t *testing.T) {
	p := &plan.Plan{Steps: []*plan.Step{toolStep("a", "x"), toolStep("b", "y"), toolStep("c", "z", "a")}}
	equal(t, printed(0, func(pr *Printer) { pr.Plan(p) }), "Plan  3 steps\n\n  1 ─ a  x\n  2 ─ b  y\n  3 ─ c  z\n")
}

func TestPlanHidesNothing(t *testing.T) {
	p := widePlan(1000)
	p.Steps[999].Action = *script("true \x1b]0; rm x\a\r" + strings.Repeat("§", 5000))
	p.Steps[999].Inputs = fields{"key\n": strings.Repeat("¶", 5000)}
	text := printed(80, func(pr *Printer) { pr.Plan(p) })
	for part, times := range map[string]int{"ping": 999, "§": 5000, "¶": 5000, `\x1b]0; rm`: 1, `"key\n"`: 1, "\x1b": 0} {
		contains(t, text, part, times)
	}
	for line := range strings.SplitSeq(text, "\n") {
		if width(line) > 80 {
			t.Errorf("too wide: %s", line)
		}
	}
}

func TestColourAddsNoMeaning(t *testing.T) {
	plain, coloured := page{style: style{columns: 60}}, page{style: style{color: true, columns: 60}}
	for _, p := range []*page{&plain, &coloured} {
		p.plan(releasePlan(), 0, false)
		p.result(failedResult(), Command{})
	}
	equal(t, clean(coloured.String())+"\n", plain.String())
}

func TestExplain(t *testing.T) {
	e := &plan.Explanation{
		Planners: []plan.Consultation{
			{Planner: "dynamic", Priority: 100, Outcome: "failed", Error: "no key"},
			{Planner: "reroute", Priority: 50, Outcome: "passed"},
			{Planner: "rule", Outcome: "planned"},
		},
		Matchers: []plan.Matching{{Step: "build", Matched: true, Why: "the keyword release"}, {Step: "clean", Why: "it wants tidy"}},
	}
	golden(t, "explain", printed(80, func(pr *Printer) { pr.Explain(e, releasePlan()) }))
	contains(t, printed(80, func(pr *Printer) { pr.Explain(e, nil) }), "Pulled in", 0)
}

func TestList(t *testing.T) {
	g := runtime.NewGeneration()
	params, err := tool.NewParams(map[string]tool.Param{
		"id": {Type: "string", Description: "Which order"}, "by": {Type: "string", Enum: []any{"post", "van"}, Default: "post"},
	})
	g.Inputs = params
	g.Bus.Add(bus.Handler{Name: "limit", Mode: bus.Gate, Pattern: bus.BeforeToolInvoke, Priority: 50})
	for _, err := range []error{
		err,
		g.AddPlanner(&registry.Planner{Name: "rule"}),
		g.AddPlanner(&registry.Planner{Name: "careful", Priority: 50, Approval: registry.Always}),
		g.AddTool(&tool.Tool{Name: "ship", Description: "Sends a parcel", Params: params, Compensate: &plan.Action{Tool: "recall"}}),
		g.AddTool(&tool.Tool{Name: "recall", Idempotent: true}),
		g.AddTool(&tool.Tool{Name: "step:pack"}),
		g.AddStep(&registry.Definition{Step: toolStep("pack", "step:pack"), Match: registry.Match{Never: true}}),
		g.AddStep(&registry.Definition{Step: toolStep("send", "ship", "pack"), Match: registry.Match{Keywords: []string{"order", "ship"}}}),
		g.AddFinally(&plan.Step{ID: "tidy", Action: *script("rm -r tmp")}),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	golden(t, "list", printed(80, func(pr *Printer) { pr.List(g) }))
}

func TestMermaid(t *testing.T) {
	steps := []*plan.Step{toolStep("end", "x", "earlier"), toolStep(`a"]-->b`, "x"), toolStep("my_step", "x", "end"), toolStep("`_x_`", "x")}
	steps[1].Description, steps[3].After = "<b>#1;</b>\n%%{x}", []string{"my_step"}
	equal(t, Mermaid(&plan.Plan{Steps: steps}), `flowchart TD
  s1["end"]
  s2["a#34;#93;#45;#45;#62;b<br/>#60;b#62;#35;1#59;#60;#47;b#62; #37;#37;#123;x#125;"]
  s3["my_step"]
  s4["#96;#95;x#95;#96;"]
  s1 -->|then| s2
  s1 --> s3
  s2 -->|then| s3
  s3 -.-> s4
`)
	contains(t, Mermaid(&plan.Plan{Steps: steps, Parallel: true}), "then", 0)
}
