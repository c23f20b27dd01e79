package term

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

func after(d time.Duration) time.Time { return epoch.Add(d) }

func ran(id string, status plan.Status, from, to time.Duration) plan.StepResult {
	s := plan.StepResult{ID: id, Step: toolStep(id, "work"), Status: status, Attempts: 1, Started: after(from)}
	if to > 0 {
		s.Ended = after(to)
	}
	return s
}

func shown(r *plan.Result, columns int, whole bool) string {
	return printed(columns, func(pr *Printer) { pr.Run(r, whole, after(4*day)) })
}

func TestRuns(t *testing.T) {
	now := after(30 * day)
	runs := []*plan.Result{
		{Run: "aaaaaaaaaaaa", Status: plan.Running, Started: now.Add(-5 * time.Second), Script: "/srv/deploy.lua", Goal: "ship\n\x1b[2Jit"},
		{Run: "bbbbbbbbbbbb", Status: plan.Interrupted, Started: now.Add(-3 * time.Hour), Script: "/srv/a-very-long-script-name.lua"},
		{Run: "cccccccccccc", Status: plan.Waiting, Started: now.Add(-3 * day), Goal: strings.Repeat("日本語", 9)},
		failedResult(),
	}
	golden(t, "runs", printed(0, func(pr *Printer) {
		pr.Runs(runs, true, now)
		pr.Runs(nil, false, now)
	}))
}

func TestRemarksLeaveRoomForErrors(t *testing.T) {
	runs := []*plan.Result{
		{Run: "aaaaaaaaaaaa", Status: plan.Completed, Started: epoch, Script: "/srv/a.lua", Goal: "load", Failures: plan.Failures{Optional: 1, Items: 2}},
		{Run: "bbbbbbbbbbbb", Status: plan.Failed, Started: epoch, Script: "/srv/a.lua", Error: `step "load" failed: the disk is full`},
	}
	var got string
	for _, columns := range []int{0, 80, 140} {
		got += printed(columns, func(pr *Printer) { pr.Runs(runs, false, epoch) }) + "\n"
	}
	golden(t, "runs_with_remarks", got)
}

func TestShow(t *testing.T) {
	const s, later = time.Second, 3 * day
	r := &plan.Result{
		Run: "abcdefgh", Status: plan.Interrupted, Resumable: true, Goal: "ship", Script: "/srv/deploy.lua", Dir: "/srv", Planner: "rule", Started: epoch,
		Steps: []plan.StepResult{
			ran("build", plan.Completed, 0, 8*s), ran("copy", plan.Failed, 0, 3*s), ran("migrate", plan.Completed, 8*s, later+2*s),
			ran("deploy", plan.Interrupted, later+2*s, 0), {ID: "smoke", Status: plan.Pending, Step: toolStep("smoke", "work", "deploy")},
		},
		Approvals: []plan.Approval{
			{Wait: plan.Wait{Kind: plan.WaitPlan, Question: "Run this plan?"}, Decision: plan.Decision{Approved: true, By: "ann", Reason: "change 7"}, Time: epoch},
			{Wait: plan.Wait{Kind: plan.WaitInterrupted, Step: "migrate"}, Decision: plan.Decision{Approved: true, By: "bob"}, Time: after(later)},
		},
	}
	r.Steps[0].Output, r.Steps[0].Step.Compensate = "1\n\x1b[31m2\n3\n4\nfifth", script("make clean")
	r.Steps[1].Error, r.Steps[1].Trace, r.Steps[1].Attempts = "item 2: no route", []string{"deploy.lua:7"}, 3
	r.Steps[1].Items = []plan.ItemResult{{Item: "web-1", Status: plan.Completed}, {Item: "web-2", Status: plan.Failed, Error: "no route"}}
	golden(t, "show", shown(r, 80, false))
	whole := shown(r, 0, true)
	contains(t, whole, "fifth", 1)
	contains(t, whole, "#1 web-1", 1)
	contains(t, whole, "--verbose", 0)
	for columns := 1; columns < 80; columns++ {
		contains(t, shown(r, columns, false), "nexus resume abcdefgh\n", 1)
	}
}

func TestShowKeepsWhatStandsOutOfALongList(t *testing.T) {
	r := &plan.Result{Status: plan.Running, Started: epoch}
	for i := range 1000 {
		from := time.Duration(i) * time.Minute // Every gap is folded.
		r.Steps = append(r.Steps, ran(fmt.Sprint("s", i), plan.Completed, from, from+time.Millisecond))
	}
	r.Steps[300].Ended, r.Steps[500].Status = r.Steps[300].Started.Add(time.Second), plan.Failed
	r.Steps[999] = ran("s999", plan.Running, 4*day-2*time.Second, 0)
	golden(t, "show-long", shown(r, 0, false))
	contains(t, shown(r, 0, true), "✓ s777 ", 2)
}

func TestTimelineFoldsTheTimeThatARunLayDead(t *testing.T) {
	r := &plan.Result{Status: plan.Completed, Steps: []plan.StepResult{
		ran("build", plan.Completed, 0, time.Second), ran("probe", plan.Completed, time.Second, time.Hour+time.Second),
	}}
	r.Steps[1].Attempts, r.Steps[1].Step.Idempotent = 2, true
	contains(t, shown(r, 80, false), "┊ leaves out 1h00m ", 1)
}
