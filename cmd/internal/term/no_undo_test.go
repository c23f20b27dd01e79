package term

import (
	"testing"
	"testing/synctest"

	"github.com/nexus/nexus/cmd/internal/plandiff"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

func sagaPlan() *plan.Plan {
	pay := toolStep("pay", "charge")
	pay.Compensate = &plan.Action{Tool: "refund"}
	tell := &plan.Step{ID: "tell", Model: &plan.ModelTask{Instructions: "Say so."}}
	return &plan.Plan{Parallel: true, Steps: []*plan.Step{pay, toolStep("ship", "courier", "pay"), tell}}
}

func markedSaga() *plan.Plan {
	p := sagaPlan()
	p.NoUndo = map[string][]string{"ship": nil, "tell": {"send_mail", "post\x1b"}}
	return p
}

func TestNoUndoIsMarkedInANarrowWindow(t *testing.T) {
	plain, coloured := page{style: style{columns: 34}}, page{style: style{color: true, columns: 34}}
	plain.plan(markedSaga(), 0, false)
	coloured.plan(markedSaga(), 0, false)
	golden(t, "no-undo", plain.String())
	equal(t, clean(coloured.String())+"\n", plain.String())
}

func TestADiffMarksAddedAndChangedStepsWithNoUndo(t *testing.T) {
	before, after := sagaPlan(), markedSaga()
	before.Steps = before.Steps[:2]
	before.Steps[1].Compensate = &plan.Action{Tool: "recall"}
	contains(t, printed(0, func(pr *Printer) { pr.PlanDiff(after, plandiff.Compare(before, after)) }), "! no undo", 2)
}

func TestAPromptShowsNoUndoOnce(t *testing.T) {
	for _, quiet := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			r, lines := promptRig(t, Options{Quiet: quiet})
			r.emit(bus.TurnStart, nil)
			r.Observe(r.event(bus.PlanResult, nil, sagaPlan()))
			request := r.event(bus.PlanApprovalRequest, fields{"question": "Run this plan?"}, sagaPlan())
			r.Observe(request)
			reply := r.ask(t.Context(), request)
			lines <- "y"
			replied(t, reply(), decision(true))
			contains(t, r.text(), "courier", 1)
			contains(t, r.text(), "no undo", 1)
		})
	}
}
