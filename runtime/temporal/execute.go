package temporal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	sdk "go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/tracing"
)

const (
	heartbeatTimeout = 15 * time.Second
	forever          = 100 * 365 * 24 * time.Hour // The performer keeps a call's timeout.
	mostLosses       = 4                          // So that a planner or a gate that kills its worker does not go on for ever.
	mostActivities   = 1000                       // Temporal allows 2,000 at once.
	mostPerTask      = 3 << 20                    // What one workflow task schedules has to fit in a message of 4 MiB.
)

var tooManyLosses = fmt.Sprintf("%d workers have been lost over it", mostLosses+1)

func (w *run) request(job work) request {
	job.Goal = w.machine.Intent.Goal
	data, err := w.codec.Marshal(job, lean)
	if err != nil {
		panic(err) // It is made of what has been decoded.
	}
	r := request{Sources: w.hash, Depth: w.Depth, Usage: w.machine.Usage(), Work: data, Variables: w.Variables, Detaches: w.detaches(), Outgrown: w.outgrown}
	r.PeopleOnly = w.machine.PeopleOnly
	if r.TraceParent = w.traceParent(0); w.version >= namesSecrets {
		r.Secrets = slices.Sorted(slices.Values(w.secrets))
	}
	return r
}

// traceParent is no part of a request's work, whose size decides things, since workers may differ in whether they trace.
func (w *run) traceParent(effect int) string {
	return tracing.Parent(w.trace.Context(context.Background(), effect))
}

// hasRoom reports whether this workflow task may schedule so many more bytes. If not, it sees to another task.
func (w *run) hasRoom(size int) bool {
	if task := workflow.GetInfo(w.ctx).GetCurrentHistoryLength(); task != w.task {
		w.task, w.sent, w.yielded = task, 0, false
	}
	if w.busy >= mostActivities {
		return false
	}
	if w.sent += size + 512; w.sent > mostPerTask && !w.yielded {
		w.yielded = true
		w.await(workflow.NewTimer(w.ctx, time.Millisecond), nil, func(error) {})
	}
	return !w.yielded
}

func (w *run) start(ctx workflow.Context, summary string, r request, waitIfStopped bool) workflow.Future {
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		Summary: clip(w.Nonce.mask(summary), 150), StartToCloseTimeout: forever, HeartbeatTimeout: heartbeatTimeout,
		WaitForCancellation: waitIfStopped, RetryPolicy: &sdk.RetryPolicy{MaximumAttempts: 1},
	})
	return workflow.ExecuteActivity(ctx, performActivity, r)
}

// execute starts an activity, which is for a task if f is not nil.
func (w *run) execute(ctx workflow.Context, summary string, r request, f *pendingEffect, then func(answer, error)) {
	var a answer
	w.await(w.start(ctx, summary, r, f.call() != nil), &a, func(err error) {
		w.checkSubject(r.About, a.About)
		if timeout, ok := errors.AsType[*sdk.TimeoutError](err); ok && timeout.HasLastHeartbeatDetails() {
			_ = timeout.LastHeartbeatDetails(&a.Children, &a.Runs) // They are ours.
		}
		if err != nil || a.Cut {
			w.cancelOrphans(f, a)
		}
		if a.Takes != nil && r.Sources == w.hash {
			w.handled = a.Takes
		}
		then(a, err)
	})
}

// perform starts an effect's activity, unless there is no room for that now.
func (w *run) perform(f *pendingEffect) bool {
	task := f.Op.(planexec.Task)
	job := workOf(task)
	if job.Plan != nil {
		job.Plan = w.withPast(job.Plan)
	}
	if job.Invoke != nil && w.version >= recordsRuns {
		job.Parent = w.machine.ParentFor(&job.Invoke.Call)
	}
	r := w.request(job)
	if call := planexec.CallOf(task); len(r.Work) > maxPayload && call != nil && call.Result != nil {
		call.Result = slim(call.Result) // A finally step has to run, whatever the others have given.
		r = w.request(job)
	}
	if len(r.Work) > maxPayload && job.Complete != nil {
		job.Complete = lighterTurn(*job.Complete, len(r.Work)-maxPayload)
		r = w.request(job)
	}
	if r.Effect, r.TraceParent = f.ID, w.traceParent(f.ID); len(r.Work) > maxPayload {
		w.apply(f.ID, task.Failed(tooLarge(cmp.Or(only(job.Plan != nil, "the request for a plan"), "its input"), len(r.Work))))
		return true
	}
	if w.version >= namesSubjects {
		r.About, _ = w.codec.Marshal(task.Subject()) // Any strings encode.
	}
	if !w.hasRoom(len(r.Work)) {
		return false
	}
	ctx, cancel := workflow.WithCancel(w.ctx)
	f.cancel = cancel
	w.execute(ctx, summary(task), r, f, func(a answer, err error) { w.takeAnswer(f, a, err) })
	return true
}

// takeAnswer takes the end of an effect's activity. Only a call can have changed the world, so any other
// that its worker has not seen through is simply performed again.
func (w *run) takeAnswer(f *pendingEffect, a answer, err error) {
	var outcome planexec.Fact
	task, facts := f.Op.(planexec.Task), w.facts(a)
	switch {
	case sdk.IsCanceledError(err), a.Error != "" && a.Cut: // A worker that has begun always answers.
		outcome = &planexec.Returned{Failure: planexec.Unstarted}
	case err != nil:
		outcome = &planexec.Lost{}
	case a.Error != "":
		outcome = task.Failed(a.Error)
	default:
		facts, outcome = facts[:len(facts)-1], facts[len(facts)-1]
	}
	w.adopt(f.call(), a)
	for _, told := range facts {
		w.apply(0, told)
	}
	isCall := f.call() != nil
	cutShort := func(how planexec.Failure) bool {
		returned, ok := outcome.(*planexec.Returned)
		return ok && a.Cut && !f.stopped && returned.Failure == how
	}
	switch {
	case w.pending[f.ID] != f:
	case !isCall && err != nil && f.losses == mostLosses:
		w.apply(f.ID, task.Failed(tooManyLosses))
	case !isCall && (err != nil || a.Cut), cutShort(planexec.Unstarted):
		if w.queue = append(w.queue, f); err != nil {
			f.losses++
		}
	case cutShort(planexec.Stopped):
		w.applyAnswer(f.ID, &planexec.Lost{}, a)
	default:
		w.applyAnswer(f.ID, outcome, a)
	}
}

func (w *run) facts(a answer) (facts []planexec.Fact) {
	for _, line := range a.Facts {
		in, err := w.lines.Decode(line)
		if err != nil {
			panic(fmt.Sprintf("a worker's answer cannot be read; it may be of a later version: %v", err))
		}
		facts = append(facts, in.Fact)
	}
	return facts
}
