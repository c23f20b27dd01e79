package planexec

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// call takes an action through the gates, a person's approval and its attempts, in that order.
type call struct {
	Call
	m            *Machine
	job          *job          // Nil for a compensation.
	undoes       *job          // Of a compensation.
	conversation *conversation // Set if it is a model step's own.
	agent        *conversation // Set once it has been delegated to a sub-agent.
	awaited      *plan.Await   // Set if it waits in the place of an action.
	errand       *errand       // Set if a child run does its work.
	poll         *poll
	lock         *lock // Its step's, or the one that it is to hold.
	compensate   *plan.Action
	question     string
	deciders     *plan.Deciders // Of that.
	askTimeout   time.Duration
	replyTimeout time.Duration // Should it be delegated to a person. No default applies.
	then         func(*call, ending)

	effect     int          // The latest.
	asked      *question    // The latest.
	expected   *expectation // The latest.
	rest       func()       // Of an attempt that waits for a slot.
	approval   plan.Decision
	took       time.Duration // By its attempts.
	spare      int           // Attempts that were interrupted, or of earlier tries, which its policy does not count.
	uncertain  bool          // Some attempt may have been done, though it did not succeed.
	lastError  string        // Of the latest attempt that began.
	lastTail   *plan.Tail
	delegation *Delegation // The latest.
	unreported bool        // That has begun, and its tool.result has not been published.
}

// ending is how a call ended. With no err and no flag, it succeeded.
type ending struct {
	outcome
	err       string
	trace     []string
	tail      *plan.Tail
	withheld  bool   // It was done, but its result was vetoed.
	refused   bool   // A person said no.
	abandoned bool   // The run halted.
	skipped   bool   // It was interrupted, and a person said to go on without it.
	by        string // That person.
	fatal     bool   // It fails the step, even if a model has made it.

	attachments []model.Attachment
}

// stoppable reports whether the call gives way when the run halts.
func (c *call) stoppable() bool { return c.job != nil && !c.job.step.graph.final }

// yields reports whether the call gives way before it has begun, or while it waits. A model's is part
// of a step that has begun. A finally step gives way only to its rivals.
func (c *call) yields(hard bool) bool {
	return (c.stoppable() || c.lost()) && (hard || c.Origin != FromModel)
}

func (c *call) screen() {
	if c.conversation != nil || c.awaited != nil || c.errand != nil {
		c.screened(&Screened{}) // The gates see a model's requests and its calls, and a child's calls, and have no say in a wait.
		return
	}
	c.effect = await(c.m, &Screen{c.Call}, c.screened, func(hard bool) {
		if c.yields(hard) {
			c.m.effects.withdraw(c.effect)
			c.abandon()
		}
	})
}

func (c *call) screened(s *Screened) {
	if s.Error != "" {
		c.then(c, ending{err: s.Error})
		return
	}
	if s.Args != nil {
		c.Args = s.Args
	}
	switch {
	case c.deciders != nil:
		c.ask(inTurn(s.Question, append([]Restricted{{c.question, c.deciders}}, s.Restricted...)))
	case c.question != "" || s.Question != "" || s.Restricted != nil:
		c.ask(inTurn(strings.TrimSpace(c.question+" "+s.Question), s.Restricted))
	default:
		c.invoke()
	}
}

// ask puts the first question, and each next one after a yes.
func (c *call) ask(turns []Restricted) {
	q := &question{Wait: plan.Wait{Kind: plan.WaitTool, Question: turns[0].Text, Deciders: turns[0].Deciders.In(c.m.StartedBy)}, timeout: c.askTimeout, undo: c.compensate}
	c.place(q)
	q.fields = func() map[string]any {
		fields := c.Fields()
		if c.awaited != nil {
			fields["tool"] = c.awaited.Kind()
		} else if c.errand != nil {
			fields["tool"], fields["goal"] = "child", c.errand.goal
		}
		return fields
	}
	c.put(q, func(d plan.Decision) {
		switch c.approval = d; {
		case !d.Approved:
			c.refused(d)
		case len(turns) > 1:
			c.ask(turns[1:])
		default:
			c.invokeInSlot()
		}
	})
}

// place says in a question which step and item it is about.
func (c *call) place(q *question) {
	if q.Step, q.Item, q.subject = c.Step, c.Item, c.subject(aboutQuestion); c.Item > 0 {
		q.ItemName = value.Text(cmp.Or(c.job, c.undoes).item)
	}
}

// put has the call wait for the answer to a question.
func (c *call) put(q *question, then func(plan.Decision)) {
	q.then = func(d plan.Decision) {
		c.countWaiting(-1)
		then(d)
	}
	q.halt = func(hard bool) {
		if c.yields(hard) {
			c.giveUpOn(q)
		}
	}
	c.asked = q
	c.m.ask(q)
	c.countWaiting(+1)
}

func (c *call) refused(d plan.Decision) {
	c.reportDelegation(&Returned{Error: refusal("it", d)})
	c.then(c, ending{err: refusal("it", d), refused: true})
}

// countWaiting counts the call among those of its step that only wait, or stops counting it.
func (c *call) countWaiting(change int) {
	if c.job != nil {
		c.job.step.waiting += change
		c.job.step.freeSlotIfWaiting()
	}
}

