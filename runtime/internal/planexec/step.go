package planexec

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// step is a plan's step as it runs. It has one job, or with each a job for every item.
type step struct {
	*plan.Step
	m         *Machine
	graph     *graph
	index     int
	entry     int // Its place in the step table.
	blockers  int // How many of the steps that it follows have yet to end.
	followers []*step
	losers    []*step // Those that name it in their unless.
	carried   *step   // Its namesake that was settled before a resume, if any.

	jobs        []job
	approved    []*call // They wait for the step to have a slot again.
	next        int     // The first job that has not been launched.
	active      int     // How many jobs have been launched and not ended.
	waiting     int     // How many of those only wait.
	settled     int     // How many jobs have ended.
	failed      int     // How many of those have failed.
	compensated int     // How many jobs have been undone.
	notUndone   *job    // The first that max_failures would have let pass, had it been undone.
	broken      bool    // A job failed or was refused, so no more are launched.
	passed      bool    // Those that follow it may start.
	begun       bool
	lost        bool // A step of its unless has completed since it began.
	dismissed   bool // It is a finally step that waits, and a cancel has ended that.
	invites     bool // It has let its rivals begin.
	queued      bool // It waits for a slot.
	hasSlot     bool
	lendsSlot   bool // Another may start as if it had none.
	feeding     bool

	status       plan.Status
	attempts     int
	outcome      outcome
	failures     outcome // The list of its tolerated items.
	err          string
	trace        []string
	tail         *plan.Tail
	began, ended time.Time
}

func (s *step) begin() {
	if s.begun {
		return // It has been invited out of turn.
	}
	s.begun = true
	s.graph.open++
	s.takeSlot()
	if s.carried != nil {
		s.inherit(s.carried)
		return
	}
	if s.beaten() {
		s.skipAsLoser()
		return
	}
	predicate, isFunction := s.When.(plan.Predicate)
	if !isFunction {
		s.decide(s.condition())
		return
	}
	var id int
	id = await(s.m, &Test{s.ID, predicate}, func(t *Tested) {
		if t.Error != "" {
			s.decide(false, errors.New(t.Error))
		} else {
			s.decide(t.True, nil)
		}
	}, func(bool) {
		if !s.graph.final {
			s.m.effects.withdraw(id)
			s.close()
		}
	})
}

func (s *step) decide(run bool, err error) {
	switch {
	case s.lost:
		s.skipAsLoser()
	case err != nil:
		s.fail("when: " + err.Error())
	case !run:
		s.end(plan.Skipped)
		s.pass()
	default:
		if err := s.makeJobs(); err != nil {
			s.fail("each: " + err.Error())
			return
		}
		s.undoReplaced(s.feed)
	}
}

func (s *step) makeJobs() error {
	if s.Each == nil {
		s.jobs = []job{{step: s, status: plan.Pending}}
		return nil
	}
	v, err := binding.Bind(s.Each, s.m.lookup)
	if err != nil {
		return err
	}
	items, ok := value.List(v)
	if _, isText := v.(string); isText {
		return fmt.Errorf(`want a list, got %s; a command gives one with parse = "lines" or "json"`, value.Describe(v))
	} else if !ok {
		return fmt.Errorf("want a list, got %s", value.Describe(v))
	}
	if len(s.graph.steps)+s.graph.items+len(items)-1 > plan.MaxSteps {
		return fmt.Errorf("%d items would take the plan past the limit of %d steps", len(items), plan.MaxSteps)
	}
	s.graph.items += len(items) - 1
	s.jobs = make([]job, len(items))
	for i, item := range items {
		s.jobs[i] = job{step: s, number: i + 1, item: item, status: plan.Pending}
	}
	return nil
}

// feed launches the jobs that can start, and concludes the step once there are none left.
func (s *step) feed() {
	if s.feeding {
		return // A job ended as it was launched; the loop below goes on.
	}
	s.feeding = true
	more := func() bool { return s.next < len(s.jobs) && !s.graph.halted && !s.broken && !s.lost && !s.dismissed }
	room := func() bool { return s.active < max(s.Parallel, 1) }
	for more() && room() && (s.hasSlot || s.Await != nil) {
		s.next++
		s.active++
		s.jobs[s.next-1].launch()
	}
	s.feeding = false
	switch {
	case s.active > 0:
		if s.itemsWait() && more() && room() {
			s.queueForSlot() // An item has ended while it waited, and the next need not wait for the others.
		}
		s.freeSlotIfWaiting()
	case more(): // It gave up its slot to ask about items that were then skipped.
		s.queueForSlot()
	default:
		s.queued = false
		s.conclude()
	}
}

// waits reports whether the step is a wait, or has waits between its tries.
func (s *step) waits() bool { return s.Await != nil || s.Poll != nil }

// itemsWait reports whether an item may end while its step has no slot, and then need one for the next.
func (s *step) itemsWait() bool { return s.Poll != nil || s.Child != nil || s.Lock != nil }

func (s *step) freeSlotIfWaiting() {
	if (s.graph.parallel || s.waits() || s.Unless != nil) && s.waiting == s.active && !s.feeding {
		s.freeSlot()
		s.inviteRivals()
	}
}

// attempt notes that a call is being made.
func (s *step) attempt(number int) {
	first := s.status != plan.Running
	if first {
		s.status, s.began = plan.Running, cmp.Or(s.began, s.m.clock.now)
	}
	if again := number > s.attempts; first || again {
		s.attempts = max(s.attempts, number)
		s.report()
	}
}

func (s *step) end(status plan.Status) {
	if s.status, s.ended = status, s.m.clock.now; s.Again && status != plan.Completed {
		s.withdrawOutputs()
	}
	s.graph.done++
	s.endSpan()
	s.report()
}

// kept reports whether an earlier plan has done all of the step's work.
func (s *step) kept() bool { return s.status == plan.Completed && s.began.IsZero() && len(s.jobs) > 0 }

// pass closes the step and lets those that follow it start.
func (s *step) pass() {
	s.passed = true
	s.graph.release(s)
	s.close()
}

func (s *step) close() {
	s.freeSlot()
	s.graph.open--
}

func (s *step) report() {
	s.m.steps.show(s)
	status, attempt, err, done, kept := s.status, s.attempts, s.err, s.graph.done, s.kept()
	s.m.emit(bus.StepStatus, func() map[string]any {
		fields := value.Fields(map[string]any{
			"step": s.ID, "status": string(status), "attempt": float64(attempt), "error": err,
			"done": float64(done), "total": float64(len(s.graph.steps)),
		})
		for name, is := range map[string]bool{"kept": kept, "optional": s.Optional, "finally": s.graph.final} {
			if is {
				fields[name] = true
			}
		}
		return fields
	})
}
