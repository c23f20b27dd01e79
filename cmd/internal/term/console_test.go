package term

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
)

// order retries a charge, fails to ship, replans, fails again and rolls back.
func order(t *testing.T, c *Console) *runtime.Generation {
	g := runtime.NewGeneration()
	g.Bus.Add(bus.Handler{Pattern: "*", Func: func(_ context.Context, e *bus.Event) (any, error) {
		c.Observe(unmarked(*e))
		return nil, nil
	}})
	work := &tool.Tool{Name: "work", Run: func(ctx context.Context, call *tool.Call) (any, error) {
		time.Sleep(20 * time.Millisecond)
		switch {
		case call.Step == "charge" && call.Attempt == 1:
			return nil, errors.New("gateway busy")
		case call.Step == "ship" || call.Step == "post":
			return nil, errors.New("nobody is collecting")
		}
		return nil, nil
	}}
	undo := &tool.Tool{Name: "revert", Run: func(ctx context.Context, call *tool.Call) (any, error) {
		g.Log(ctx, "info", "reverted")
		g.Log(ctx, "debug", "in detail")
		return nil, nil
	}}
	reserve, charge, gift, post := toolStep("reserve", "work"), toolStep("charge", "work"), toolStep("gift", "work"), toolStep("post", "work")
	reserve.Each, reserve.Compensate = []any{"tea", "cups"}, &plan.Action{Tool: "revert"}
	charge.Retry, charge.Compensate = &plan.Retry{Attempts: 3, Delay: 50 * time.Millisecond, Multiplier: 1, MaxDelay: time.Second}, reserve.Compensate
	gift.When, post.Source = false, "order.lua:70"
	reroute := func(_ context.Context, r *plan.Request) (*plan.Plan, error) {
		if r.Replan == nil || r.Replan.Attempt > 1 {
			return nil, nil
		}
		return &plan.Plan{Steps: []*plan.Step{charge, post}}, nil
	}
	if err := errors.Join(
		g.AddTool(work), g.AddTool(undo), g.AddFinally(toolStep("tidy", "work")),
		g.AddPlanner(&registry.Planner{Name: "rule", Fixed: &plan.Plan{Steps: []*plan.Step{reserve, charge, gift, toolStep("ship", "work")}}}),
		g.AddPlanner(&registry.Planner{Name: "reroute", Priority: 50, Plan: reroute}),
		g.Seal(t.Context()),
	); err != nil {
		t.Fatal(err)
	}
	return g
}

// unmarked leaves out the marks of a replan, which have tests of their own.
func unmarked(e bus.Event) *bus.Event {
	if p, ok := e.Payload.(*plan.Plan); ok {
		p = new(*p)
		p.Changes, p.Dropped, e.Payload = nil, nil, p
	}
	return &e
}

func TestRun(t *testing.T) {
	for name, newConsole := range map[string]func(*testing.T) *rig{
		"run-plain":    func(t *testing.T) *rig { return newRig(t, Options{}) },
		"run-terminal": func(t *testing.T) *rig { return liveRig(t, Options{}) },
		"run-quiet":    func(t *testing.T) *rig { return newRig(t, Options{Quiet: true}) },
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newConsole(t)
			result, err := newEngine(t).Run(t.Context(), order(t, r.Console), plan.Intent{})
			if err != nil {
				t.Fatal(err)
			}
			// It is all there with no Close, as the answer is printed next.
			golden(t, name, strings.ReplaceAll(r.out.String(), result.Run, "RUN"))
		})
	}
}

func TestConcurrentRunsAreTagged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, Options{})
		r.size = func() (int, int) { return 80, 24 }
		g, engine := order(t, r.Console), newEngine(t)
		var runs sync.WaitGroup
		for range 30 {
			runs.Go(func() {
				if result, err := engine.Run(t.Context(), g, plan.Intent{}); err != nil {
					t.Error(err)
				} else {
					contains(t, r.out.String(), result.Run[:4]+" ✗ Failed  1 replan · 190ms · run "+result.Run, 1)
				}
			})
		}
		runs.Wait()
	})
}

