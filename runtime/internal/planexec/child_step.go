package planexec

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

const (
	reasonParentCancelled = "its parent was cancelled"
	reasonParentGaveUp    = "its parent has given it up"
)

// errand is what a call has a child run do.
type errand struct {
	goal, script string
	alarm        int
	timedOut     bool
}

func (j *job) bindChild(c *plan.Child) (*errand, error) {
	bound, err := binding.Bind(c.Bindable(), j.lookup)
	if err != nil {
		return nil, err
	}
	parts := bound.([]any)
	goal, ok := parts[0].(string)
	if !ok {
		return nil, fmt.Errorf("want a goal, got %s", value.Describe(parts[0]))
	}
	script, _ := parts[1].(string)
	if script = strings.TrimSpace(script); script == "" && c.Script != nil {
		return nil, errors.New("script: want a path, got " + value.Describe(parts[1]))
	}
	if script != "" && !filepath.IsAbs(script) {
		script = filepath.Join(c.Dir, script)
	}
	return &errand{goal: goal, script: script}, nil
}

// runChild makes an attempt of a child step. It takes up the work's child, unless that is past carrying on.
func (c *call) runChild() {
	c.Attempt++
	c.job.attempt(c.Attempt)
	m, w := c.m, c.job.work
	if c.errand.timedOut = false; c.Action.Timeout > 0 {
		c.errand.alarm = m.setWaitAlarm(m.clock.now.Add(c.Action.Timeout), c.subject(aboutWait), func() {
			c.errand.timedOut = true
			w.child.cancel("its parent's step has timed out")
		})
	}
	switch ch := w.child; {
	case ch != nil && (!ch.ended() || ch.latest.Status == plan.Completed):
	case ch != nil && (ch.latest.Resumable || ch.latest.Undoable):
		ch.cancelled, ch.blamed = false, false
		ch.order(Order{Retry: true, Confirm: true})
	case m.depth() >= plan.MaxDepth:
		m.family.tooDeep = true
		m.effects.withdraw(c.errand.alarm)
		c.returned(&Returned{Failure: Permanent, Error: nestedTooDeep})
		return
	default:
		c.spawn()
	}
	w.child.attend(c, c.haltChild, c.childEnded)
}

var nestedTooDeep = fmt.Sprintf("runs are nested past the limit of %d", plan.MaxDepth)

func (m *Machine) depth() int {
	if m.Parent == nil {
		return 0
	}
	return m.Parent.Depth
}

// ParentFor returns what a run knows of this one, if that is started by a call of this one's.
func (m *Machine) ParentFor(c *Call) *Parent {
	return &Parent{Run: m.Run, Step: c.Step, Item: c.Item, Depth: m.depth() + 1, Within: m.within(c.Owner), StartedBy: m.StartedBy}
}

func (c *call) spawn() {
	m, w := c.m, c.job.work
	if old := w.child; old != nil {
		if old.left, w.replaced = false, append(w.replaced, old); !old.unstarted() {
			m.steps.addRun(c.Step, old.id)
		}
	}
	ch := m.newChild(ChildID(m.key(w, ""), len(w.replaced)+1), w)
	op := &Spawn{Run: ch.id, Script: c.errand.script, Goal: c.errand.goal, Inputs: c.Args, Parent: m.ParentFor(&c.Call), subject: c.subject(aboutChild)}
	if w.child = ch; op.Script == "" {
		op.Parent.Usage = m.Usage() // Another script has a budget of its own.
	}
	ch.spawn = m.effects.pending[await(m, op, func(s *Spawned) {
		unsent := ch.unsent
		if ch.spawn, ch.unsent = nil, nil; s.Error != "" {
			ch.latest = Report{Standing: Ended, Status: plan.Failed, Error: s.Error, Permanent: true, Heard: ch.orders}
		} else if !ch.ended() {
			ch.announce(plan.Running)
			for _, o := range unsent {
				m.send(ch.id, Letter{Order: o})
			}
		}
		ch.review()
	}, nil)]
}

