package local

import (
	"context"
	"time"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

// longestTimer bounds how late a wait ends after the machine has been suspended, which stops Go's timers.
const longestTimer = time.Second

// alarm is the one timer of a run's waits. It is set for the first of them to end.
type alarm struct {
	effect int
	timer  *time.Timer
}

func (a *alarm) stop() {
	if a.timer != nil {
		a.timer.Stop()
	}
	*a = alarm{}
}

// setAlarm follows the machine's next alarm. The caller holds mu.
func (r *Run) setAlarm() {
	effect, at := r.machine.NextAlarm()
	if effect == r.alarm.effect {
		return
	}
	if r.alarm.stop(); effect != 0 && !r.over {
		r.alarm = alarm{effect, time.AfterFunc(min(time.Until(at.Round(0)), longestTimer), r.ring)}
	}
}

// ring ends the waits whose time has come.
func (r *Run) ring() {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := time.Now()
	if r.dueAlarm(now) != 0 {
		r.mu.Unlock()
		r.catchUp()
		r.mu.Lock()
	}
	for effect := r.dueAlarm(now); effect != 0; effect = r.dueAlarm(now) {
		r.apply(effect, &planexec.Woke{})
	}
	r.alarm.stop()
	r.setAlarm()
}

// dueAlarm returns the first wait's effect, if the wall clock has reached its end, or else zero.
func (r *Run) dueAlarm(now time.Time) (effect int) {
	if effect, at := r.machine.NextAlarm(); !r.over && !at.After(now.Round(0)) {
		return effect
	}
	return 0
}

// catchUp comes before the end of a wait, which must not beat a signal or a letter that was in time.
func (r *Run) catchUp() {
	if r.log.Listening() {
		_ = r.log.Sync() // A waiter gets a kept signal when it is stored. The drive hears of any error.
		r.takeSignals()
	}
	_, _ = r.takeLetters() // If that fails, the poll finds them.
}

// setTimer carries out a Sleep that is no step's wait. It leaves a delay to the world, which may
// shorten it. A deadline is always in real time.
func (r *Run) setTimer(effect int, op *planexec.Sleep, now time.Time) (stop func()) {
	r.timers[effect] = op.Until
	if !op.Delay {
		timer := time.AfterFunc(time.Until(op.Until), func() {
			r.catchUp()
			r.post(effect, &planexec.Woke{})
		})
		return func() { timer.Stop() }
	}
	ctx, cancel := context.WithCancel(r.ctx)
	go func() {
		if r.program.World.Sleep(ctx, op.Until.Sub(now)) == nil {
			r.post(effect, &planexec.Woke{})
		}
	}()
	return cancel
}

// firstTimer returns when the first of those ends, or zero.
func (r *Run) firstTimer() (first time.Time) {
	for _, at := range r.timers {
		if first.IsZero() || at.Before(first) {
			first = at
		}
	}
	return first
}

// dueWithin reports whether an alarm or a timer posts within a time.
func (r *Run) dueWithin(span time.Duration) bool {
	limit, timer := time.Now().Add(span), r.firstTimer()
	return r.dueAlarm(limit) != 0 || !timer.IsZero() && !timer.After(limit)
}
