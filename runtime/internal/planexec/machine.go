// Package planexec is the state machine of one run: inputs go in, effects come out.
//
// It has no I/O, clock, randomness or goroutine, and does not depend on the order of maps, so the
// same inputs always give the same effects. A driver performs the effects and feeds back their
// outcomes. The work for an input is proportional to what that input changes.
//
//	idle → planning → [awaiting_approval] → executing → synthesizing → idle
//	          ▲                                │
//	          └──── step failed, replans left ─┤
//	                                           └─ gave up or cancelled → [compensating] → idle
package planexec

import (
	"maps"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

type phase string

const (
	idle             phase = "idle"
	planning         phase = "planning"
	awaitingApproval phase = "awaiting_approval"
	executing        phase = "executing"
	synthesizing     phase = "synthesizing"
	compensating     phase = "compensating"
)

// Machine is one run. Its zero value awaits [Started].
type Machine struct {
	Started
	FirstPlan *plan.Plan // Nil until a planner has given one.

	now     time.Time
	began   time.Time
	ended   time.Time // Zero until the run has ended; waiting for a person is no end.
	phase   phase
	resting bool // End is the latest effect.
	closing bool // The outcome is settled: only the answer, the rollback and finally are left.

	effects   []Effect
	lastID    int
	pending   map[int]*waiter
	working   int // How many of the pending effects are work, not waiting.
	questions map[string]*question
	asking    int // How many of them are being put to somebody.
	approvals []plan.Approval
	clock     clock

	planner     string
	replans     int
	request     *Plan            // The latest.
	plan        *plan.Plan       // The latest to be executed.
	planFor     *plan.Replan     // What that plan was an answer to.
	steps       *graph           // That plan's.
	proposed    *plan.Plan       // The answer to the latest request.
	byModel     bool             // The latest plan took a model call.
	callsBefore int              // How many there had been at the latest request.
	carried     map[string]*step // Settled before a resume.
	restarting  bool
	graph       *graph // The steps that are running, or ran last.
	roster      roster
	outputs     map[string]*outcome
	ledger      ledger
	undos       []func() // Each begins a batch of compensations. The first has begun.
	verdict     *verdict // Nil while all is well.
	answer      string
	synthesis   int // The effect.
	usage       model.Usage
	skills      []model.Skill
	took        time.Duration // By the effect that has just been answered.
	rolledBack  bool

	outcomeSoFar *plan.Result // What the finally steps are told.
}

// waiter is the machine's side of a pending effect.
type waiter struct {
	op      Op
	call    *call // Set if op is its Invoke.
	unbegun bool  // That Invoke has been Deferred.
	since   time.Time
	passive bool            // It waits for a person or a deadline.
	take    func(Fact) bool // Reports whether the fact is one that answers op.
	halt    func(hard bool) // Called when nothing new may start or, if hard, when all must stop.
}

func (w *waiter) inFlight() bool { return w != nil && w.call != nil && !w.unbegun }

// Apply takes one input, and returns the effects to perform, in order. They are valid until the
// next call. It reports false, and changes nothing, for an input that it has no use for, such as
// the late answer to an effect that it has given up on.
func (m *Machine) Apply(in Input) (effects []Effect, taken bool) {
	before := m.now
	if m.effects = m.effects[:0]; in.At.After(m.now) {
		m.now = in.At
	}
	if !m.take(in, before) {
		m.now = before
		return nil, false
	}
	m.schedule()
	m.keepTime()
	m.restIfWaiting()
	return m.effects, true
}

func (m *Machine) take(in Input, before time.Time) bool {
	if started, ok := in.Fact.(*Started); ok && m.pending == nil {
		m.start(started)
		return true
	}
	if resumed, ok := in.Fact.(*Resumed); ok && m.pending != nil && m.Check(resumed) == nil {
		m.resume(resumed, before)
		return true
	}
	if m.pending == nil || m.resting {
		return false
	}
	switch fact := in.Fact.(type) {
	case *Cancelled:
		m.cancel(fact.Reason)
		return true
	case *Spent:
		m.usage = m.usage.Plus(fact.Usage)
		return true
	case *Learned:
		m.skills = append(slices.DeleteFunc(slices.Clone(m.skills), func(s model.Skill) bool { return s.Name == fact.Name }), fact.Skill)
		return true
	case *Decided:
		return m.decide(fact)
	case *Unanswered:
		return m.leaveOpen(fact.Request)
	}
	w := m.pending[in.Effect]
	if w.inFlight() {
		switch in.Fact.(type) {
		case *Deferred:
			w.unbegun = true
			return true
		case *Lost:
			m.forget(in.Effect)
			m.repeatIfSafe(w.call.interrupt())
			return true
		}
	}
	return w != nil && w.take(in.Fact)
}

func (m *Machine) start(started *Started) {
	m.Started, m.began, m.phase = *started, m.now, idle
	m.pending, m.questions, m.outputs = map[int]*waiter{}, map[string]*question{}, map[string]*outcome{}
	if m.Queued {
		m.resting, m.effects = true, append(m.effects, Effect{Op: &End{m.Result()}})
	} else {
		m.begin(nil)
	}
}

// begin opens the run's first turn. One that is cancelled in the queue has no finally steps to run.
func (m *Machine) begin(cancel *Cancelled) {
	m.Queued = false
	m.emit(bus.Input, func() map[string]any { return map[string]any{"goal": m.Intent.Goal, "context": m.Intent.Context} })
	if m.openTurn(); cancel == nil {
		m.requestPlan(nil, nil)
		return
	}
	m.verdict = cancellation(cancel.Reason)
	m.end()
}

// await asks for an effect, and has its answer passed to then.
func await[F Fact](m *Machine, op Op, then func(F), halt func(hard bool)) (id int) {
	id = m.nextID()
	m.pending[id] = &waiter{op: op, since: m.now, halt: halt, take: func(fact Fact) bool {
		answer, ok := fact.(F)
		if ok {
			m.took = m.now.Sub(m.pending[id].since)
			m.forget(id)
			then(answer)
		}
		return ok
	}}
	m.working++
	m.effects = append(m.effects, Effect{id, op})
	return id
}

func (m *Machine) nextID() int {
	m.lastID++
	return m.lastID
}

// setAlarm has ring called at a deadline. Waiting for one does not count as work.
func (m *Machine) setAlarm(at time.Time, ring func()) (id int) {
	id = await(m, &Sleep{Until: at}, func(*Woke) { ring() }, nil)
	m.pending[id].passive = true
	m.working--
	return id
}

// withdraw stops an effect, if it is pending, and ignores its answer.
func (m *Machine) withdraw(id int) {
	if m.forget(id) {
		m.effects = append(m.effects, Effect{id, &Stop{}})
	}
}

func (m *Machine) forget(id int) bool {
	w := m.pending[id]
	if w != nil && !w.passive {
		m.working--
	}
	delete(m.pending, id)
	return w != nil
}

// halt keeps anything new from starting and, if hard, stops what has started.
func (m *Machine) halt(hard bool) {
	// Stopping one thing may start the rollback, which must not be stopped in its turn.
	questions, ids := m.openQuestions(), slices.Sorted(maps.Keys(m.pending))
	if g := m.graph; g != nil && !g.final {
		g.halt(hard)
	}
	for _, q := range questions {
		if !q.closed {
			q.halt(hard)
		}
	}
	for _, id := range ids {
		if w := m.pending[id]; w != nil && w.halt != nil {
			w.halt(hard)
		}
	}
}

func (m *Machine) enter(next phase) {
	if m.phase != next {
		m.phase = next
		m.emit(bus.Status, func() map[string]any { return map[string]any{"phase": string(next)} })
	}
}

func (m *Machine) emit(name string, fields func() map[string]any) {
	m.effects = append(m.effects, Effect{Op: &Emit{Name: name, Fields: fields}})
}
