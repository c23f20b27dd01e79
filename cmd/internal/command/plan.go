package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/cmd/internal/plandiff"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/plan"
)

var planCommand = command{
	name: "plan", args: "SCRIPT [GOAL…] [KEY=VALUE…]", usage: "show the plan for a goal, and run nothing",
	examples: `nexus plan deploy.lua ship env=staging
nexus plan deploy.lua ship --explain
nexus plan deploy.lua ship --watch
nexus plan deploy.lua --history 50
nexus plan deploy.lua ship --format mermaid > plan.mmd`,
	flags: scriptFlags(inputFlag(), watchFlag(),
		option("history", "plan the goals of the script's last `N` runs again, and show what would differ"),
		toggle("explain", "also show which planners passed, which matchers matched and what was pulled in"),
		option("format", "draw the plan as `FORMAT`: text or mermaid")),
	role: inForeground(showPlan),
}

func showPlan(s *session) error {
	if s.flags.IsSet("history") {
		return planHistory(s)
	}
	format := strings.ToLower(s.flags.String("format"))
	if !slices.Contains([]string{"", "text", "mermaid"}, format) {
		return mistake{fmt.Errorf("--format: want text or mermaid, got %q", format)}
	}
	if format == "mermaid" && (s.out.json || s.flags.Bool("explain")) {
		return mistake{errors.New("--format mermaid goes with neither --json nor --explain")}
	}
	intent, err := s.intent()
	if err != nil {
		return err
	}
	view := planView{session: s, format: format}
	return withScript(s, func(script *luaapi.Script) error { return view.show(script, intent) })
}

// planView shows a plan, and any later one by how it differs from the last.
type planView struct {
	*session
	format string
	last   *plan.Plan
}

func (s *planView) show(script *luaapi.Script, intent plan.Intent) error {
	var explanation *plan.Explanation
	if s.flags.Bool("explain") {
		explanation = &plan.Explanation{}
	}
	p, err := script.Plan(s.ctx, intent, explanation)
	if explanation != nil && explanation.Planners != nil && !s.out.json {
		s.out.printer().Explain(explanation, p)
	}
	if s.ctx.Err() != nil {
		return errInterrupted
	} else if err != nil {
		return err
	}
	if err := s.print(p, explanation); err != nil || !p.Refused {
		return err
	}
	s.out.console.Error(errors.New(strings.TrimSuffix("the plan would be rejected: "+p.Reason, ": ")))
	return exit(exitRejected)
}

func (s *planView) print(p *plan.Plan, explanation *plan.Explanation) error {
	last := s.last
	s.last = p
	switch {
	case s.out.json:
		data := listing.Plan(p)
		if explanation != nil {
			data["explanation"] = listing.Explanation(explanation)
		}
		if last != nil {
			data["diff"] = plandiff.Compare(last, p).Data()
		}
		return s.out.printJSON(data)
	case s.format == "mermaid":
		return s.out.printText(term.Mermaid(p))
	case last != nil:
		s.out.printer().PlanDiff(p, plandiff.Compare(last, p))
	default:
		s.out.printer().Plan(p)
	}
	return nil
}
