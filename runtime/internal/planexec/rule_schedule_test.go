package planexec_test

import (
	"maps"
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
	attempts map[string]int         // Of each call since it was screened.
	spent    map[string]int         // How many of those were of a poll's earlier tries.
	invited  map[string]bool        // The steps that have begun out of turn.
	undoing  int                    // How many compensations have begun and not completed. Such a one holds a slot, or halts the plan.
	before   map[string]plan.Status // As of the input before this one.
	unasked  map[string]bool        // The calls and approval layers that still need a yes.
	askers   map[string]string
	decisive map[string]bool // The requests whose refusal ends the run.
	halted   bool            // Nothing new may start in this plan.
	aborted  bool            // Nor may anything be retried or replanned.
	refused  bool
}

func newScheduleRule(v *view) *scheduleRule {
	return &scheduleRule{
		view: v, attempts: map[string]int{}, spent: map[string]int{}, invited: map[string]bool{},
		unasked: map[string]bool{}, askers: map[string]string{}, decisive: map[string]bool{},
	}
}

func (r *scheduleRule) input(x exchange) {
	if x.saysNotYet() {
		r.spent[x.answered.call()] = r.attempts[x.answered.call()]
	}
	switch fact := x.Fact.(type) {
	case *planexec.Cancelled:
		r.aborted = true
	case *planexec.Woke:
		r.aborted = r.aborted || x.answered.kind == "deadline"
	case *planexec.Planned:
		clear(r.invited)
		r.unasked["planner"], r.unasked["agent"] = fact.Ask != "", r.Settings.ApprovePlans && (fact.Plan == nil || !fact.Plan.Done || r.halted)
		r.refused = r.refused || fact.Plan != nil && fact.Plan.Refused
	case *planexec.Screened:
		r.unasked[x.answered.who] = r.unasked[x.answered.who] || fact.Question != ""
	}
}

func (r *scheduleRule) applied(x exchange) {
	r.aborted = r.aborted || x.cancels() // A resume first takes what came before its cancel.
	if r.halted || r.aborted || r.refused {
		for _, f := range r.flying {
			dismissed := x.cancels() && r.before[f.step()] == plan.Running
			r.require(!f.isWait() || r.isFinally(f.step()) && !dismissed, "%s outlives a halt", f)
		}
	} else if r.phase == "executing" && r.undoing == 0 {
		r.nothingIsHeldUp()
	}
	r.before = maps.Clone(r.status)
}

// nothingIsHeldUp requires that what only waits keeps no step, and no item, from a slot.
func (r *scheduleRule) nothingIsHeldUp() {
	busy := r.busy()
	if r.plan.Parallel && len(busy) >= r.Settings.MaxParallel || !r.plan.Parallel && len(busy) > 0 {
		return
	}
	for _, s := range r.plan.Steps {
		blocked := slices.ContainsFunc(slices.Concat(s.DependsOn, s.After), func(id string) bool { return !r.passed(id) })
		if r.plan.Parallel {
			r.require(r.begun[s.ID] || blocked, "%s has not begun, though a slot is free", s.ID)
		} else if s.DependsOn == nil && s.After == nil {
			r.require(r.begun[s.ID] || !r.isInvited(s), "%s has not begun, though its rival waits", s.ID)
		}
	}
}

// isInvited reports whether a step is a wait that another one, which goes on, races with.
func (r *scheduleRule) isInvited(s *plan.Step) bool {
	return (s.Await != nil || s.Poll != nil) && slices.ContainsFunc(r.plan.Steps, func(host *plan.Step) bool {
		return r.begun[host.ID] && !r.passed(host.ID) && slices.Contains(host.Unless, s.ID)
	})
}

func (r *scheduleRule) effect(f *flight) {
	switch op := f.Op.(type) {
	case *planexec.Plan:
		r.require(r.requests-(roundOf(op)-1) <= r.Settings.MaxReplans, "there are too many replans")
		r.require(!r.aborted && !r.refused, "a replan follows a cancel, a timeout or a refusal")
	case *planexec.Test:
		r.mayStart(op.Step, f)
		r.hasRoom(op.Step, f)
	case *planexec.Screen:
		own := op.Origin == planexec.FromStep
		r.attempts[f.call()], r.spent[f.call()], r.unasked[f.who] = 0, 0, own && r.steps[op.Step].Approve != nil
		if own {
			r.mayStart(op.Step, f)
			r.hasRoom(op.Step, f)
		}
	case *planexec.Ask:
		origin := op.Event.Fields()["origin"]
		r.askers[op.Request], r.decisive[op.Request] = f.who, origin != planexec.FromCompensation && origin != planexec.FromModel
		if isStepsOwn(op) {
			r.mayStart(f.step(), f)
		}
	case *planexec.ScreenResult:
		delete(r.unasked, f.who) // That was a refused call of its sub-agent.
	case *planexec.Invoke:
		r.invoked(&op.Call, f)
	case *planexec.Complete:
		if op.Task == nil {
			return
		}
		r.hasRoom(op.Step, f)
		if op.Iteration == 1 && op.Agent() == "" || r.aborted {
			r.mayStart(op.Step, f)
		}
	case *planexec.Emit:
		e := eventOf(f)
		if r.heard(e); e.name == bus.StepStatus && e.status() == plan.Running && r.steps[e.text("step")].Await != nil {
			r.mayStart(e.text("step"), f)
		}
	}
}

// call tells a step's own call from those that its sub-agent makes meanwhile.
func (f *flight) call() string { return f.who + " " + planexec.CallOf(f.Op.(planexec.Task)).Origin }

func (r *scheduleRule) invoked(c *planexec.Call, f *flight) {
	call := f.call()
	r.attempts[call]++
	r.require(c.Attempt == r.attempts[call], "%s: want attempt %d", f, r.attempts[call])
	attempt := c.Attempt - r.spent[call]
	r.require(attempt == 1 || c.Action.Retry != nil && attempt <= c.Action.Retry.Attempts, "%s: too many attempts", f)
	r.require(!r.unasked[f.who], "%s: nobody approved it", f)
	if c.Origin == planexec.FromCompensation {
		return
	}
	r.hasRoom(c.Step, f)
	if attempt == 1 && c.Origin == planexec.FromStep || r.aborted {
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
		r.halted = r.halted || e.status() == plan.Failed && !s.Optional && !s.KeepGoing && !r.tolerates(s.ID, 1)
	case bus.StepUndo:
		r.undoing += only(e.status() == plan.Running, 1) - only(e.status() == plan.Completed, 1)
	case bus.StepAskResponse:
		r.refused = r.refused || e.fields["approved"] == false && e.fields["by"] != "timeout" && r.decisive[e.text("id")]
	case bus.PlanApprovalResponse, bus.ToolApprovalResponse:
		if e.fields["approved"] == true {
			delete(r.unasked, r.askers[e.text("id")])
		}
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
	if r.invited[id] = r.invited[id] || r.isInvited(s); !r.plan.Parallel && !r.invited[id] {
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

// busy counts each step's work in flight, its compensations included. Questions and waits are not work.
func (r *scheduleRule) busy() map[string]int {
	busy := map[string]int{}
	for _, f := range r.flying {
		// A poll that times out between its tries has no slot, and is undone without one.
		if f.who != "" && f.isWork() && (!strings.HasPrefix(f.who, "undo:") || r.steps[f.step()].Poll == nil) {
			busy[f.step()]++
		}
	}
	return busy
}
