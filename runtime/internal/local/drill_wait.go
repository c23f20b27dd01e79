package local

import (
	"time"

	"github.com/nexus/nexus/runtime/internal/fault"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/testclock"
	"github.com/nexus/nexus/runtime/plan"
)

// The methods of this file need the run's lock.

// withholds lets a wait meet its faults, and reports whether the effect must not be carried out.
func (d *drilled) withholds(e planexec.Effect) bool {
	switch op := e.Op.(type) {
	case *planexec.Sleep:
		if step, _ := d.run.machine.Planned(op.Subject().Step); op.Wait && step.Await != nil && step.Await.Kind() == plan.WaitSleep {
			d.expires(e.ID, op.Subject(), false)
		}
	case *planexec.Listen:
		return d.expires(e.ID, op.Subject(), !op.Expires.IsZero())
	case *planexec.Acquire:
		if d.expires(op.Ticket, planexec.Subject{Step: op.Step, Item: op.Item}, op.Expires != 0) {
			d.tellOfLock(op.Ticket, planexec.LockQueued)
			return true
		}
	case *planexec.Expire:
		if d.fate(op.Ticket) == fault.Expires {
			d.tellOfLock(op.Ticket, planexec.LockExpired)
			return true
		}
	}
	return false
}

// expires reports whether what a step waits for is not to come in time. The run may be cancelled instead.
func (d *drilled) expires(key any, about planexec.Subject, hasDeadline bool) bool {
	var kinds []fault.Kind
	if hasDeadline {
		kinds = append(kinds, fault.Expires)
	}
	fate, first := d.meetOnce(key, d.point(about), d.orCancel(kinds...)...)
	if fate == fault.Cancel && first {
		d.run.test.InTurn(0, testclock.Always(testclock.First), d.cancel)
	}
	return fate == fault.Expires
}

// tellOfLock speaks for the keeper of a lock that somebody else has.
func (d *drilled) tellOfLock(ticket string, state planexec.LockState) {
	r, sent := d.run, d.driver.clock.Now().UnixMicro()
	r.test.InTurn(0, testclock.Always(testclock.First), func() {
		r.post(0, &planexec.Received{Letters: []planexec.Letter{{Sent: sent, Lock: &planexec.LockNews{Ticket: ticket, State: state}}}})
	})
}

// wakeAt returns when a wait ends. A poll that is never to be true skips the tries before its deadline.
func (d *drilled) wakeAt(op *planexec.Sleep) time.Time {
	about := op.Subject()
	if deadline := d.run.machine.Deadline(about.Step, about.Item); op.Wait && d.fate(overdue(d.job(about))) != fault.None && deadline.After(op.Until) {
		return deadline
	}
	return op.Until
}
