package temporal

import (
	"context"
	"fmt"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// A child is started in two moves: a worker checks its script and inputs, and the workflow starts it.

const (
	mostChildren = 1900 // Temporal allows a history 2,000 that are open.

	// Each child's files and inputs go into the history, so only so many are on their way at a time.
	mostSpawning, mostSpawningBytes = 32, 4 << 20
)

// spawn takes a Spawn one move further, unless there is no room for that now.
func (w *run) spawn(f *pendingEffect, op *planexec.Spawn) bool {
	if f.child != nil {
		return w.startChild(f)
	}
	if len(w.watched)+w.spawning >= mostChildren && w.outgrown && w.spawning == 0 {
		w.apply(f.ID, &planexec.Spawned{Error: fmt.Sprintf("%d children are open, which is the limit on Temporal for a run whose record, compressed, is past 2 MiB", mostChildren)})
		return true
	}
	if w.spawning > 0 && (w.largestChild == 0 || w.spawning >= min(mostSpawning, mostSpawningBytes/w.largestChild, mostChildren-len(w.watched))) {
		return false
	}
	r := w.request(work{Spawn: op})
	if r.TraceParent = w.traceParent(f.ID); len(r.Work) > maxPayload {
		w.apply(f.ID, &planexec.Spawned{Error: tooLarge("its inputs", len(r.Work))})
		return true
	}
	if r.About, _ = w.codec.Marshal(op.Subject()); !w.hasRoom(len(r.Work)) { // Any strings encode.
		return false
	}
	w.spawning++
	sources, subject := w.Sources, op.Subject()
	w.execute(w.ctx, name(&planexec.Call{Step: subject.Step, Item: subject.Item})+" (child)", r, nil, func(a answer, err error) {
		switch {
		case a.Child != nil:
			if a.Child.Sources == nil || a.Child.Sources.Kind() == 'n' {
				a.Child.Sources = sources
			}
			f.child, w.queue = a.Child, append(w.queue, f)
			return
		case err != nil && f.losses == mostLosses:
			w.apply(f.ID, &planexec.Spawned{Error: tooManyLosses})
		case err != nil:
			f.losses, w.queue = f.losses+1, append(w.queue, f)
		case a.Cut:
			w.queue = append(w.queue, f)
		default:
			w.apply(f.ID, &planexec.Spawned{Error: a.Error})
		}
		w.spawning--
	})
	return true
}

func (w *run) startChild(f *pendingEffect) bool {
	s := submission{f.Op.(*planexec.Spawn).Run, *f.child}
	size := sizeOf(s)
	if w.largestChild = max(w.largestChild, size); !w.hasRoom(size) {
		return false
	}
	child := startRun(w.ctx, s, enums.WORKFLOW_ID_REUSE_POLICY_REJECT_DUPLICATE)
	w.await(child.GetChildWorkflowExecution(), nil, func(err error) {
		spawned := new(planexec.Spawned)
		if w.spawning--; err == nil {
			w.watched[s.ID] = child
		} else if ignoreStarted(err) != nil {
			spawned.Error = err.Error()
		}
		w.apply(f.ID, spawned)
	})
	return true
}

// startRun starts a run's workflow as a child that outlives this history.
func startRun(ctx workflow.Context, s submission, reuse enums.WorkflowIdReusePolicy) workflow.ChildWorkflowFuture {
	ctx = workflow.WithChildOptions(ctx, workflow.ChildWorkflowOptions{
		WorkflowID: s.ID, WorkflowIDReusePolicy: reuse, ParentClosePolicy: enums.PARENT_CLOSE_POLICY_ABANDON,
		Memo: map[string]any{memoKey: s.Run.Listing}, StaticSummary: s.Run.Listing.summary(),
	})
	return workflow.ExecuteChildWorkflow(ctx, runWorkflow, s.Run)
}

// prepareChild is the worker's move. It leaves out the sources if they are the parent's.
func (t *task) prepareChild(ctx context.Context, parent *driver.Program, op *planexec.Spawn) (*carried, error) {
	p, intent, release, err := t.cluster.host.PrepareChild(context.WithoutCancel(ctx), parent, "", op)
	if err != nil {
		return nil, err
	}
	defer release()
	if err := driver.Identify(t.cluster, p, false); err != nil {
		return nil, err
	}
	s, err := prepare(ctx, op.Run, p, intent, op.Parent, "")
	if err != nil {
		return nil, p.Secrets.Error(err)
	}
	if s.Run.Detached = t.detaches; p == parent {
		s.Run.Sources = nil
	}
	return &s.Run, nil
}
