package term

import (
	"path/filepath"
	"slices"

	"github.com/nexus/nexus/runtime/plan"
)

// Each run in a tree takes a replay, so one that is not whole has only so many, for each step and in all.
const (
	branchesOfStep = 5
	mostBranches   = 50
)

// branch is a child run or, if it has no id, a count of those that are left out.
type branch struct {
	name, run string
	status    plan.Status // Of its step or item, which says whether it stands out.
	left      string
}

// tree draws the runs below the report's.
type tree struct {
	*report
	lookUp func(run string) (*plan.Result, error)
	chosen int
}

func (d *report) family(lookUp func(run string) (*plan.Result, error)) {
	t := tree{report: d, lookUp: lookUp}
	if branches := t.branches(d.run); len(branches) > 0 {
		d.section("Child runs")
		t.draw(d.run, branches, "  ")
	}
}

func (t *tree) draw(parent *plan.Result, branches []branch, margin string) {
	column := columnFor(branches, func(b branch) string { return b.name })
	for i, b := range branches {
		fork, below := margin+"├─ ", margin+"│  "
		if i == len(branches)-1 {
			fork, below = margin+"└─ ", margin+"   "
		}
		line := func(sign string, with ink, text string) {
			t.hang(t.paint(dim, fork)+sign+" "+pad(b.name, column)+"  ", t.paint(dim, below)+spaces(column+4), with, text)
		}
		if b.run == "" {
			line("…", dim, b.left)
			continue
		}
		r, err := t.lookUp(b.run)
		if err != nil {
			line(t.mark(markNote), dim, visible(b.run)+"  "+clean(err.Error()))
			continue
		}
		sign, status, about := markOfRun(r), series(statusText(r), runTime(r, t.now)), goalOrCause(r)
		if RolledBack(r) {
			sign, status, about = markUndone, "rolled back", visible(r.Goal)
		}
		dropped := someNames(droppedSteps(r))
		line(t.mark(sign), normal, visible(r.Run)+"  "+series(status, only(dropped != "", "dropped "+dropped),
			only(r.Script != parent.Script, visible(filepath.Base(r.Script))), cut(about, usualColumns), cut(visible(firstWait(r, stampFrom(t.now))), usualColumns)))
		t.draw(r, t.branches(r), below)
	}
}

func (t *tree) branches(r *plan.Result) (branches []branch) {
	for _, s := range r.Steps {
		branches = append(branches, t.choose(s.ID, childrenOf(&s))...)
	}
	return branches
}

// childrenOf leaves the status of a run that a function or an earlier attempt has started empty.
func childrenOf(s *plan.StepResult) (children []branch) {
	for _, run := range s.Runs {
		children = append(children, branch{name: visible(s.ID), run: run})
	}
	children = append(children, branch{name: visible(s.ID), run: s.Child, status: s.Status})
	for i, item := range s.Items {
		if item.Child != "" {
			children = append(children, branch{name: itemName(s.ID, i+1), run: item.Child, status: item.Status})
		}
	}
	return slices.DeleteFunc(children, func(b branch) bool { return b.run == "" })
}

// choose keeps the few of a step's children that tell most, in their order, and counts the rest.
func (t *tree) choose(step string, children []branch) (kept []branch) {
	room := min(branchesOfStep, mostBranches-t.chosen)
	if !t.brief || len(children) <= room {
		t.chosen += len(children)
		return children
	}
	wanted := map[string]bool{}
	for _, status := range []plan.Status{plan.Failed, plan.Interrupted, plan.Running, ""} { // The last stands for any.
		for _, b := range children {
			if len(wanted) < room && (b.status == status || status == "") {
				wanted[b.run] = true
			}
		}
	}
	var left []branch
	for _, b := range children {
		if wanted[b.run] {
			kept = append(kept, b)
		} else {
			left = append(left, b)
		}
	}
	t.chosen, t.shortened = t.chosen+len(kept), true
	text := count(len(left), "more run")
	if left = slices.DeleteFunc(left, func(b branch) bool { return b.status == "" }); len(left) > 0 {
		text += ": " + countByStatus(left, func(b branch) plan.Status { return b.status })
	}
	return append(kept, branch{name: visible(step), left: text})
}
