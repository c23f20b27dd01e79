// Package planexec is the state machine of one run: inputs go in, effects come out.
//
// It has no I/O, clock, randomness or goroutine, and does not depend on the order of maps, so the
// same inputs always give the same effects. A driver performs the effects and feeds back their
// outcomes. The work for an input is proportional to what that input changes.
//
// Stored runs are replayed through this code, so a change to what it decides needs new [Rules].
// docs/architecture.md says how, and has a glossary.
package planexec

import (
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// Machine is one run. Its zero value awaits [Started].
type Machine struct {
	Started

	phase   phase  // Empty until the run has started.
	resting bool   // End is the latest effect.
	graph   *graph // The steps that are running, or ran last.
	outputs map[string]*outcome
	history *history // Nil until a second plan is asked for.

	clock     clock
	effects   effects
	questions questions
	waits     waits
	alarms    heapOf[alarm] // One that has been withdrawn stays until it is on top.
	expected  expectations
	locks     locks
	family    family
	told      told
	plans     plans
	steps     stepTable
	work      workLog
	models    modelState
	end       conclusion
	spans     spans
}

// Apply takes one input, and returns the effects to perform, in order. They are valid until the
// next call. It reports false, and changes nothing, for an input that it has no use for: the late
// answer to an effect that it has given up on, say, or one that names another subject than its effect's.
func (m *Machine) Apply(in Input) (effects []Effect, taken bool) {
	before := m.clock.now
	if m.effects.due = m.effects.due[:0]; in.At.After(before) {
		m.clock.now = in.At
	}
	if !m.fits(in) || !m.take(in, before) {
		m.clock.now = before
		return nil, false
	}
	m.schedule()
	m.keepTime()
	m.tidyAlarms()
	m.reportAttention()
	m.restIfStuck()
	m.reportUp()
	if end := m.effects.end; end != nil {
		m.effects.end = nil
		m.effects.add(0, end)
	}
	return m.effects.due, true
}

// Replay is Apply for a caller that has no use for the effects. A rest then costs no result.
func (m *Machine) Replay(in Input) (taken bool) {
	m.effects.unread = true
	_, taken = m.Apply(in)
	m.effects.unread = false
	return taken
}

func (m *Machine) take(in Input, before time.Time) bool {
	if m.phase == "" {
		started, ok := in.Fact.(*Started)
		if ok = ok && CheckRules(started.Rules) == nil; ok {
			m.start(started)
		}
		return ok
	}
	if resumed, ok := in.Fact.(*Resumed); ok && m.Check(resumed) == nil {
		m.resume(resumed, before)
		return true
	}
	if m.resting {
		return false
	}
	switch fact := in.Fact.(type) {
	case *Cancelled:
		m.cancel(fact)
		return true
	case *Spent:
		m.models.spend(fact.Usage)
		return true
	case *Learned:
		m.models.learn(fact.Skill)
		return true
	case *Decided:
		return m.decide(fact)
	case *Unanswered:
		return m.leaveOpen(fact.Request)
	case *Signalled:
		return m.takeSignal(in.Effect, fact)
	case *Received:
		m.receive(fact.Letters)
		return true
	case *Adopted:
		m.adopt(fact)
		return true
	case *Postponed:
		return m.lendSlot(fact.Step)
	case *Rested:
		idle := m.Idle()
		if idle {
			m.rest()
		}
		return idle
	}
	return m.takeAnswer(in.Effect, in.Fact)
}

func (m *Machine) start(started *Started) {
	m.Started, m.clock.began, m.phase = *started, m.clock.now, idle
	if m.Parent != nil {
		m.StartedBy = m.Parent.StartedBy
	}
	m.effects.pending, m.questions.open, m.outputs = map[int]*waiter{}, map[string]*question{}, map[string]*outcome{}
	m.waits, m.expected, m.locks.open = waits{}, expectations{}, map[string]*lock{}
	if m.Queued {
		m.resting = true
		m.effects.end = &End{Result: m.resultOfRest()}
	} else {
		m.begin(nil)
	}
}

// begin opens the run's first turn. One that is cancelled in the queue has no finally steps to run.
func (m *Machine) begin(cancel *Cancelled) {
	m.Queued = false
	m.emit(bus.Input, func() map[string]any {
		fields := map[string]any{"goal": m.Intent.Goal, "context": m.Intent.Context}
		if m.StartedBy != "" {
			fields["started_by"] = m.StartedBy
		}
		return fields
	})
	if m.openTurn(); cancel == nil {
		m.startPlanning(plan.Request{}, 0, nil)
		return
	}
	m.noteCancel(cancel)
	m.end.verdict = cancellation(cancel.Reason)
	m.finish()
}

// halt keeps anything new from starting and, if hard, stops what has started.
func (m *Machine) halt(hard bool) {
	// Stopping one thing may start the rollback, which must not be stopped in its turn.
	questions, ids, expected := m.questions.inOrder(), m.effects.pendingIDs(), m.expected.inOrder()
	if g := m.graph; g != nil && !g.final {
		g.halt(hard)
	}
	for _, q := range questions {
		if !q.closed {
			q.halt(hard)
		}
	}
	for _, id := range ids {
		if w := m.effects.pending[id]; w != nil && w.halt != nil {
			w.halt(hard)
		}
	}
	for _, e := range expected {
		if e.open() && e.halt != nil {
			e.halt(hard)
		}
	}
}
