package planexec

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// verdict is why a run will not complete, unless a new plan saves it.
type verdict struct {
	status  plan.Status
	err     string
	step    *step // The first to fail, if one did.
	aborted bool  // Running work was told to stop.
	mistake bool
}

// stepFailed is called as soon as a step is sure to fail, and again once it has its error.
func (m *Machine) stepFailed(s *step) {
	if s.graph.final {
		return
	}
	if m.verdict == nil {
		m.verdict = &verdict{status: plan.Failed, step: s}
		m.halt(false)
	}
	if v := m.verdict; v.step == s && v.err == "" && s.err != "" {
		v.err = failure(s)
	}
}

func failure(s *step) string { return fmt.Sprintf("step %q failed: %s", s.ID, s.err) }

func (m *Machine) stepRefused(s *step, why string) {
	if !s.graph.final {
		m.verdict = &verdict{status: plan.Rejected, step: s, err: fmt.Sprintf("step %q%s", s.ID, strings.TrimPrefix(why, "it"))}
		m.halt(false)
	}
}

func cancellation(reason string) *verdict {
	return &verdict{status: plan.Cancelled, err: strings.TrimSuffix("the run was cancelled: "+reason, ": ")}
}

func (m *Machine) cancel(reason string) {
	questions := m.openQuestions()
	m.abort(cancellation(reason))
	m.skipSynthesis()
	// A compensation or a finally step goes on, but it no longer waits for an answer.
	for _, q := range questions {
		switch {
		case q.closed:
		case q.doubted == nil:
			m.settle(q, plan.Decision{Reason: "the run was cancelled"})
		case !q.doubted.repeatable(): // One that is needs no answer.
			q.doubted.giveUpOn(q)
		}
	}
}

func (m *Machine) abort(v *verdict) {
	if m.closing || m.verdict != nil && m.verdict.aborted {
		return
	}
	if v.aborted = true; m.verdict != nil {
		v.step = m.verdict.step
	}
	m.verdict, m.restarting = v, false
	m.halt(true)
}

// executed is called when the plan's steps have all ended, or all that had started.
func (m *Machine) executed() {
	switch {
	case m.restarting:
		m.restart()
	case m.verdict == nil:
		m.synthesize()
	case m.mayReplan():
		// No other plan may do the same thing twice.
		m.undo(m.ledger.toUndo(true), func(bool) {
			if m.mayReplan() {
				m.replan()
			} else {
				m.giveUp()
			}
		})
	default:
		m.giveUp()
	}
}

func (m *Machine) mayReplan() bool {
	return m.verdict.status == plan.Failed && !m.verdict.aborted && m.replans < m.Settings.MaxReplans && !m.ledger.undoFailed()
}

// stopPlanning is what a halt does to planning and to a plan's question.
func (m *Machine) stopPlanning() {
	if m.restarting {
		m.restart()
	} else {
		m.giveUp()
	}
}

func (m *Machine) giveUp() {
	m.closing = true
	works := append(m.ledger.toUndo(true), m.ledger.toUndo(false)...)
	if len(works) > 0 {
		m.enter(compensating)
	}
	m.undo(works, func(bool) {
		m.rolledBack = len(m.ledger.undoing) > 0
		m.finalize()
	})
}

func (m *Machine) finalize() {
	if len(m.Finally) == 0 {
		m.end()
		return
	}
	m.outcomeSoFar = m.result(m.finalStatus())
	g := m.newGraph(m.Finally, false)
	g.final, m.graph = true, g
	g.run(func() {
		for i := range g.steps {
			if s := &g.steps[i]; s.err != "" && !s.Optional && m.verdict == nil {
				m.verdict = &verdict{status: plan.Failed, step: s, err: "finally " + failure(s)}
			}
		}
		m.end()
	})
}

func (m *Machine) finalStatus() plan.Status {
	return cmp.Or(m.verdict, &verdict{status: plan.Completed}).status
}

func (m *Machine) end() {
	m.ended = m.now
	m.enter(idle)
	m.closeTurn()
}

func (m *Machine) openTurn() {
	m.resting = false
	m.emit(bus.TurnStart, func() map[string]any { return map[string]any{"goal": m.Intent.Goal} })
}

func (m *Machine) closeTurn() {
	m.stopClock()
	m.resting = true
	result := m.Result()
	m.effects = append(m.effects, Effect{Op: &Emit{Name: bus.TurnEnd, Payload: result, Fields: func() map[string]any {
		return value.Fields(map[string]any{"status": string(result.Status), "error": result.Error, "rollback": result.Rollback})
	}}}, Effect{Op: &End{result}})
}
