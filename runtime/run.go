package runtime

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

var errStopped = errors.New("stopped")

// Run is a run that an engine is driving: it feeds the state machine and performs its effects.
//
// Inputs are applied as they come, and timers and stops take effect at once, so that no script can
// hold up a timeout or a cancel. Events and new work go through a queue, in order, so that
// handlers hear of a thing before the run goes on.
type Run struct {
	ID string

	generation *Generation
	ctx        context.Context
	wake       chan struct{}
	done       chan struct{}
	result     *plan.Result

	mu      sync.Mutex
	machine planexec.Machine
	queue   []task
	stops   map[int]func() // Of the effects in flight.
}

// task is an effect that waits for its turn.
type task struct {
	planexec.Effect
	ctx context.Context
}

func newRun(id string, g *Generation) *Run {
	return &Run{ID: id, generation: g, done: make(chan struct{}), wake: make(chan struct{}, 1), stops: map[int]func(){}}
}

// Wait returns the result once the run has ended, or can only wait for a person.
// The end of ctx ends the wait, and not the run.
func (r *Run) Wait(ctx context.Context) (*plan.Result, error) {
	select {
	case <-r.done:
		return r.result, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// Cancel asks the run to stop its steps and roll back. It does not wait.
func (r *Run) Cancel(reason string) { r.post(0, &planexec.Cancelled{Reason: reason}) }

// post gives the machine an input. It runs nothing of the script's, so anything may call it.
func (r *Run) post(effect int, fact planexec.Fact) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stop(effect) // It has ended; this frees its context.
	effects, _ := r.machine.Apply(planexec.Input{At: time.Now(), Effect: effect, Fact: fact})
	for _, e := range effects {
		switch op := e.Op.(type) {
		case *planexec.Stop:
			r.stop(e.ID)
		case *planexec.Sleep:
			timer := time.AfterFunc(time.Until(op.Until), func() { r.post(e.ID, &planexec.Woke{}) })
			r.stops[e.ID] = func() { timer.Stop() }
		case *planexec.Emit, *planexec.End:
			r.queue = append(r.queue, task{e, r.ctx})
		default:
			ctx, cancel := context.WithCancelCause(r.ctx)
			r.stops[e.ID] = func() { cancel(errStopped) }
			r.queue = append(r.queue, task{e, ctx})
		}
	}
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

func (r *Run) stop(effect int) {
	if stop := r.stops[effect]; stop != nil {
		delete(r.stops, effect)
		stop()
	}
}

func (r *Run) takeQueue() []task {
	r.mu.Lock()
	defer r.mu.Unlock()
	queue := r.queue
	r.queue = nil
	return queue
}

func (r *Run) drive() {
	performer := &r.generation.performer
	var workers sync.WaitGroup
	for r.result == nil {
		<-r.wake
		var work []task
		for queue := r.takeQueue(); queue != nil; queue = r.takeQueue() {
			for _, t := range queue {
				if emit, ok := t.Op.(*planexec.Emit); ok {
					performer.Publish(t.ctx, emit)
				} else if end, ok := t.Op.(*planexec.End); ok {
					r.result = secret.Mask(&r.generation.Secrets, end.Result)
				} else if performer.Quick(t.Op) {
					r.post(t.ID, performer.Perform(t.ctx, t.Op))
				} else {
					work = append(work, t)
				}
			}
		}
		for _, t := range work {
			workers.Go(func() { r.post(t.ID, performer.Perform(t.ctx, t.Op)) })
		}
	}
	r.mu.Lock()
	for effect := range r.stops {
		r.stop(effect)
	}
	r.mu.Unlock()
	workers.Wait()
}

// runContext is a run as the [tool.Values] of its steps.
type runContext Run

func (c *runContext) Get(key string) (any, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.machine.Get(key)
}

func (c *runContext) Keys() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.machine.Keys()
}
