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
	timeout time.Duration
	fields  func() map[string]any // What the request's event says of its subject.
	payload any
	then    func(plan.Decision)
	halt    func(hard bool)

	doubted *call // Set if it is about a call that was interrupted.

	number int
	asking int // The effect that is asking; zero if there was nobody to ask.
	alarm  int
	closed bool
}

func (m *Machine) register(q *question) {
	q.number = m.nextID()
	q.ID = fmt.Sprintf("%s-q%d", m.Run, q.number)
	m.questions[q.ID] = q
}

func (m *Machine) ask(q *question) {
	m.register(q)
	if q.timeout > 0 {
		q.Expires = m.now.Add(q.timeout)
		q.alarm = m.setAlarm(q.Expires, func() { m.expire(q) })
	}
	m.pose(q)
}

func (m *Machine) expire(q *question) {
	m.settle(q, plan.Decision{Reason: "no answer within " + value.FormatDuration(q.timeout), By: "timeout"})
}

func (m *Machine) pose(q *question) {
	request, _ := q.events()
	q.asking = m.nextID()
	m.asking++
	m.effects = append(m.effects, Effect{q.asking, &Ask{q.ID, Emit{Name: request, Payload: q.payload, Fields: func() map[string]any {
		fields := q.fields()
		fields["id"], fields["question"] = q.ID, q.Question
		return fields
	}}}})
}

func (q *question) events() (request, response string) {
	if q.Kind == plan.WaitPlan {
		return bus.PlanApprovalRequest, bus.PlanApprovalResponse
	}
	return bus.ToolApprovalRequest, bus.ToolApprovalResponse
}

// openQuestions returns them in the order of asking.
func (m *Machine) openQuestions() []*question {
	return slices.SortedFunc(maps.Values(m.questions), func(a, b *question) int { return a.number - b.number })
}

func (m *Machine) decide(d *Decided) bool {
	q := m.questions[d.Request]
	if q != nil {
		m.settle(q, d.Decision)
	}
	return q != nil
}

func (m *Machine) leaveOpen(id string) bool {
	q := m.questions[id]
	if q == nil || q.asking == 0 {
		return false
	}
	q.asking = 0
	m.asking--
	return true
}

func (m *Machine) settle(q *question, d plan.Decision) {
	m.drop(q)
	m.approvals = append(m.approvals, plan.Approval{Wait: q.Wait, Decision: d, Time: m.now})
	if _, response := q.events(); q.doubted == nil {
		m.emit(response, func() map[string]any {
			return value.Fields(map[string]any{"id": q.ID, "step": q.Step, "approved": d.Approved, "reason": d.Reason, "by": d.By})
		})
	}
	q.then(d)
}

// drop closes a question, answered or not.
func (m *Machine) drop(q *question) {
	q.closed = true
	delete(m.questions, q.ID)
	m.withdraw(q.alarm)
	if q.asking != 0 {
		m.asking--
		m.effects = append(m.effects, Effect{q.asking, &Stop{}})
	}
}

func (m *Machine) waiting() bool { return m.working == 0 && len(m.questions) > 0 }

// restIfWaiting ends the turn when all that is left is questions with nobody to ask.
func (m *Machine) restIfWaiting() {
	if m.waiting() && m.asking == 0 && !m.resting {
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
