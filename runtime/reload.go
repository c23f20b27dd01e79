package runtime

import (
	"context"
	"slices"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

// Reloaded publishes script.reloaded: on a new generation or, with an error, on the one that stays.
func (g *Generation) Reloaded(ctx context.Context, files []string, err error) {
	fields := map[string]any{"files": value.Strings(files)}
	if err != nil {
		fields["error"] = value.Printable(err.Error())
	}
	g.performer.Emit(ctx, bus.ScriptReloaded, fields)
}

// WaitFor returns when none of a generation's runs is going on.
func (e *Engine) WaitFor(g *Generation) {
	for {
		runs := e.Running()
		i := slices.IndexFunc(runs, func(r *Run) bool { return r.generation == g })
		if i < 0 {
			return
		}
		<-runs[i].done
	}
}

// Beginning returns the named run's intent, and its first plan or nil. Their secrets have today's
// values, and are added to the set for the caller to mask; one that is not set any more is masked.
func (e *Engine) Beginning(name string, secrets *secret.Set) (plan.Intent, *plan.Plan, error) {
	j, err := e.open()
	if err != nil {
		return plan.Intent{}, nil, err
	}
	var m planexec.Machine
	record, err := j.Find(name)
	if err == nil {
		err = j.Replay(record, &m, func(ref secret.Ref) (string, error) {
			if text, err := secrets.Reveal(ref); err == nil {
				return text, nil
			}
			return ref.Mask(), nil
		})
	}
	return m.Intent, m.FirstPlan, err
}
