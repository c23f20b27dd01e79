package planexec

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// resumeEnded takes up a run that has ended. Letters alone open no turn, unless they bring an order to do more.
func (m *Machine) resumeEnded(r *Resumed) {
	orders := slices.DeleteFunc(slices.Clone(r.Letters), func(l Letter) bool { return !l.NeedsAnswer() })
	m.readAll(slices.DeleteFunc(slices.Clone(r.Letters), func(l Letter) bool { return l.NeedsAnswer() }))
	switch {
	case r.Rollback != nil:
		m.rollBack(r.Rollback)
	case !r.onlyLetters():
		m.reopen(r)
	}
	if m.readAll(orders); m.resting && m.effects.end == nil {
		m.effects.end = &End{Result: m.resultOfRest()}
	}
}

func (r *Resumed) onlyLetters() bool { return r.Unattended && len(r.Letters) > 0 }

// reopen carries on a run that has ended with work left.
func (m *Machine) reopen(r *Resumed) {
	if !m.work.undoFailed && r.Cancel != nil {
		failedAt := m.clock.ended
		m.openAgain()
		m.end.cancel = nil // An earlier one came too late to cancel the run.
		// No cancel that a release has stored says who made it, and those runs are listed with the later end.
		if m.noteCancel(r.Cancel); m.follows(cancelKeepsEnd) || r.Cancel.By != "" {
			m.end.failedAt = failedAt
		}
		m.end.verdict = &verdict{status: plan.Cancelled, step: m.end.verdict.step, err: m.end.verdict.err + "; then it was cancelled"}
		m.cancelAwaited()
		m.finish()
		return
	}
	m.openWithHolds(func() {
		if m.work.undoFailed {
			m.steps.carried = nil
			m.undoAgain(r.Skip, r.By)
		} else {
			m.executeAgain(r)
		}
	})
}

func (m *Machine) openAgain() {
	m.spans.reopenings, m.spans.reopened = m.spans.reopenings+1, m.clock.now
	m.openTurn()
	m.clock.ended, m.end.failedAt, m.end.notReopened = time.Time{}, time.Time{}, ""
}

// openWithHolds opens a run that has ended. If it cannot have its locks again, it ends as it was.
func (m *Machine) openWithHolds(then func()) {
	m.openAgain()
	m.holdAgain(0, func(err string) {
		if m.end.notReopened = err; err == "" {
			then()
		} else {
			m.finish()
		}
	})
}

func (m *Machine) executeAgain(r *Resumed) {
	m.carry(m.plans.graph, r.Skip)
	if final := m.graph; final.final {
		// If only they are left, those that ran need not run again.
		m.carry(final, r.Skip)
		final.reopened = m.end.verdict.step != nil && m.end.verdict.step.graph == final
		maps.DeleteFunc(m.steps.carried, func(id string, s *step) bool {
			return s.graph == final && !final.reopened && !slices.Contains(r.Skip, id)
		})
	}
	m.end.verdict, m.end.closing, m.end.answer, m.clock.spent = nil, false, "", 0
	m.end.gaveUp, m.end.cancel = false, nil
	if r.Reload != nil && !m.plans.awaitsNextRound() {
		m.requestAgain()
		return
	}
	m.graph = m.newGraph(m.plans.current.Steps, m.plans.current.Parallel)
	m.startExecuting(m.plans.current)
}

// undoable reports whether the run has work that can be undone, and has not been.
func (m *Machine) undoable() bool {
	return slices.ContainsFunc(m.work.works, func(w *work) bool { return w.compensation != nil && !w.undone() })
}

func (m *Machine) checkRollback() error {
	switch status := m.Status(); {
	case m.clock.ended.IsZero():
		return fmt.Errorf("it is %s, and only a completed run can be rolled back; cancel it instead", status)
	case m.work.undoFailed:
		return errors.New("its rollback has failed; resume it to carry that on")
	case m.work.rolledBack:
		return errors.New("it has been rolled back already")
	case status != plan.Completed:
		return fmt.Errorf("it is %s, and only a completed run can be rolled back", status)
	case !m.undoable():
		return errors.New("it has nothing to undo")
	}
	return nil
}

// rollBack undoes a run that has ended. One that had completed is then cancelled.
func (m *Machine) rollBack(r *Rollback) {
	m.end.rollback = &plan.RollbackRequest{By: r.By, Reason: r.Reason, Time: m.clock.now}
	m.openWithHolds(func() {
		text := "the run was rolled back"
		if r.By != "" {
			text += " by " + r.By
		}
		m.end.verdict = cmp.Or(m.end.verdict, &verdict{status: plan.Cancelled, err: withReason(text, r.Reason)})
		m.end.answer, m.steps.carried = "", nil
		m.startRollback()
	})
}

// PreviewRollback returns what a rollback would undo, in order, and what has changed something and has
// no undo. The error is why there can be none.
func (m *Machine) PreviewRollback() (undo, kept []plan.Undo, err error) {
	for _, w := range slices.Concat(m.work.uncertainToUndo(), m.work.certainToUndo()) {
		undo = append(undo, w.undoResult(plan.Pending))
	}
	for _, w := range m.work.works {
		if w.compensation == nil && w.irreversible() { // A child that is undone has a preview of its own.
			kept = append(kept, w.undoResult(plan.Skipped))
		}
	}
	return undo, kept, m.checkRollback()
}
