package command

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strconv"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/cmd/internal/plandiff"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

// differingRun is a stored run with those of its requests that are answered differently today.
type differingRun struct {
	*plan.Result
	answers []newAnswer
}

// newAnswer is today's answer to a stored request. Its secrets are masked.
type newAnswer struct {
	request map[string]any
	name    string // It is empty for a run's first request.
	plan    *plan.Plan
	failure error // Why there is no plan.
	diff    plandiff.Diff
}

// planHistory is nexus plan --history.
func planHistory(s *session) error {
	text := s.flags.String("history")
	limit, err := strconv.Atoi(text)
	if err != nil || limit < 1 {
		return mistake{fmt.Errorf("--history: want a number of runs, 1 or more; got %q", text)}
	}
	if len(s.args) > 1 || s.flags.IsSet("input") || s.flags.IsSet("format") || s.flags.Bool("explain") {
		return mistake{errors.New("--history plans recorded goals, so it takes no goal, inputs, --format or --explain")}
	}
	return previewScript(s, func(ctx context.Context, script *luaapi.Script) error {
		runs, _, err := s.engine.List(runtime.Filter{Script: script.Origin.Script, Name: script.Origin.Name(), Limit: limit})
		if err != nil {
			return err
		}
		var differing []differingRun
		for _, run := range runs {
			answers, err := planAgain(ctx, s, script, run.Run)
			if err != nil {
				return err
			}
			if answers != nil {
				differing = append(differing, differingRun{secret.Mask(&script.Secrets, run), answers})
			}
		}
		if err = printDiffering(s, differing, len(runs)); err == nil && differing != nil && s.flags.Bool("check") {
			return exit(exitFailed)
		}
		return err
	})
}

// planAgain puts a run's requests to today's planners, and returns the answers that differ.
func planAgain(ctx context.Context, s *session, script *luaapi.Script, run string) (answers []newAnswer, _ error) {
	requests, err := s.engine.PlanRequests(run, &script.Secrets)
	if err != nil {
		return nil, err
	}
	for _, r := range requests {
		if !r.Answered {
			continue
		}
		if r.First() {
			noteLostDir(s, r)
		}
		p, passed, failure := script.Preview(ctx, r, nil)
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		// Only now is anything masked, since a planner may have read more secrets.
		diff := comparePlans(s, secret.Mask(&script.Secrets, r.Answer), p)
		// A failure in the place of a pass is a difference, since passing on a later round completes a run.
		if !diff.Empty() || !r.First() && passed != r.Passed {
			answers = append(answers, newAnswer{secret.Mask(&script.Secrets, listing.Request(r)), term.LaterRequest(&r.Request), p, failure, diff})
		}
	}
	return answers, nil
}

func printDiffering(s *session, differing []differingRun, total int) error {
	if s.out.json {
		return s.out.printJSON(map[string]any{"total": total, "different": len(differing), "runs": value.ListOf(differing, differingRun.data)})
	}
	for _, run := range differing {
		for _, a := range run.answers {
			s.out.printer().RunDiff(run.Result, a.name, a.plan, a.diff, a.failure)
		}
	}
	s.out.printer().DiffCount(len(differing), total)
	return nil
}

func (r differingRun) data() any {
	data := r.answers[0].data()
	if data["goal"] = r.Goal; len(r.answers) > 1 {
		data["later"] = value.ListOf(r.answers[1:], func(a newAnswer) any { return a.data() })
	}
	return data
}

func (a newAnswer) data() map[string]any {
	data := maps.Clone(a.request)
	if data["diff"] = a.diff.Data(); a.failure != nil {
		data["error"] = value.Printable(value.Shorten(a.failure.Error()))
	} else {
		data["planner"] = a.plan.Planner
	}
	return data
}
