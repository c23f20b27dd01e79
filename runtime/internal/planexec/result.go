package planexec

import (
	"cmp"
	"slices"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

func (s *step) result() plan.StepResult {
	result := plan.StepResult{
		ID: s.ID, Status: s.status, Attempts: s.attempts, Output: s.outcome.output, Error: s.err, Trace: s.trace, Tail: s.tail,
		Step: s.Step, Finally: s.graph.final, Source: s.Source, Started: s.began, Ended: s.ended,
	}
	for i := range s.jobs {
		j := &s.jobs[i]
		if w := j.work; w != nil && (!j.tolerated || !w.undone()) {
			result.Uncertain = result.Uncertain || w.uncertain || w.skipped
		}
		result.Uncertain = result.Uncertain || j.status == plan.Interrupted
		for _, w := range j.calls {
			result.Uncertain = result.Uncertain || w.uncertain && !w.undone() || w.skipped
			if w.finished > 0 {
				result.Calls = append(result.Calls, w.callResult())
			}
		}
		if j.number > 0 {
			result.Items = append(result.Items, plan.ItemResult{Item: j.item, Status: j.status, Error: j.err, Child: j.work.childID()})
		} else {
			result.Child = j.work.childID()
		}
	}
	return result
}

func (w *work) callResult() plan.CallResult {
	return plan.CallResult{Tool: w.tool, Args: w.sent, Status: w.status(), Agent: w.agent}
}

// childID returns "" unless the work, which may be nil, has a child that has started.
func (w *work) childID() string {
	if w == nil || w.child == nil || w.child.unstarted() {
		return ""
	}
	return w.child.id
}

func (w *work) undoResult(status plan.Status) plan.Undo {
	return plan.Undo{Step: w.job.step.ID, Item: w.job.number, Status: status, Child: w.childID()}
}

func (w *work) undoOutcome() plan.Undo {
	c := w.compensation
	undo := w.undoResult(c.status)
	if undo.Error = c.err; c.status == plan.Failed {
		undo.Tail = c.tail
	}
	return undo
}

func (t *stepTable) failures() (failures plan.Failures) {
	for _, e := range t.entries {
		s := e.shown
		if s.Optional && s.err != "" && s.status != plan.Cancelled {
			failures.Optional++
		}
		if s.Each != nil {
			failures.Items += s.failed
		}
	}
	return failures
}

// Result returns the run as it is now.
func (m *Machine) Result() *plan.Result {
	result := m.result(m.Status())
	result.Resumable = m.Resumable()
	return result
}

// Usage returns what counts against the run's budget for models.
func (m *Machine) Usage() model.Usage {
	if m.Parent == nil {
		return m.spent()
	}
	return m.spent().Plus(m.Parent.Usage)
}

// spent returns the run's own usage, and its children's.
func (m *Machine) spent() model.Usage { return m.models.usage.Plus(m.family.usage) }

// Status returns the run's status, at no cost.
func (m *Machine) Status() plan.Status {
	switch {
	case !m.clock.ended.IsZero():
		return m.finalStatus()
	case m.waiting():
		return plan.Waiting
	}
	return plan.Running
}

func (m *Machine) result(status plan.Status) *plan.Result {
	result := &plan.Result{
		Run: m.Run, Status: status, Queued: m.Queued, Goal: m.Intent.Goal, Planner: m.plans.planner, Replans: m.plans.replans,
		Started: m.clock.began, Ended: cmp.Or(m.end.failedAt, m.clock.ended), Steps: m.steps.results(), Outputs: m.outputValues(),
		Plan: cmp.Or(m.plans.proposed, m.plans.current), Inputs: m.Intent.Context, Usage: m.spent(), Answer: m.end.answer, Approvals: slices.Clone(m.questions.decided),
		Cancel: m.end.cancel, Failures: m.steps.failures(), Attention: m.Attention(), StartedBy: m.StartedBy, Resumes: slices.Clip(m.end.resumes),
	}
	if m.end.gaveUp {
		result.Standing = m.work.standing()
	}
	if round := m.plans.round(); round > 1 {
		result.Rounds = round
	}
	if v := m.end.verdict; v != nil {
		if result.Error, result.Mistake = v.err, v.mistake; v.step != nil {
			result.FailedStep = v.step.ID
		}
	}
	if result.ReleasedLocks = slices.Clip(m.locks.released); m.Parent != nil {
		result.Parent = m.Parent.Run
	}
	if r := m.end.rollback; r != nil {
		result.RollbackRequest = &plan.RollbackRequest{By: r.By, Reason: r.Reason, Time: r.Time, Error: m.end.notReopened}
	}
	if why := m.end.notReopened; why != "" && result.Error != "" {
		result.Error += "; then it could not be carried on: " + why
	}
	for _, q := range m.questions.inOrder() {
		result.Waiting = append(result.Waiting, q.Wait)
	}
	for _, w := range m.waits.inOrder() {
		result.Waiting = append(result.Waiting, w.Wait)
	}
	for i, w := range m.work.undoing {
		if result.Undo = append(result.Undo, w.undoOutcome()); w.compensation.skipped {
			result.SkippedUndos = append(result.SkippedUndos, plan.SkippedUndo{Index: i, By: w.compensation.by})
		}
	}
	result.Rollback = m.work.rollback()
	return result
}

func (l *workLog) rollback() string {
	switch {
	case l.undoFailed:
		return plan.RollbackFailed
	case l.rolledBack:
		return plan.RollbackDone
	}
	return ""
}

// Abandoned returns the run as it is if no process is driving it any more.
func (m *Machine) Abandoned() *plan.Result {
	result := m.Result()
	if !m.NeedsDriver() {
		return result
	}
	result.Status, result.Attention = plan.Interrupted, plan.AttentionInterrupted
	for _, c := range m.interruptedCalls() {
		if c.job == nil {
			continue
		}
		s := &result.Steps[c.job.step.entry]
		if s.Status, s.Uncertain = plan.Interrupted, true; c.Item > 0 {
			s.Items[c.Item-1].Status = plan.Interrupted
		}
	}
	return result
}
