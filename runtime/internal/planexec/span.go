package planexec

import (
	"cmp"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// SpanKey names a part of a run that only the machine sees whole: the run itself, a step, or an
// attempt of a model step. It follows from the inputs, so it is the same in every process.
type SpanKey struct {
	Reopening     int // How often the run had been carried on after an end.
	Graph         int // How many graphs the run had made, since a step may run in several.
	Step          string
	Item, Attempt int
}

// Parent returns the key of the part that k is within. The zero key is the outermost.
func (k SpanKey) Parent() SpanKey {
	switch {
	case k.Attempt > 0:
		return SpanKey{Reopening: k.Reopening, Graph: k.Graph, Step: k.Step}
	case k.Step != "":
		return SpanKey{Reopening: k.Reopening}
	}
	return SpanKey{}
}

// Span is such a part, once it has ended. No decision depends on it.
type Span struct {
	SpanKey
	Began, Ended time.Time
	Status       plan.Status // Of a run or a step.
	Rollback     string      // Of a run.
	Failure      Failure     // Of an attempt.
	Error        string
}

// spans is what the machine knows for the sake of a trace.
type spans struct {
	reopenings, graphs int
	reopened           time.Time
	wanted             bool
	ended              []Span
}

// KeepSpans has the machine keep the spans that end from now on, for [Machine.TakeSpans].
func (m *Machine) KeepSpans() { m.spans.wanted, m.spans.ended = true, nil }

// TakeSpans returns those that have ended since its last call.
func (m *Machine) TakeSpans() (ended []Span) {
	ended, m.spans.ended = m.spans.ended, nil
	return ended
}

// SpanOf returns the part of the run that an effect belongs to. A compensation outlasts its step, and a
// step that gets no further than its gates may never end, so those belong to the run.
func (m *Machine) SpanOf(effect int) SpanKey {
	if w := m.effects.pending[effect]; w != nil {
		switch about := w.op.Subject(); {
		case about.Step == "" || about.Undoing:
		case w.call != nil && w.call.Origin == FromModel:
			return m.stepKey(about.Step, about.Item, w.call.job.call.Attempt)
		case about.Kind == aboutModel:
			return m.stepKey(about.Step, about.Item, cmp.Or(w.op.(*Complete).During, about.Attempt))
		case about.Kind == aboutCall || about.Kind == aboutChild:
			return m.stepKey(about.Step, 0, 0)
		}
	}
	return SpanKey{Reopening: m.spans.reopenings}
}

func (m *Machine) stepKey(step string, item, attempt int) SpanKey {
	return SpanKey{m.spans.reopenings, m.spans.graphs, step, item, attempt}
}

func (m *Machine) keepSpan(s Span) {
	if m.spans.wanted {
		s.Began, s.Ended = cmp.Or(s.Began, m.clock.now), m.clock.now
		m.spans.ended = append(m.spans.ended, s)
	}
}

func (m *Machine) endSpan() {
	s := Span{SpanKey: m.SpanOf(0), Began: cmp.Or(m.spans.reopened, m.clock.began), Status: m.finalStatus(), Rollback: m.work.rollback()}
	if v := m.end.verdict; v != nil {
		s.Error = v.err
	}
	m.keepSpan(s)
}

func (s *step) endSpan() {
	if !s.kept() {
		s.m.keepSpan(Span{SpanKey: s.m.stepKey(s.ID, 0, 0), Began: s.began, Status: s.status, Error: s.err})
	}
}

// endSpan ends the call's attempt if that is a step's conversation, and is going on.
func (c *call) endSpan(failure Failure, err string) {
	if t := cmp.Or(c.conversation, c.agent); t != nil && c.Origin == FromStep && !t.since.IsZero() {
		c.m.keepSpan(Span{SpanKey: c.m.stepKey(c.Step, c.Item, c.Attempt), Began: t.since, Failure: failure, Error: err})
		t.since = time.Time{}
	}
}
