package temporal

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"go.temporal.io/sdk/activity"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/process"
	"github.com/nexus/nexus/runtime/internal/tracing"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// perform is the activity. It always has an answer, so that an error can only mean a lost worker.
func (w *Worker) perform(ctx context.Context, r request) (answer, error) {
	w.performing.RLock()
	defer w.performing.RUnlock()
	info, began := activity.GetInfo(ctx), time.Now()
	t := &task{cluster: w.cluster, id: info.WorkflowExecution.ID, token: info.TaskToken, usage: r.Usage, detaches: r.Detaches, secrets: new(secret.Set), answer: answer{About: r.About}}
	t.log.outputOnly = r.Outgrown
	ctx, stop := context.WithCancelCause(context.WithValue(perform.WithPeopleOnly(ctx, r.PeopleOnly), taskKey{}, t))
	defer stop(nil)
	defer context.AfterFunc(w.cluster.attending, func() { stop(errors.New("its worker has stopped")) })()
	beating, rest := context.WithCancel(context.WithoutCancel(ctx)) // Also while the work winds down.
	defer rest()
	expired := make(chan struct{})
	held := &lease{heartbeat: t.heartbeat, lose: func() { stop(errors.New("stopped")) }, expire: sync.OnceFunc(func() { close(expired) })}
	held.confirm()
	go held.keep(beating)

	var job work
	var warning string
	program, release, err := w.program(ctx, t.id, r.Sources)
	if err == nil {
		defer release()
		t.secrets, t.answer.Takes = program.Secrets, takes(program.Bus)
		for _, name := range r.Secrets {
			_, _ = t.secrets.Read(name) // It is only to be masked. If the work needs it, that says so.
		}
		err = t.codec().Unmarshal(r.Work, &job)
	}
	if err == nil && job.Invoke != nil {
		err = process.EndLeftovers(w.cluster.host.StateDir, t.id)
	}
	if err == nil {
		warning, err = w.checkVariables(t.id, program, r, job.Load != nil)
	}
	if err != nil {
		return answer{About: r.About, Cut: ctx.Err() != nil, Error: value.Printable(value.Shorten(fmt.Sprintf("on worker %s: %v", w.name, t.secrets.Error(err))))}, nil
	}
	for _, warning := range []string{warning, w.checkNotes(job)} {
		if warning != "" {
			program.Log(perform.WithRun(ctx, &perform.Run{ID: t.id, Context: tool.MapValues(nil), Witness: t.witness}), "warn", warning)
		}
	}
	if job.Plan != nil && job.Plan.At != (planexec.Moment{}) {
		job.Plan.Request.Past = remotePast{t, job.Plan.At}
	}
	if job.Load != nil {
		if t.answer.Variables, err = variablesOf(program); err == nil {
			t.answer.Reload, err = t.codec().Marshal(program.Reload(job.Load))
		}
		return t.answer, err
	}
	// A cancel may have come while there was no worker, and not have been seen to yet.
	if wanted := true; job.Invoke != nil && time.Since(began)+info.StartedTime.Sub(info.ScheduledTime) > heartbeatInterval {
		if w.cluster.queryUntilAnswered(ctx, t.id, &wanted, wantedQuery, r.Effect) != nil || !wanted {
			stop(errors.New("stopped"))
		}
	}
	var tracer *tracing.Tracer
	if r.TraceParent != "" {
		ctx, tracer = tracing.WithParent(ctx, r.TraceParent), w.cluster.host.Tracer.IfOn()
	}
	ctx = perform.WithRun(ctx, &perform.Run{
		ID: t.id, Goal: job.Goal, TempDir: w.tempDir(t.id), Depth: r.Depth, Context: &values{task: t, ctx: ctx}, Recorder: t, Witness: t.witness,
		BeforeStart: held.confirm, Hurry: expired, Tracer: tracer, Logs: &t.log,
	})
	t.gated = program.Bus.Has(bus.Gate, bus.BeforeToolResult)
	if t.parent, t.work, t.call = job.Parent, ctx, job.Invoke; job.Spawn != nil {
		t.answer.Child, err = t.prepareChild(ctx, program, job.Spawn)
		if t.answer.Cut = ctx.Err() != nil; err != nil {
			t.answer.Error = value.Printable(value.Shorten(t.secrets.Error(err).Error()))
		}
		return t.answer, nil
	}
	if op := job.task(); op != nil {
		held.confirm() // Loading the script may have taken long.
		return t.conclude(ctx, program.Perform(ctx, op), op), nil
	}
	for _, e := range job.Events {
		program.Publish(ctx, e.emit())
	}
	return t.conclude(ctx, nil, nil), nil
}

// checkNotes returns a warning at the worker's first call, if it cannot read its state folder.
func (w *Worker) checkNotes(job work) (warning string) {
	if job.Invoke != nil {
		w.notesChecked.Do(func() {
			if err := process.CheckNotes(w.cluster.host.StateDir); err != nil {
				warning = fmt.Sprintf("on worker %s: cannot look for commands that a killed worker has left running: %v", w.name, err)
			}
		})
	}
	return warning
}

// takes returns the runtime's events that have a handler.
func takes(b *bus.Bus) []string {
	return slices.DeleteFunc(bus.Events(bus.Observe), func(name string) bool {
		return !b.Has(bus.Observe, name) && !b.Has(bus.Answer, name) && !b.Has(bus.Gate, name)
	})
}
