package planexec

import (
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// Resting reports whether the run has let go of its driver: it has ended, is queued, or waits.
func (m *Machine) Resting() bool { return m.resting }

// Idle reports whether the run would take [Rested]: nothing is being done, and nobody is being asked.
func (m *Machine) Idle() bool {
	return m.phase != "" && !m.resting && m.effects.working == m.effects.delays && m.questions.asking == 0
}

// NeedsDriver reports whether the run would be interrupted if its driver died now.
func (m *Machine) NeedsDriver() bool { return !m.resting && (!m.waiting() || len(m.waits) == 0) }

func (m *Machine) waiting() bool {
	return m.effects.working == 0 && len(m.questions.open)+len(m.waits) > 0
}

// restIfStuck ends the turn when all that is left is questions with nobody to ask.
func (m *Machine) restIfStuck() {
	if m.waiting() && len(m.waits) == 0 && m.Idle() {
		m.closeTurn()
	}
}

// rest lets the driver go. A retry's delay is a part of a turn, so that goes on.
func (m *Machine) rest() {
	if m.effects.delays == 0 {
		m.closeTurn()
		return
	}
	m.resting = true
	m.effects.end = &End{Result: m.resultOfRest(), Wake: m.firstWake()}
}

func (m *Machine) restsInTurn() bool { return m.resting && m.effects.delays > 0 }

func (m *Machine) openTurn() {
	if !m.restsInTurn() {
		m.emit(bus.TurnStart, func() map[string]any { return m.withParentStep(map[string]any{"goal": m.Intent.Goal}) })
	}
	m.resting, m.effects.end = false, nil
}

func (m *Machine) closeTurn() {
	m.stopClock()
	m.resting = true
	result := m.resultOfRest()
	m.effects.add(0, &Emit{Name: bus.TurnEnd, Payload: result, Fields: func() map[string]any {
		return m.withParentStep(value.Fields(map[string]any{"status": string(result.Status), "error": result.Error, "rollback": result.Rollback}))
	}})
	m.effects.end = &End{Result: result, Wake: m.firstWake()}
}

// resultOfRest is Result for an effect, and nil if that is not read.
func (m *Machine) resultOfRest() *plan.Result {
	if m.effects.unread {
		return nil
	}
	return m.Result()
}

// firstWake returns the time of the earliest pending Sleep, or zero.
func (m *Machine) firstWake() (first time.Time) {
	for _, w := range m.effects.pending {
		if sleep, ok := w.op.(*Sleep); ok && (first.IsZero() || sleep.Until.Before(first)) {
			first = sleep.Until
		}
	}
	return first
}
