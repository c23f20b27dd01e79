package local

import (
	"github.com/nexus/nexus/runtime/internal/fault"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/testclock"
)

// The methods of this file need the run's lock.

// withholds lets a wait meet its faults, and reports whether the effect must not be carried out.
func (d *drilled) withholds(e planexec.Effect) bool {
	m := d.run.machine
	switch op := e.Op.(type) {
	case *planexec.Sleep:
		about := op.Subject()
		if op.Wait && m.Traits(about.Step).Sleeps {
			d.expires(e.ID, about, false)
		}
		return op.Wait && d.isOverdue(about) && m.Deadline(about.Step, about.Item).IsZero() // Its rival will end it.
	case *planexec.Listen:
		return d.expires(e.ID, op.Subject(), !op.Expires.IsZero() || m.Traits(op.Subject().Step).RacesSleep)
	case *planexec.Acquire:
		if d.expires(op.Ticket, planexec.Subject{Step: op.Step, Item: op.Item}, op.Expires != 0 || m.Traits(op.Step).RacesSleep) {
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

// isOverdue reports whether a job is a poll that is never to be true.
func (d *drilled) isOverdue(about planexec.Subject) bool {
	return d.fate(overdue(d.job(about))) != fault.None
}

// sleep calls wake when a wait or a delay ends. A poll that is overdue skips the tries before its deadline.
func (d *drilled) sleep(op *planexec.Sleep, wake func()) (stop func()) {
	r, about := d.run, op.Subject()
	if step := r.machine.Traits(about.Step); op.Wait && step.Sleeps && !step.Races {
		return r.test.Pause(op.Until, wake)
	}
	if deadline := r.machine.Deadline(about.Step, about.Item); op.Wait && d.isOverdue(about) && deadline.After(op.Until) {
		return r.test.At(deadline, wake)
	}
	return r.test.At(op.Until, wake)
}
