package planexec

import (
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"strings"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

// child is another run, as its parent knows it.
type child struct {
	m    *Machine
	id   string
	work *work // Nil if a function has started it.

	latest    Report
	orders    int      // How many it has been given.
	confirmed int      // The latest of those that even a child which has ended answers.
	spawn     *waiter  // While it is being started.
	unsent    []*Order // They wait for that.
	questions map[string]*question
	unasked   []OpenQuestion // They wait for a call to attend to it.

	watch     *expectation // Of the call that attends to it, if any.
	then      func()       // That call's, for its end.
	cancelled bool         // Since it was last carried on.
	left      bool         // Its step has let go of it, and a later plan may come back to it.
	blamed    bool         // The failure of its rollback has been passed on, so the next undo tries again.
}

// family is what a run knows of the runs below it.
type family struct {
	children map[string]*child
	attended map[string]*child   // Those that a call waits for.
	left     map[string][]*child // By step. It has all that are left.
	called   map[int][]*child    // Those that functions wait for, by their calls' series.
	awaited  []*child            // The same in order, but for those of compensations.
	usage    model.Usage
	tooDeep  bool // A run below it could not start for its depth.
}

// ChildID returns the id of the nth run that is started for something, which names its parent.
func ChildID(owner string, nth int) string {
	sum := sha256.Sum256(fmt.Append(nil, owner, "/", nth))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:12])
}

// Children returns how many runs this one has ever started.
func (m *Machine) Children() int { return len(m.family.children) }

func (m *Machine) newChild(id string, w *work) *child {
	if m.family.children == nil {
		m.family.children, m.family.called, m.family.left = map[string]*child{}, map[int][]*child{}, map[string][]*child{}
		m.family.attended = map[string]*child{}
	}
	ch := &child{m: m, id: id, work: w, latest: Report{Standing: Working}}
	m.family.children[id] = ch
	return ch
}

// ended reports whether it has, and has nothing to answer.
func (ch *child) ended() bool { return ch.latest.Standing == Ended && ch.latest.Heard >= ch.confirmed }

// busy reports whether it is working, as far as is known.
func (ch *child) busy() bool { return ch.latest.Standing == Working || ch.latest.Heard < ch.orders }

func (ch *child) order(o Order) {
	if ch.ended() && !o.Confirm {
		return
	}
	ch.orders++
	if o.Number = ch.orders; o.Confirm {
		ch.confirmed = o.Number
	}
	if ch.spawn != nil {
		ch.unsent = append(ch.unsent, &o)
	} else {
		ch.m.send(ch.id, Letter{Order: &o})
	}
	if ch.watch != nil {
		ch.watch.work()
	}
}

func (ch *child) cancel(reason string) { ch.stop(Order{Cancel: &Cancelled{Reason: reason}}) }

// giveUp is a cancel that nobody has asked for, so it leaves alone a rollback or a finally step that waits.
func (ch *child) giveUp() { ch.stop(Order{Undo: &Rollback{Reason: reasonParentGaveUp}}) }

func (ch *child) stop(o Order) {
	if ch.spawn != nil {
		withdrawn := *ch.spawn.op.(*Spawn)
		withdrawn.Withdrawn, ch.spawn.op = true, &withdrawn
	}
	if !ch.cancelled {
		ch.cancelled = true
		ch.order(o)
	}
}

// attend has a call wait for the child's end.
func (ch *child) attend(c *call, halt func(hard bool), then func()) {
	ch.left, ch.then = false, then
	ch.m.family.attended[ch.id] = ch
	ch.watch = c.expect(halt, func() {
		// It would wait no more if it were the run's own. A step's child may have been told just now.
		if (!ch.busy() || len(ch.questions) > 0) && (!c.stoppable() || ch.latest.Heard == ch.orders) {
			ch.order(Order{Cancel: &Cancelled{Reason: reasonParentCancelled}})
		}
	})
	ch.review()
}

func (ch *child) stopAttending() {
	ch.watch.close()
	ch.watch, ch.then = nil, nil
	delete(ch.m.family.attended, ch.id)
}

// review brings the call that attends to the child, if any, up to date with it.
func (ch *child) review() {
	e := ch.watch
	switch {
	case ch.left:
		ch.askUnasked() // It may have a lock that the next plan waits for.
		return
	case e == nil || ch.spawn != nil:
		return
	case ch.ended():
		then := ch.then
		ch.stopAttending()
		then()
		return
	}
	switch ch.askUnasked(); {
	case ch.busy():
		e.work()
		return
	case ch.latest.Standing == Stuck && len(ch.questions) > 0:
		e.rest(nil)
	default:
		e.rest(&plan.Wait{Kind: plan.WaitChild, Child: ch.id})
	}
	if c := e.call; e.halt != nil && (c.lost() || c.stoppable() && c.job.step.graph.halted) {
		e.halt(false) // It was let go on for as long as it worked.
	}
}

func (m *Machine) takeReport(r *Report) {
	ch := m.family.children[r.Run]
	if ch == nil || !r.Gone && r.Number <= ch.latest.Number || r.Gone && r.Heard <= ch.latest.Heard {
		return
	}
	before := ch.latest
	if ch.latest = *r; r.Gone {
		ch.latest.Number, ch.latest.Usage, ch.latest.Undoable, ch.latest.UndoError = before.Number, before.Usage, before.Undoable, r.Error
		ch.latest.Irreversible = before.Irreversible
	}
	if ch.latest.Heard = max(r.Heard, before.Heard); ch.ended() {
		ch.latest.Heard = ch.orders // It will never take the others.
	}
	if ch.work != nil {
		m.family.usage = m.family.usage.Plus(ch.latest.Usage.Minus(before.Usage))
	}
	ch.takeQuestions(r)
	if r.Standing == Ended && ch.work != nil {
		ch.announce(r.Status)
	}
	ch.review()
}

func (ch *child) announce(status plan.Status) {
	j := ch.work.job
	ch.m.emit(bus.StepChild, func() map[string]any {
		return withIndex(map[string]any{"step": j.step.ID, "child": ch.id, "status": string(status)}, j.number)
	})
}
