package command

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/cmd/internal/plandiff"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

var planCommand = command{
	name: "plan", args: "SCRIPT [GOAL…] [KEY=VALUE…]", usage: "show the plan for a goal, and run nothing",
	examples: `nexus plan deploy.lua ship env=staging
nexus plan deploy.lua ship --explain
nexus plan deploy.lua ship --watch
nexus plan deploy.lua --from last --watch
nexus plan deploy.lua --history 50 --calls-only --check
nexus plan deploy.lua ship --format mermaid > plan.mmd`,
	flags: scriptFlags(inputFlag(), watchFlag(),
		option("from", "put the last plan request of `RUN` to today's planners"),
		option("request", "with --from, take the run's request `N`, counted from 1"),
		option("history", "plan the script's last `N` runs again, and show what would differ"),
		toggle("calls-only", "with --history or --watch, ignore differences that change no call"),
		toggle("check", "with --history, exit with 1 if any plan differs"),
		toggle("explain", "also show which planners passed, which matchers matched and what was pulled in"),
		option("format", "draw the plan as `FORMAT`: text or mermaid")),
	role: inForeground(showPlan),
}

func showPlan(s *session) error {
	if err := checkPlanFlags(s.invocation); err != nil {
		return mistake{err}
	}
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
	view := &planView{session: s, format: format}
	if s.flags.IsSet("from") {
		return planFromRun(s, view)
	}
	currentIntent, err := s.followIntent()
	if err != nil {
		return err
	}
	return previewScript(s, func(ctx context.Context, script *luaapi.Script) error {
		intent, err := currentIntent(script)
		if err != nil {
			return err
		}
		return view.show(view.ask(ctx, script, &runtime.PlanRequest{Request: plan.Request{Intent: intent}}))
	})
}

func checkPlanFlags(in *invocation) error {
	switch history, from := in.flags.IsSet("history"), in.flags.IsSet("from"); {
	case history && from:
		return errors.New("--from plans one run again, and --history several; give only one of them")
	case in.flags.IsSet("request") && !from:
		return errors.New("--request goes only with --from")
	case in.flags.Bool("check") && !history:
		return errors.New("--check goes only with --history")
	case in.flags.Bool("calls-only") && !history && !in.flags.Bool("watch"):
		return errors.New("--calls-only goes only with --history or --watch")
	}
	return nil
}

func comparePlans(s *session, before, after *plan.Plan) plandiff.Diff {
	if s.flags.Bool("calls-only") {
		return plandiff.CompareCalls(before, after)
	}
	return plandiff.Compare(before, after)
}

// planView shows a plan, and any later one by how it differs from the last.
type planView struct {
	*session
	format string
	last   *plan.Plan
}

// preview is what has come of asking the planners. Its secrets are masked.
type preview struct {
	plan        *plan.Plan
	err         error
	explanation *plan.Explanation // It is nil without --explain.
	from        map[string]any    // The stored request, if it was one.
}

func (s *planView) ask(ctx context.Context, script *luaapi.Script, request *runtime.PlanRequest) (p preview) {
	if s.flags.Bool("explain") {
		p.explanation = &plan.Explanation{}
	}
	if p.plan, _, p.err = script.Preview(ctx, request, p.explanation); ctx.Err() != nil {
		p.err = context.Cause(ctx)
	}
	if request.Run != "" {
		p.from = secret.Mask(&script.Secrets, listing.Request(request))
	}
	return p
}

func (s *planView) show(p preview) error {
	if p.explanation != nil && p.explanation.Planners != nil && !s.out.json {
		s.out.printer().Explain(p.explanation, p.plan)
	}
	if p.err != nil {
		return p.err
	}
	if err := s.print(p); err != nil || !p.plan.Refused {
		return err
	}
	s.out.console.Error(errors.New(strings.TrimSuffix("the plan would be rejected: "+p.plan.Reason, ": ")))
	return exit(exitRejected)
}

func (s *planView) print(p preview) error {
	last := s.last
	s.last = p.plan
	switch {
	case s.out.json:
		data := listing.Plan(p.plan)
		if p.explanation != nil {
			data["explanation"] = listing.Explanation(p.explanation)
		}
		if p.from != nil {
			data["from"] = p.from
		}
		if last != nil {
			data["diff"] = comparePlans(s.session, last, p.plan).Data()
		}
		return s.out.printJSON(data)
	case s.format == "mermaid":
		return s.out.printText(term.Mermaid(p.plan))
	case last != nil:
		s.out.printer().PlanDiff(p.plan, comparePlans(s.session, last, p.plan))
		if p.from != nil { // A diff does not say what would be kept and dropped, which is what a repair is judged by.
			s.out.printer().Plan(p.plan)
		}
	default:
		s.out.printer().Plan(p.plan)
	}
	return nil
}
