package planexec

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// wait is a time in which a call does nothing: a sleep, the wait for a signal, or that between
// two tries of a poll. It is no work, so it takes no slot and none of the run's timeout.
type wait struct {
	plan.Wait
	call   *call
	number int
	alarm  int
	listen int

	expected bool // It stands for an expectation, which alone ends it.
}

// waits holds those that are open, by number.
type waits map[int]*wait

func (ws waits) inOrder() []*wait {
	return slices.SortedFunc(maps.Values(ws), func(a, b *wait) int { return a.number - b.number })
}

// newWait opens a wait. It needs an alarm, a signal to listen for, or both.
func (c *call) newWait(what plan.Wait) *wait {
	w := c.openWait(what)
	c.countWaiting(+1)
	return w
}

func (c *call) openWait(what plan.Wait) *wait {
	m := c.m
	w := &wait{Wait: what, call: c, number: m.effects.nextID()}
	w.ID, w.Step, w.Item = fmt.Sprintf("%s-w%d", m.Run, w.number), c.Step, c.Item
	m.waits[w.number] = w
	w.announce()
	return w
}

func (w *wait) announce() {
	w.call.m.emit(bus.StepWait, func() map[string]any { return eventFields(w.Wait) })
}

// eventFields describes a wait for events, in which an item's number is its index.
func eventFields(w plan.Wait) map[string]any { return withIndex(w.Data(), w.Item) }

func withIndex(fields map[string]any, item int) map[string]any {
	if delete(fields, "item"); item > 0 {
		fields["index"] = float64(item)
	}
	return fields
}

// until ends the wait at a time, unless that is zero.
func (w *wait) until(at time.Time, then func()) {
	if c := w.call; !at.IsZero() {
		w.alarm = c.m.setWaitAlarm(at, c.subject(aboutWait), func() {
			w.close()
			then()
		})
		w.yieldWith(w.alarm)
	}
}

// listenFor ends the wait when its signal comes.
func (w *wait) listenFor(then func(*Signalled)) {
	c := w.call
	w.listen = awaitPassively(c.m, &Listen{Name: w.Signal, Expires: w.Expires, subject: c.subject(aboutSignal)}, func(s *Signalled) {
		w.close()
		then(s)
	})
	w.yieldWith(w.listen)
}

// yieldWith has any halt that meets the effect withdraw the wait.
func (w *wait) yieldWith(effect int) {
	w.call.effect = effect
	w.call.m.effects.pending[effect].halt = func(hard bool) {
		if w.call.yields(hard) {
			w.withdraw()
		}
	}
}

func (w *wait) withdraw() {
	w.close()
	w.call.abandon()
}

func (w *wait) close() {
	m := w.call.m
	delete(m.waits, w.number)
	m.effects.withdraw(w.alarm)
	m.effects.withdraw(w.listen)
	w.call.countWaiting(-1)
}

// began returns the time that the call's deadlines count from. A reload does not move it.
func (c *call) began() time.Time {
	w := c.job.work
	w.began = cmp.Or(w.began, c.m.clock.now)
	return w.began
}

// deadline returns zero unless the timeout is positive.
func (c *call) deadline(timeout time.Duration) (at time.Time) {
	if timeout > 0 {
		at = c.began().Add(timeout)
	}
	return at
}

// MayWait reports whether a step can wait for a time, a signal, an answer to its ask, a lock or a child.
func MayWait(s *plan.Step) bool {
	return s.Await != nil || s.Poll != nil || s.Child != nil || s.Lock != nil
}
