package planexec

import (
	"maps"
	"slices"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// compensation is how to undo a piece of work, and how that went.
type compensation struct {
	action  plan.Action
	child   *child      // Unless it is nil, it undoes its own work, in the place of an action.
	unbound error       // Why its command could not be bound.
	status  plan.Status // Empty until it is due.
	err     string
	tail    *plan.Tail
	skipped bool // It has completed on a person's word.
	by      string
	during  int // The execution in which it completed.
}

// newCompensation binds the command now, since a later plan may replace the values that it reads.
func newCompensation(w *work, action *plan.Action) *compensation {
	s := w.job.step
	bound, err := bindAction(*action, func(key string) (any, error) {
		if key == s.Key() && (!w.done || w.skipped) {
			return nil, binding.Missing("the step did not finish, so it has no output; give the binding a default")
		} else if key == s.Key() {
			return w.outcome.bind()
		}
		return w.job.lookup(key)
	})
	return &compensation{action: bound, unbound: err}
}

func (w *work) needsUndo() bool { return w.compensation != nil && w.compensation.status == "" }
func (w *work) undone() bool {
	return w.compensation != nil && w.compensation.status == plan.Completed
}

// leftToUndo reports whether the work's compensation is due, and has not completed.
func (w *work) leftToUndo() bool { return w.compensation != nil && !w.needsUndo() && !w.undone() }

// certainToUndo and uncertainToUndo list work that is to be undone, the last finished first.
func (l *workLog) certainToUndo() []*work {
	return lastFirst(slices.DeleteFunc(slices.Clone(l.works), func(w *work) bool { return w.uncertain || !w.needsUndo() }))
}

func (l *workLog) uncertainToUndo() []*work {
	maps.DeleteFunc(l.uncertain, func(w *work, _ bool) bool { return !w.uncertain || w.undone() })
	return lastFirst(slices.DeleteFunc(slices.Collect(maps.Keys(l.uncertain)), func(w *work) bool { return !w.needsUndo() }))
}

// noteIfUncertain spares each replan a search of all work.
func (l *workLog) noteIfUncertain(w *work) {
	if w.uncertain && w.compensation != nil {
		if l.uncertain == nil {
			l.uncertain = map[*work]bool{}
		}
		l.uncertain[w] = true
	}
}

func lastFirst(works []*work) []*work {
	slices.SortFunc(works, func(a, b *work) int { return b.finished - a.finished })
	return works
}

// undo compensates the works one at a time, going on past a failure unless that halts.
func (m *Machine) undo(works []*work, then func(allUndone bool)) {
	if len(works) == 0 {
		then(true)
		return
	}
	for _, w := range works {
		w.compensation.status = plan.Pending
	}
	m.work.undoing = append(m.work.undoing, works...)
	// Optional steps may fail side by side, so each batch waits for the one before it.
	m.work.undos = append(m.work.undos, func() {
		m.endChildren(works, func() {
			m.undoFrom(works, true, func(allUndone bool) {
				if m.work.undos = m.work.undos[1:]; len(m.work.undos) > 0 {
					m.work.undos[0]()
				}
				then(allUndone)
			})
		})
	})
	if len(m.work.undos) == 1 {
		m.work.undos[0]()
	}
}

func (m *Machine) undoFrom(works []*work, allUndone bool, then func(bool)) {
	for ; len(works) > 0 && !m.work.undoHalted && works[0].compensation.unbound != nil; works, allUndone = works[1:], false {
		m.compensated(works[0], ending{err: works[0].compensation.unbound.Error()})
	}
	if len(works) == 0 || m.work.undoHalted {
		then(allUndone && len(works) == 0)
		return
	}
	w := works[0]
	c := &call{m: m, undoes: w.job, Call: Call{
		Step: w.job.step.ID, Item: w.job.number, Origin: FromCompensation, Undoing: true, Action: w.compensation.action,
		Args: w.sent, Key: m.key(w, "-undo"), StepKey: w.key, Output: w.outcome.output, Uncertain: w.uncertain || w.skipped,
	}}
	c.then = func(_ *call, e ending) {
		if e.withheld || e.skipped {
			e.err = "" // It was done, or a person has seen to it.
		}
		m.compensated(w, e)
		m.undoFrom(works[1:], allUndone && e.err == "", then)
	}
	if m.reportUndo(w, plan.Running); w.compensation.child != nil {
		w.compensation.child.undo(c)
	} else {
		c.screen()
	}
}

func (m *Machine) compensated(w *work, e ending) {
	m.steps.touch(w.job.step)
	w.compensation.tail, w.compensation.skipped, w.compensation.by = e.tail, e.skipped, e.by
	if w.compensation.err = e.err; e.err != "" {
		w.compensation.status, m.work.undoFailed = plan.Failed, true
		m.work.undoHalted = w.compensation.action.Halt
		m.reportUndo(w, plan.Failed)
		return
	}
	w.compensation.status, w.compensation.during = plan.Completed, m.work.execution
	m.reportUndo(w, plan.Completed)

	j, s := w.job, w.job.step
	if j.status == plan.Compensated || w != j.work && !m.end.closing {
		return // One of a model's calls has been undone, and the rest of its step is kept or has been reported.
	}
	j.status = plan.Compensated
	s.compensated++
	if s.Each == nil || s.status == plan.Completed && s.compensated == len(s.jobs) {
		s.status = plan.Compensated
		s.report()
	}
}

func (m *Machine) reportUndo(w *work, status plan.Status) {
	j, c, uncertain := w.job, *w.compensation, w.uncertain
	m.emit(bus.StepUndo, func() map[string]any {
		fields := value.Fields(map[string]any{"step": j.step.ID, "status": string(status), "error": c.err, "uncertain": uncertain, "by": c.by})
		if c.skipped {
			fields["skipped"] = true
		}
		if j.number > 0 {
			fields["index"], fields["item"] = float64(j.number), j.item
		}
		return fields
	})
}

// undoAgain takes up a rollback that failed. The steps to skip have been undone by hand.
func (m *Machine) undoAgain(skip []string, by string) {
	undoing, halted := m.work.undoing, m.work.undoHalted
	var first []*work
	m.work.undoing, m.work.undoFailed, m.work.undoHalted = nil, false, false
	for _, w := range undoing {
		if w.compensation.status == plan.Failed && slices.Contains(skip, w.job.step.ID) {
			m.compensated(w, ending{skipped: true, by: by})
		}
		switch {
		case w.undone():
			m.work.undoing = append(m.work.undoing, w)
		case halted: // What has waited for a compensation must not overtake it.
			w.compensation.status, w.compensation.err, first = plan.Pending, "", append(first, w)
		default:
			w.compensation.status, w.compensation.err = "", ""
		}
	}
	m.startRollback(first...)
}
