package planexec

import (
	"slices"

	"github.com/nexus/nexus/runtime/plan"
)

// enterRaces has each step of a new graph known to the steps of its unless.
func (m *Machine) enterRaces(g *graph) {
	for i := range g.steps {
		for _, rival := range g.steps[i].rivals() {
			rival.losers = append(rival.losers, &g.steps[i])
		}
	}
}

// rivals returns the steps of its unless that are in its graph.
func (s *step) rivals() (rivals []*step) {
	for _, id := range s.Unless {
		if rival := s.m.steps.planned(id); rival != nil && rival.graph == s.graph {
			rivals = append(rivals, rival)
		}
	}
	return rivals
}

// beaten reports whether a step that is about to begin has lost already, perhaps in an earlier plan.
// One that an earlier plan completed is kept all the same.
func (s *step) beaten() bool {
	return s.Unless != nil && !s.m.steps.completed(s.ID) && slices.ContainsFunc(s.Unless, s.m.steps.completed)
}

// win is called when the step has completed.
func (s *step) win() {
	// All have lost before any ends, since that may complete further steps.
	losers := slices.DeleteFunc(slices.Clone(s.losers), func(l *step) bool { return !l.begun || l.lost || s.m.steps.completed(l.ID) })
	for _, loser := range losers {
		loser.lost = true
	}
	for _, loser := range losers {
		loser.giveWay()
	}
}

// giveWay is a soft halt of one step: it withdraws all but the calls that have begun.
func (s *step) giveWay() {
	s.takeApproved((*call).abandonUnlessBegun)
	for i := range s.jobs[:s.next] {
		c := s.jobs[i].call
		if c == nil {
			continue
		}
		if q := c.asked; q != nil && !q.closed {
			q.halt(false)
		} else if e := c.expected; e.open() && e.halt != nil {
			e.halt(false)
		} else if w := s.m.effects.pending[c.effect]; w != nil && w.halt != nil {
			w.halt(false)
		}
	}
}

func (c *call) lost() bool { return c.job != nil && c.job.step.lost }

// needless reports whether the call is a poll that has lost. It is a wait, so it is skipped whatever
// a try that has begun may give, unless that has to be undone.
func (c *call) needless() bool { return c.poll != nil && c.compensate == nil && c.lost() }

// abandonUnlessBegun leaves a call in the queue that is in the middle of its work.
func (c *call) abandonUnlessBegun() {
	if c.Origin != FromModel && (c.Attempt == 0 || c.betweenTries()) {
		c.abandon()
	} else {
		c.job.step.queue(c)
	}
}

// losesRace reports whether the job keeps a step that has lost from completing all the same.
// No wait completes after its rival, even if all that it had left to do was to undo an item.
func losesRace(j job) bool {
	return j.status != plan.Completed && (!j.tolerated || j.step.Await != nil)
}

func (s *step) skipAsLoser() {
	s.giveNothing()
	s.end(plan.Skipped)
	s.pass()
}

// invitation lets a rival begin out of turn, for as long as its host goes on.
type invitation struct{ host, rival *step }

// inviteRivals lets the waits that a waiting step races with start out of turn. In a sequential plan
// they would otherwise begin only when the race is over.
func (s *step) inviteRivals() {
	if s.graph.parallel || s.invites {
		return
	}
	s.invites = true
	for _, rival := range s.rivals() {
		if rival.waits() && !rival.begun && rival.blockers == 0 {
			s.graph.invited = append(s.graph.invited, invitation{s, rival})
		}
	}
}