func (c *call) invokeInSlot() {
	if c.job == nil || c.job.step.hasSlot || c.awaited != nil {
		c.invoke()
	} else {
		c.job.step.queue(c)
	}
}

// carryOnInSlot goes on with an attempt whose step may have given up its slot to ask.
func (c *call) carryOnInSlot(rest func()) {
	c.rest = rest
	c.invokeInSlot()
}

func (c *call) invoke() {
	switch {
	case c.rest != nil:
		rest := c.rest
		c.rest = nil
		rest()
	case c.lock != nil && !c.lock.hold && !c.lock.granted:
		c.takeStepLock()
	case c.awaited != nil:
		c.await()
	case c.errand != nil:
		c.runChild()
	default:
		c.attempt()
	}
}

func (c *call) attempt() {
	if c.poll != nil {
		c.began()
	}
	c.Attempt++
	c.Action.Timeout = cmp.Or(c.Action.Timeout, c.m.Settings.StepTimeout)
	if c.Origin == FromModel {
		c.job.attempt(0) // The step's attempts are not its calls'.
	} else if c.job != nil {
		c.job.attempt(c.Attempt)
	}
	if c.conversation != nil {
		c.conversation.begin()
		return
	}
	c.Series = cmp.Or(c.Series, c.m.effects.lastID+1)
	c.effect = await(c.m, &Invoke{c.Call}, func(r *Returned) {
		if c.took, c.Series = c.took+c.m.effects.took, 0; r.Delegation != nil {
			c.delegate(r.Delegation)
		} else {
			c.returned(r)
		}
	}, func(hard bool) {
		if hard && c.stoppable() {
			// Its answer is still awaited: nothing may be undone while it might be running.
			c.m.effects.add(c.effect, &Stop{})
		}
	})
	c.m.effects.pending[c.effect].call = c
}

func (c *call) returned(r *Returned) {
	c.endSpan(r.Failure, r.Error)
	c.reportDelegation(r)
	c.uncertain = c.uncertain || r.Failure == Unsure || r.Failure == Stopped
	if c.lastError = cmp.Or(r.Error, c.lastError); r.Failure != Unstarted {
		c.lastTail = r.Tail
	}
	switch r.Failure {
	case "", Withheld:
		if got := (outcome{r.Output, r.Cut}); c.poll != nil && r.Failure == "" && !binding.Holds(got.get()) {
			c.notYet()
		} else {
			c.then(c, ending{outcome: got, err: r.Error, withheld: r.Failure == Withheld, attachments: r.Attachments})
		}
	case Unstarted:
		c.Attempt--
		c.abandon()
	case Stopped:
		if c.stoppable() && c.job.step.graph.aborted {
			c.abandon()
		} else {
			c.then(c, ending{err: r.Error, tail: r.Tail}) // Nobody asked it to stop, so it has failed.
		}
	case Transient, Unsure:
		if c.mayRetry() {
			c.backOff()
			return
		}
		fallthrough
	default:
		c.then(c, ending{err: r.Error, trace: r.Trace, tail: r.Tail, fatal: r.Fatal})
	}
}

func (c *call) abandon() {
	c.endSpan(Stopped, "")
	c.reportDelegation(&Returned{Error: errStopped})
	c.then(c, ending{err: c.lastError, tail: c.lastTail, abandoned: true})
}

func (c *call) mayRetry() bool {
	wanted := c.job == nil || !c.job.step.graph.aborted && !c.needless()
	return wanted && c.Action.Retry != nil && c.Attempt-c.spare < c.Action.Retry.Attempts
}

func (c *call) backOff() {
	attempt, err, delay := c.Attempt, c.lastError, backoff(c.Action.Retry, c.Key, c.Attempt-c.spare)
	attempts := c.Action.Retry.Attempts + c.spare
	c.m.emit(bus.StepRetry, func() map[string]any {
		fields := c.Place()
		fields["attempt"], fields["attempts"] = float64(attempt), float64(attempts)
		fields["error"], fields["delay"] = err, delay.Seconds()
		return fields
	})
	c.m.effects.delays++
	c.effect = await(c.m, &Sleep{Until: c.m.clock.now.Add(delay), Delay: true, subject: c.subject(aboutDelay)}, func(*Woke) { c.invoke() }, func(hard bool) {
		if hard && c.stoppable() || c.needless() {
			c.m.effects.withdraw(c.effect)
			c.abandon()
		}
	})
}

// backoff returns the delay after a failed attempt. Its jitter comes from the key, which holds the
// run's random id, so it differs between calls and yet is the same on a replay.
func backoff(policy *plan.Retry, key string, attempt int) time.Duration {
	if policy.Delay == 0 {
		return 0
	}
	sum := sha256.Sum256(fmt.Append(nil, key, "/", attempt))
	spread := float64(binary.BigEndian.Uint32(sum[:]))/math.MaxUint32*2 - 1
	longest := float64(policy.MaxDelay)
	delay := min(float64(policy.Delay)*math.Pow(policy.Multiplier, float64(attempt-1)), longest)
	return time.Duration(min(delay*(1+spread*policy.Jitter), longest)).Round(time.Millisecond)
}
