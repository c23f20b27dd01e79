package planexec

import (
	"maps"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// A question that nobody has answered in a child is asked again by its parent, under the same id.
// So whatever answers the questions of a run answers those of its family.

func (ch *child) takeQuestions(r *Report) {
	closed := r.Closed
	if r.Standing == Ended {
		closed, ch.unasked = slices.Sorted(maps.Keys(ch.questions)), nil
	}
	for _, id := range closed {
		if q := ch.questions[id]; q != nil {
			delete(ch.questions, id)
			ch.m.drop(q)
		}
	}
	ch.unasked = append(slices.DeleteFunc(ch.unasked, func(q OpenQuestion) bool { return slices.Contains(closed, q.ID) }), r.Opened...)
}

func (ch *child) askUnasked() {
	unasked := ch.unasked
	ch.unasked = nil
	for _, open := range unasked {
		ch.askFor(open)
	}
}

func (ch *child) askFor(open OpenQuestion) {
	q := &question{
		Wait:    plan.Wait{ID: open.ID, Child: open.Run, Kind: open.Kind, Question: open.Text, Step: open.Step, Item: open.Item, ItemName: open.ItemName, Ask: open.Ask, Deciders: open.Deciders},
		subject: Subject{Kind: aboutQuestion, Step: open.Step, Item: open.Item}, timeout: open.Timeout, halt: func(bool) {}, announced: open.Announced,
	}
	if open.Expires != 0 {
		q.Expires = time.UnixMicro(open.Expires)
	}
	if open.Plan != nil {
		q.payload = open.Plan
	}
	q.fields = func() map[string]any {
		fields := map[string]any{"child": open.Run}
		if maps.Copy(fields, open.Fields); open.Plan != nil {
			fields["plan"] = open.Plan.Data()
		}
		return fields
	}
	q.then = func(d plan.Decision) {
		delete(ch.questions, q.ID)
		answer := &Decided{Request: q.ID, Decision: d}
		if q.reply != nil {
			answer.Values = q.reply.Values
		}
		if q.expired {
			ch.order(Order{Expire: q.ID})
		} else {
			ch.order(Order{Answer: answer})
		}
	}
	if ch.questions == nil {
		ch.questions = map[string]*question{}
	}
	if ch.questions[q.ID] = q; q.Kind == plan.WaitInterrupted {
		ch.m.register(q)
		ch.m.passUp(q)
	} else {
		ch.m.ask(q)
	}
}

// ofChild reports whether the question is asked for a run below this one.
func (q *question) ofChild() bool { return q.Child != "" }

// passUp has the parent, or else people, told of a question that nobody here answers.
func (m *Machine) passUp(q *question) {
	if q.passedUp {
		return
	}
	if q.passedUp = true; m.Parent != nil {
		m.told.opened = append(m.told.opened, q)
	}
	if !m.isChildStep() && !q.announced {
		q.announced, m.questions.unannounced = true, append(m.questions.unannounced, q)
	}
}

func (q *question) forParent(run string) OpenQuestion {
	open := OpenQuestion{ID: q.ID, Run: run, Kind: q.Kind, Text: q.Question, Step: q.Step, Item: q.Item, ItemName: q.ItemName, Timeout: q.timeout, Ask: q.Ask}
	if open.Announced, open.Deciders = q.announced, q.Deciders; q.ofChild() {
		open.Run = q.Child
	}
	if !q.Expires.IsZero() {
		open.Expires = q.Expires.UnixMicro()
	}
	if q.fields != nil {
		open.Fields = q.fields()
	}
	if open.Plan, _ = q.payload.(*plan.Plan); open.Plan != nil {
		delete(open.Fields, "plan")
	}
	return open
}
