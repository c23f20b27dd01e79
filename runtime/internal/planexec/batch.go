package planexec

import (
	"cmp"
	"slices"

	"github.com/nexus/nexus/runtime/plan"
)

// tolerates reports whether the step may complete with so many failed items.
func (s *step) tolerates(failed int) bool {
	return s.MaxFailures != nil && failed <= s.MaxFailures.Of(len(s.jobs))
}

// fail ends a job that has failed, unless its step may let that pass.
func (j *job) fail(err string) {
	s := j.step
	if s.failed++; !s.tolerates(s.failed) {
		j.end(plan.Failed, err)
		return
	}
	if j.work == nil || j.work.tolerated == "" {
		s.began = cmp.Or(s.began, s.m.clock.now) // Though it may make no call, the step is not a kept one.
	}
	// The run may well complete, so no rollback would undo what the item has left.
	j.settle(plan.Failed, err)
	s.m.undo(j.leftovers(), func(undone bool) {
		if j.tolerated = undone && !slices.ContainsFunc(j.calls, (*work).leftToUndo); !j.tolerated {
			j.status, s.broken, s.notUndone = plan.Failed, true, cmp.Or(s.notUndone, j)
			s.m.stepFailed(s)
		}
		j.leave()
	})
}

// works returns those of the job's model, and its own.
func (j *job) works() []*work {
	if j.work == nil {
		return nil
	}
	return append(slices.Clip(j.calls), j.work)
}

// leftovers returns a failed job's work that is uncertain, or is undone though it has plainly failed.
func (j *job) leftovers() []*work {
	return lastFirst(slices.DeleteFunc(j.works(), func(w *work) bool {
		return !w.needsUndo() || w.done && (w != j.work || !j.step.CompensateFailed)
	}))
}

// keepFailure ends the job as it failed in an earlier plan, if its step completed all the same. Later
// steps have acted on that, so it is kept with the rest of the step, as far as this plan allows.
func (j *job) keepFailure() (kept bool) {
	s, w := j.step, j.work
	if w.tolerated == "" {
		return false
	}
	if s.tolerates(s.failed + 1) {
		j.fail(w.tolerated)
		return true
	}
	if w.tolerated = ""; w.undone() {
		j.work = s.m.work.add(j, plan.Action{Tool: w.tool, Sh: w.sh}, w.args)
	}
	return false
}

// acceptFailures notes the items that have failed in a step that completes.
func (s *step) acceptFailures() {
	failures := []any{}
	for i := range s.jobs {
		j := &s.jobs[i]
		if !j.tolerated {
			continue
		}
		failures = append(failures, map[string]any{"index": float64(j.number), "item": j.item, "error": j.err})
		if j.work != nil {
			j.work.tolerated = j.err
		}
		if j.status == plan.Failed && !slices.ContainsFunc(j.works(), (*work).needsUndo) {
			s.compensated++ // A rollback has nothing to do for it.
		}
	}
	s.failures, s.trace = outcome{output: failures}, nil
}
