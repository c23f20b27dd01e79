package runtime_test

import (
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
)

// dice gives the same throws for the same topic, whatever order goroutines come in.
type dice struct{ *rand.Rand }

func throw(topic ...any) dice {
	hash := fnv.New64a()
	_, _ = fmt.Fprintln(hash, topic...)
	return dice{rand.New(rand.NewPCG(hash.Sum64(), 0))}
}

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

// From these seeds on, automations also wait, poll and race; or else go in rounds.
const (
	firstWaitingSeed = 1200
	firstLoopingSeed = 2400
)

func waits(seed int) bool { return seed >= firstWaitingSeed && seed < firstLoopingSeed }

// script makes the automation of a seed afresh, as each process would. All its calls go to do.
func script(ctx context.Context, seed int, do toolFunc) (*runtime.Generation, error) {
	g, d := runtime.NewGeneration(), throw(seed, "settings")
	g.Settings = runtime.Settings{MaxParallel: 2 + d.IntN(3), MaxReplans: d.IntN(mostReplans + 1), ApprovePlans: d.oneIn(4), MaxRounds: mostRounds}
	if d.oneIn(3) { // A gate lets the driver put commits off.
		g.Bus.Add(bus.Handler{Mode: bus.Gate, Pattern: bus.BeforeToolInvoke, Func: func(context.Context, *bus.Event) (any, error) {
			time.Sleep(time.Duration(seed%2) * time.Second)
			return nil, nil
		}})
	}
	if d.oneIn(2) { // Otherwise questions wait for a resume.
		g.Bus.Add(bus.Handler{Mode: bus.Answer, Pattern: "*.approval.request", Func: func(context.Context, *bus.Event) (any, error) {
			return plan.Decision{Approved: true}, nil
		}})
	}
	planner := &registry.Planner{Name: "random", Plan: func(_ context.Context, r *plan.Request) (*plan.Plan, error) {
		if seed >= firstLoopingSeed {
			return randomRound(seed, r), nil
		}
		return randomPlan(seed, r.Replan), nil
	}}
	for _, err := range []error{
		g.AddTool(&tool.Tool{Name: "once", Run: do}), g.AddTool(&tool.Tool{Name: "again", Run: do, Idempotent: true}), g.AddPlanner(planner),
	} {
		if err != nil {
			return nil, err
		}
	}
	return g, g.Seal(ctx)
}

// randomPlan gives the same steps each time, and one more for each replan.
func randomPlan(seed int, replan *plan.Replan) *plan.Plan {
	d := throw(seed, "plan")
	p, size := &plan.Plan{Parallel: !d.oneIn(4)}, 3+d.IntN(3)
	if replan != nil {
		size += replan.Attempt
	}
	for i := range size {
		s := &plan.Step{ID: fmt.Sprint("s", i), Action: d.action(), Optional: d.oneIn(8)}
		if i > 0 && !d.oneIn(3) {
			s.DependsOn = []string{fmt.Sprint("s", d.IntN(i))}
		}
		if d.oneIn(4) {
			s.Each, s.Parallel = []any{1.0, 2.0, 3.0}, 1+d.IntN(2)
			s.Inputs = map[string]any{"item": &plan.From{Path: plan.Item}}
		} else if d.oneIn(4) {
			s.Approve = &plan.Question{Text: "Go?"}
		}
		if !d.oneIn(4) {
			s.Compensate = new(d.action())
		}
		p.Steps = append(p.Steps, s)
	}
	if waits(seed) {
		addWaits(seed, p.Steps)
	}
	return p
}

// addWaits has most of the steps wait or poll, and some race with the one before them.
func addWaits(seed int, steps []*plan.Step) {
	for i, s := range steps {
		d := throw(seed, "wait", i)
		var timeout time.Duration
		if d.oneIn(3) {
			timeout, s.Optional = time.Duration(1+d.IntN(4))*time.Second, true
		}
		await := new(plan.Await)
		switch d.IntN(9) {
		case 0, 1, 2:
			await.Signal, s.Each, s.Parallel, s.Inputs = signalNames[d.IntN(len(signalNames))], nil, 0, nil // Its output shows what it took.
		case 3, 4:
			await.Sleep, timeout = float64(1+d.IntN(3)), 0
		case 5:
			await.Ask = &plan.Ask{Question: "How many?", Returns: map[string]any{"n": map[string]any{"type": "number"}}}
		case 6:
			s.Approve, timeout = &plan.Question{Text: "Go?"}, 0
		case 7:
			await, s.Tool, s.Poll = nil, "again", &plan.Poll{Every: time.Second, Timeout: timeout}
		default:
			await = nil
		}
		if await != nil {
			s.Await, s.Action, s.Compensate = await, plan.Action{Timeout: timeout}, nil
		}
		if i > 0 && d.oneIn(3) {
			rival := steps[i-1]
			s.Unless, s.DependsOn, rival.Unless = []string{rival.ID}, rival.DependsOn, append(rival.Unless, s.ID)
		}
	}
}

func (d dice) action() plan.Action {
	action := plan.Action{Tool: "once"}
	if d.oneIn(3) {
		action.Tool = "again"
	}
	if d.oneIn(2) {
		action.Retry = &plan.Retry{Attempts: 3, Delay: time.Second, Multiplier: 2, MaxDelay: time.Minute}
	}
	return action
}
