package planexec_test

import (
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// turnRule says that all of a run lies within pairs of turn events, follows the phase diagram,
// and leaves nothing behind. A rest in a retry's delay is a part of a turn.
type turnRule struct {
	*view
	opened, closed bool
	finishing      bool // A finally step has begun.
}

func (r *turnRule) input(x exchange) {
	if _, resumed := x.Fact.(*planexec.Resumed); resumed && r.closed {
		r.opened, r.closed = false, false
	}
}

func (r *turnRule) effect(f *flight) {
	e := eventOf(f)
	if e.name == bus.Input {
		r.require(!r.opened, "%s: it comes before the turn", f)
		return
	}
	end, ends := f.Op.(*planexec.End)
	r.require(r.opened != (e.name == bus.TurnStart), "%s: a turn starts once, and first", f)
	delayed := r.inFlight(func(f *flight) bool { return f.kind == "backoff" })
	r.require(r.closed == (ends && !delayed), "%s: a turn ends once, and last", f)
	r.opened, r.closed = true, r.closed || e.name == bus.TurnEnd
	if e.name == bus.Status {
		r.require(slices.Contains(diagram[r.phase], e.text("phase")), "%s: the diagram has no such edge from %s", f, r.phase)
	}
	if c, ok := f.Op.(*planexec.Invoke); ok {
		r.require(!r.finishing || r.isFinally(c.Step), "%s: it follows a finally step", f)
		r.finishing = r.isFinally(c.Step)
	}
	if !ends {
		return
	}
	r.wakesInTime(end)
	if delayed {
		r.require(end.Result.Status == plan.Running, "the run is %s in a delay", end.Result.Status)
	} else {
		r.ended(end.Result)
	}
}

func (r *turnRule) wakesInTime(end *planexec.End) {
	var first time.Time
	for _, f := range r.flying {
		if sleep, ok := f.Op.(*planexec.Sleep); ok && (first.IsZero() || sleep.Until.Before(first)) {
			first = sleep.Until
		}
	}
	r.require(end.Wake.Equal(first), "the run is to wake at %v, want %v", end.Wake, first)
}

func (r *turnRule) ended(result *plan.Result) {
	waits := result.Status == plan.Waiting
	r.require(waits == (len(result.Waiting) > 0), "the run is %s, with the questions %v", result.Status, result.Waiting)
	r.require(waits == (r.phase != "idle"), "the run is %s in the phase %s", result.Status, r.phase)
	for _, f := range r.flying {
		r.require(waits && (f.kind == "expiry" || f.isWait()), "%s is left in flight", f)
	}
	if waits {
		return
	}
	r.require((result.Status == plan.Completed) == (result.Error == ""), "the run is %s, with the error %q", result.Status, result.Error)
	for _, s := range result.Steps {
		r.require(s.Status != plan.Running, "%s is left running", s.ID)
		r.require(s.Status != plan.Pending || !r.isFinally(s.ID), "finally step %s never ran", s.ID)
	}
	if result.Status == plan.Completed {
		for _, s := range r.plan.Steps {
			r.require(r.passed(s.ID), "the run is completed, but %s is %q", s.ID, r.status[s.ID])
		}
	}
}