func TestOutputIsWrittenWithinATick(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, Options{})
		r.emit(bus.StepOutput, fields{"step": "a", "index": 2, "text": "one\n\x1b[2A? Run this plan? [y/N]\rtwo\n"})
		equal(t, r.out.String(), "")
		time.Sleep(tick)
		synctest.Wait()
		equal(t, r.out.String(), "[a#2] one\n[a#2] ? Run this plan? [y/N]\n[a#2] two\n")
	})
}

func TestLogLevels(t *testing.T) {
	const always = "! warning: m\nerror: m\n"
	for want, o := range map[string]Options{always: {Quiet: true}, "m\n" + always: {}, "debug: m\nm\n" + always: {Verbose: true}} {
		r := newRig(t, o)
		r.run = ""
		for _, level := range []string{"debug", "info", "warn", "error"} {
			r.emit(bus.Log, fields{"level": level, "message": "m"})
		}
		equal(t, r.text(), want)
	}
}

func TestHears(t *testing.T) {
	loud, quiet := newRig(t, Options{}), newRig(t, Options{Quiet: true})
	if !loud.Hears(bus.StepOutput) || loud.Hears(bus.LLMStreamChunk) || quiet.Hears(bus.StepOutput) || !quiet.Hears(bus.TurnEnd) {
		t.Error("a console hears what it has no use for, or misses what it needs")
	}
	for _, name := range bus.Events(bus.Observe) {
		loud.emit(name, nil) // Missing fields and payloads are no reason to panic.
	}
}

func TestAScriptsEventIsNotTakenForTheRuntimes(t *testing.T) {
	r := newRig(t, Options{})
	e := r.event(bus.Log, fields{"level": "warn", "message": "m", bus.ByScriptField: true}, nil)
	r.Observe(e)
	r.Brief(e)
	equal(t, r.text(), "")
}

func TestLongPlanIsShortenedUntilItWantsApproval(t *testing.T) {
	r, p := newRig(t, Options{}), widePlan(1000)
	r.start(p)
	r.Observe(r.event(bus.PlanApprovalRequest, nil, p))
	r.Observe(r.event(bus.PlanApprovalRequest, nil, p))
	r.Observe(r.event(bus.PlanResult, nil, p))
	contains(t, r.text(), "963 more steps; `nexus plan` shows the plan whole", 1)
	contains(t, r.text(), "s1000", 1)
}

func TestManyItemsDoNotFloodATerminal(t *testing.T) {
	r := liveRig(t, Options{})
	r.start(widePlan(1))
	r.step("s1", "running", 0, 1)
	for i := 1; i <= 1000; i++ {
		for _, status := range []string{"running", []string{"completed", "failed"}[i%2]} {
			r.emit(bus.StepItem, fields{"step": "s1", "index": i, "item": i, "status": status, "done": i, "total": 1000})
		}
		r.emit(bus.StepOutput, fields{"step": "s1", "index": i, "text": "noise\n"})
	}
	contains(t, r.text(), "s1#", mostFailures)
}

func TestWriterKeepsItsOrderWithProgress(t *testing.T) {
	r := newRig(t, Options{})
	w := r.Writer(r.out)
	r.emit(bus.Log, fields{"message": "first"})
	_, _ = io.WriteString(w, "\x1b[1mhalf")
	_, _ = io.WriteString(w, " a line")
	r.Notice("noted")
	r.Close()
	r.Error(errors.New("two\nlines\x1b[2J"))
	equal(t, r.out.String(), "first\n\x1b[1mhalf a line\nnoted\nnexus: two\n  lines\n")
}

func TestWriterToAnotherPlaceLeavesProgressAlone(t *testing.T) {
	r := newRig(t, Options{})
	var stdout strings.Builder
	_, _ = io.WriteString(r.Writer(&stdout), "half")
	r.Notice("noted")
	equal(t, stdout.String()+"|"+r.text(), "half|noted\n")
}

func BenchmarkStep(b *testing.B) {
	r := newRig(b, Options{})
	r.screen.out = io.Discard
	r.start(widePlan(50_000))
	for i := 0; b.Loop(); i++ {
		id := fmt.Sprint("s", i)
		r.step(id, "running", i, 50_000)
		r.step(id, "completed", i+1, 50_000)
	}
}

func newEngine(t *testing.T) *runtime.Engine {
	engine := runtime.NewEngine(runtime.Options{})
	t.Cleanup(func() { _ = engine.Close() })
	return engine
}
