package planexec

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/internal/waitfor"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// lock is a request for one, from when it is bound until it is given back.
type lock struct {
	name    string
	slots   int
	timeout time.Duration
	hold    bool // It lasts until the run has ended, and not just its job.

	call    *call
	ticket  string // Empty until it is asked for.
	alarm   int
	granted bool
	then    func()
}

// locks is what a run has to do with them.
type locks struct {
	open     map[string]*lock // Those that it has, or has asked for, by ticket.
	holds    []*lock          // Those that its steps have taken until its end, in order.
	released []plan.ReleasedLock
}

func (j *job) bindLock(l *plan.Lock, hold bool) (*lock, error) {
	bound, err := binding.Bind(l.Name, j.lookup)
	if err != nil {
		return nil, err
	}
	name, err := waitfor.Name(bound)
	return &lock{name: name, slots: max(l.Slots, 1), timeout: l.Timeout, hold: hold}, err
}

// within returns what cannot end while the run waits: its ancestors, their steps' locks, and itself.
func (m *Machine) within(step string) (owners []string) {
	if m.Parent != nil {
		owners = slices.Clone(m.Parent.Within)
	}
	if owners = append(owners, m.Run); step != "" {
		owners = append(owners, step)
	}
	return owners
}

// acquire has the call wait for a lock. It ends the call if that does not come.
func (c *call) acquire(l *lock, then func()) {
	m := c.m
	giveUp := func() {
		l.stopWaiting()
		l.release()
		c.abandon()
	}
	e := c.expect(func(hard bool) {
		if c.yields(hard) {
			giveUp()
		}
	}, func() {
		if c.job == nil || c.expected.passive {
			c.lastError = errCancelled
			giveUp()
		}
	})
	l.call, l.then, l.ticket = c, then, fmt.Sprintf("%s-l%d", m.Run, e.number)
	m.locks.open[l.ticket] = l
	request := LockRequest{
		Ticket: l.ticket, Name: l.name, Slots: l.slots, Owner: c.Owner, Within: m.within(""),
		Run: m.Run, Step: c.Step, Item: c.Item, Since: m.clock.now.UnixMicro(),
	}
	if l.hold {
		request.Owner = m.Run
	}
	if l.timeout > 0 {
		deadline := m.clock.now.Add(l.timeout)
		// Only the lock's keeper knows who has it then, and whether it has just been granted.
		request.Expires, l.alarm = deadline.UnixMicro(), m.setWaitAlarm(deadline, c.subject(aboutWait), func() {
			e.work()
			m.effects.add(0, &Expire{Name: l.name, Ticket: l.ticket})
		})
	}
	m.effects.add(0, &Acquire{request})
}

func (l *lock) stopWaiting() {
	l.call.m.effects.withdraw(l.alarm)
	l.call.expected.close()
}

// release gives the lock back, or withdraws the request for it. The lock may be nil.
func (l *lock) release() {
	if l != nil && l.ticket != "" && l.call.m.locks.open[l.ticket] != nil {
		delete(l.call.m.locks.open, l.ticket)
		l.call.m.effects.add(0, &Release{Name: l.name, Ticket: l.ticket})
	}
}

func (m *Machine) takeLockNews(news *LockNews) {
	l := m.locks.open[news.Ticket]
	if l == nil || l.granted != (news.State == LockRevoked) {
		return
	}
	switch news.State {
	case LockQueued:
		l.queued()
	case LockGranted:
		l.stopWaiting()
		l.granted = true
		l.then()
	case LockRevoked:
		l.revoked(news)
	case LockExpired:
		l.fail(fmt.Sprintf("the lock %q did not come within %s%s", l.name, value.FormatDuration(l.timeout), heldBy(news.Holders)))
	default:
		l.fail(news.Error)
	}
}

func heldBy(runs []string) string {
	switch len(runs) {
	case 0:
		return ""
	case 1:
		return ": run " + runs[0] + " has it"
	}
	return ": runs " + strings.Join(runs, ", ") + " have it"
}

func (l *lock) queued() {
	what := plan.Wait{Kind: plan.WaitLock, Lock: l.name}
	if alarm := l.call.m.effects.pending[l.alarm]; alarm != nil {
		what.Expires = alarm.op.(*Sleep).Until
	} else if l.timeout > 0 {
		return // Its time has passed, and the keeper's answer to that is on its way.
	}
	l.call.expected.rest(&what)
}

func (l *lock) fail(why string) {
	l.stopWaiting()
	delete(l.call.m.locks.open, l.ticket)
	l.call.then(l.call, ending{err: why})
}

// revoked lets the run go on without the lock.
func (l *lock) revoked(news *LockNews) {
	m := l.call.m
	delete(m.locks.open, l.ticket)
	released := plan.ReleasedLock{Name: l.name, Step: l.call.Step, Item: l.call.Item, By: news.By, Reason: news.Reason, Time: m.clock.now}
	m.locks.released = append(m.locks.released, released)
	m.emit(bus.LockReleased, func() map[string]any {
		fields := released.Data()
		delete(fields, "time")
		return withIndex(fields, released.Item)
	})
}

// takeStepLock is the last thing before a job's first attempt.
func (c *call) takeStepLock() {
	c.job.attempt(0)
	c.acquire(c.lock, c.invokeInSlot)
}

func (c *call) hold() {
	c.acquire(c.lock, func() {
		c.m.locks.holds = append(c.m.locks.holds, c.lock)
		c.succeed(true)
	})
}

// releaseHolds comes at the run's end. The last goes first, as it may have borrowed from an earlier one.
func (m *Machine) releaseHolds() {
	for _, l := range slices.Backward(m.locks.holds) {
		l.release()
	}
}

// holdAgain takes the locks that a run gave back at its end, from the nth on, before it does more.
func (m *Machine) holdAgain(nth int, then func(err string)) {
	if nth == len(m.locks.holds) {
		then("")
		return
	}
	old := m.locks.holds[nth]
	l := &lock{name: old.name, slots: old.slots, timeout: old.timeout, hold: true}
	c := &call{m: m, Call: Call{Step: old.call.Step, Item: old.call.Item}, then: func(_ *call, e ending) { then(cmp.Or(e.err, errCancelled)) }}
	m.locks.holds[nth] = l
	c.acquire(l, func() { m.holdAgain(nth+1, then) })
}

// Locks returns the names of the locks that the run has, or has asked for, sorted.
func (m *Machine) Locks() (names []string) {
	for _, l := range m.locks.open {
		names = append(names, l.name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// HasTicket reports whether the run still wants, or has, what it has asked for under a ticket.
func (m *Machine) HasTicket(ticket string) bool { return m.locks.open[ticket] != nil }
