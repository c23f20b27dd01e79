package runtime_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

func TestPanicFailsOnlyItsStep(t *testing.T) {
	tools := map[string]toolFunc{"noop": noop, "boom": func(context.Context, *tool.Call) (any, error) { panic("boom") }}
	result := run(t, generation(t, tools, undoneBy(step("a", "noop"), "noop"), step("b", "boom", "a")))
	equal(t, "error", result.Error, `step "b" failed: panic: boom`)
	equal(t, "a", result.Steps[0].Status, plan.Compensated)
}

func TestGoValuesBecomePlain(t *testing.T) {
	type host struct {
		Name string `json:"name"`
		ID   int64  `json:"id"`
	}
	tools := map[string]toolFunc{"hosts": func(context.Context, *tool.Call) (any, error) { return []host{{"a", 1<<53 + 1}}, nil }}
	equal(t, "answer", run(t, generation(t, tools, step("s", "hosts"))).Answer, `[{"id":9007199254740993,"name":"a"}]`)
}

func TestPlansAndParamsTakeGoValues(t *testing.T) {
	params, err := tool.NewParams(map[string]tool.Param{
		"item": {Type: "integer", Enum: []any{1, 2}}, "tags": {Type: "string[]"}, "limit": {Type: "integer"}, "tries": {Type: "integer", Default: 3},
	})
	must(t, err)
	s := step("a", "echo")
	s.Each, s.Inputs = []int{2}, map[string]any{
		"item": &plan.From{Path: plan.Item}, "tags": []string{"x"}, "limit": &plan.From{Path: "absent", Default: 5, HasDefault: true},
	}
	g := runtime.NewGeneration()
	must(t, g.AddTool(&tool.Tool{Name: "echo", Params: params, Run: func(_ context.Context, c *tool.Call) (any, error) { return c.Args, nil }}))
	must(t, g.AddStep(&registry.Definition{Step: s}))
	must(t, g.AddPlanner(&registry.Planner{Name: "fixed", Fixed: &plan.Plan{Steps: []*plan.Step{{ID: "a"}}}}))
	must(t, g.Seal(t.Context()))
	equal(t, "the output", value.Text(run(t, g).Outputs["a"]), `[{"item":2,"limit":5,"tags":["x"],"tries":3}]`)
}

func TestWorkThatIgnoresItsTimeoutIsLeftBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		defer close(release)
		var uncertain bool
		tools := map[string]toolFunc{
			"deaf": func(context.Context, *tool.Call) (any, error) { <-release; return "late", nil },
			"undo": func(_ context.Context, call *tool.Call) (any, error) { uncertain = call.Uncertain; return nil, nil },
		}
		s := undoneBy(step("s", "deaf"), "undo")
		s.Timeout = time.Minute
		equal(t, "error", run(t, generation(t, tools, s)).Error, `step "s" failed: timed out after 1m`)
		equal(t, "ctx.uncertain", uncertain, true)
	})
}

func TestSuccessAfterTheTimeoutIsATimeout(t *testing.T) {
	tools := map[string]toolFunc{"slow": func(ctx context.Context, _ *tool.Call) (any, error) { <-ctx.Done(); return "done", nil }}
	s := step("s", "slow")
	s.Timeout = time.Millisecond
	result := run(t, generation(t, tools, s))
	equal(t, "status", result.Steps[0].Status, plan.Failed)
	equal(t, "uncertain", result.Steps[0].Uncertain, true)
}

func TestCompensationOutlivesTheCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	tools := map[string]toolFunc{
		"noop": noop,
		"stop": func(ctx context.Context, _ *tool.Call) (any, error) { cancel(); <-ctx.Done(); return nil, nil },
		"undo": func(ctx context.Context, _ *tool.Call) (any, error) { return nil, ctx.Err() },
	}
	g := generation(t, tools, undoneBy(step("a", "noop"), "undo"), step("b", "stop", "a"), step("c", "noop", "b"))
	result, err := newEngine(t).Run(ctx, g, plan.Intent{})
	must(t, err)
	equal(t, "status", result.Status, plan.Cancelled)
	equal(t, "rollback", result.Rollback, plan.RollbackDone)
	equal(t, "the step after the cancel", result.Steps[2].Status, plan.Pending)
}

func TestObserversHearOneEventOfARunAtATime(t *testing.T) {
	var steps []*plan.Step
	for i := range 40 {
		steps = append(steps, step(fmt.Sprint("s", i), "noop"))
	}
	g := generation(t, map[string]toolFunc{"noop": noop}, steps...)
	heard := map[any][]string{} // With no lock, so that the race detector checks the claim.
	g.Bus.Add(bus.Handler{Pattern: "*", Func: func(_ context.Context, e *bus.Event) (any, error) {
		heard[e.Fields["step"]] = append(heard[e.Fields["step"]], e.Name)
		return nil, nil
	}})
	run(t, g)
	for _, s := range steps {
		equal(t, s.ID, fmt.Sprint(heard[s.ID]), "[agent.plan tool.invoke tool.result agent.plan]")
	}
}

func TestConcurrentRunsKeepTheirOwnContext(t *testing.T) {
	var calls atomic.Int64
	tools := map[string]toolFunc{"echo": func(_ context.Context, call *tool.Call) (any, error) {
		calls.Add(1)
		n, _ := call.Context.Get("n")
		return n, nil
	}}
	g, engine := generation(t, tools, step("a", "echo"), step("b", "echo", "a")), newEngine(t)
	var runs sync.WaitGroup
	for n := range 100 {
		runs.Go(func() {
			result, err := engine.Run(t.Context(), g, plan.Intent{Context: map[string]any{"n": n}})
			if err != nil || result.Answer != fmt.Sprint(n) {
				t.Errorf("run %d: %+v, %v", n, result, err)
			}
		})
	}
	runs.Wait()
	equal(t, "calls", calls.Load(), 200)
}

func TestInputPastTheLimitIsRefused(t *testing.T) {
	g := generation(t, map[string]toolFunc{"noop": noop}, step("s", "noop"))
	_, err := newEngine(t).Run(t.Context(), g, plan.Intent{Context: map[string]any{"big": make([]byte, value.MaxSize+1)}})
	if !errors.Is(err, runtime.ErrInput) || !errors.Is(err, value.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
