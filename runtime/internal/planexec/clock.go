package planexec

import (
	"time"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// clock is the run's time, and how much of its timeout it has used. That count pauses while the
// run only waits.
type clock struct {
	now   time.Time // Of the latest input.
	began time.Time
	ended time.Time // Zero until the run has ended; waiting is no end.

	spent time.Duration // As of since, if the count is going on. A reload may change the limit.
	since time.Time
	alarm int // Zero while the count is paused.
}

func (m *Machine) keepTime() {
	limit, c := m.Settings.RunTimeout, &m.clock
	shouldRun := limit > 0 && m.effects.working > 0 && !m.end.closing && !m.end.aborted()
	switch {
	case shouldRun && c.alarm == 0:
		c.since = c.now
		c.alarm = m.setAlarm(c.now.Add(limit-c.spent), Subject{Kind: aboutDeadline}, func() {
			m.abort(&verdict{status: plan.Failed, err: "the run timed out after " + value.FormatDuration(limit)})
		})
	case !shouldRun:
		m.stopClock()
	}
}

func (m *Machine) stopClock() {
	m.effects.withdraw(m.clock.alarm)
	m.clock.pause(m.clock.now)
}

func (c *clock) pause(at time.Time) {
	if c.alarm != 0 {
		c.spent, c.alarm = c.spent+at.Sub(c.since), 0
	}
}
