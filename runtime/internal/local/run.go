package local

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/tracing"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

var errStopped = errors.New("stopped")

// Run is a run that this process is driving: it feeds the state machine and performs its effects.
//
// Inputs are applied as they come, and timers and stops take effect at once, so that no script can
// hold up a timeout or a cancel. Events and new work go through a queue, where they wait for the
// inputs that caused them to reach the disk.
type Run struct {
	id       string
	program  *driver.Program
	log      *journal.Log
	serving  *serving
	base     context.Context // What its relatives are driven in. It belongs to no run.
	ctx      context.Context
	wake     chan struct{}
	done     chan struct{}
	released chan struct{} // It is closed before done, once the run can be claimed.
	resumed  bool
	result   *plan.Result
	err      error
	warning  string // About the variables that it is resumed with.
	rests    resting
	test     *testRun // Nil outside a test.
	drilled  *drilled // Nil outside a drill.

	driver    *Driver
	shortWait time.Duration // One that ends this soon costs less to sit out than a rest would.

	reading                    chan struct{} // It is held from reading letters until they are taken. A mutex is slow with thousands waiting.
	spawning                   chan struct{} // One for each child that is being started.
	lookingBelow               sync.Mutex
	hasChildren, mustLookBelow atomic.Bool

	mu      sync.Mutex
	machine *planexec.Machine
	trace   *tracing.Run // Nil unless it is traced.
	queue   []task
	stops   map[int]func() // Of the effects in flight.
	working int            // How many of them are being performed.
	errands int            // How many goroutines see to its relatives.
	awaited bool           // A call of another run waits for it.
	held    bool           // The run that has started it is being driven, and may yet wait for it or cancel it.
	pausing bool           // Nothing new is performed.
	over    bool           // It takes no more inputs.

	givenUpFor error // Why it pauses, unless the server is stopping.

	summary   summary
	lastInput time.Time
	lingering bool // Its drive is to be woken, to see if it may rest.

	alarm  alarm
	timers map[int]time.Time // When its delays and deadlines end.
}

// task is an effect that waits for its turn.
type task struct {
	planexec.Effect
	ctx context.Context
}

func newRun(log *journal.Log, p *driver.Program, t *serving) *Run {
	return &Run{
		id: log.Row().ID, program: p, log: log, serving: t, done: make(chan struct{}), released: make(chan struct{}), wake: make(chan struct{}, 1),
		reading: make(chan struct{}, 1), spawning: make(chan struct{}, mostSpawning),
		machine: new(planexec.Machine), stops: map[int]func(){}, timers: map[int]time.Time{},
	}
}

// ID implements [driver.Run].
func (r *Run) ID() string { return r.id }

// Program implements [driver.Run].
func (r *Run) Program() *driver.Program { return r.program }

// Wait returns the result once the run has ended, or rests. The error is the
// journal's, if that could not be written; the run is then interrupted.
// The end of ctx ends the wait, and not the run.
func (r *Run) Wait(ctx context.Context) (*plan.Result, error) {
	inCall := perform.RunID(ctx) != ""
	r.mu.Lock()
	r.awaited = r.awaited || inCall
	r.mu.Unlock()
	r.test.await(ctx)
	select {
	case <-r.done:
		if !inCall || r.err != nil || r.result.Status != plan.Interrupted || ctx.Done() == nil {
			return r.result, r.err
		}
		<-ctx.Done() // It has paused, which its caller must not take for an outcome.
	case <-ctx.Done():
	}
	return nil, context.Cause(ctx)
}

// Cancel asks the run to stop its steps and roll back. It does not wait.
func (r *Run) Cancel(by, reason string) { r.post(0, &planexec.Cancelled{Reason: reason, By: by}) }

// post gives the machine an input, and reports false if it came too late for this driver.
// It runs nothing of the script's, so anything may call it.
func (r *Run) post(effect int, fact planexec.Fact) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stop(effect) // It has ended; this frees its context.
	inTime := !r.over
	if inTime {
		r.apply(effect, fact)
	}
	return inTime
}

func (r *Run) apply(effect int, fact planexec.Fact) {
	if r.test != nil {
		r.test.apply(effect, fact)
	} else {
		r.applyAt(time.Now(), effect, fact)
		r.setAlarm()
	}
}

func (r *Run) applyAt(at time.Time, effect int, fact planexec.Fact) {
	in := r.machine.NewInput(at, effect, fact)
	effects, taken := r.machine.Apply(in)
	if !taken {
		return
	}
	if r.test != nil {
		effects = r.test.take(effects, in.At)
	}
	var end *planexec.End
	work := perform.WithPeopleOnly(r.ctx, r.machine.PeopleOnly)
	for _, e := range effects {
		switch op := e.Op.(type) {
		case *planexec.Stop:
			r.stop(e.ID)
		case *planexec.Sleep:
			if !op.Wait {
				r.stops[e.ID] = r.setTimer(e.ID, op, in.At)
			}
		case *planexec.Listen: // The log adds its waiter.
		case *planexec.Send, *planexec.Acquire, *planexec.Release, *planexec.Expire: // The log stores them with the input.
			r.queue = append(r.queue, task{e, r.ctx})
		case *planexec.End:
			end, r.over, r.queue = op, true, append(r.queue, task{e, r.ctx})
			driver.Place(op.Result, r.log.Row().Record)
		case *planexec.Emit:
			r.queue = append(r.queue, task{e, r.trace.Context(work, 0)})
		default:
			ctx, cancel := context.WithCancelCause(r.trace.Context(work, e.ID))
			r.stops[e.ID] = func() { cancel(errStopped) }
			r.queue = append(r.queue, task{e, ctx})
		}
	}
	r.hasChildren.Store(r.machine.Children() > 0)
	r.lastInput = at
	r.summarize(fact, end)
	r.log.Append(in, r.state(end), effects...)
	poke(r.wake)
}

func poke(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

func (r *Run) stop(effect int) {
	if stop := r.stops[effect]; stop != nil {
		delete(r.stops, effect)
		delete(r.timers, effect)
		stop()
	}
}

// runContext is a run as its functions see it: as [tool.Values], and as a [perform.Recorder].
type runContext Run

func (c *runContext) Get(key string) (any, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.machine.Get(key)
}

func (c *runContext) Usage() model.Usage {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.machine.Usage()
}

func (c *runContext) Tell(fact planexec.Fact) { (*Run)(c).post(0, fact) }

func (c *runContext) Keys() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.machine.Keys()
}
