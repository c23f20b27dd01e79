package planexec

import (
	"time"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// clock keeps the run's timeout. It stands still while the run only waits for a person.
type clock struct {
	spent time.Duration // As of since, if it runs. A reload may change the limit.
	since time.Time
	alarm int // Zero while it stands still.
}

func (m *Machine) keepTime() {
	limit, c := m.Settings.RunTimeout, &m.clock
	shouldRun := limit > 0 && m.working > 0 && !m.closing && (m.verdict == nil || !m.verdict.aborted)
	switch {
	case shouldRun && c.alarm == 0:
		c.since = m.now
		c.alarm = m.setAlarm(m.now.Add(limit-c.spent), func() {
			m.abort(&verdict{status: plan.Failed, err: "the run timed out after " + value.FormatDuration(limit)})
		})
	case !shouldRun:
		m.stopClock()
	}
}

func (m *Machine) stopClock() {
	if c := &m.clock; c.alarm != 0 {
		m.withdraw(c.alarm)
		c.spent, c.alarm = c.spent+m.now.Sub(c.since), 0
	}
}
