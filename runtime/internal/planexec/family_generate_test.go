package planexec_test

import (
	"strconv"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

const (
	deepest  = 3  // How many ancestors a run may have.
	mostRuns = 12 // After so many, new steps start no more.
)

// slots has the locks that runs contend for.
var slots = map[string]int{"host": 1, "db": 1, "pool": 2}

// undoable has the tools that have a compensation.
var undoable = map[string]bool{"do": true, "book": true}

func (t *town) newStart(run string, parent *planexec.Parent) *planexec.Started {
	d := t.dice
	started := &planexec.Started{Run: run, Rules: planexec.Latest, Parent: parent, Settings: planexec.Settings{
		MaxParallel: d.between(1, 3), MaxReplans: d.between(0, 2), ApprovePlans: d.oneIn(10), RunTimeout: only(d.oneIn(10), d.ticks(60)),
		MaxRounds: 3 - d.between(0, 2),
	}}
	if d.oneIn(5) {
		started.Finally = []*plan.Step{t.newStep(started, "f", nil)}
	}
	return started
}

// newPlan returns a small one. Most steps of the run's last plan, if any, are in it again.
func (t *town) newPlan(r *member) *plan.Plan {
	d := t.dice
	p := &plan.Plan{Parallel: !d.oneIn(4)}
	var earlier []string
	for i := range 1 + d.between(0, 1) + d.between(0, 2) {
		id := "s" + strconv.Itoa(i)
		if r.plan != nil && i < len(r.plan.Steps) && !d.oneIn(4) {
			p.Steps = append(p.Steps, new(*r.plan.Steps[i]))
		} else {
			p.Steps = append(p.Steps, t.newStep(&r.machine.Started, id, earlier))
		}
		earlier = append(earlier, id)
	}
	if d.oneIn(3) {
		d.race(p.Steps)
	}
	return d.loop(p)
}

// newStep returns a step that may be a child step or a hold, and may take a lock.
func (t *town) newStep(run *planexec.Started, id string, earlier []string) *plan.Step {
	d := t.dice
	d.waits = d.waits && d.oneIn(2)
	s := d.step(id, earlier)
	if s.Poll != nil || id == "f" {
		s.Compensate = nil
	}
	if s.Tool == "do" && s.Compensate == nil {
		s.Tool = "note"
	}
	s.Idempotent = d.oneIn(3)
	switch {
	case t.hasRoomBelow(run) && d.between(0, 4) > 2-count(run.Parent == nil):
		s.Action = plan.Action{Retry: s.Retry, Timeout: only(d.oneIn(6), tick+d.ticks(30))}
		s.Child, s.Model, s.Await, s.Poll, s.Compensate, s.CompensateFailed = &plan.Child{Goal: "help"}, nil, nil, nil, nil, false
	case t.locking && d.oneIn(4):
		s.Action, s.Await, s.Model, s.Poll, s.Compensate = plan.Action{}, &plan.Await{Hold: d.lock()}, nil, nil, nil
		return s
	}
	if t.locking && d.oneIn(3) {
		s.Lock = d.lock()
	}
	return s
}

func (t *town) hasRoomBelow(run *planexec.Started) bool {
	return len(t.runs) < mostRuns && (run.Parent == nil || run.Parent.Depth < deepest)
}

func (d dice) lock() *plan.Lock {
	name := pick(d, "host", "host", "db", "pool")
	return &plan.Lock{Name: name, Slots: slots[name], Timeout: only(d.oneIn(4), tick+d.ticks(20))}
}

func count(is bool) int { return only(is, 1) }
