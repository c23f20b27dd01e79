package planexec

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// question is something that only a person, or a handler in their place, can decide.
type question struct {
	plan.Wait
	subject Subject
	timeout time.Duration
	fields  func() map[string]any // What the request's event says of its subject.
	payload any
	then    func(plan.Decision)
	halt    func(hard bool)

	interrupted *call // Set if it is about a call that was interrupted.

	number int
	asking int // The effect that is asking; zero if there was nobody to ask.
	alarm  int
	closed bool
}

// questions is what the run has asked.
type questions struct {
	open    map[string]*question // By id.
	asking  int                  // How many of them are being put to somebody.
	decided []plan.Approval
}

// inOrder returns the open questions in the order of asking.
func (qs *questions) inOrder() []*question {
	return slices.SortedFunc(maps.Values(qs.open), func(a, b *question) int { return a.number - b.number })
}

// leaveOpen takes the news that there is nobody to ask, and reports whether it was awaited.
func (qs *questions) leaveOpen(id string) bool {
	q := qs.open[id]
	if q == nil || q.asking == 0 {
		return false
	}
	q.asking = 0
	qs.asking--
	return true
}

func (m *Machine) register(q *question) {
	q.number = m.effects.nextID()
	q.ID = fmt.Sprintf("%s-q%d", m.Run, q.number)
	m.questions.open[q.ID] = q
}

func (m *Machine) ask(q *question) {
	m.register(q)
	if q.timeout > 0 {
		q.Expires = m.clock.now.Add(q.timeout)
		deadline := q.subject
		deadline.Kind = aboutDeadline
		q.alarm = m.setAlarm(q.Expires, deadline, func() { m.expire(q) })
	}
	m.pose(q)
}

func (m *Machine) expire(q *question) {
	m.settle(q, plan.Decision{Reason: "no answer within " + value.FormatDuration(q.timeout), By: "timeout"})
}

func (m *Machine) pose(q *question) {
	request, _ := q.events()
	q.asking = m.effects.nextID()
	m.questions.asking++
	m.effects.add(q.asking, &Ask{Request: q.ID, subject: q.subject, Event: Emit{Name: request, Payload: q.payload, Fields: func() map[string]any {
		fields := q.fields()
		fields["id"], fields["question"] = q.ID, q.Question
		return fields
	}}})
}

func (q *question) events() (request, response string) {
	if q.Kind == plan.WaitPlan {
		return bus.PlanApprovalRequest, bus.PlanApprovalResponse
	}
	return bus.ToolApprovalRequest, bus.ToolApprovalResponse
}

func (m *Machine) decide(d *Decided) bool {
	q := m.questions.open[d.Request]
	if q != nil {
		m.settle(q, d.Decision)
	}
	return q != nil
}

func (m *Machine) settle(q *question, d plan.Decision) {
	m.drop(q)
	m.questions.decided = append(m.questions.decided, plan.Approval{Wait: q.Wait, Decision: d, Time: m.clock.now})
	if _, response := q.events(); q.interrupted == nil {
		m.emit(response, func() map[string]any {
			return value.Fields(map[string]any{"id": q.ID, "step": q.Step, "approved": d.Approved, "reason": d.Reason, "by": d.By})
		})
	}
	q.then(d)
}

// drop closes a question, answered or not.
func (m *Machine) drop(q *question) {
	q.closed = true
	delete(m.questions.open, q.ID)
	m.effects.withdraw(q.alarm)
	if q.asking != 0 {
		m.questions.asking--
		m.effects.add(q.asking, &Stop{})
	}
}

func (m *Machine) waiting() bool { return m.effects.working == 0 && len(m.questions.open) > 0 }

// restIfWaiting ends the turn when all that is left is questions with nobody to ask.
func (m *Machine) restIfWaiting() {
	if m.waiting() && m.questions.asking == 0 && !m.resting {
		m.closeTurn()
	}
}

// refusal words a refused question, as in "the plan was refused by ann: not today".
func refusal(subject string, d plan.Decision) string {
	text := subject + " was refused"
	if d.By != "" && d.By != "timeout" {
		text += " by " + d.By
	}
	if d.Reason != "" {
		text += ": " + d.Reason
	}
	return text
}
