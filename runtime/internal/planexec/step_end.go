package planexec

import (
	"fmt"
	"slices"

	"github.com/nexus/nexus/runtime/plan"
)

// conclude gives the step the status that its jobs add up to.
func (s *step) conclude() {
	var failures []*job
	completed, cancelled := 0, (*job)(nil)
	for i := range s.jobs {
		switch j := &s.jobs[i]; {
		case j.status == plan.Completed, j.status == plan.Skipped, j.tolerated:
			completed++
		case j.status == plan.Failed:
			failures = append(failures, j)
		case j.status == plan.Cancelled:
			cancelled = j
		}
	}
	switch {
	case failures != nil:
		s.fail(s.describe(failures))
	case s.lost && slices.ContainsFunc(s.jobs, losesRace) && cancelled == nil:
		s.skipAsLoser()
	case s.Each == nil && s.jobs[0].status == plan.Skipped:
		s.end(plan.Skipped)
		s.pass()
	case completed == len(s.jobs):
		s.complete()
	case cancelled != nil:
		s.err = cancelled.err
		s.end(plan.Cancelled)
		s.close()
	case s.status != plan.Pending || completed > 0: // Kept items complete without its running.
		s.end(plan.Cancelled)
		s.close()
	default:
		s.close() // It was halted before any call, so it is still pending.
	}
}

func (s *step) describe(failures []*job) string {
	first := failures[0]
	switch {
	case s.Each == nil:
		return first.err
	case s.notUndone != nil:
		return fmt.Sprintf("item %d failed, and could not be undone: %s", s.notUndone.number, s.notUndone.err)
	case s.MaxFailures != nil:
		return fmt.Sprintf("%d of %d items failed, and max_failures allows %d; item %d: %s", s.failed, len(s.jobs), s.MaxFailures.Of(len(s.jobs)), first.number, first.err)
	case len(failures) == 1:
		return fmt.Sprintf("item %d: %s", first.number, first.err)
	}
	return fmt.Sprintf("%d of %d items failed; item %d: %s", len(failures), len(s.jobs), first.number, first.err)
}

func (s *step) complete() {
	if s.Each == nil {
		s.outcome = s.jobs[0].work.outcome
	} else {
		outputs := make([]any, len(s.jobs))
		for i, j := range s.jobs {
			if !j.tolerated {
				outputs[i], s.outcome.cut = j.work.outcome.get(), s.outcome.cut || j.work.outcome.cut
			}
		}
		s.outcome.output = outputs
		s.acceptFailures()
	}
	s.publish()
	s.end(plan.Completed)
	s.pass()
	s.win()
}

// publish puts what a completed step gives into the run's context.
func (s *step) publish() {
	if s.m.outputs[s.Key()] = &s.outcome; s.Failures != "" {
		s.m.outputs[s.Failures] = &s.failures
	}
}

func (s *step) fail(err string) {
	s.err = err
	s.end(plan.Failed)
	if !s.Optional || s.notUndone != nil {
		s.m.stepFailed(s)
		s.close()
		return
	}
	if s.waits() {
		s.giveNothing()
	}
	// What follows may be another way to do the same thing, so what is uncertain is undone first.
	s.m.undo(s.uncertainWork(), func(undone bool) {
		if !undone {
			s.m.stepFailed(s)
		}
		s.pass()
	})
}

// giveNothing makes the step's output false to a when, for those that ask whether it has come.
func (s *step) giveNothing() {
	for _, key := range s.Keys() {
		if s.m.outputs[key] == nil {
			s.m.outputs[key] = new(outcome)
		}
	}
}

func (s *step) uncertainWork() (uncertain []*work) {
	for _, j := range s.jobs {
		uncertain = append(uncertain, j.works()...)
	}
	return slices.Compact(lastFirst(slices.DeleteFunc(uncertain, func(w *work) bool { return !w.uncertain || !w.needsUndo() })))
}
