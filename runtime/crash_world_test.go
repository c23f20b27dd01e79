package runtime_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// deed is what a call is for.
type deed struct {
	step string
	item int
	undo bool
}

func (d deed) String() string { return fmt.Sprintf("{%s item=%d undo=%t}", d.step, d.item, d.undo) }

// trace is what the world knows of a deed, which no crash makes it forget.
type trace struct {
	key       string
	calls     int
	succeeded bool // Under its key.
	applied   bool // It has succeeded, and has not been undone.
	recorded  bool // The journal has shown it as completed.
	notYet    bool // It is a poll, and has said so under its key.
	allowed   bool // A person has said to retry it, since it was last called.
}

// world is what the tools act on. It judges each call as it starts, and the journal when asked.
type world struct {
	seed   int
	stored func() *plan.Result
	fail   func(format string, args ...any)

	mu        sync.Mutex
	traces    map[deed]*trace
	keys      map[string]deed
	approvals []plan.Approval
	waits     waitLog

	turns        []*turn
	undoneByHand int // How many of those.
}

func (w *world) require(holds bool, format string, args ...any) {
	if !holds {
		w.fail(format, args...)
	}
}

func (w *world) trace(d deed) *trace {
	if w.traces[d] == nil {
		w.traces[d] = &trace{}
	}
	return w.traces[d]
}

func (w *world) call(_ context.Context, c *tool.Call) (any, error) {
	if c.Step == loopStep {
		return w.takeTurn(c)
	}
	item, _ := c.Args["item"].(float64)
	d := deed{c.Step, int(item), c.Undoing}
	luck := throw(w.seed, d, w.begin(d, c))
	time.Sleep(time.Duration(luck.Int64N(int64(time.Second))))
	switch luck.IntN(14) {
	case 0:
		return nil, errors.New("busy")
	case 1:
		return nil, tool.Mark(errors.New("broken"), tool.ErrPermanent)
	case 2:
		return nil, tool.Mark(errors.New("lost"), tool.ErrUncertain)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if t := w.trace(d); t.notYet {
		return false, nil
	}
	w.trace(d).succeeded, w.trace(deed{d.step, d.item, false}).applied = true, !d.undo
	return c.Key, nil
}

// begin checks a call against the journal and the calls before it, and returns how many those were.
func (w *world) begin(d deed, c *tool.Call) int {
	w.mu.Lock()
	defer w.mu.Unlock()
	stored, t := w.stored(), w.trace(d)
	if stored == nil || find(stored, d.step).Step == nil {
		w.fail("%v starts before its plan is recorded", d)
		return 0
	}
	s := find(stored, d.step)
	action := &s.Step.Action
	if d.undo {
		action = s.Step.Compensate
		w.require(undoing(stored) == d, "%v starts, but the journal has %v", d, undoing(stored))
	} else {
		w.require(statusOf(s, d.item) == plan.Running && s.Attempts >= c.Attempt, "attempt %d of %v starts unrecorded", c.Attempt, d)
		for _, id := range s.Step.DependsOn {
			w.require(!slices.Contains(unfinished, find(stored, id).Status), "%v starts before the outcome of %s is recorded", d, id)
		}
	}
	if owner, used := w.keys[c.Key]; t.key != c.Key {
		w.require(!used, "%v has the key %s, which was that of %v", d, c.Key, owner)
		undone := slices.Contains(stored.Undo, plan.Undo{Step: d.step, Item: d.item, Status: plan.Completed})
		w.require(t.key == "" || undone || t.notYet, "the key of %v changes from %s to %s", d, t.key, c.Key)
		w.keys[c.Key], *t = d, trace{key: c.Key, calls: t.calls}
	}
	_, try, _ := strings.Cut(c.Key, "-t")
	t.notYet = !d.undo && s.Step.Poll != nil && cmp.Or(try, "1") < strconv.Itoa(2+throw(w.seed, d).IntN(2))
	w.require(!t.recorded, "%v is repeated after its outcome was recorded", d)
	w.require(!t.succeeded || t.allowed || action.Tool == "again", "%v is repeated without a person's word", d)
	t.calls, t.allowed, t.succeeded = t.calls+1, false, false
	return t.calls
}

var unfinished = []plan.Status{plan.Pending, plan.Running, plan.Interrupted}

// review checks that the journal holds all that it ever has, and nothing that did not happen.
func (w *world) review(stored *plan.Result) {
	same := func(a, b plan.Approval) bool { return reflect.DeepEqual(a, b) }
	kept := len(stored.Approvals) >= len(w.approvals) && slices.EqualFunc(stored.Approvals[:len(w.approvals)], w.approvals, same)
	w.require(kept, "the approvals %v have become %v", w.approvals, stored.Approvals)
	w.approvals = stored.Approvals
	w.reviewWaits(stored)
	for d, t := range w.traces {
		s := find(stored, d.step)
		switch status := statusOf(s, d.item); {
		case d.undo:
		case status == plan.Completed:
			w.require(t.succeeded, "%v is completed, but has not succeeded", d)
			w.require(d.item > 0 || s.Output == t.key, "%v gave %s, but has the output %v", d, t.key, s.Output)
			t.recorded = true
		case t.recorded && d.item == 0: // A new plan shows items as pending until it comes to them.
			w.require(status == plan.Compensated, "%v was completed, and is now %s", d, status)
		}
	}
}

// conclude checks that the run has come to a proper end.
func (w *world) conclude(r *plan.Result) {
	w.require(len(r.Waiting) == 0 && (r.Status == plan.Completed) == (r.Error == ""), "it ends as %s, with %v and %q", r.Status, r.Waiting, r.Error)
	for _, s := range r.Steps {
		left := slices.Contains(unfinished, s.Status) && (s.Status != plan.Pending || r.Status == plan.Completed)
		w.require(!left, "the run is %s, but %s is %s", r.Status, s.ID, s.Status)
	}
	for d, t := range w.traces {
		s := find(r, d.step)
		if d.undo {
			continue
		}
		if r.Status == plan.Completed {
			w.require(t.applied || statusOf(s, d.item) != plan.Completed, "%v is completed, but is not in effect", d)
		} else if t.applied && s.Step.Compensate != nil {
			failed := func(u plan.Undo) bool { return u.Step == d.step && u.Item == d.item && u.Status == plan.Failed }
			w.require(slices.ContainsFunc(r.Undo, failed), "the run is %s, but %v is left in effect", r.Status, d)
		}
	}
}

func find(r *plan.Result, id string) (none plan.StepResult) {
	if i := slices.IndexFunc(r.Steps, func(s plan.StepResult) bool { return s.ID == id }); i >= 0 {
		return r.Steps[i]
	}
	return none
}

func statusOf(s plan.StepResult, item int) plan.Status {
	if item > 0 && item <= len(s.Items) {
		return s.Items[item-1].Status
	}
	return s.Status
}

// undoing returns the compensation whose turn it is.
func undoing(r *plan.Result) (none deed) {
	if i := slices.IndexFunc(r.Undo, func(u plan.Undo) bool { return u.Status == plan.Pending }); i >= 0 {
		return deed{r.Undo[i].Step, r.Undo[i].Item, true}
	}
	return none
}
