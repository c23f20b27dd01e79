package term

import (
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// resumedColumn has room for most names, as a resumed run has no plan to measure them by.
const resumedColumn = 16

// Resuming tells the console of a stored run that is about to go on, whose plan no event will bring.
func (c *Console) Resuming(before *plan.Result) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.resuming = before
}

// recall notes which of the run's steps wait or poll.
func (r *run) recall(before *plan.Result) {
	for _, s := range before.Steps {
		if isWait(s.Step) {
			r.waitSteps[s.ID] = s.Step
		}
	}
}

// opening tells a resumed run from a new one by its first move, which is not to plan.
func (u *update) opening() {
	r := u.run
	if !r.opening || u.Name == bus.Log || u.Name == bus.Thinking { // A script may say anything at any time.
		return
	}
	r.opening = false
	if u.Name == bus.PlanResult || u.Name == bus.Status && u.text("phase") == "planning" {
		if r.parent != nil {
			u.nameChild(r.parent, r.at, r.id)
		}
		return
	}
	u.markResumed(r)
}

// markResumed heads the lines of a run that goes on. A child may move before the runs above it do.
func (u *update) markResumed(r *run) {
	r.opening, r.resumed, r.column = false, true, resumedColumn
	if r.parent == nil {
		u.add("")
		u.add(u.paint(bold, "Resuming run "+visible(r.id)))
	} else if root := r.root(); root.opening {
		u.markResumed(root)
	}
}

// planless reports whether the run goes on with a plan that this console has not seen.
func (r *run) planless() bool { return r.resumed && r.plans == 0 }
