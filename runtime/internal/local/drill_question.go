package local

import (
	"github.com/nexus/nexus/runtime/internal/fault"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// ask puts a question to the test, unless it is refused or nobody is to answer it in time.
func (w *drilledTask) ask(op *planexec.Ask) {
	r := w.run
	r.mu.Lock()
	question, alarm := r.machine.Question(op.Request)
	mayExpire := alarm != 0 || r.machine.Traits(w.about.Step).RacesSleep
	r.mu.Unlock()
	kinds := []fault.Kind{fault.Reject}
	if mayExpire {
		kinds = append(kinds, fault.Expires)
	}
	asker := w.drilled
	if question.Child != "" { // It has had its chances there.
		w.locked(func() { asker = w.known(question.Child) })
	}
	fate, first := asker.meetOnce(op.Request, w.point, w.orCancel(kinds...)...)
	answer := func(fact planexec.Fact) {
		w.work(func() {
			if r.program.Publish(w.ctx, &op.Event); fact != nil {
				r.post(w.ID, fact)
			}
		})
	}
	switch {
	case fate == fault.Reject:
		answer(refusal(question))
	case fate == fault.Expires && alarm == 0:
		answer(&planexec.Unanswered{Request: op.Request})
	case fate == fault.Expires: // If it were left unanswered, the run would rest before its deadline.
		answer(nil)
		w.until(question.Expires, func() { r.post(alarm, &planexec.Woke{}) })
	case fate == fault.Cancel && first:
		w.cancel()
		w.await()
	default:
		w.start()
	}
}

// refusal is that of somebody who may decide.
func refusal(question plan.Wait) *planexec.Decided {
	decision := plan.Decision{By: byDrill}
	if deciders := question.Deciders; deciders != nil {
		decision.Person = &plan.Person{Name: byDrill, Groups: deciders.By}
	}
	return &planexec.Decided{Request: question.ID, Decision: decision}
}