// unstarted reports whether the child has come to nothing before it had a run.
func (ch *child) unstarted() bool { return ch.ended() && ch.latest.Number == 0 && !ch.latest.Gone }

// haltChild lets a child that works go on, as any call does. One that waits is left for the next plan to
// find, so that it holds up neither that nor a rollback.
func (c *call) haltChild(hard bool) {
	ch := c.job.work.child
	switch {
	case !c.yields(hard) || ch.cancelled:
	case hard && !c.m.plans.restarting:
		ch.cancel(reasonParentCancelled)
	case !hard && ch.busy():
	case c.lost() || c.lock != nil: // It must not go on without its step's lock.
		ch.giveUp()
	default:
		c.m.effects.withdraw(c.errand.alarm)
		ch.stopAttending()
		ch.leave()
		c.abandon()
	}
}

func (c *call) childEnded() {
	ch := c.job.work.child
	r := &ch.latest
	c.m.effects.withdraw(c.errand.alarm)
	if c.uncertain = r.Status != plan.Completed && r.Undoable; c.uncertain && c.stoppable() {
		ch.leave() // A reload undoes nothing before it plans again.
	}
	failed := &Returned{Failure: Transient, Error: ch.failure()}
	switch {
	case r.Status == plan.Completed && r.Withheld != "":
		failed = &Returned{Failure: Withheld, Error: fmt.Sprintf("child run %s has completed, but %s", ch.id, r.Withheld)}
	case r.Status == plan.Completed:
		failed = &Returned{Output: r.Output}
	case c.errand.timedOut:
		failed.Error = fmt.Sprintf("child run %s did not end within %s", ch.id, value.FormatDuration(c.Action.Timeout))
	case c.lost() && c.uncertain:
		failed.Failure = Permanent // It cannot be skipped while its work stands.
	case ch.cancelled && (r.Status == plan.Cancelled || ch.unstarted()):
		c.abandon()
		return
	case r.Permanent || r.Status != plan.Failed:
		failed.Failure = Permanent
		c.m.family.tooDeep = c.m.family.tooDeep || r.Permanent && !ch.unstarted()
	}
	c.returned(failed)
}

func (ch *child) failure() string {
	switch r := &ch.latest; {
	case ch.unstarted():
		return "its child run cannot start: " + r.Error
	case r.Permanent && strings.HasSuffix(r.Error, nestedTooDeep): // Naming every level would bury the cause.
		return fmt.Sprintf("child run %s failed: %s", ch.id, nestedTooDeep)
	case r.Status == plan.Failed:
		return fmt.Sprintf("child run %s failed: %s", ch.id, r.Error)
	default:
		return fmt.Sprintf("child run %s is %s: %s", ch.id, r.Status, r.Error)
	}
}

// compensation returns nil unless the child has, or may come to have, work to undo.
func (ch *child) compensation() *compensation {
	if ch.work.job.step.graph.final || ch.ended() && !ch.latest.Undoable {
		return nil
	}
	return &compensation{child: ch}
}

func (ch *child) undoError() string {
	return fmt.Sprintf("child run %s: %s", ch.id, cmp.Or(ch.latest.UndoError, "it has not been rolled back"))
}

// undo is a child's compensation. It ends the call.
func (ch *child) undo(c *call) {
	fail := func() {
		ch.blamed, ch.work.compensation.action.Halt = true, ch.latest.UndoHalted
		c.then(c, ending{err: ch.undoError()})
	}
	switch {
	case !ch.ended():
		ch.giveUp()
		ch.attend(c, nil, func() { ch.undo(c) })
	case !ch.latest.Undoable:
		c.succeed(nil)
	case ch.latest.UndoFailed && !ch.blamed: // It has just tried, and only a person says to try again.
		fail()
	default:
		ch.order(Order{Undo: &Rollback{By: "run " + ch.m.Run, Reason: "its parent is being rolled back"}, Confirm: true})
		ch.attend(c, nil, func() {
			if ch.latest.Undoable {
				fail()
			} else {
				c.succeed(nil)
			}
		})
	}
}
