package runtime_test

import (
	"context"
	"fmt"
	"strings"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
)

// A run's goal says where it is in its family, and its steps' ids begin with that. So "a_2x_1" is the
// first step of the child for the item x of the second step of the run "a".

var (
	rootGoals = []string{"a", "b"}
	lockSlots = map[string]int{"host": 1, "db": 1, "pool": 2}
)

// calledMark ends the goal of a run that a function starts.
const calledMark = "fn"

func (s *familySimulation) script(ctx context.Context) (*runtime.Generation, error) {
	g := runtime.NewGeneration()
	g.Settings = runtime.Settings{MaxParallel: 3}
	call := func(ctx context.Context, c *tool.Call) (any, error) {
		_, err := s.engine.Run(ctx, g, plan.Intent{Goal: c.Step + calledMark})
		return nil, err
	}
	planner := &registry.Planner{Name: "random", Plan: func(_ context.Context, r *plan.Request) (*plan.Plan, error) {
		return familyPlan(s.seed, r.Goal), nil
	}}
	for _, err := range []error{
		g.AddTool(&tool.Tool{Name: "once", Run: s.act}), g.AddTool(&tool.Tool{Name: "call", Run: call, Idempotent: true}), g.AddPlanner(planner),
	} {
		if err != nil {
			return nil, err
		}
	}
	return g, g.Seal(ctx)
}

// holdsHost reports whether a run begins by taking that lock. A child does so only if its root has it to lend.
func holdsHost(seed int, goal string) bool {
	return !throw(seed, "hold", goal[:1]).oneIn(3) && (len(goal) == 1 || throw(seed, "hold", goal).oneIn(2)) && !strings.HasSuffix(goal, calledMark)
}

func familyPlan(seed int, goal string) *plan.Plan {
	d, depth, called := throw(seed, "plan", goal), strings.Count(goal, "_"), strings.HasSuffix(goal, calledMark)
	p := &plan.Plan{Parallel: true}
	var first []string
	if holdsHost(seed, goal) {
		p.Steps, first = []*plan.Step{{ID: "turn", Await: &plan.Await{Hold: &plan.Lock{Name: "host"}}}}, []string{"turn"}
	}
	for i := range 2 {
		s := &plan.Step{ID: fmt.Sprint(goal, "_", i+1), DependsOn: first}
		switch kind := d.IntN(4 + 3*depth); {
		case kind < 2 && depth < 2 && !called:
			s.Child = &plan.Child{Goal: s.ID}
			if kind == 1 && depth == 0 {
				s.Child.Goal, s.Each, s.Parallel = &plan.From{Path: plan.Item}, []any{s.ID + "x", s.ID + "y"}, 2
			}
		case kind == 2 && !called:
			s.Tool = "call"
		default:
			s.Tool, s.Compensate = "once", &plan.Action{Tool: "once"}
			if name := []string{"db", "db", "pool", ""}[d.IntN(4)]; name != "" && !called {
				s.Lock, s.Inputs = &plan.Lock{Name: name, Slots: lockSlots[name]}, map[string]any{"lock": name}
			}
			if d.oneIn(6) {
				s.Approve = &plan.Question{Text: "Go?"}
			}
		}
		if p.Steps = append(p.Steps, s); d.oneIn(2) {
			first = []string{s.ID}
		}
	}
	return p
}
