package planexec

import (
	"slices"

	"github.com/nexus/nexus/runtime/plan"
)

// A child whose step is halted, or that has failed with work to undo, is left for the next plan to find.
// As soon as it is clear that no step will come back to it, it is cancelled and undone.

func (ch *child) leave() {
	step, f := ch.work.job.step.ID, &ch.m.family
	ch.left, f.left[step] = true, append(f.left[step], ch)
}

func anyStep(string) bool { return true }

// takeLeft returns the work of the children that some steps have left, the latest first.
func (f *family) takeLeft(matches func(step string) bool) (works []*work) {
	for step := range f.left {
		if matches(step) {
			works = append(works, f.takeLeftOf(step, nil)...)
		}
	}
	return lastFirst(works)
}

// takeLeftOf is takeLeft for one step, but for the work that is wanted still.
func (f *family) takeLeftOf(step string, wanted map[identity]bool) (works []*work) {
	f.left[step] = slices.DeleteFunc(f.left[step], func(ch *child) bool {
		if ch.left && !wanted[ch.work.identity()] {
			ch.left, works = false, append(works, ch.work)
		}
		return !ch.left
	})
	if len(f.left[step]) == 0 {
		delete(f.left, step)
	}
	return lastFirst(slices.DeleteFunc(works, func(w *work) bool { return !w.needsUndo() }))
}

// undoLeft undoes work that has been taken from those left. If that fails, so does the run.
func (m *Machine) undoLeft(works []*work, then func()) {
	m.undo(works, func(undone bool) {
		if !undone && m.end.verdict == nil {
			m.end.verdict = &verdict{status: plan.Failed, err: "a child run of an earlier plan could not be undone"}
			m.halt(false)
		}
		then()
	})
}

// undoReplaced undoes the children that the step has left, and that none of its jobs is for now. Were
// that put off, they would work beside those that take their place, and be undone after them.
func (s *step) undoReplaced(then func()) {
	if s.m.family.left[s.ID] == nil {
		then()
		return
	}
	wanted := map[identity]bool{}
	for i := range s.jobs {
		if id, ok := s.jobs[i].foretell(); ok {
			wanted[id] = true
		}
	}
	replaced := s.m.family.takeLeftOf(s.ID, wanted)
	if len(replaced) > 0 {
		s.freeSlot() // They may need a lock that another step has.
	}
	s.m.undoLeft(replaced, then)
}

// endChildren cancels those of the works' children that have not ended, and waits for them all. One
// by one, the last would work on meanwhile, and outlive a rollback that halts.
func (m *Machine) endChildren(works []*work, then func()) {
	living := 1
	ended := func() {
		if living--; living == 0 {
			then()
		}
	}
	for _, w := range works {
		if ch := w.compensation.child; ch != nil && !ch.ended() {
			living++
			ch.giveUp()
			ch.attend(&call{m: m, Call: Call{Step: w.job.step.ID, Item: w.job.number, Undoing: true}}, nil, ended)
		}
	}
	ended()
}
