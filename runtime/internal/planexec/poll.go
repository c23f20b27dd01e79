package planexec

import (
	"fmt"
	"strconv"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// poll is the tries of a call that is repeated until its output is true.
type poll struct {
	*plan.Poll
	tries int    // How many have said "not yet".
	key   string // Of the latest of those.
}

// tryKey returns the idempotency key of the work's next try.
func (m *Machine) tryKey(w *work) string {
	if w.tries == 0 {
		return m.key(w, "")
	}
	return m.key(w, "-t"+strconv.Itoa(w.tries+1))
}

// betweenTries reports whether the call is a poll whose next try has not begun.
func (c *call) betweenTries() bool { return c.poll != nil && c.spare == c.Attempt && !c.uncertain }

// lastKey returns the key of the call's latest attempt.
func (c *call) lastKey() string {
	if c.betweenTries() {
		return c.poll.key
	}
	return c.Key
}

// notYet takes a try whose output is false.
func (c *call) notYet() {
	p, s := c.poll, c.job.step
	p.tries, p.key = p.tries+1, c.Key
	// Each try is a call of its own: it has all of the policy's attempts, and a key that no cache has an answer for.
	c.spare, c.uncertain, c.lastError = c.Attempt, false, ""
	c.job.work.tries++
	c.Key = c.m.tryKey(c.job.work)
	if c.agent, c.job.changed = nil, false; c.conversation != nil {
		c.conversation = &conversation{call: c, task: s.Model, files: c.conversation.files}
	}
	if s.dismissed {
		c.lastError = errCancelled
	}
	if s.graph.halted || s.dismissed || s.lost {
		c.abandon()
		return
	}
	next, deadline := c.m.clock.now.Add(p.Every), c.deadline(p.Timeout)
	giveUp := func() {
		c.then(c, ending{err: fmt.Sprintf("it was not ready within %s, at try %d", value.FormatDuration(p.Timeout), p.tries)})
	}
	switch {
	case deadline.IsZero() || !next.After(deadline):
		c.newWait(plan.Wait{Kind: plan.WaitPoll, Next: next, Expires: deadline}).until(next, c.invokeInSlot)
	case deadline.After(c.m.clock.now):
		c.newWait(plan.Wait{Kind: plan.WaitPoll, Expires: deadline}).until(deadline, giveUp)
	default:
		giveUp()
	}
}
