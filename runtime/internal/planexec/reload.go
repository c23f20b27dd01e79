package planexec

import (
	"cmp"

	"github.com/nexus/nexus/runtime/plan"
)

func (m *Machine) reload(r *Reload) {
	m.Settings, m.Finally = r.Settings, r.Finally
	for _, w := range m.work.works {
		action := r.Compensations[w.job.step.ID]
		if old := w.compensation; action != nil && w == w.job.work && (old != nil || w.done || w.uncertain) && !w.undone() {
			fresh := newCompensation(w, action)
			w.compensation = cmp.Or(old, fresh)
			w.compensation.action, w.compensation.unbound = fresh.action, fresh.unbound
			m.work.noteIfUncertain(w)
		}
	}
}

// mayStartOver is false once the run is bound to roll back, whatever a new plan might say.
func (m *Machine) mayStartOver() bool {
	return len(m.work.undos) == 0 && !m.pastSaving() && (m.end.verdict == nil || m.end.verdict.status == plan.Failed && !m.end.verdict.aborted)
}

func (m *Machine) pastSaving() bool { return m.work.undoFailed && m.follows(undoOutlastsReload) }

// startOver stops all that is pending, and then asks for the plan again, of today's planners.
func (m *Machine) startOver() {
	if m.phase == executing {
		m.end.verdict = nil
	}
	m.plans.restarting = true
	m.halt(true)
}

// restart is called, in place of what would come next, when startOver has stopped everything.
func (m *Machine) restart() {
	if m.plans.restarting = false; m.phase == executing {
		m.end.verdict = nil
		m.carry(m.plans.graph, nil)
	}
	m.requestAgain()
}
