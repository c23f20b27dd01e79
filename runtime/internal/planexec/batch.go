package planexec

import (
	"slices"

	"github.com/nexus/nexus/runtime/plan"
)

// fail ends a job that has failed, unless its step may let that pass.
func (j *job) fail(err string) {
	s := j.step
	if s.failed++; s.MaxFailures == nil || s.failed > s.MaxFailures.Of(len(s.jobs)) {
		j.end(plan.Failed, err)
		return
	}
	// The run may well complete, so no rollback would undo what the item has left.
	j.settle(plan.Failed, err)
	s.m.undo(j.leftovers(), func(undone bool) {
		if j.tolerated = undone; !undone {
			j.status, s.broken = plan.Failed, true
			s.m.stepFailed(s)
		}
		j.leave()
	})
}

// leftovers returns a failed job's work that is uncertain, or is undone though it has plainly failed.
func (j *job) leftovers() (works []*work) {
	for _, w := range append(slices.Clip(j.calls), j.work) {
		if w != nil && !w.done && w.needsUndo() {
			works = append(works, w)
		}
	}
	return lastFirst(works)
}

// keepFailure ends the job as it failed in an earlier plan, if its step completed all the same. Later
// steps have acted on that, so it is kept with the rest of the step.
func (j *job) keepFailure() (kept bool) {
	w := j.work
	switch {
	case w.tolerated == "":
	case j.step.MaxFailures != nil:
		j.fail(w.tolerated)
		return true
	case w.undone():
		j.work = j.step.m.work.add(j, plan.Action{Tool: w.tool, Sh: w.sh}, w.args)
	default:
		w.tolerated = ""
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
		if j.status == plan.Failed && (j.work == nil || !j.work.needsUndo()) {
			s.compensated++ // A rollback has nothing to do for it.
		}
	}
	s.failures, s.trace = outcome{output: failures}, nil
}
