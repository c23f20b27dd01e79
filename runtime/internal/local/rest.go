package local

import (
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// resting says when a run that only waits is let go.
type resting int

const (
	never       resting = iota
	whenWaiting         // It sits through a retry's delay.
	whenIdle
)

func (l *Driver) resting(run *Run, child bool) resting {
	row := run.log.Row()
	willBeWoken := run.serving.byService && l.host.Restores && l.serves(row.Server())
	switch {
	case willBeWoken && !child: // Whoever has started a child waits for it through a retry.
		return whenIdle
	case willBeWoken || l.host.Detach:
		return whenWaiting
	}
	return never
}

// holdUntil keeps the run from resting until its parent's drive is over.
func (r *Run) holdUntil(parentDone <-chan struct{}) {
	select {
	case <-r.done:
	case <-parentDone:
		r.mu.Lock()
		defer r.mu.Unlock()
		r.held = false
		poke(r.wake)
	}
}

// restIfIdle lets go of a run that only waits, unless it is to be sat through. It comes after a round,
// so the run's waiters have met the kept signals, and its observers have had their say.
func (r *Run) restIfIdle() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.mayRest() || r.lingers() {
		return
	}
	r.mu.Unlock()
	r.takeSignals()
	_, _ = r.takeLetters() // If that fails, they wake it.
	if r.mu.Lock(); r.mayRest() {
		r.apply(0, &planexec.Rested{})
	}
}

func (r *Run) mayRest() bool {
	wanted := r.rests == whenIdle || r.rests == whenWaiting && r.machine.Status() == plan.Waiting
	return wanted && !r.awaited && !r.held && !r.over && r.queue == nil && r.errands == 0 && r.machine.Idle() &&
		!r.dueWithin(r.shortWait) && !r.driver.descendants.any(r.id)
}

// lingers reports whether a served parent of many children has heard of one so lately that it is
// likely to again, sooner than a rest would pay for itself.
func (r *Run) lingers() bool {
	children := r.machine.Children()
	left := time.Until(r.lastInput.Add(restPerChild * time.Duration(children)))
	if !r.serving.byService || children < largeRun || left <= 0 {
		return false
	}
	if !r.lingering {
		r.lingering = true
		time.AfterFunc(left, func() {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.lingering = false
			poke(r.wake)
		})
	}
	return true
}

// asleep reports whether a time or a signal can carry on a run that rests.
func asleep(result *plan.Result) bool { return inDelay(result) || driver.WaitsForMore(result) }

// inDelay reports whether a run that rests does so in a retry's delay.
func inDelay(result *plan.Result) bool { return result.Status == plan.Running && !result.Queued }

// state returns what the journal is to say of the run after an input, which has led to end unless that is nil.
func (r *Run) state(end *planexec.End) driver.State {
	m := r.machine
	state := driver.State{Status: m.Status(), Resumable: m.Resumable(), Queued: m.Queued, Served: r.serving.served}
	state.Attention, state.Failures = m.Attention(), r.summary.Failures
	switch {
	case end != nil && !m.Queued:
		state.Error, state.Ended = value.Printable(r.program.Secrets.Text(end.Result.Error)), end.Result.Ended
		questions := slices.DeleteFunc(slices.Clone(end.Result.Waiting), func(w plan.Wait) bool { return !w.ForPerson() })
		state.Wake = driver.FirstExpiry(&plan.Result{Waiting: questions})
		if state.Asleep = asleep(end.Result); state.Asleep {
			state.Alarm, state.YesBy = end.Wake, r.serving.yesBy
		}
		state.Asking = len(questions) > 0
	case end == nil && !m.NeedsDriver():
		_, state.Alarm = m.NextAlarm()
		state.Asleep, state.Wake, state.YesBy = true, r.firstTimer(), r.serving.yesBy
	case r.serving.served:
		state.Wake = r.log.Row().Started
	}
	return state
}
