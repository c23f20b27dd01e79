package runtime

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

var errStopped = errors.New("stopped")

// Run is a run that an engine is driving: it feeds the state machine and performs its effects.
type Run struct {
	ID string

	generation *Generation
	done       chan struct{}
	result     *plan.Result

	mu      sync.RWMutex // Guards machine, which steps read the context from.
	machine planexec.Machine

	inboxMu sync.Mutex
	inbox   []planexec.Input
	wake    chan struct{}

	stops   map[int]func() // Of the effects in flight.
	workers sync.WaitGroup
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

// post never blocks, so observers and effects may call it.
func (r *Run) post(effect int, fact planexec.Fact) {
	r.inboxMu.Lock()
	r.inbox = append(r.inbox, planexec.Input{At: time.Now(), Effect: effect, Fact: fact})
	r.inboxMu.Unlock()
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

func (r *Run) collect() []planexec.Input {
	r.inboxMu.Lock()
	defer r.inboxMu.Unlock()
	inputs := r.inbox
	r.inbox = nil
	return inputs
}

func (r *Run) drive(ctx context.Context) {
	for r.result == nil {
		<-r.wake
		// Calls are held back until the inbox is empty, so that a cancel that has come by then,
		// perhaps from an observer, keeps them from starting.
		var calls []func()
		for inputs := r.collect(); inputs != nil; inputs = r.collect() {
			for _, in := range inputs {
				for _, effect := range r.apply(in) {
					if call := r.perform(ctx, effect); call != nil {
						calls = append(calls, call)
					}
				}
			}
		}
		for _, call := range calls {
			r.workers.Go(call)
		}
	}
	for _, stop := range r.stops {
		stop()
	}
	r.workers.Wait()
}

func (r *Run) apply(in planexec.Input) []planexec.Effect {
	if stop := r.stops[in.Effect]; stop != nil {
		delete(r.stops, in.Effect)
		stop() // It has ended; this frees its context.
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	effects, _ := r.machine.Apply(in)
	return effects
}

// perform carries out an effect, or returns the function that will if it takes a goroutine.
func (r *Run) perform(ctx context.Context, effect planexec.Effect) (call func()) {
	performer := &r.generation.performer
	switch op := effect.Op.(type) {
	case *planexec.Emit:
		performer.Publish(ctx, op)
	case *planexec.End:
		r.result = op.Result
	case *planexec.Stop:
		if stop := r.stops[effect.ID]; stop != nil {
			delete(r.stops, effect.ID)
			stop()
		}
	case *planexec.Sleep:
		timer := time.AfterFunc(time.Until(op.Until), func() { r.post(effect.ID, &planexec.Woke{}) })
		r.stops[effect.ID] = func() { timer.Stop() }
	default:
		if performer.Quick(op) {
			r.post(effect.ID, performer.Perform(ctx, op))
			return nil
		}
		ctx, cancel := context.WithCancelCause(ctx)
		r.stops[effect.ID] = func() { cancel(errStopped) }
		return func() { r.post(effect.ID, performer.Perform(ctx, op)) }
	}
	return nil
}

// runContext is a run as the [tool.Values] of its steps.
type runContext Run

func (c *runContext) Get(key string) (any, bool) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return c.machine.Get(key)
}

func (c *runContext) Keys() []string {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return c.machine.Keys()
}
