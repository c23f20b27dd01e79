package planexec

import (
	"cmp"
	"fmt"
	"time"

	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/internal/waitfor"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// bindAwait returns what a step waits for, with its bindings resolved and checked.
func (j *job) bindAwait(a *plan.Await) (*plan.Await, error) {
	bound, err := binding.Bind(a.Bindable(), j.lookup)
	if err != nil {
		return nil, err
	}
	switch parts := bound.([]any); a.Kind() {
	case plan.WaitSleep:
		_, err = waitfor.End(parts[0], j.step.m.clock.now)
		return &plan.Await{Sleep: parts[0]}, err
	case plan.WaitSignal:
		name, err := waitfor.Name(parts[1])
		return &plan.Await{Signal: name}, err
	case plan.WaitAsk:
		question, _ := parts[2].(string)
		return &plan.Await{Ask: &plan.Ask{Question: cmp.Or(question, "Which values?"), Returns: a.Ask.Returns, Deciders: a.Ask.Deciders}}, nil
	case plan.AwaitHold:
		return &plan.Await{Hold: &plan.Lock{Name: parts[3]}}, nil
	}
	return a, nil
}

// await makes the one attempt of a step that waits in the place of an action.
func (c *call) await() {
	c.Attempt++
	c.job.attempt(c.Attempt)
	switch c.awaited.Kind() {
	case plan.WaitSleep:
		c.sleep()
	case plan.WaitSignal:
		c.awaitSignal()
	case plan.WaitAsk:
		c.askForValues()
	case plan.AwaitHold:
		c.hold()
	default:
		c.succeed(map[string]any{"by": c.approval.By, "reason": c.approval.Reason})
	}
}

func (c *call) succeed(output any) { c.then(c, ending{outcome: outcome{output: output}}) }

// giveUp fails a call whose timeout has passed, as in "no answer within 1h".
func (c *call) giveUp(what string) {
	c.then(c, ending{err: what + " within " + value.FormatDuration(c.Action.Timeout)})
}

func (c *call) sleep() {
	end, _ := waitfor.End(c.awaited.Sleep, c.began()) // It has been checked.
	then := func() { c.succeed(true) }
	if deadline := c.deadline(c.Action.Timeout); !deadline.IsZero() && deadline.Before(end) {
		end, then = deadline, func() { c.giveUp("it did not end") }
	}
	if end.Before(c.m.clock.now) {
		end = c.m.clock.now
	}
	c.newWait(plan.Wait{Kind: plan.WaitSleep, Expires: end}).until(end, then)
}

func (c *call) awaitSignal() {
	w := c.newWait(plan.Wait{Kind: plan.WaitSignal, Signal: c.awaited.Signal.(string), Expires: c.deadline(c.Action.Timeout)})
	w.until(w.Expires, func() { c.giveUp(fmt.Sprintf("no signal %q", w.Signal)) })
	w.listenFor(func(s *Signalled) {
		switch {
		case s.Error != "":
			c.then(c, ending{err: s.Error})
		case s.Value == nil:
			c.succeed(true)
		default:
			c.succeed(s.Value)
		}
	})
}

func (c *call) newAsk(ask *plan.Ask, timeout time.Duration) *question {
	text, _ := ask.Question.(string)
	q := &question{Wait: plan.Wait{Kind: plan.WaitAsk, Question: text, Ask: ask, Deciders: ask.Deciders.In(c.m.StartedBy)}, timeout: timeout}
	c.place(q)
	q.fields = func() map[string]any { return eventFields(q.Wait) }
	return q
}

func (c *call) askForValues() {
	q := c.newAsk(c.awaited.Ask, c.Action.Timeout)
	q.Expires = c.deadline(c.Action.Timeout)
	c.put(q, func(d plan.Decision) {
		if q.expired {
			c.giveUp("no answer")
		} else if d.Approved {
			c.succeed(q.reply.Values)
		} else {
			c.refused(d)
		}
	})
}
