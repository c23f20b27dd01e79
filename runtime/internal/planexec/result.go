package planexec

import (
	"cmp"
	"slices"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

func (s *step) result() plan.StepResult {
	result := plan.StepResult{
		ID: s.ID, Status: s.status, Attempts: s.attempts, Output: s.outcome.output, Error: s.err, Trace: s.trace,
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
				result.Calls = append(result.Calls, plan.CallResult{Tool: w.tool, Args: w.sent, Status: w.status()})
			}
		}
		if j.number > 0 {
			result.Items = append(result.Items, plan.ItemResult{Item: j.item, Status: j.status, Error: j.err})
		}
	}
	return result
}

// Result returns the run as it is now.
func (m *Machine) Result() *plan.Result {
	result := m.result(m.Status())
	result.Resumable = m.Resumable()
	return result
}

// Usage returns what the run has spent on models.
func (m *Machine) Usage() model.Usage { return m.models.usage }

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
		Started: m.clock.began, Ended: m.clock.ended, Steps: m.steps.results(), Outputs: m.outputValues(),
		Plan: cmp.Or(m.plans.proposed, m.plans.current), Inputs: m.Intent.Context, Usage: m.models.usage, Answer: m.end.answer, Approvals: slices.Clone(m.questions.decided),
	}
	if v := m.end.verdict; v != nil {
		if result.Error, result.Mistake = v.err, v.mistake; v.step != nil {
			result.FailedStep = v.step.ID
		}
	}
	for _, q := range m.questions.inOrder() {
		result.Waiting = append(result.Waiting, q.Wait)
	}
	for _, w := range m.waits.inOrder() {
		result.Waiting = append(result.Waiting, w.Wait)
	}
	for _, w := range m.work.undoing {
		c := w.compensation
		result.Undo = append(result.Undo, plan.Undo{Step: w.job.step.ID, Item: w.job.number, Status: c.status, Error: c.err})
	}
	switch {
	case m.work.undoFailed:
		result.Rollback = plan.RollbackFailed
	case m.work.rolledBack:
		result.Rollback = plan.RollbackDone
	}
	return result
}

// Abandoned returns the run as it is if no process is driving it any more.
func (m *Machine) Abandoned() *plan.Result {
	result := m.Result()
	if !m.NeedsDriver() {
		return result
	}
	result.Status = plan.Interrupted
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
