package planexec

import (
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// A drill asks the machine what could go wrong, and causes that with ordinary inputs. Only
// [Postponed] is its own.

// Traits are what a drill needs to know of a step.
type Traits struct {
	Finally, Sleeps, Polls bool
	Races                  bool // It may lose to another step, or beat one.
	RacesSleep             bool // It loses to a sleep, which is a deadline too.
}

// Traits returns those of the latest step with an id, if there is one.
func (m *Machine) Traits(id string) Traits {
	s := m.steps.planned(id)
	if s == nil {
		return Traits{}
	}
	return Traits{
		Finally: s.graph.final, Sleeps: s.sleeps(), Polls: s.Poll != nil,
		Races: len(s.Unless)+len(s.losers) > 0, RacesSleep: slices.ContainsFunc(s.rivals(), (*step).sleeps),
	}
}

// Question returns an open one, with the effect that ends it if it has a deadline.
func (m *Machine) Question(request string) (_ plan.Wait, alarm int) {
	if q := m.questions.open[request]; q != nil {
		return q.Wait, q.alarm
	}
	return plan.Wait{}, 0
}

// Deadline returns when a job's poll gives up or its child is timed out, or zero if neither will.
func (m *Machine) Deadline(step string, item int) (at time.Time) {
	s := m.steps.planned(step)
	if s == nil || len(s.jobs) < max(item, 1) {
		return at
	}
	switch c := s.jobs[max(item, 1)-1].call; {
	case c == nil:
	case c.errand != nil:
		if alarm := m.effects.pending[c.errand.alarm]; alarm != nil {
			return alarm.op.(*Sleep).Until
		}
	case c.poll != nil && c.poll.Timeout > 0 && !c.job.work.began.IsZero():
		return c.job.work.began.Add(c.poll.Timeout)
	}
	return at
}

func (s *step) sleeps() bool { return s.Await != nil && s.Await.Kind() == plan.WaitSleep }

// MayBeOvertaken reports whether anything that is going on, or could start, need not wait for a step.
// With an item, it is about the step's other items.
func (m *Machine) MayBeOvertaken(step string, item int) bool {
	s := m.steps.planned(step)
	switch {
	case s == nil || s.graph != m.graph:
		return false
	case item > 0:
		return s.active > 1
	}
	return s.graph.parallel && (s.graph.open > 1 || len(s.graph.ready) > 0 && !s.graph.halted)
}

// InDoubt returns the calls in flight that would need a person's word if they were interrupted.
func (m *Machine) InDoubt() (calls []Call) {
	for _, c := range slices.DeleteFunc(m.interruptedCalls(), (*call).repeatable) {
		calls = append(calls, c.Call)
	}
	return calls
}

// lendSlot lets another step start in the place of one whose work is held back.
func (m *Machine) lendSlot(id string) bool {
	s := m.steps.planned(id)
	if s == nil || !s.hasSlot || s.lendsSlot {
		return false
	}
	s.lendsSlot = true
	s.graph.slots++
	return true
}
