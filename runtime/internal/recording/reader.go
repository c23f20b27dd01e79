package recording

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// reader goes through the inputs of one run.
type reader struct {
	*family
	path string

	pending   map[int]planexec.Op       // By effect.
	questions map[string]map[string]any // The fields of their requests, by id.
	tickets   map[string]*planexec.Acquire
	finally   map[string]bool
	polls     map[string]bool
	caught    map[string]bool                 // The steps that a halt has kept from a call.
	tries     map[planexec.Subject][]*outcome // Those of each poll that have said "not yet" since any other.

	synthesis string      // The run's setting.
	planning  model.Usage // Of the plan that is being made.
	modelled  bool        // A model's reply is among the outcomes.
	now       time.Time

	outcomes []*outcome
	children []child
	cancel   *outcome
	timedOut time.Time
	ended    *plan.Result // Of the run at the top, at its first end.
}

type child struct{ run, step, path string }

func newReader(f *family, path string) *reader {
	return &reader{
		family: f, path: path, pending: map[int]planexec.Op{}, questions: map[string]map[string]any{}, tickets: map[string]*planexec.Acquire{},
		finally: map[string]bool{}, polls: map[string]bool{}, caught: map[string]bool{}, tries: map[planexec.Subject][]*outcome{},
	}
}

func (r *reader) visit(in planexec.Input, effects []planexec.Effect) {
	if r.ended != nil {
		r.passOver(in.Fact)
		return
	} else if !r.until.IsZero() && in.At.After(r.until) {
		return
	}
	r.now = in.At
	r.take(in.Effect, in.Fact)
	for _, e := range effects {
		r.expect(e)
	}
}

// passOver notes what people have done with a run after its end.
func (r *reader) passOver(fact planexec.Fact) {
	resumed, ok := fact.(*planexec.Resumed)
	switch {
	case !ok:
	case resumed.Rollback != nil || slices.ContainsFunc(resumed.Letters, func(l planexec.Letter) bool { return l.Order != nil && l.Order.Undo != nil }):
		r.gap("The run was rolled back after it had ended. That is not replayed.")
	case resumed.Cancel != nil:
		r.gap("The run was cancelled after it had ended. That is not replayed.")
	case !resumed.Unattended:
		r.gap("The run was resumed after it had ended as %s. Only what led to that end is replayed.", r.ended.Status)
	}
}

func (r *reader) take(effect int, fact planexec.Fact) {
	op := r.pending[effect]
	delete(r.pending, effect)
	switch fact := fact.(type) {
	case *planexec.Started:
		r.synthesis = fact.Settings.Synthesis
		r.learn(fact.Finally, true)
	case *planexec.Spent:
		r.planning = r.planning.Plus(fact.Usage)
	case *planexec.Planned:
		r.planned(fact)
	case *planexec.Returned:
		if invoke, ok := op.(*planexec.Invoke); ok {
			r.returned(&invoke.Call, fact)
		}
	case *planexec.Lost:
		r.pending[effect] = op
	case *planexec.Replied:
		if complete, ok := op.(*planexec.Complete); ok {
			r.replied(complete, fact)
		}
	case *planexec.Woke:
		if sleep, ok := op.(*planexec.Sleep); ok && !sleep.Wait && !sleep.Delay && sleep.Subject().Step == "" {
			r.timedOut = r.now
		}
	case *planexec.Signalled:
		r.signalled(op, fact)
	case *planexec.Spawned:
		if spawn, ok := op.(*planexec.Spawn); ok && fact.Error == "" {
			r.spawned(spawn)
		} else if ok && !spawn.Withdrawn {
			r.gap("The child of step %q could not start. If the cause was outside the scripts, the test may not pass.", spawn.Subject().Step)
		}
	case *planexec.Adopted:
		r.gap("The function of step %q started runs of its own. As it is replaced, they are not replayed.", fact.Step)
	case *planexec.Received:
		r.received(fact.Letters)
	case *planexec.Cancelled:
		r.cancelled(r.now, fact.By, fact.Reason)
	case *planexec.Resumed:
		r.resumed(fact)
	}
}

