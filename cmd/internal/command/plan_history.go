package command

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/nexus/nexus/cmd/internal/plandiff"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

// replanned is a recorded goal, planned again.
type replanned struct {
	run     *plan.Result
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
	return withScript(s, func(script *luaapi.Script) error {
		runs, _, err := s.engine.List(runtime.Filter{Script: script.Origin.Script, Limit: limit})
		if err != nil {
			return err
		}
		var differing []replanned
		for _, run := range runs {
			r, err := planAgain(s, script, run)
			if err != nil {
				return err
			}
			if !r.diff.Empty() {
				differing = append(differing, r)
			}
		}
		return printReplanned(s, differing, len(runs))
	})
}

func planAgain(s *session, script *luaapi.Script, run *plan.Result) (r replanned, _ error) {
	intent, first, err := s.engine.Beginning(run.Run, &script.Secrets)
	if err != nil {
		return r, err
	}
	if r.plan, r.failure = script.Plan(s.ctx, intent, nil); s.ctx.Err() != nil {
		return r, errInterrupted
	}
	// Only now, since a planner may have read more secrets.
	r.run, r.diff = secret.Mask(&script.Secrets, run), plandiff.Compare(secret.Mask(&script.Secrets, first), r.plan)
	return r, nil
}

func printReplanned(s *session, differing []replanned, total int) error {
	if s.out.json {
		return s.out.printJSON(map[string]any{"total": total, "different": len(differing), "runs": value.ListOf(differing, replanned.data)})
	}
	for _, r := range differing {
		s.out.printer().RunDiff(r.run, r.plan, r.diff, r.failure)
	}
	s.out.printer().DiffCount(len(differing), total)
	return nil
}

func (r replanned) data() any {
	data := map[string]any{"run": r.run.Run, "goal": r.run.Goal, "diff": r.diff.Data()}
	if r.failure != nil {
		data["error"] = value.Printable(r.failure.Error())
	} else {
		data["planner"] = r.plan.Planner
	}
	return data
}
