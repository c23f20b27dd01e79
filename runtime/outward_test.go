package runtime_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// handle has a generation give the same reply to every event of a name.
func handle(g *runtime.Generation, mode bus.Mode, name string, reply any) {
	g.Bus.Add(bus.Handler{Mode: mode, Pattern: name, Func: func(context.Context, *bus.Event) (any, error) { return reply, nil }})
}

func modelStep(id string, dependsOn ...string) *plan.Step {
	return &plan.Step{ID: id, Model: &plan.ModelTask{Instructions: "Think."}, DependsOn: dependsOn}
}

func asking(s *plan.Step) *plan.Step {
	s.Approve = &plan.Question{Text: "Go?"}
	return s
}

// The clock of a bubble stands still while anything works, so a commit that is put off is not made
// before the observer looks.
func TestCausesAreCommittedBeforeTheWorldIsReached(t *testing.T) {
	for name, c := range map[string]struct {
		second *plan.Step
		event  string
	}{
		"a call":     {step("second", "noop", "first"), bus.ToolInvoke},
		"a question": {asking(step("second", "noop", "first")), bus.ToolApprovalRequest},
		"a model":    {modelStep("second", "first"), bus.LLMRequest},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				g, engine := generation(t, map[string]toolFunc{"noop": noop}, step("first", "noop"), c.second), newEngine(t)
				handle(g, bus.Answer, bus.ToolApprovalRequest, plan.Decision{Approved: true})
				handle(g, bus.Answer, bus.LLMRequest, map[string]any{"content": "Done."})
				var stored *plan.Result
				g.Bus.Add(bus.Handler{Pattern: c.event, Func: func(_ context.Context, e *bus.Event) (_ any, err error) {
					if e.Fields["step"] == "second" {
						stored, err = engine.Result(e.Run)
					}
					return nil, err
				}})
				complete(t, engine, g)
				if stored == nil {
					t.Fatalf("the run could not be read at %s", c.event)
				}
				equal(t, "the first step, as it was stored by then", stored.Steps[0].Status, plan.Completed)
			})
		})
	}
}

func TestServiceStoresDirectionsBeforeItReturns(t *testing.T) {
	withDesk(t, runtime.ServiceOptions{}, asking(step("a", "work")), func(d *desk) {
		run := d.submit("1", runtime.Firing{}).Run
		d.after(0)
		must(d.t, d.engine.Intercept(func(func() error) error { return errDiskFull }))
		refused(d.t, "the approval", d.Resume(d.t.Context(), run, runtime.Directions{Approve: true}), errDiskFull.Error())
		d.after(0)
	})
}

func TestDeclinedFiringIsNotHeardOf(t *testing.T) {
	withDesk(t, runtime.ServiceOptions{}, step("a", "work"), func(d *desk) {
		var heard atomic.Int64
		d.g.Bus.Add(bus.Handler{Pattern: bus.Input, Func: func(context.Context, *bus.Event) (any, error) {
			heard.Add(1)
			return nil, nil
		}})
		// Which of the submitter and the run comes first is open, so it is tried many times.
		for range 50 {
			d.submit("1", runtime.Firing{Key: "k"})
		}
		d.after(0, "1")
		equal(d.t, "runs that were announced", heard.Load(), 1)
	})
}

var errDiskFull = errors.New("no room is left")
