package planexec

import (
	"fmt"
	"slices"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// Parent is what a run knows of the one that has started it.
type Parent struct {
	Run   string `json:"run"`
	Step  string `json:"step,omitzero"`
	Item  int    `json:"item,omitzero"`
	Depth int    `json:"depth"` // How many ancestors the child has.

	// Within is the runs, and the owners of the steps' locks, that cannot end before the child has, the
	// outermost first. It is empty if the parent does not wait for it.
	Within []string    `json:"within,omitzero"`
	Called bool        `json:"called,omitzero"` // A function has started it, and not a child step.
	Usage  model.Usage `json:"usage,omitzero"`  // What has been spent of the budget that it shares.

	StartedBy string `json:"started_by,omitzero"`
}

func (m *Machine) isChildStep() bool { return m.Parent != nil && !m.Parent.Called }

// withParentStep tells observers whose child step the run belongs to, if any.
func (m *Machine) withParentStep(fields map[string]any) map[string]any {
	if p := m.Parent; m.isChildStep() {
		fields["child_of"] = withIndex(map[string]any{"run": p.Run, "step": p.Step}, p.Item)
	}
	return fields
}

// told is what a child has reported, and what it has yet to.
type told struct {
	reports  int
	heard    int
	wanted   bool     // An order has asked for an answer.
	standing Standing // As the parent takes it to be. Empty is Working.
	opened   []*question
	closed   []string
}

func (m *Machine) obey(o *Order) {
	if m.Parent == nil || o.Number <= m.told.heard {
		return
	}
	ended := !m.clock.ended.IsZero()
	if ended && !o.Confirm {
		return // The report of its end is the answer.
	}
	m.told.heard, m.told.standing, m.told.wanted = o.Number, "", m.told.wanted || o.Confirm
	switch {
	case ended && (o.Retry && m.Resumable() || o.Undo != nil && m.work.undoFailed):
		m.reopen(&Resumed{})
	case ended && o.Undo != nil && m.undoable():
		m.rollBack(o.Undo)
	case ended:
	case o.Answer != nil:
		m.decide(o.Answer)
	case m.questions.open[o.Expire] != nil:
		m.expire(m.questions.open[o.Expire])
	case o.Undo != nil && !m.end.closing && !m.end.aborted():
		m.cancel(&Cancelled{Reason: o.Undo.Reason, By: "run " + m.Parent.Run})
	case o.Cancel != nil && (!m.Parent.Called || !m.end.aborted()): // The call that waits for it may have been first.
		m.cancel(&Cancelled{Reason: o.Cancel.Reason, By: "run " + m.Parent.Run})
	}
}

func (m *Machine) standing() Standing {
	switch {
	case !m.clock.ended.IsZero():
		return Ended
	case !m.waiting() || m.questions.asking > 0:
		return Working
	case len(m.waits) == 0:
		return Stuck
	}
	return Waiting
}

// reportUp tells the parent, if any, what is new to it.
func (m *Machine) reportUp() {
	t := &m.told
	if m.Parent == nil || m.Parent.Called && !t.wanted || m.Queued {
		return
	}
	now, before := m.standing(), t.standing
	t.opened = slices.DeleteFunc(t.opened, func(q *question) bool { return q.closed })
	if same := now == before || now == Working && (before == "" || before == Waiting); same && len(t.opened)+len(t.closed) == 0 {
		return
	}
	t.reports++
	r := &Report{Run: m.Run, Number: t.reports, Heard: t.heard, Standing: now, Usage: m.spent(), Closed: t.closed}
	for _, q := range t.opened {
		q.reported, r.Opened = true, append(r.Opened, q.forParent(m.Run))
	}
	if t.standing, t.opened, t.closed = now, nil, nil; now == Ended {
		m.describeEnd(r)
	}
	m.send(m.Parent.Run, Letter{Report: r})
}

func (m *Machine) describeEnd(r *Report) {
	r.Status, r.Resumable, r.Undoable = m.finalStatus(), m.Resumable(), m.undoable()
	r.UndoFailed, r.UndoHalted, r.UndoError = m.work.undoFailed, m.work.undoHalted, m.undoError()
	r.Irreversible = m.work.anyIrreversible()
	if v := m.end.verdict; v != nil {
		r.Error, r.Permanent = v.err, m.family.tooDeep
		return
	}
	output, err := value.Normalize(map[string]any{"run": m.Run, "answer": m.end.answer, "outputs": m.outputValues()})
	if r.Output = output; err != nil {
		r.Output, r.Withheld = nil, "its outputs cannot be passed on: "+err.Error()
	}
}

// undoError says why the run has work that it was to undo, if it has.
func (m *Machine) undoError() string {
	for _, w := range m.work.undoing {
		if c := w.compensation; c.status == plan.Failed {
			return fmt.Sprintf("step %q could not be undone: %s", value.Shorten(w.job.step.ID), c.err)
		}
	}
	return m.end.notReopened
}
