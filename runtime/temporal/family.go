package temporal

import (
	"maps"
	"slices"
	"time"

	sdk "go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

// Temporal tells a history of the end of the children that it has started itself. Any other that the
// run waits for might be terminated unnoticed, so it is checked at ever longer intervals.
const firstCheck, longestCheck = 10 * time.Second, time.Hour

// family is what a run's workflow does about its children and its parent, besides letters.
type family struct {
	watched      map[string]workflow.Future // The open children that this history has started.
	spawning     int
	largestChild int

	unchecked  []string
	lost       map[string]string // Why each will report no more.
	checkAfter time.Duration
	checkIsDue bool

	dismissing bool // Its children have been told that it closes.
	staying    bool // A timer is set for asking after its parent.
}

// childHasClosed polls the futures. A coroutine for each would be woken many times in every workflow task.
func (w *run) childHasClosed() bool {
	for _, child := range w.watched {
		if child.IsReady() {
			return true
		}
	}
	return false
}

func (w *run) noteClosedChildren() {
	for id, child := range w.watched {
		if !child.IsReady() {
			continue
		}
		if delete(w.watched, id); is[*sdk.TerminatedError](child.Get(w.ctx, nil)) {
			w.lost[id] = errTerminated.Error()
		}
		w.changed = true
	}
}

func (w *run) unwatched() []string {
	return slices.DeleteFunc(w.machine.AttendedChildren(), func(id string) bool { return w.watched[id] != nil })
}

func (w *run) scheduleCheck() {
	if w.checkIsDue {
		return
	} else if len(w.unwatched()) == 0 {
		w.checkAfter = 0
		return
	}
	w.checkIsDue, w.checkAfter = true, min(max(2*w.checkAfter, firstCheck), longestCheck)
	w.after(w.checkAfter, func() { w.checkIsDue, w.unchecked = false, w.unwatched() })
}

// takeLost waits until the machine has read all letters, since a child may have reported its end first.
func (w *run) takeLost() {
	if w.arrivals != nil {
		return
	}
	for _, id := range slices.Sorted(maps.Keys(w.lost)) {
		if l := w.machine.LoseChild(id, w.lost[id], workflow.Now(w.ctx)); l != nil {
			w.receiveLetter(incoming{Letter: *l})
		}
	}
	clear(w.lost)
}

// staysForParent reports whether a completed child has to keep its workflow open, so that the retention
// period cannot remove what its parent may yet undo. A parent that has been terminated dismisses nobody,
// so the child asks after it now and then.
func (w *run) staysForParent() bool {
	parent := w.machine.Parent
	if parent == nil || parent.Called || w.Dismissed || w.machine.Check(&planexec.Resumed{Rollback: new(planexec.Rollback)}) != nil {
		return false
	}
	if !w.staying {
		w.staying = true
		w.after(resumableFor, func() {
			w.await(workflow.SignalExternalWorkflow(w.ctx, parent.Run, "", lettersSignal, parcel{}), nil, func(err error) {
				w.staying, w.Dismissed = false, w.Dismissed || is[*sdk.UnknownExternalWorkflowExecutionError](err)
			})
		})
	}
	return true
}

// dismissChildren reports whether there are any that the run has to let go before it closes.
func (w *run) dismissChildren() bool {
	if w.dismissing {
		return false
	}
	for _, id := range w.machine.UndoableChildren() {
		w.unsent, w.dismissing, w.changed = append(w.unsent, outgoing{to: id}), true, true
	}
	return w.dismissing
}
