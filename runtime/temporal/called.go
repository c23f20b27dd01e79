package temporal

import (
	"context"
	"time"

	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/plan"
)

// The runs that a step's function starts are in its activity's heartbeats before they exist, so the
// workflow learns of them even if the worker is lost.

const reasonCutShort = "the call that waited for it was cut short"

// adopt tells the machine of the runs that a call has started.
func (w *run) adopt(call *planexec.Invoke, a answer) {
	awaited := setOf(a.Children)
	for _, id := range a.Runs {
		w.apply(0, &planexec.Adopted{Run: id, Step: call.Step, Series: call.Series, Awaited: awaited[id], Undoing: call.Undoing})
	}
}

// cancelOrphans cancels the runs that an activity no longer waits for, unless its call is about to be
// repeated, and will find them. Any other call waits for a person, who may be long in coming.
func (w *run) cancelOrphans(f *pendingEffect, a answer) {
	var kept map[string]bool
	if call := f.call(); call != nil && !f.stopped && (call.Action.Idempotent || call.Action.ReadOnly) {
		kept = setOf(a.Runs)
	}
	for _, child := range a.Children {
		if !kept[child] {
			w.await(workflow.SignalExternalWorkflow(w.ctx, child, "", cancelSignal, reasonCutShort), nil, func(error) {})
		}
	}
}

func setOf(ids []string) map[string]bool {
	set := map[string]bool{}
	for _, id := range ids {
		set[id] = true
	}
	return set
}

// successor returns the id of the run that a call is to start or attach to. One that was cancelled as an
// orphan counts for nothing once it has been rolled back, so another takes its place.
func (c *cluster) successor(ctx context.Context, id string) (string, error) {
	for {
		record, err := c.describe(id)
		if notFound(err) {
			return id, nil
		} else if err != nil {
			return "", err
		}
		if orphaned, err := c.wasOrphaned(id); err != nil || !orphaned {
			return id, err
		}
		switch {
		case record.Status == plan.Cancelled && !record.Resumable:
			id = planexec.ChildID(id, 1)
		case record.Status != plan.Running:
			return id, nil
		default:
			select {
			case <-time.After(longestPause):
			case <-ctx.Done():
				return "", context.Cause(ctx)
			}
		}
	}
}

func (c *cluster) wasOrphaned(id string) (orphaned bool, err error) {
	r := reader{cluster: c, id: id, player: replay.New(new(planexec.Machine), codec.Masked)}
	err = r.advance(func(in planexec.Input, _ []planexec.Effect, _ entry) {
		cancelled, _ := in.Fact.(*planexec.Cancelled)
		if resumed, ok := in.Fact.(*planexec.Resumed); ok {
			cancelled = resumed.Cancel
		}
		orphaned = orphaned || cancelled != nil && cancelled.Reason == reasonCutShort
	})
	return orphaned, err
}
