package local

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/tracing"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// round is the effects that share one commit.
type round struct {
	events []task
	work   []task
	end    *planexec.End
	spans  tracing.Ended

	recipients []string // Of its letters.
	posts      bool     // Its commit may give letters to any run.
	looksBelow bool     // It is followed by a look for descendants that need a driver.
}

// mayWait reports whether the round can go on before its commit.
func (n *round) mayWait() bool {
	return n.work != nil && !n.posts && !n.looksBelow && !slices.ContainsFunc(n.work, needsDisk)
}

// drive performs the run's effects, round by round, until it ends or the journal fails.
func (r *Run) drive() {
	performer := r.program.Performer
	var workers sync.WaitGroup
	release := sync.OnceFunc(func() { close(r.released) })
	opened, stopLazySync := false, func() bool { return false }
	for r.result == nil {
		r.test.endRound()
		<-r.wake
		next := r.gather()
		next.looksBelow = r.mustLookBelow.Swap(false) || !opened && r.hasChildren.Load()
		stopLazySync()
		switch {
		case next.end != nil:
			if inDelay(next.end.Result) {
				r.driver.aside.keep(r.driver.host.Active, r, next.end.Wake)
			}
			if r.driver.recent.keep(r, next.end.Result) {
				defer r.giveUpMachine()
			}
			r.err = r.store(r.log.Release)
		case next.mayWait() && (opened || !r.serving.conditional):
			stopLazySync = r.log.SyncSoon() // Gates and planners lead to a call, whose commit will do.
		default:
			r.err = r.store(r.log.Sync)
		}
		if r.err != nil {
			release()
			r.breakOff(&workers, opened)
			return
		}
		if next.spans.Send(); next.end != nil {
			release()
		}
		if !opened && r.resumed {
			_, _ = r.takeLetters() // Nobody has told it of those that came while it was loaded.
		}
		if next.recipients != nil {
			r.runErrand(&workers, func() { r.deliver(next.recipients) })
		}
		if next.looksBelow {
			r.runErrand(&workers, r.lookBelow)
		}
		for _, t := range next.events {
			performer.Publish(t.ctx, t.Op.(*planexec.Emit))
		}
		for _, t := range next.work {
			if r.isPausing() { // The commit may have taken long.
				r.post(t.ID, &planexec.Deferred{})
				continue
			}
			if r.drilled != nil {
				r.drilled.queue(t, &workers)
				continue
			}
			r.count(+1)
			workers.Go(func() {
				perform.GrowStack()
				r.perform(t)
				r.count(-1)
			})
		}
		if opened = true; next.end != nil {
			r.result = secret.Mask(r.program.Secrets, next.end.Result)
		} else if r.restIfIdle(); r.paused() {
			r.endPaused()
		}
	}
	release()
	r.stopAll()
	workers.Wait()
}

// store makes a commit. A server's run waits for as long as the journal keeps trying, and takes the
// outcomes of its calls meanwhile.
func (r *Run) store(commit func() error) error {
	for {
		if err := commit(); !r.serving.served || !errors.Is(err, journal.ErrKept) || !r.log.AwaitRecovery() {
			return err
		}
	}
}

// gather empties the queue. It performs at once what runs none of the script, since that leads to
// more effects for the same commit.
func (r *Run) gather() (next round) {
	for queue, pausing := r.takeQueue(); queue != nil; queue, pausing = r.takeQueue() {
		for _, t := range queue {
			switch op := t.Op.(type) {
			case *planexec.Emit:
				next.events = append(next.events, t)
			case *planexec.End:
				next.end = op
			case *planexec.Send:
				next.recipients, next.posts = append(next.recipients, op.To), true
			case *planexec.Acquire, *planexec.Release, *planexec.Expire:
				next.posts = true
			default:
				if pausing {
					r.post(t.ID, &planexec.Deferred{}) // Only an Invoke takes it; the rest are asked for again anyway.
				} else if r.program.Quick(op) {
					r.perform(t)
				} else {
					next.work = append(next.work, t)
				}
			}
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	next.spans = r.trace.Take()
	return next
}

func (r *Run) perform(t task) {
	if spawn, ok := t.Op.(*planexec.Spawn); ok {
		r.spawn(t.ID, spawn, tracing.Parent(t.ctx))
	} else {
		r.post(t.ID, r.program.Perform(t.ctx, t.Op.(planexec.Task)))
	}
}

func (r *Run) takeQueue() (_ []task, pausing bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	queue := r.queue
	r.queue = nil
	select {
	case <-r.wake: // What it announced is in hand.
	default:
	}
	return queue, r.pausing
}

// needsDisk reports whether the inputs that caused the work must be on disk before it starts.
func needsDisk(t task) bool {
	work, ok := t.Op.(planexec.Task)
	return !ok || work.Outward()
}

func (r *Run) stopAll() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.over = true
	r.alarm.stop()
	for effect := range r.stops {
		r.stop(effect)
	}
}

// breakOff ends the drive of a run whose journal cannot be written. Nothing more may start, not even
// a rollback; but calls are left to finish, which does less harm than cutting them short.
func (r *Run) breakOff(workers *sync.WaitGroup, opened bool) {
	r.mu.Lock()
	r.over = true
	calls := r.machine.Calls()
	for effect := range r.stops {
		if !slices.Contains(calls, effect) {
			r.stop(effect)
		}
	}
	r.mu.Unlock()
	workers.Wait()
	r.stopAll()
	recorded := r.log.Abandon()
	if r.err = fmt.Errorf("run %s cannot go on: %w", r.id, r.err); !opened {
		return
	}
	r.endTurn(&plan.Result{Run: r.id, Status: plan.Interrupted, Error: "the journal could not be written", Resumable: recorded}, r.err.Error())
}

// endTurn publishes the end of a turn that the machine knows nothing of.
func (r *Run) endTurn(result *plan.Result, why string) {
	r.mu.Lock()
	ctx := r.trace.Context(r.ctx, 0)
	r.mu.Unlock()
	r.program.Publish(ctx, &planexec.Emit{Name: bus.TurnEnd, Payload: result, Fields: func() map[string]any {
		return map[string]any{"status": string(result.Status), "error": why}
	}})
}
