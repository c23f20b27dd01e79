package planexec

import (
	"cmp"
	"slices"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

// roster has one entry for each step id, across all of the run's plans.
type roster struct {
	entries []entry
	places  map[string]int
}

type entry struct {
	planned *step // The latest with the id.
	shown   *step // The latest with the id that something has happened to.
}

func (r *roster) reserve(more int) {
	if r.places == nil {
		r.places = make(map[string]int, more)
	}
	r.entries = slices.Grow(r.entries, more)
}

func (r *roster) enlist(s *step) {
	place, known := r.places[s.ID]
	if !known {
		place = len(r.entries)
		r.places[s.ID], r.entries = place, append(r.entries, entry{shown: s})
	}
	s.entry, r.entries[place].planned = place, s
}

func (r *roster) planned(id string) *step {
	if place, known := r.places[id]; known {
		return r.entries[place].planned
	}
	return nil
}

func (r *roster) show(s *step) {
	if e := &r.entries[s.entry]; e.planned == s {
		e.shown = s
	}
}

func (r *roster) results() []plan.StepResult {
	results := make([]plan.StepResult, len(r.entries))
	for i, e := range r.entries {
		results[i] = e.shown.result()
	}
	return results
}

func (s *step) result() plan.StepResult {
	result := plan.StepResult{
		ID: s.ID, Status: s.status, Attempts: s.attempts, Output: s.outcome.output, Error: s.err, Trace: s.trace,
		Step: s.Step, Finally: s.graph.final, Source: s.Source, Started: s.began, Ended: s.ended,
	}
	for i := range s.jobs {
		j := &s.jobs[i]
		result.Uncertain = result.Uncertain || j.work != nil && (j.work.uncertain || j.work.skipped) || j.status == plan.Interrupted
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

// Result returns how the run stands.
func (m *Machine) Result() *plan.Result {
	result := m.result(m.Status())
	result.Resumable = m.Resumable()
	return result
}

// Resting reports whether the run needs no driver: it has ended, is queued, or waits for a person.
func (m *Machine) Resting() bool { return m.resting }

// Usage returns what the run has spent on models.
func (m *Machine) Usage() model.Usage { return m.usage }

// Status returns the run's status, at no cost.
func (m *Machine) Status() plan.Status {
	switch {
	case !m.ended.IsZero():
		return m.finalStatus()
	case m.waiting():
		return plan.Waiting
	}
	return plan.Running
}

func (m *Machine) result(status plan.Status) *plan.Result {
	result := &plan.Result{
		Run: m.Run, Status: status, Queued: m.Queued, Goal: m.Intent.Goal, Planner: m.planner, Replans: m.replans,
		Started: m.began, Ended: m.ended, Steps: m.roster.results(), Outputs: m.outputValues(),
		Plan: cmp.Or(m.proposed, m.plan), Inputs: m.Intent.Context, Usage: m.usage, Answer: m.answer, Approvals: slices.Clone(m.approvals),
	}
	if v := m.verdict; v != nil {
		if result.Error, result.Mistake = v.err, v.mistake; v.step != nil {
			result.FailedStep = v.step.ID
		}
	}
	for _, q := range m.openQuestions() {
		result.Waiting = append(result.Waiting, q.Wait)
	}
	for _, w := range m.ledger.undoing {
		c := w.compensation
		result.Undo = append(result.Undo, plan.Undo{Step: w.job.step.ID, Item: w.job.number, Status: c.status, Error: c.err})
	}
	switch {
	case m.ledger.undoFailed():
		result.Rollback = plan.RollbackFailed
	case m.rolledBack:
		result.Rollback = plan.RollbackDone
	}
	return result
}

// Abandoned returns how the run stands if no process is driving it any more.
func (m *Machine) Abandoned() *plan.Result {
	result := m.Result()
	if m.resting {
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
