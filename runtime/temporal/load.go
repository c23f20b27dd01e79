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
func (w *run) load(ctx workflow.Context, hash string, acceptEnv bool) (reload *planexec.Reload, a answer, err error) {
	w.busy++
	defer func() { w.busy, w.changed = w.busy-1, true }()
	var begun []plan.StepResult
	for _, s := range w.machine.Result().Steps {
		begun = append(begun, plan.StepResult{ID: s.ID, Attempts: s.Attempts})
	}
	r := w.request(work{Load: &plan.Result{Steps: begun}})
	r.Sources, r.AcceptEnv = hash, acceptEnv
	for range mostLosses + 1 {
		if err = w.start(ctx, "(load)", r, false).Get(ctx, &a); err == nil && !a.Cut {
			break
		}
	}
	switch {
	case err != nil:
		return nil, answer{}, err
	case a.Reload == nil:
		return nil, answer{}, errors.New(a.Error)
	}
	err = w.codec.Unmarshal(a.Reload, &reload)
	return reload, a, err
}

// begin takes the run out of the queue, if it is its turn.
func (w *run) begin() {
	if !w.machine.Queued || w.Lane != "" && !w.itsTurn || w.beginning {
		return
	}
	w.beginning = true
	w.busy++ // From now, though the coroutine has yet to run.
	workflow.Go(w.ctx, func(ctx workflow.Context) {
		reload, loaded, _ := w.load(ctx, w.hash, false) // If it does not load, planning says why.
		w.Variables = loaded.Variables
		if w.busy, w.handled = w.busy-1, loaded.Takes; w.machine.Queued {
			w.apply(0, &planexec.Resumed{Reload: reload})
		}
	})
}
