package planexec

import (
	"fmt"
	"time"
)

// Subject names what an effect or a question is about. Their ids are only counts, so a machine that
// did things in another order would give a stored answer to the wrong step. It checks the subject.
type Subject struct {
	Kind    SubjectKind `json:"kind"`
	Step    string      `json:"step,omitzero"`    // Left out of an answer if it holds a secret, which may change.
	Item    int         `json:"item,omitzero"`    // Or the number of a later round.
	Attempt int         `json:"attempt,omitzero"` // Of a call, or the number of a replan.
	Undoing bool        `json:"undoing,omitzero"`
}

// SubjectKind is stored, so each keeps its word.
type SubjectKind string

const (
	aboutPlan     SubjectKind = "plan"
	aboutWhen     SubjectKind = "when"
	aboutGates    SubjectKind = "gates"
	aboutCall     SubjectKind = "call"
	aboutResult   SubjectKind = "result"
	aboutModel    SubjectKind = "model"
	aboutQuestion SubjectKind = "question"
	aboutDelay    SubjectKind = "delay"
	aboutDeadline SubjectKind = "deadline"
	aboutWait     SubjectKind = "wait"
	aboutSignal   SubjectKind = "signal"
	aboutChild    SubjectKind = "child"
)

func (c *Call) subject(kind SubjectKind) Subject {
	return Subject{Kind: kind, Step: c.Step, Item: c.Item, Attempt: c.Attempt, Undoing: c.Undoing}
}

// Fits reports whether an answer that names s can be the answer about another subject.
// The answers that the first rules stored name nothing, and fit all.
func (s Subject) Fits(asked Subject) bool {
	if s.Step == "" {
		asked.Step = ""
	}
	return s.Kind == "" || s == asked
}

func (s Subject) String() string {
	if s.Kind == "" {
		return "nothing"
	}
	text := "the " + string(s.Kind)
	if s.Undoing {
		text += " of the compensation"
	}
	if s.Item > 0 && s.Kind == aboutPlan {
		text += fmt.Sprintf(" of round %d", s.Item)
	} else if s.Item > 0 {
		text += fmt.Sprintf(" of item %d", s.Item)
	}
	if s.Step != "" {
		text += fmt.Sprintf(" of step %q", s.Step)
	}
	if s.Attempt > 0 {
		text += fmt.Sprintf(" (attempt %d)", s.Attempt)
	}
	return text
}

// NewInput returns a fact as the machine's next input, with the subject that it answers, if any.
// Its time is as exact as it is stored, so that a replay decides alike.
func (m *Machine) NewInput(at time.Time, effect int, fact Fact) Input {
	return Input{At: time.UnixMicro(at.UnixMicro()), Effect: effect, About: m.Awaited(effect, fact), Fact: fact}
}

// Awaited returns the subject that the machine would take the fact to be about.
func (m *Machine) Awaited(effect int, fact Fact) Subject {
	var q *question
	switch fact := fact.(type) {
	case *Decided:
		q = m.questions.open[fact.Request]
	case *Unanswered:
		q = m.questions.open[fact.Request]
	case *Resumed:
		if fact.Answer != nil {
			q = m.questions.open[fact.Answer.Request]
		}
	}
	if q != nil {
		return q.subject
	} else if w := m.effects.pending[effect]; w != nil {
		return w.op.Subject()
	}
	return Subject{}
}

func (m *Machine) fits(in Input) bool { return in.About.Fits(m.Awaited(in.Effect, in.Fact)) }
