package planexec_test

import (
	"slices"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// ledger is what a town's runs have done that has a compensation. Its times are counts of inputs.
type ledger struct {
	*town
	acts      map[string]*act // By key.
	inOrder   []*act
	completed map[*member]int // When a child's parent first showed it as completed.
}

type act struct {
	run         *member
	key         string
	began, done int
	owed        bool // It may be in effect, and nobody has seen to that.
	tried       bool // Its compensation has begun.
	undone      bool
}

func (l *ledger) input(r *member, x exchange) {
	if returned, ok := x.Fact.(*planexec.Returned); ok {
		l.returned(x.answered.Op.(*planexec.Invoke), returned.Failure, false)
	}
	note := func(id string, status plan.Status) {
		if child := l.find(id); child != nil && status == plan.Completed && l.completed[child] == 0 {
			l.completed[child] = l.inputs
		}
	}
	for _, s := range r.result.Steps {
		note(s.Child, s.Status)
		for _, item := range s.Items {
			note(item.Child, item.Status)
		}
	}
}

func (l *ledger) invoke(r *member, op *planexec.Invoke) {
	if op.Undoing {
		d := l.acts[op.StepKey]
		l.require(d != nil && !d.undone, "%s is undone twice, or was never done", op.StepKey)
		if !d.tried { // One that has halted the rollback is tried again before any other.
			l.checkOrder(d)
		}
		d.tried = true
	} else if d := l.acts[op.Key]; d != nil {
		l.require(d.done == 0 && !d.undone, "%s is done twice", op.Key)
	} else if undoable[op.Action.Tool] {
		d = &act{run: r, key: op.Key, began: l.inputs}
		l.acts[op.Key], l.inOrder = d, append(l.inOrder, d)
	}
}

// returned takes a call's end. A person may vouch for a compensation that is interrupted.
func (l *ledger) returned(op *planexec.Invoke, failure planexec.Failure, interrupted bool) {
	done := failure == "" || failure == planexec.Withheld
	if op.Undoing {
		d := l.acts[op.StepKey]
		d.undone, d.owed = done, d.owed && !done && !interrupted
	} else if d := l.acts[op.Key]; d != nil && op.Step != "f" {
		d.done, d.owed = only(done, l.inputs), d.owed || done || failure == planexec.Unsure || failure == planexec.Stopped
	}
}

// answersFor reports whether the run's rollback is to undo what another has done.
func (r *member) answersFor(other *member) bool {
	for other != r && other.ofStep() && !other.meddled && other.machine.Parent.Step != "f" {
		other = other.parent
	}
	return other == r
}

func (l *ledger) requireUndone(r *member) {
	for _, d := range l.inOrder {
		l.require(!d.owed || !r.answersFor(d.run), "%s has left %s in effect", r.id, d.key)
	}
}

// checkOrder checks that nothing is undone before what has come after it, in its run or in any above.
func (l *ledger) checkOrder(d *act) {
	for r, since := d.run, d.done; since > 0 && r.answersFor(d.run); r, since = r.parent, l.completed[r] {
		if r.result.Error == "" || slices.ContainsFunc(r.result.Undo, func(u plan.Undo) bool { return u.Status == plan.Failed }) || !r.rollsBack() {
			return
		}
		for _, later := range l.inOrder {
			l.require(later.began <= since || !later.owed || later.tried || !r.answersFor(later.run), "%s is undone before %s", d.key, later.key)
		}
		if r.parent == nil {
			return
		}
	}
}

// rollsBack reports whether the run is in the phase for that.
func (r *member) rollsBack() bool {
	for _, x := range slices.Backward(r.history) {
		for _, f := range slices.Backward(x.effects) {
			if phase := eventOf(f).fields["phase"]; phase != nil {
				return phase == "compensating"
			}
		}
	}
	return false
}
