package planexec

import (
	"cmp"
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
	undo    *plan.Action // Of the call that it is about. No parent is told of it.
	then    func(plan.Decision)
	halt    func(hard bool)

	interrupted *call // Set if it is about a call that was interrupted.

	number  int
	asking  int // The effect that is asking; zero if there was nobody to ask.
	alarm   int
	closed  bool
	expired bool
	reply   *plan.Reply // Of an ask that has got one.

	passedUp  bool // The run's parent is to hear of it, or else people are.
	reported  bool // It has.
	announced bool // People hear of it from this run, or from one below that a function has started.
}

// questions is what the run has asked.
type questions struct {
	open    map[string]*question // By id.
	asking  int                  // How many of them are being put to somebody.
	decided []plan.Approval

	interrupted int         // How many of the open ones are about interrupted calls.
	unannounced []*question // This input has left them to people.
}

// inOrder returns the open questions in the order of asking.
func (qs *questions) inOrder() []*question {
	return slices.SortedFunc(maps.Values(qs.open), func(a, b *question) int { return a.number - b.number })
}

// leaveOpen takes the news that there is nobody to ask, and reports whether it was awaited.
func (m *Machine) leaveOpen(id string) bool {
	q := m.questions.open[id]
	if q == nil || q.asking == 0 {
		return false
	}
	q.asking = 0
	m.questions.asking--
	m.passUp(q)
	return true
}

func (m *Machine) register(q *question) {
	q.number = m.effects.nextID()
	q.ID = cmp.Or(q.ID, fmt.Sprintf("%s-q%d", m.Run, q.number))
	if m.questions.open[q.ID] = q; q.Kind == plan.WaitInterrupted {
		m.questions.interrupted++
	}
}

func (m *Machine) ask(q *question) {
	m.register(q)
	if q.timeout > 0 {
		q.Expires = cmp.Or(q.Expires, m.clock.now.Add(q.timeout))
		deadline, set := q.subject, m.setAlarm
		if deadline.Kind = aboutDeadline; q.Kind == plan.WaitAsk {
			set = m.setWaitAlarm
		}
		q.alarm = set(q.Expires, deadline, func() { m.expire(q) })
	}
	m.pose(q)
}

func (m *Machine) expire(q *question) {
	q.expired = true
	m.settle(q, plan.Decision{Reason: "no answer within " + value.FormatDuration(q.timeout), By: "timeout"})
}

func (m *Machine) pose(q *question) {
	request, _ := q.events()
	q.asking = m.effects.nextID()
	m.questions.asking++
	m.effects.add(q.asking, &Ask{Request: q.ID, subject: q.subject, Event: Emit{Name: request, Payload: q.payload, Fields: func() map[string]any {
		fields := q.fields()
		if fields["id"], fields["question"] = q.ID, q.Question; q.Deciders != nil {
			fields["deciders"] = q.Deciders.Data()
		}
		if q.undo != nil {
			fields["compensate"] = plan.Plain((&plan.Step{Compensate: q.undo}).Data()["compensate"])
		}
		return fields
	}}})
}

func (q *question) events() (request, response string) {
	switch q.Kind {
	case plan.WaitPlan:
		return bus.PlanApprovalRequest, bus.PlanApprovalResponse
	case plan.WaitAsk:
		return bus.StepAskRequest, bus.StepAskResponse
	}
	return bus.ToolApprovalRequest, bus.ToolApprovalResponse
}

func (m *Machine) decide(d *Decided) bool {
	q := m.questions.open[d.Request]
	if q == nil {
		return false
	}
	if q.Deciders.Admit(d.Person) != nil {
		return m.leaveOpen(d.Request)
	}
	if q.Kind == plan.WaitAsk && d.Approved {
		if d.Values == nil {
			return m.leaveOpen(d.Request) // A yes is no reply.
		}
		q.reply = &plan.Reply{Values: d.Values, By: d.By, Person: d.Person}
	}
	m.settle(q, d.Decision)
	return true
}

func (m *Machine) settle(q *question, d plan.Decision) {
	m.drop(q)
	m.questions.decided = append(m.questions.decided, plan.Approval{Wait: q.Wait, Decision: d, Time: m.clock.now, Reply: q.reply})
	if _, response := q.events(); q.Kind != plan.WaitInterrupted {
		m.emit(response, func() map[string]any {
			fields := value.Fields(map[string]any{"id": q.ID, "step": q.Step, "approved": d.Approved, "reason": d.Reason, "by": d.By, "child": q.Child})
			if q.reply != nil {
				fields["values"] = q.reply.Values
			}
			return fields
		})
	}
	q.then(d)
}

// drop closes a question, answered or not.
func (m *Machine) drop(q *question) {
	if q.Kind == plan.WaitInterrupted && !q.closed {
		m.questions.interrupted--
	}
	q.closed = true
	delete(m.questions.open, q.ID)
	m.effects.withdraw(q.alarm)
	if q.reported {
		m.told.closed = append(m.told.closed, q.ID)
	}
	if q.asking != 0 {
		m.questions.asking--
		m.effects.add(q.asking, &Stop{})
	}
}

// refusal words a refused question, as in "the plan was refused by ann: not today".
func refusal(subject string, d plan.Decision) string {
	text := subject + " was refused"
	if d.By != "" && d.By != "timeout" {
		text += " by " + d.By
	}
	return withReason(text, d.Reason)
}
