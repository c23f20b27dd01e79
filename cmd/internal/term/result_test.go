package term

import (
	"fmt"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

func failedResult() *plan.Result {
	var items []plan.ItemResult
	for i := range 15 {
		items = append(items, plan.ItemResult{Item: fmt.Sprint("web-", i), Status: plan.Failed, Error: "unreachable"})
	}
	return &plan.Result{
		Run: "abcdefgh", Status: plan.Failed, Replans: 1, Started: epoch, Ended: epoch.Add(90 * time.Second),
		FailedStep: "deploy", Error: "step \"deploy\" failed: exit code 1: \x1b[31mno route\x1b[m\nto the host",
		Steps: []plan.StepResult{
			{ID: "charge", Status: plan.Failed, Uncertain: true, Error: "timed out after 5s", Attempts: 1},
			{ID: "hold", Status: plan.Compensated, Uncertain: true},
			{ID: "deploy", Status: plan.Failed, Source: "main.lua:12", Items: items},
			{ID: "tidy", Status: plan.Failed, Source: "main.lua:30", Error: "busy"},
		},
		Undo: []plan.Undo{
			{Step: "hold", Status: plan.Completed},
			{Step: "copy", Item: 3, Status: plan.Completed},
			{Step: "copy", Item: 2, Status: plan.Failed, Error: "disk full"},
			{Step: "copy", Item: 1, Status: plan.Completed},
			{Step: "reserve", Status: plan.Pending},
		},
	}
}

func TestResults(t *testing.T) {
	p := page{style: style{columns: 80}}
	for _, r := range []*plan.Result{
		{Status: plan.Completed, Started: epoch, Ended: epoch.Add(time.Second), Steps: []plan.StepResult{{Status: plan.Completed}, {Status: plan.Skipped}}},
		failedResult(),
		{Status: plan.Failed, FailedStep: "tidy", Error: `finally step "tidy" failed: busy`, Steps: []plan.StepResult{{ID: "tidy", Attempts: 1}}},
		{Status: plan.Rejected, Error: "the plan was refused by ann"},
		{Run: "abcdefgh", Status: plan.Waiting, Waiting: []plan.Wait{
			{ID: "q1", Step: "charge", Question: "Charge 2000?", Expires: epoch}, {ID: "q2", Step: "ship", Question: "Ship?"},
		}},
	} {
		p.result(r, Command{})
		p.add("")
	}
	golden(t, "results", p.String())
}
