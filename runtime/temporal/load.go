package temporal

import (
	"errors"

	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// A run takes its settings, finally steps and compensations from a worker's load of the script. The
// client's has had other variables, and stand-ins for secrets.

// load asks a worker for those of the sources with a hash.
func (w *run) load(ctx workflow.Context, hash string) (reload *planexec.Reload, takes []string, err error) {
	w.busy++
	defer func() { w.busy, w.changed = w.busy-1, true }()
	var begun []plan.StepResult
	for _, s := range w.machine.Result().Steps {
		begun = append(begun, plan.StepResult{ID: s.ID, Attempts: s.Attempts})
	}
	r := w.request(work{Load: &plan.Result{Steps: begun}})
	r.Sources = hash
	var a answer
	for range mostLosses + 1 {
		if err = w.start(ctx, "(load)", r, false).Get(ctx, &a); err == nil && !a.Cut {
			break
		}
	}
	switch {
	case err != nil:
		return nil, nil, err
	case a.Reload == nil:
		return nil, nil, errors.New(a.Error)
	}
	err = w.codec.Unmarshal(a.Reload, &reload)
	return reload, a.Takes, err
}

// begin takes the run out of the queue, if it is its turn.
func (w *run) begin() {
	if !w.machine.Queued || w.Lane != "" && !w.itsTurn || w.beginning {
		return
	}
	w.beginning = true
	w.busy++ // From now, though the coroutine has yet to run.
	workflow.Go(w.ctx, func(ctx workflow.Context) {
		reload, takes, _ := w.load(ctx, w.hash) // If it does not load, planning says why.
		if w.busy, w.handled = w.busy-1, takes; w.machine.Queued {
			w.apply(0, &planexec.Resumed{Reload: reload})
		}
	})
}
