package planexec_test

import (
	"cmp"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// waitRule says when waits end: at their own times, in the order of those, and with one signal each.
type waitRule struct {
	*view
	notYet  bool                 // This input is a poll's false.
	began   map[string]time.Time // Of each poll.
	ends    map[string]time.Time // Of each call's latest alarm.
	offered map[string]time.Time // When this input's signals were sent, until each is used or given back.
	unasked map[int]*flight      // What a resume has yet to ask for again, or stop.
}

func newWaitRule(v *view) *waitRule {
	return &waitRule{
		view: v, began: map[string]time.Time{}, ends: map[string]time.Time{}, offered: map[string]time.Time{}, unasked: map[int]*flight{},
	}
}

func (r *waitRule) input(x exchange) {
	r.notYet = x.saysNotYet()
	signals := signalsOf(x.Effect, x.Fact)
	for id, s := range signals {
		r.offered[r.flying[id].who] = time.UnixMicro(s.Sent)
	}
	switch x.Fact.(type) {
	case *planexec.Planned:
		clear(r.began)
	case *planexec.Resumed:
		for id, f := range r.flying {
			if _, offered := signals[id]; !offered && f.kind != "deadline" {
				r.unasked[id] = f
			}
		}
	}
}

func (r *waitRule) effect(f *flight) {
	if earlier := r.unasked[f.ID]; earlier != nil {
		r.askedAgain(earlier, f)
	} else if sleep, ok := f.Op.(*planexec.Sleep); ok && f.kind == "alarm" {
		want := r.wantedEnd(f.who)
		r.require(sleep.Until.Equal(want), "%s: want it until %v", f, want.Sub(epoch))
		r.ends[f.who] = sleep.Until
	}
	switch op := f.Op.(type) {
	case *planexec.Stop:
		if f.kind == "listen" {
			delete(r.offered, f.who)
		}
	case *planexec.Invoke:
		r.tried(&op.Call, f)
	case *planexec.Complete:
		r.tried(&op.Call, f)
	case *planexec.Emit:
		e := eventOf(f)
		r.require(e.name != bus.StepRetry || !r.notYet, "%s: the try has not failed", f)
		if e.ofJob() && e.status() == plan.Completed && r.status[e.text("step")] == plan.Running {
			r.jobCompleted(e, f)
		}
	}
}

func (r *waitRule) askedAgain(earlier, f *flight) {
	delete(r.unasked, f.ID)
	if _, stops := f.Op.(*planexec.Stop); stops {
		return
	}
	r.require(f.String() == earlier.String(), "%s: it was %s", f, earlier)
	if sleep, ok := f.Op.(*planexec.Sleep); ok && !sleep.Delay {
		r.require(sleep.Until.After(r.now), "%s: it is overdue at a resume", f)
	}
}

// wantedEnd returns the time of an alarm that is set now.
func (r *waitRule) wantedEnd(who string) time.Time {
	s, began := r.steps[stepOf(who)], r.now
	end, timeout := r.now.Add(s.Timeout), s.Timeout
	if s.Poll != nil {
		end, began, timeout = r.now.Add(s.Poll.Every), r.began[who], s.Poll.Timeout
	} else if seconds, ok := s.Await.Sleep.(float64); ok {
		end = r.now.Add(time.Duration(seconds * float64(time.Second)).Round(tick))
	}
	if deadline := began.Add(timeout); timeout > 0 && deadline.Before(end) {
		return deadline
	}
	return end
}

func (r *waitRule) tried(c *planexec.Call, f *flight) {
	if c.Origin == planexec.FromStep && r.steps[c.Step].Poll != nil {
		r.began[f.who] = cmp.Or(r.began[f.who], r.now)
		r.require(c.Attempt == 1 || !r.now.Before(r.ends[f.who]) || r.ends[f.who].IsZero(), "%s: the try is early", f)
		delete(r.ends, f.who)
	}
}

func (r *waitRule) jobCompleted(e event, f *flight) {
	s, who := r.steps[e.text("step")], subject(e.fields)
	if s.Await == nil || (s.Each != nil) != (e.name == bus.StepItem) {
		return
	}
	var at time.Time
	switch s.Await.Kind() {
	case plan.WaitSleep:
		at = r.ends[who]
		r.require(!at.After(r.now), "%s: the sleep ends early", f)
	case plan.WaitSignal:
		if at = r.offered[who]; at.IsZero() {
			r.require(r.requests > 1, "%s: it has had no signal", f) // A later plan may keep an item.
			return
		}
		r.require(s.Timeout == 0 || !at.After(r.ends[who]), "%s: its signal came too late", f)
		delete(r.offered, who)
	}
	for other, sent := range r.offered {
		r.require(!sent.Before(at), "%s: the signal for %s came first", f, other)
	}
	for _, other := range r.flying {
		if sleep, ok := other.Op.(*planexec.Sleep); ok && sleep.Wait {
			r.require(!sleep.Until.Before(at), "%s: %s came first", f, other)
		}
	}
}

func (r *waitRule) applied(exchange) {
	r.require(len(r.offered) == 0, "the signals for %v are lost", r.offered)
	r.require(len(r.unasked) == 0, "a resume has forgotten %v", r.unasked)
}

// clockRule says that the run's timeout counts all work and delays, and no waits.
type clockRule struct {
	*view
	spent time.Duration
	wake  time.Time // Of a run at rest. A delay counts only until then.
}

func (r *clockRule) input(x exchange) {
	if r.inFlight((*flight).isWork) {
		counted := x.At.Sub(r.now)
		if !r.wake.IsZero() {
			counted = max(0, min(counted, r.wake.Sub(r.now)))
		}
		r.spent += counted
	}
	r.wake = time.Time{}
}

func (r *clockRule) effect(f *flight) {
	switch op := f.Op.(type) {
	case *planexec.End:
		r.wake = op.Wake
	case *planexec.Sleep:
		want := r.now.Add(r.Settings.RunTimeout - r.spent)
		r.require(f.kind != "deadline" || op.Until.Equal(want), "%s: want it until %v", f, want.Sub(epoch))
	}
}

func (r *clockRule) applied(exchange) {
	counting := r.inFlight(func(f *flight) bool { return f.kind == "deadline" })
	r.require(!counting || r.inFlight((*flight).isWork), "the run's timeout counts while it only waits")
}
