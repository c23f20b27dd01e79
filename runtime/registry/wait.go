package registry

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/nexus/nexus/runtime/internal/waitfor"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// checkWait checks what can be known of a step's wait or poll before the plan runs.
func (r *resolver) checkWait(s *plan.Step) {
	switch {
	case s.Poll != nil && s.Await != nil:
		r.problems.inStep(s, fmt.Errorf("poll repeats an action, so it does not go with %s", s.Await.Kind()))
	case s.Poll != nil && (s.Poll.Every <= 0 || s.Poll.Timeout < 0):
		r.problems.inStep(s, errors.New("poll: every and timeout must be more than zero"))
	case s.Await != nil && actions(s) > 1:
		r.problems.inStep(s, errors.New("it may have only one action or wait"))
	case s.Await != nil:
		s.Retry = nil // Not even the default: a wait is not tried again.
		if err := r.checkAwait(s); err != nil {
			r.problems.inStep(s, fmt.Errorf("%s: %w", s.Await.Kind(), err))
		}
	}
}

// actions counts the things that a waiting step is told to do. A script cannot give several, but Go code can.
func actions(s *plan.Step) (count int) {
	a := s.Await
	for _, given := range []bool{s.Name() != "", s.Model != nil, a.Sleep != nil || a.Kind() == "approve", a.Signal != nil, a.Ask != nil, a.Hold != nil} {
		if given {
			count++
		}
	}
	return count
}

func (r *resolver) checkAwait(s *plan.Step) (err error) {
	switch a := s.Await; a.Kind() {
	case plan.WaitSleep:
		if sleep, ok := r.known(s, a.Sleep); ok {
			_, err = waitfor.End(sleep, time.Time{})
		}
	case plan.WaitSignal:
		if name, ok := r.known(s, a.Signal); ok {
			_, err = waitfor.Name(name)
		}
	case plan.AwaitHold:
		err = r.checkHold(s)
	case plan.WaitAsk:
		if _, err = tool.ParamsFromData(a.Ask.Returns); len(a.Ask.Returns) == 0 {
			err = errors.New("returns has no fields; for a yes or a no, use approve")
		}
	default:
		if s.Approve == nil {
			return errors.New("the step waits for nothing")
		}
		// Its planner most likely means to have the declared step approved, which would then not run at all.
		if def := r.steps.get(s.ID); def != nil && (def.Await == nil || def.Await.Kind() != a.Kind()) {
			return errors.New("with no action, it would replace the declared step of that id; add approve to what registry.get returns, or choose another id")
		}
		s.Approve = &plan.Question{Text: s.Approve.Text, Timeout: cmp.Or(s.Approve.Timeout, max(s.Timeout, 0)), Deciders: s.Approve.Deciders}
		s.Timeout = 0
	}
	return err
}

// checkUnless lets a step race with a declared one that is not in the plan, and so never completes.
func (r *resolver) checkUnless(s *plan.Step) {
	for _, id := range s.Unless {
		if id == s.ID {
			r.problems.inStep(s, errors.New("unless: it names the step itself"))
		} else if r.planned[id] == nil && !r.HasCompleted(id) && !r.declaresStep(id) {
			r.problems.inStep(s, fmt.Errorf("unless: unknown step %q%s", id, r.hintStep(id)))
		}
	}
}
