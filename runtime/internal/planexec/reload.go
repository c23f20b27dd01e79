package planexec

import (
	"cmp"

	"github.com/nexus/nexus/runtime/plan"
)

func (m *Machine) reload(r *Reload) {
	m.Settings, m.Finally = r.Settings, r.Finally
	for _, w := range m.ledger.works {
		action := r.Compensations[w.job.step.ID]
		if old := w.compensation; action != nil && w == w.job.work && (old != nil || w.done || w.uncertain) && !w.undone() {
			fresh := newCompensation(w, action)
			w.compensation = cmp.Or(old, fresh)
			w.compensation.action, w.compensation.unbound = fresh.action, fresh.unbound
		}
	}
}

// mayStartOver is false once the run is bound to roll back, whatever a new plan might say.
func (m *Machine) mayStartOver() bool {
	return len(m.undos) == 0 && (m.verdict == nil || m.verdict.status == plan.Failed && !m.verdict.aborted)
}

// startOver stops all that is pending, and then asks for the plan again, of today's planners.
func (m *Machine) startOver() {
	if m.phase == executing {
		m.verdict = nil
	}
	m.restarting = true
	m.halt(true)
}

// restart is called, in place of what would come next, when startOver has stopped everything.
func (m *Machine) restart() {
	if m.restarting = false; m.phase == executing {
		m.verdict = nil
		m.carry(m.steps, nil)
	}
	m.requestAgain()
}
