package term

import (
	"cmp"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// The run of a child step is shown as a part of that step, if the console shows its parent. It has no plan,
// sections or summary of its own, and its steps are named by their paths, as in "deploy#2/upload".

// joinParent makes the run that starts its turn a part of its parent, and reports whether it could.
func (u *update) joinParent() bool {
	c, r := u.console, u.run
	of, _ := u.Fields["child_of"].(map[string]any)
	step := event{&bus.Event{Fields: of}}
	parent := cmp.Or(c.runs[step.text("run")], c.children[step.text("run")])
	if parent == nil {
		return false
	}
	r.parent, r.at, c.children[r.id] = parent, step.place(), r
	r.path = parent.path + r.at.name() + "/"
	r.oneOfMany = parent.oneOfMany || max(r.at.index, parent.items[r.at.step]) > fewItems && !c.verbose
	c.taskAt(parent, r.at).child, r.opening = r, true
	return true
}

// leaveParent says nothing, since the parent's step tells how its child has ended. What a completed child has
// dropped is kept for the summary.
func (u *update) leaveParent() {
	if result, ok := u.Payload.(*plan.Result); ok && result.Status == plan.Completed {
		root := u.run.root()
		for _, id := range droppedSteps(result) {
			root.droppedBelow = append(root.droppedBelow, u.run.path+id)
		}
	}
	delete(u.console.children, u.Run)
	if t := u.run.parent.tasks[u.run.at]; t != nil && t.child == u.run {
		t.child = nil
	}
}

// IsChild reports whether a run is shown as a part of its parent.
func (c *Console) IsChild(run string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.children[run] != nil
}

func (r *run) root() *run {
	for r.parent != nil {
		r = r.parent
	}
	return r
}

// leftToParent reports whether the event is a child's question that its parent will ask if nobody
// answers it here. A question about a function's own call is never passed up.
func (c *Console) leftToParent(e event) bool { return e.text("origin") != "call" && c.IsChild(e.Run) }

// repeated reports whether the event has been shown, as each run from the one that asks upwards has it.
func (u *update) repeated() bool {
	if u.run.parent == nil && u.text("child") == "" || u.run.oneOfMany {
		return u.run.oneOfMany
	}
	root, key := u.run.root(), u.Name+" "+u.text("id")
	seen := root.shown[key]
	root.shown[key] = true
	return seen
}

// asker names the run below the event's that a question comes from, if any.
func (e event) asker() string { return inChild(e.text("child")) }

func inChild(run string) string { return only(run != "", " (child run "+visible(run)+")") }

// childPlanned draws a child's plan only if it wants approval, and no prompt will. A later one gets a line.
func (u *update) childPlanned(p *plan.Plan) {
	if u.text("child") == "" {
		if u.Name == bus.PlanResult && isLater(p) && !u.run.oneOfMany {
			u.entry(u.mark(markNote)+" "+u.run.parent.path+u.run.at.name(), u.run.root().column+2, normal, inOneLine(p))
		}
		u.run.adopt(p, u.planKey().number)
	}
	if u.Name == bus.PlanApprovalRequest && !u.console.prompts(u.event) && !u.repeated() {
		u.drawChildPlan(p)
	}
}

func (u *update) drawChildPlan(p *plan.Plan) {
	u.add("")
	u.add(u.paint(bold, "Child run "+visible(cmp.Or(u.text("child"), u.Run))))
	u.plan(u.forApproval(p), u.number("replans"), false)
	u.add("")
}

func (u *update) childChanged() {
	u.run.endWait(u.place())
	if u.status() == plan.Running {
		u.nameChild(u.run, u.place(), u.text("child"))
	}
}

// nameChild says once, in plain lines, which run a step has. The child may begin before its parent tells of it.
func (u *update) nameChild(parent *run, at place, child string) {
	c, key := u.console, bus.StepChild+" "+child
	if c.quiet || c.live() || parent.oneOfMany || parent.items[at.step] > fewItems && !c.verbose || parent.shown[key] {
		return
	}
	parent.shown[key] = true
	u.entry(u.mark(markNote)+" "+parent.path+at.name(), parent.root().column+2, dim, "child run "+visible(child))
}

// endWait notes that a lock has come or a child has moved, which no event says by itself.
func (r *run) endWait(at place) {
	if t := r.tasks[at]; t != nil && t.wait != nil && (t.wait.Kind == plan.WaitLock || t.wait.Kind == plan.WaitChild) {
		t.wait = nil
	}
}

// activity returns what a child is at, for its step's row, and the last of its output.
func (r *run) activity(now time.Time) (doing, line string) {
	var first *task
	for _, t := range r.tasks {
		if first == nil || cmp.Or(t.order-first.order, t.index-first.index) < 0 {
			first = t
		}
	}
	progress := only(r.total > 0, fraction(r.done, r.total)+" steps")
	switch {
	case first == nil:
		return progress, ""
	case first.undo:
		return "undoing " + first.name(), first.line
	case first.waitsAt(now):
		return series(progress, first.name()+" "+waitText(*first.wait, stampFrom(now))), ""
	}
	return series(progress, first.name()), first.line
}
