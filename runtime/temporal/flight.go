package temporal

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	sdk "go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

const (
	heartbeatTimeout = 15 * time.Second
	forever          = 100 * 365 * 24 * time.Hour // The performer keeps a call's timeout.
	mostLosses       = 4                          // So that a planner or a gate that kills its worker does not go on for ever.
	mostActivities   = 1000                       // Temporal allows 2,000 at once.
	mostPerTask      = 3 << 20                    // What one workflow task schedules has to fit in a message of 4 MiB.
)

// flight is an effect on its way.
type flight struct {
	planexec.Effect
	cancel  workflow.CancelFunc // Nil until it has been started.
	stopped bool
	losses  int // Of its workers.
}

// outbox keeps the activities within Temporal's limits.
type outbox struct {
	busy       int // How many there are, with signals to other workflows.
	publishing bool
	holding    bool // None is started, so that the workflow can continue as new.
	task, sent int  // The workflow task, by the history's length, and the bytes that it has scheduled.
	yielded    bool
}

func (w *run) enqueue(e planexec.Effect) {
	f := &flight{Effect: e}
	w.flights[e.ID], w.queue = f, append(w.queue, f)
}

func (w *run) stop(id int) {
	f := w.flights[id]
	if f == nil {
		return
	}
	if f.stopped = true; f.cancel != nil {
		f.cancel()
	}
	if _, answered := f.Op.(*planexec.Invoke); !answered {
		delete(w.flights, id)
	}
}

// dispatch starts what can be. Handlers hear a run's events before it goes on, but hold up no timer.
func (w *run) dispatch() {
	w.publish()
	queue := w.queue
	w.queue = nil
	var left []*flight
	for _, f := range queue {
		sleep, sleeps := f.Op.(*planexec.Sleep)
		switch {
		case w.flights[f.ID] != f:
		case sleeps:
			w.sleep(f, sleep.Until)
		case f.stopped:
			w.apply(f.ID, &planexec.Returned{Failure: planexec.Unstarted})
		case w.plainOutcome(f.Op) != nil:
			w.apply(f.ID, w.plainOutcome(f.Op))
		case left != nil || w.holding || w.publishing || slices.ContainsFunc(w.events, w.heard) || !w.perform(f):
			left = append(left, f)
		}
	}
	w.queue = append(left, w.queue...)
}

func (w *run) heard(e *planexec.Emit) bool { return w.handles(e.Name) }

func (w *run) handles(event string) bool { return w.takes == nil || slices.Contains(w.takes, event) }

// plainOutcome returns that of an effect for which none of the script would run, or else nil.
func (w *run) plainOutcome(op planexec.Op) planexec.Fact {
	switch op := op.(type) {
	case *planexec.Screen:
		// A step's own function and a command have no parameters to convert their arguments to.
		if bare := op.Action.Sh != nil || strings.Contains(op.Action.Tool, ":"); bare && !w.handles(bus.BeforeToolInvoke) {
			return &planexec.Screened{}
		}
	case *planexec.Ask:
		if !w.handles(op.Event.Name) {
			return &planexec.Unanswered{Request: op.Request}
		}
	}
	return nil
}

func (w *run) sleep(f *flight, until time.Time) {
	ctx, cancel := workflow.WithCancel(w.ctx)
	f.cancel = cancel
	timer := workflow.NewTimer(ctx, until.Sub(workflow.Now(ctx)))
	workflow.Go(w.ctx, func(ctx workflow.Context) {
		switch _ = timer.Get(ctx, nil); {
		case f.stopped:
		case f.ID == restID:
			w.changed = true
			w.wake()
		default:
			w.apply(f.ID, &planexec.Woke{})
		}
	})
}

// await has then called once a future is ready.
func (w *run) await(future workflow.Future, into any, then func(error)) {
	w.busy++
	workflow.Go(w.ctx, func(ctx workflow.Context) {
		err := future.Get(ctx, into)
		w.busy, w.changed = w.busy-1, true
		then(err)
	})
}

func (w *run) request(job work) request {
	job.Goal = w.machine.Intent.Goal
	data, err := w.codec.Marshal(job, lean)
	if err != nil {
		panic(err) // It is made of what has been decoded.
	}
	return request{Sources: w.hash, Depth: w.Depth, Usage: w.machine.Usage(), Work: data}
}

