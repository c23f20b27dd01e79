package lint

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
)

// EndlessChildren points out a child step that its own child would run again, with nothing to end that.
func EndlessChildren(ctx context.Context, g *runtime.Generation) (warnings []registry.Problem) {
	warn := func(s *plan.Step, cause, cure string) {
		warnings = append(warnings, warnAt(s.Source, "step %q: %s, so its child would start another, up to the limit of %d; %s, or a `when` that ends it",
			s.ID, cause, plan.MaxDepth, cure))
	}
	planners := g.Planners()
	switch {
	case len(planners) == 0:
	case planners[0].Fixed != nil:
		for _, s := range planners[0].Fixed.Steps {
			if def := g.Step(s.ID); def != nil && s.IsReference() {
				s = def.Step
			}
			if repeatsItsScript(g, s) {
				warn(s, fmt.Sprintf("the planner %q has it in the plan for every goal", planners[0].Name), "give it another `script`")
			}
		}
	case planners[0].Name == "rule":
		needers := sync.OnceValue(func() map[string][]string { return neededBy(g) })
		for _, def := range g.Steps() {
			if !repeatsItsScript(g, def.Step) {
				continue
			}
			if id := chooser(ctx, g, def, needers()); id == def.ID {
				warn(def.Step, "it matches its child's goal", "give it a `match` that leaves that goal out")
			} else if id != "" {
				warn(def.Step, fmt.Sprintf("step %q needs it, and matches its child's goal", id), "give that one a `match` that leaves the goal out, this one another `script`")
			}
		}
	}
	return warnings
}

// repeatsItsScript reports whether the step, once it is planned, is sure to start a run of its own script.
func repeatsItsScript(g *runtime.Generation, s *plan.Step) bool {
	if _, mayBeEmpty := s.Each.(*plan.From); s.Child == nil || s.When != nil || mayBeEmpty {
		return false
	}
	return s.Child.Script == nil || source.ChildPath(s.Child) == g.Origin.Script
}

// neededBy returns, for each step, the ids of those that bring it into a plan.
func neededBy(g *runtime.Generation) map[string][]string {
	providers, needers := map[string][]string{}, map[string][]string{}
	for _, def := range g.Steps() {
		for _, key := range def.Keys() {
			providers[key] = append(providers[key], def.ID)
		}
	}
	for _, def := range g.Steps() {
		needed := slices.Clone(def.DependsOn)
		for _, from := range plan.Sources(def.Data()) {
			if ids := providers[from.Key()]; len(ids) == 1 && !from.HasDefault {
				needed = append(needed, ids[0])
			}
		}
		for _, id := range needed {
			needers[id] = append(needers[id], def.ID)
		}
	}
	return needers
}

// chooser returns the id of a step that matches the child's goal and is, or needs, the child step; or else "".
func chooser(ctx context.Context, g *runtime.Generation, child *registry.Definition, needers map[string][]string) string {
	queue := []string{child.ID}
	for i := 0; i < len(queue); i++ {
		if sureToMatch(ctx, g.Step(queue[i]), child.Child.Goal) {
			return queue[i]
		}
		for _, id := range needers[queue[i]] {
			if len(queue) < maxAncestors && !slices.Contains(queue, id) {
				queue = append(queue, id)
			}
		}
	}
	return ""
}

// sureToMatch passes over a function, which only a run may call, and over keywords if the goal is a binding.
func sureToMatch(ctx context.Context, def *registry.Definition, goal any) bool {
	var alone registry.Registry
	if def.Match.Func != nil || alone.AddStep(def) != nil {
		return false
	}
	text, _ := goal.(string)
	ids, _ := alone.Matching(ctx, &plan.Request{Intent: plan.Intent{Goal: text}}) // Only a function can fail.
	return len(ids) > 0
}