func (r *reader) expect(e planexec.Effect) {
	switch op := e.Op.(type) {
	case *planexec.Plan:
		r.planning = model.Usage{}
	case *planexec.Invoke:
		r.repeated(&op.Call)
		r.pending[e.ID] = op
	case *planexec.Complete, *planexec.Listen, *planexec.Spawn, *planexec.Sleep, *planexec.Screen, *planexec.Test:
		r.pending[e.ID] = op
	case *planexec.Stop:
		r.stopped(r.pending[e.ID])
	case *planexec.Ask:
		r.questions[op.Request] = op.Event.Fields()
	case *planexec.Acquire:
		r.tickets[op.Ticket] = op
	case *planexec.End:
		if status := op.Result.Status; r.path == "" && status != plan.Waiting && status != plan.Running && status != plan.Interrupted {
			r.ended, r.until = op.Result, r.now
		}
	}
}

func (r *reader) learn(steps []*plan.Step, finally bool) {
	r.Steps = append(r.Steps, steps...)
	for _, s := range steps {
		r.finally[s.ID], r.polls[s.ID] = finally, s.Poll != nil
	}
}

func (r *reader) resumed(fact *planexec.Resumed) {
	for _, delivery := range fact.Signals {
		r.take(delivery.Effect, &delivery.Signalled)
	}
	if r.received(fact.Letters); fact.Cancel != nil {
		r.cancelled(r.now, fact.Cancel.By, fact.Cancel.Reason)
	}
	if fact.Reload != nil {
		r.learn(fact.Reload.Finally, true)
		r.gap("The run took up a newer script on its way. The test has one script throughout, and so may not pass.")
	}
}

func (r *reader) received(letters []planexec.Letter) {
	for _, l := range letters {
		if l.Lock == nil || r.tickets[l.Lock.Ticket] == nil {
			continue
		}
		request := r.tickets[l.Lock.Ticket]
		if l.Lock.State == planexec.LockExpired && !slices.Contains(l.Lock.Holders, request.Run) {
			r.Locks[request.Name] = request.Slots
		} else if l.Lock.State != planexec.LockGranted && l.Lock.State != planexec.LockQueued {
			r.gap("Step %q was denied the lock %q, or lost it. That is not replayed, so the test may not pass.", request.Step, request.Name)
		}
	}
}

func (r *reader) spawned(spawn *planexec.Spawn) {
	if spawn.Withdrawn || slices.ContainsFunc(r.children, func(c child) bool { return c.run == spawn.Run }) {
		return
	}
	about := spawn.Subject()
	path := about.Step
	if r.path != "" {
		path = r.path + "/" + path
	}
	if about.Item > 0 {
		path += fmt.Sprintf("[%d]", about.Item)
	}
	r.children = append(r.children, child{spawn.Run, about.Step, path})
}

func (r *reader) cancelled(at time.Time, by, reason string) {
	if r.cancel == nil {
		r.cancel = &outcome{at: at, fields: value.Fields(map[string]any{"cancel": true, "child": r.path, "by": by, "reason": reason})}
	}
}

// settleTop goes by the result, as a cancel may have come from a parent, or too late to count.
func (r *reader) settleTop(result *plan.Result) {
	if r.cancel = nil; result.Status == plan.Cancelled && result.Cancel != nil {
		r.cancelled(result.Cancel.Time, result.Cancel.By, result.Cancel.Reason)
	} else if result.Status == plan.Failed && !r.timedOut.IsZero() {
		r.cancelled(r.timedOut, "", result.Error)
		result.Status, result.FailedStep = plan.Cancelled, ""
		r.gap("The run failed at its run_timeout, which takes real time. The test cancels it at that point instead.")
	}
}

// finish returns the run's own outcomes, with those that only its result tells of.
func (r *reader) finish(result *plan.Result) []*outcome {
	for _, a := range result.Approvals {
		if r.until.IsZero() || !a.Time.After(r.until) {
			r.answered(a)
		}
	}
	for _, effect := range slices.Sorted(maps.Keys(r.pending)) {
		if invoke, ok := r.pending[effect].(*planexec.Invoke); ok {
			r.interrupted(&invoke.Call, result)
		}
	}
	for _, tries := range r.tries {
		tries[0].fields["repeats"] = true // How many fit into the time depended on how long each took.
		for _, o := range tries[1:] {
			o.fields = nil
		}
	}
	return slices.DeleteFunc(r.outcomes, func(o *outcome) bool { return o.fields == nil })
}