// hasRoom reports whether this workflow task may schedule a request. If not, it sees to another task.
func (w *run) hasRoom(r request) bool {
	if task := workflow.GetInfo(w.ctx).GetCurrentHistoryLength(); task != w.task {
		w.task, w.sent, w.yielded = task, 0, false
	}
	if w.busy >= mostActivities {
		return false
	}
	if w.sent += len(r.Work) + 512; w.sent > mostPerTask && !w.yielded {
		w.yielded = true
		w.await(workflow.NewTimer(w.ctx, time.Millisecond), nil, func(error) {})
	}
	return !w.yielded
}

func (w *run) start(ctx workflow.Context, summary string, r request, waitIfStopped bool) workflow.Future {
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		Summary: clip(w.Nonce.mask(summary), 150), StartToCloseTimeout: forever, HeartbeatTimeout: heartbeatTimeout,
		WaitForCancellation: waitIfStopped, RetryPolicy: &sdk.RetryPolicy{MaximumAttempts: 1},
	})
	return workflow.ExecuteActivity(ctx, performActivity, r)
}

func (w *run) execute(ctx workflow.Context, summary string, r request, waitIfStopped bool, then func(answer, error)) {
	var a answer
	w.await(w.start(ctx, summary, r, waitIfStopped), &a, func(err error) {
		if timeout, ok := errors.AsType[*sdk.TimeoutError](err); ok && timeout.HasLastHeartbeatDetails() {
			_ = timeout.LastHeartbeatDetails(&a.Children) // They are ours.
		}
		if err != nil || a.Cut {
			for _, child := range a.Children { // Nobody else is left to stop them.
				w.await(workflow.SignalExternalWorkflow(w.ctx, child, "", cancelSignal, "the call that waited for it was cut short"), nil, func(error) {})
			}
		}
		if a.Takes != nil && r.Sources == w.hash {
			w.takes = a.Takes
		}
		then(a, err)
	})
}

// perform starts an effect's activity, unless there is no room for that now.
func (w *run) perform(f *flight) bool {
	job, summary := describe(f.Op)
	r := w.request(job)
	if call := callOf(&job); len(r.Work) > maxPayload && call != nil && call.Result != nil {
		call.Result = slim(call.Result) // A finally step has to run, whatever the others have given.
		r = w.request(job)
	}
	if r.Effect = f.ID; len(r.Work) > maxPayload {
		w.apply(f.ID, failure(f.Op, tooLarge(cmp.Or(only(job.Plan != nil, "the request for a plan"), "its input"), len(r.Work))))
		return true
	}
	if !w.hasRoom(r) {
		return false
	}
	ctx, cancel := workflow.WithCancel(w.ctx)
	f.cancel = cancel
	w.execute(ctx, summary, r, job.Invoke != nil, func(a answer, err error) { w.land(f, a, err) })
	return true
}

// land takes the end of an effect's activity. Only a call can have changed the world, so any other
// that its worker has not seen through is simply performed again.
func (w *run) land(f *flight, a answer, err error) {
	var outcome planexec.Fact
	facts := w.facts(a)
	switch {
	case sdk.IsCanceledError(err), a.Error != "" && a.Cut: // A worker that has begun always answers.
		outcome = &planexec.Returned{Failure: planexec.Unstarted}
	case err != nil:
		outcome = &planexec.Lost{}
	case a.Error != "":
		outcome = failure(f.Op, a.Error)
	default:
		facts, outcome = facts[:len(facts)-1], facts[len(facts)-1]
	}
	for _, told := range facts {
		w.apply(0, told)
	}
	_, isCall := f.Op.(*planexec.Invoke)
	cutShort := func(how planexec.Failure) bool {
		returned, ok := outcome.(*planexec.Returned)
		return ok && a.Cut && !f.stopped && returned.Failure == how
	}
	switch {
	case w.flights[f.ID] != f:
	case !isCall && err != nil && f.losses == mostLosses:
		w.apply(f.ID, failure(f.Op, fmt.Sprintf("%d workers have been lost over it", mostLosses+1)))
	case !isCall && (err != nil || a.Cut), cutShort(planexec.Unstarted):
		if w.queue = append(w.queue, f); err != nil {
			f.losses++
		}
	case cutShort(planexec.Stopped):
		w.apply(f.ID, &planexec.Lost{}, a.Said...)
	default:
		w.apply(f.ID, outcome, a.Said...)
	}
}

func (w *run) facts(a answer) (facts []planexec.Fact) {
	for _, line := range a.Facts {
		in, err := w.codec.Decode(line)
		if err != nil {
			panic(fmt.Sprintf("a worker's answer cannot be read; it may be of a later version: %v", err))
		}
		facts = append(facts, in.Fact)
	}
	return facts
}
