package temporal

import (
	"slices"
	"time"

	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// pendingEffect is an effect on its way.
type pendingEffect struct {
	planexec.Effect
	cancel  workflow.CancelFunc // Nil until it has been started.
	stopped bool
	losses  int      // Of its workers.
	child   *carried // Of a Spawn that a worker has checked.
}

// call returns the effect's op if that is an Invoke. The effect may be nil.
func (f *pendingEffect) call() (call *planexec.Invoke) {
	if f != nil {
		call, _ = f.Op.(*planexec.Invoke)
	}
	return call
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
	f := &pendingEffect{Effect: e}
	w.pending[e.ID], w.queue = f, append(w.queue, f)
}

func (w *run) stop(id int) {
	f := w.pending[id]
	if f == nil {
		return
	}
	if f.stopped = true; f.cancel != nil {
		f.cancel()
	}
	if _, answered := f.Op.(*planexec.Invoke); !answered {
		delete(w.pending, id)
	}
}

// dispatch starts what can be. Handlers hear a run's events before it goes on, but hold up no timer.
// So does the mailbox of a signal that it has taken, which would give that to another if the run were terminated.
func (w *run) dispatch() {
	w.publish()
	queue := w.queue
	w.queue = nil
	var left []*pendingEffect
	for _, f := range queue {
		sleep, sleeps := f.Op.(*planexec.Sleep)
		spawn, spawns := f.Op.(*planexec.Spawn)
		switch {
		case w.pending[f.ID] != f:
		case sleeps:
			w.sleep(f, sleep.Until)
		case f.stopped:
			w.apply(f.ID, &planexec.Returned{Failure: planexec.Unstarted})
		case w.plainOutcome(f.Op) != nil:
			w.apply(f.ID, w.plainOutcome(f.Op))
		case f.child == nil && (left != nil || w.holding || w.publishing || w.untold > 0 || slices.ContainsFunc(w.events, w.heard)):
			left = append(left, f)
		case spawns && !w.spawn(f, spawn), !spawns && !w.perform(f):
			left = append(left, f)
		}
	}
	w.queue = append(left, w.queue...)
}

func (w *run) heard(e *planexec.Emit) bool { return w.handles(e.Name) }

func (w *run) handles(event string) bool {
	return w.handled == nil || slices.Contains(w.handled, event)
}

// plainOutcome returns that of an effect for which none of the script would run, or else nil.
func (w *run) plainOutcome(op planexec.Op) planexec.Fact {
	switch op := op.(type) {
	case *planexec.Screen:
		// A step's own function and a command have no parameters to convert their arguments to.
		if bare := op.Action.Sh != nil || op.Action.KindOfTool() != plan.SharedTool; bare && !w.handles(bus.BeforeToolInvoke) {
			return &planexec.Screened{}
		}
	case *planexec.ScreenResult:
		if !w.handles(bus.BeforeToolResult) {
			return &op.Given
		}
	case *planexec.Ask:
		if !w.handles(op.Event.Name) {
			return &planexec.Unanswered{Request: op.Request}
		}
	}
	return nil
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

// after has then called later. Unlike await, it keeps the workflow neither from closing nor from continuing as new.
func (w *run) after(delay time.Duration, then func()) {
	timer := workflow.NewTimer(w.ctx, delay)
	workflow.Go(w.ctx, func(ctx workflow.Context) {
		_ = timer.Get(ctx, nil) // Its context never ends.
		w.changed = true
		then()
	})
}
