package planexec

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// conclusion is how the run is going to end.
type conclusion struct {
	verdict       *verdict // Nil while all is well.
	closing       bool     // The outcome is settled: only the answer, the rollback and finally are left.
	answer        string
	synthesis     int          // The effect that words the answer.
	beforeFinally *plan.Result // What the finally steps are told.

	gaveUp   bool // A rollback has begun, though it may have had nothing to undo.
	cancel   *plan.Cancel
	resumes  []plan.Resume
	failedAt time.Time // The end of a failed run that has since been cancelled.

	rollback    *plan.RollbackRequest // The latest.
	notReopened string                // Why the latest try to do more after its end has come to nothing.
}

func (c *conclusion) aborted() bool { return c.verdict != nil && c.verdict.aborted }

// verdict is why a run will not complete, unless a new plan saves it.
type verdict struct {
	status  plan.Status
	err     string
	step    *step // The first to fail, if one did.
	aborted bool  // Running work was told to stop.
	mistake bool
}

// stepFailed is called as soon as a step is sure to fail, and again once it has its error.
func (m *Machine) stepFailed(s *step) {
	if s.graph.final {
		return
	}
	if m.end.verdict == nil {
		m.end.verdict = &verdict{status: plan.Failed, step: s}
		m.halt(false)
	}
	if v := m.end.verdict; v.step == s && v.err == "" && s.err != "" {
		v.err = failure(s)
	}
}

func failure(s *step) string { return fmt.Sprintf("step %q failed: %s", value.Shorten(s.ID), s.err) }

func (m *Machine) stepRefused(s *step, why string) {
	if !s.graph.final {
		m.end.verdict = &verdict{status: plan.Rejected, step: s, err: fmt.Sprintf("step %q%s", value.Shorten(s.ID), strings.TrimPrefix(why, "it"))}
		m.halt(false)
	}
}

const errCancelled = "the run was cancelled"

func cancellation(reason string) *verdict {
	return &verdict{status: plan.Cancelled, err: withReason(errCancelled, reason)}
}

// withReason adds a reason, if there is one, to an error. A reason that is too long for that is left to
// the field that records it, since the machine could not cut it without cutting through a secret.
func withReason(err, reason string) string {
	if reason == "" {
		return err
	} else if value.Shorten(reason) != reason {
		return fmt.Sprintf("%s, with a reason of %d bytes", err, len(reason))
	}
	return err + ": " + reason
}

// noteCancel keeps the first, since a later one only stops what waits in the rollback.
func (m *Machine) noteCancel(c *Cancelled) {
	if m.PeopleOnly = m.PeopleOnly || c.PeopleOnly; m.end.cancel != nil {
		return
	}
	m.end.cancel = &plan.Cancel{By: c.By, Reason: c.Reason, Time: m.clock.now}
	if v := m.end.verdict; v != nil && v.status == plan.Failed {
		m.end.cancel.Error = v.err
	}
}

func (m *Machine) cancel(c *Cancelled) {
	questions, waits, expected := m.questions.inOrder(), m.waits.inOrder(), m.expected.inOrder()
	m.noteCancel(c)
	m.abort(cancellation(c.Reason))
	m.skipSynthesis()
	// A compensation or a finally step goes on, but it no longer waits.
	if g := m.graph; g != nil && g.final {
		for i := range g.steps {
			g.steps[i].dismissed = g.steps[i].status == plan.Running && g.steps[i].waits()
		}
	}
	for _, w := range waits {
		if m.waits[w.number] != nil && !w.expected {
			w.call.lastError = errCancelled
			w.withdraw()
		}
	}
	for _, e := range expected {
		if e.open() {
			e.dismiss()
		}
	}
	for _, q := range questions {
		switch {
		case q.closed, q.ofChild():
		case q.interrupted == nil:
			m.settle(q, plan.Decision{Reason: errCancelled})
		case !q.interrupted.repeatable(): // One that is needs no answer.
			q.interrupted.giveUpOn(q)
		}
	}
}

func (m *Machine) abort(v *verdict) {
	if m.end.closing || m.end.aborted() {
		return
	}
	if v.aborted = true; m.end.verdict != nil {
		v.step = m.end.verdict.step
	}
	m.end.verdict, m.plans.restarting = v, false
	m.cancelAwaited()
	m.halt(true)
}

// executed is called when the plan's steps have all ended, or all that had started.
func (m *Machine) executed() {
	switch m.plans.restarting = m.plans.restarting && !m.pastSaving(); {
	case m.plans.restarting:
		m.restart()
	case m.end.verdict == nil && len(m.family.left) > 0:
		m.undoLeft(m.family.takeLeft(anyStep), m.executed)
	case m.end.verdict == nil && m.plans.wantsMore():
		m.nextRound()
	case m.end.verdict == nil:
		m.startSynthesis()
	case m.mayReplan():
		// No other plan may do the same thing twice.
		m.undo(m.work.uncertainToUndo(), func(bool) {
			if m.mayReplan() {
				m.replan()
			} else {
				m.startRollback()
			}
		})
	default:
		m.startRollback()
	}
}

// mayReplan is false above a run that was nested too deeply, or each level would multiply the attempts of those below.
func (m *Machine) mayReplan() bool {
	return m.end.verdict.status == plan.Failed && !m.end.verdict.aborted && m.plans.replans < m.Settings.MaxReplans && !m.work.undoFailed && !m.family.tooDeep
}

// stopPlanning is what a halt does to planning and to a plan's question.
func (m *Machine) stopPlanning() {
	if m.plans.restarting {
		m.restart()
	} else {
		m.startRollback()
	}
}

// startRollback gives up on the goal. With nothing to undo, the run passes over that phase.
func (m *Machine) startRollback(first ...*work) {
	m.end.closing, m.end.gaveUp = true, true
	left := m.family.takeLeft(anyStep) // They may be at work still, so they go before what they may rely on.
	for _, w := range left {
		w.compensation.status = plan.Pending
	}
	works := slices.Concat(first, left, m.work.uncertainToUndo(), m.work.certainToUndo())
	if len(works) > 0 {
		m.enter(compensating)
	}
	m.undo(works, func(bool) {
		m.work.rolledBack = len(m.work.undoing) > 0
		m.runFinally()
	})
}

func (m *Machine) runFinally() {
	if len(m.Finally) == 0 {
		m.finish()
		return
	}
	m.end.beforeFinally = m.result(m.finalStatus())
	g := m.newGraph(m.Finally, false)
	g.final, m.graph = true, g
	g.run(func() {
		for i := range g.steps {
			if s := &g.steps[i]; s.err != "" && !s.Optional && m.end.verdict == nil {
				m.end.verdict = &verdict{status: plan.Failed, step: s, err: "finally " + failure(s)}
			}
		}
		m.finish()
	})
}

func (m *Machine) finalStatus() plan.Status {
	return cmp.Or(m.end.verdict, &verdict{status: plan.Completed}).status
}

func (m *Machine) finish() {
	m.clock.ended = m.clock.now
	m.releaseHolds()
	m.enter(idle)
	m.reportFailedRollback()
	m.endSpan()
	m.closeTurn()
}
