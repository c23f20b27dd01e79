package command

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// rerunner is the role of nexus run --watch.
type rerunner struct {
	*foreground

	mu       sync.Mutex
	planning bool            // This version's run has no plan yet, so nothing is lost if it is interrupted.
	waiting  map[string]bool // The runs that have been left waiting.
}

func newRerunner(s *session) role {
	r := &rerunner{waiting: map[string]bool{}}
	r.foreground = &foreground{s, r.watch}
	return r
}

func (r *rerunner) attach(b *bus.Bus) {
	r.foreground.attach(b)
	for _, planned := range []string{bus.PlanApprovalRequest, bus.PlanResult} {
		observe(b, planned, func(*bus.Event) { r.setPlanning(false) })
	}
	observe(b, bus.TurnEnd, func(e *bus.Event) {
		r.mu.Lock()
		defer r.mu.Unlock()
		if e.Fields["status"] == string(plan.Waiting) && e.Fields["child_of"] == nil { // A child goes with its parent.
			r.waiting[e.Run] = true
		}
	})
}

func (r *rerunner) setPlanning(planning bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.planning = planning
}

func (r *rerunner) isPlanning() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.planning
}

func (r *rerunner) watch() error {
	currentIntent, err := prepareRun(r.session)
	if err != nil {
		return err
	}
	w := watchLoop{session: r.session, interruptible: r.isPlanning, rewrites: new(rewrites)}
	return w.run(func(ctx context.Context, script *luaapi.Script) error {
		intent, err := currentIntent(script)
		if err != nil {
			return err
		}
		r.cancelWaiting()
		r.setPlanning(!script.HasMain())
		defer r.setPlanning(false)
		return runOnce(ctx, r.session, script, intent)
	})
}

// cancelWaiting cancels the runs that an earlier version has left waiting, unless somebody has carried them on.
func (r *rerunner) cancelWaiting() {
	r.mu.Lock()
	runs := slices.Sorted(maps.Keys(r.waiting))
	clear(r.waiting)
	r.mu.Unlock()
	for _, id := range runs {
		if err := r.cancelIfWaiting(id); err != nil {
			r.out.console.Error(fmt.Errorf("run %s is left waiting: %w", id, err))
		}
	}
}

func (r *rerunner) cancelIfWaiting(id string) error {
	result, err := r.engine.Result(id)
	if err != nil || result.Status != plan.Waiting {
		return err
	}
	r.out.console.Resuming(result)
	run, err := r.engine.Resume(r.ctx, id, runtime.Directions{Cancel: true, Reason: errSuperseded.Error(), By: term.User()})
	if run != nil {
		_, err = run.Wait(context.WithoutCancel(r.ctx))
	}
	return err
}
