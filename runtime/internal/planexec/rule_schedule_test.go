package planexec_test

import (
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// scheduleRule says when work may start: after its dependencies and its approval, within the
// limits, and not after a failure or a cancel.
type scheduleRule struct {
	*view
	requests int
	attempts map[string]int  // Of each call since it was screened.
	unasked  map[string]bool // The calls and approval layers that still need a yes.
	askers   map[string]string
	decisive map[string]bool // The requests whose refusal ends the run.
	halted   bool            // Nothing new may start in this plan.
	aborted  bool            // Nor may anything be retried or replanned.
	refused  bool
}

func newScheduleRule(v *view) *scheduleRule {
	return &scheduleRule{view: v, attempts: map[string]int{}, unasked: map[string]bool{}, askers: map[string]string{}, decisive: map[string]bool{}}
}

func (r *scheduleRule) input(x exchange) {
	switch fact := x.Fact.(type) {
	case *planexec.Cancelled:
		r.aborted = true
	case *planexec.Woke:
		r.aborted = r.aborted || x.answered.kind == "deadline"
	case *planexec.Planned:
		r.unasked["planner"], r.unasked["agent"] = fact.Ask != "", r.Settings.ApprovePlans
		r.refused = r.refused || fact.Plan != nil && fact.Plan.Refused
	case *planexec.Screened:
		r.unasked[x.answered.who] = r.unasked[x.answered.who] || fact.Question != ""
	case *planexec.Decided:
		if fact.Approved {
			delete(r.unasked, r.askers[fact.Request])
		}
	}
}

func (r *scheduleRule) effect(f *flight) {
	switch op := f.Op.(type) {
	case *planexec.Plan:
		r.requests++
		r.require(r.requests <= 1+r.Settings.MaxReplans, "there are too many replans")
		r.require(!r.aborted && !r.refused, "a replan follows a cancel, a timeout or a refusal")
	case *planexec.Test:
		r.mayStart(op.Step, f)
		r.hasRoom(op.Step, f)
	case *planexec.Screen:
		own := op.Origin == planexec.FromStep
		r.attempts[f.who], r.unasked[f.who] = 0, own && r.steps[op.Step].Approve != nil
		if own {
			r.mayStart(op.Step, f)
			r.hasRoom(op.Step, f)
		}
	case *planexec.Ask:
		origin := op.Event.Fields()["origin"]
		r.askers[op.Request], r.decisive[op.Request] = f.who, origin != planexec.FromCompensation && origin != planexec.FromModel
	case *planexec.Invoke:
		r.invoked(&op.Call, f)
	case *planexec.Complete:
		if op.Task == nil {
			return
		}
		r.hasRoom(op.Step, f)
		if op.Iteration == 1 || r.aborted {
			r.mayStart(op.Step, f)
		}
	case *planexec.Emit:
		r.heard(eventOf(f))
	}
}

func (r *scheduleRule) invoked(c *planexec.Call, f *flight) {
	r.attempts[f.who]++
	r.require(c.Attempt == r.attempts[f.who], "%s: want attempt %d", f, r.attempts[f.who])
	r.require(c.Attempt == 1 || c.Action.Retry != nil && c.Attempt <= c.Action.Retry.Attempts, "%s: too many attempts", f)
	r.require(!r.unasked[f.who], "%s: nobody approved it", f)
	if c.Origin == planexec.FromCompensation {
		return
	}
	r.hasRoom(c.Step, f)
	if c.Attempt == 1 && c.Origin == planexec.FromStep || r.aborted {
		r.mayStart(c.Step, f)
	}
}

func (r *scheduleRule) heard(e event) {
	switch e.name {
	case bus.Status:
		if e.text("phase") == "executing" {
			r.require(!r.unasked["planner"] && !r.unasked["agent"] && !r.refused, "a plan runs unapproved")
			r.halted = false
		}
	case bus.StepStatus:
		id := e.text("step")
		r.require(e.status() != plan.Completed || r.status[id] != plan.Completed, "%s completes twice", id)
		r.halted = r.halted || e.status() == plan.Failed && !r.steps[id].Optional
	case bus.StepItem:
		s := r.steps[e.text("step")]
		r.halted = r.halted || e.status() == plan.Failed && !s.Optional && !s.KeepGoing
	case bus.PlanApprovalResponse, bus.ToolApprovalResponse:
		r.refused = r.refused || e.fields["approved"] == false && r.decisive[e.text("id")]
	}
}

func (r *scheduleRule) mayStart(id string, f *flight) {
	if r.isFinally(id) {
		return
	}
	r.require(r.phase == "executing", "%s: the phase is %s", f, r.phase)
	r.require(!r.halted && !r.aborted && !r.refused, "%s: it follows a failure, a refusal or a cancel", f)
	s := r.steps[id]
	earlier := slices.Concat(s.DependsOn, s.After)
	if !r.plan.Parallel {
		for _, before := range r.plan.Steps[:slices.Index(r.plan.Steps, s)] {
			earlier = append(earlier, before.ID)
		}
	}
	busy := r.busy()
	for _, other := range earlier {
		r.require(r.passed(other) && busy[other] == 0, "%s: %s has not ended", f, other)
	}
}

func (r *scheduleRule) hasRoom(id string, f *flight) {
	seats, busy := 1, r.busy()
	if !r.isFinally(id) && r.plan.Parallel {
		seats = r.Settings.MaxParallel
	}
	busy[id]++
	r.require(len(busy) <= seats, "%s: too many steps at once: %v", f, busy)
	r.require(busy[id] <= max(r.steps[id].Parallel, 1), "%s: too many items at once", f)
}

// busy counts each step's work in flight, its compensations included. Questions are not work.
func (r *scheduleRule) busy() map[string]int {
	busy := map[string]int{}
	for _, f := range r.flying {
		if f.who != "" && f.kind != "ask" && f.kind != "expiry" {
			id, _, _ := strings.Cut(strings.TrimPrefix(f.who, "undo:"), "#")
			busy[id]++
		}
	}
	return busy
}
