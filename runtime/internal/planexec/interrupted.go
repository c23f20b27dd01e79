package planexec

import (
	"fmt"

	"github.com/nexus/nexus/runtime/plan"
)

const errInterrupted = "it was interrupted"

// repeatable reports whether the call may be made again when nobody knows how it went. A poll is
// made to be repeated.
func (c *call) repeatable() bool { return c.Action.Idempotent || c.Action.ReadOnly || c.poll != nil }

// interrupt takes the news that the call's outcome is lost. Only a person can say what to do: no
// handler is asked, so neither can --yes. Approving tries it again, and refusing skips it.
// It returns that question, or nil if the run is past asking.
func (c *call) interrupt() *question {
	c.uncertain, c.lastError, c.lastTail = true, errInterrupted, nil
	if c.stoppable() && c.job.step.graph.aborted {
		c.abandonInterrupted()
		return nil
	}
	q := &question{Wait: plan.Wait{Kind: plan.WaitInterrupted, Question: c.retryOrSkip()}, interrupted: c}
	c.place(q)
	q.then = func(d plan.Decision) {
		c.countWaiting(-1)
		if d.Approved {
			c.spare++
			c.invokeInSlot()
		} else {
			c.then(c, ending{skipped: true, by: d.By})
		}
	}
	q.halt = func(hard bool) {
		// After another step's failure it stays open: a new plan might well do the same again.
		if hard && c.stoppable() {
			c.giveUpOn(q)
		}
	}
	c.m.register(q)
	c.m.passUp(q)
	c.countWaiting(+1)
	if j := c.job; j != nil && !c.repeatable() {
		j.status, j.step.status = plan.Interrupted, plan.Interrupted
		j.report()
		j.step.report()
	}
	return q
}

// repeatIfSafe makes an interrupted call again, if that needs nobody's word.
func (m *Machine) repeatIfSafe(q *question) {
	if q != nil && !q.closed && !q.ofChild() && q.interrupted.repeatable() {
		m.drop(q)
		q.then(plan.Decision{Approved: true})
	}
}

func (c *call) giveUpOn(q *question) {
	c.m.drop(q)
	if c.countWaiting(-1); q.interrupted != nil {
		c.abandonInterrupted()
	} else {
		c.abandon()
	}
}

func (c *call) retryOrSkip() string {
	subject := fmt.Sprintf("step %q", c.Step)
	if c.Item > 0 {
		subject = fmt.Sprintf("item %d of %s", c.Item, subject)
	}
	if c.job == nil {
		subject = "the compensation of " + subject
	}
	return "Retry or skip " + subject + "? It was interrupted, and may or may not have taken effect."
}
