package lint

import (
	"slices"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
)

// maxAncestors bounds the search behind each rival, so that a long chain of races loads in linear time.
const maxAncestors = 100

// UnwinnableRaces points out an `unless` that names a step which starts only once this one has ended.
func UnwinnableRaces(g *runtime.Generation) (warnings []registry.Problem) {
	var declared []*plan.Step
	for _, def := range g.Steps() {
		declared = append(declared, def.Step)
	}
	warnings = unwinnable(declared, nil)
	for _, planner := range g.Planners() {
		if planner.Fixed != nil {
			warnings = slices.Concat(warnings, unwinnable(planner.Fixed.Steps, declared), outOfTurn(g, planner.Fixed))
		}
	}
	return warnings
}

// UnguardedDependants points out a step that follows one side of a race and looks at neither. It
// also runs when that side has lost, and so may cancel an order that is paid.
func UnguardedDependants(g *runtime.Generation) (warnings []registry.Problem) {
	for _, def := range g.Steps() {
		s := def.Step
		if s.When != nil || races(s) {
			continue
		}
		earlier := slices.Concat(s.DependsOn, s.After)
		for _, id := range earlier {
			if rivals := mutualRivals(g, id); len(rivals) > 0 && !slices.ContainsFunc(rivals, func(r string) bool { return slices.Contains(earlier, r) }) {
				warnings = append(warnings, warnAt(s.Source, "step %q: it also runs when %q has lost to %q; add unless = %[3]q, or depend on both if that is meant",
					s.ID, id, rivals[0]))
			}
		}
	}
	return warnings
}

// mutualRivals returns the declared steps that the step names in `unless`, and that name it.
func mutualRivals(g *runtime.Generation, id string) (rivals []string) {
	def := g.Step(id)
	if def == nil {
		return nil
	}
	for _, name := range def.Unless {
		if rival := g.Step(name); rival != nil && slices.Contains(rival.Unless, id) {
			rivals = append(rivals, name)
		}
	}
	return rivals
}

// outOfTurn looks for a race that the order of a sequential plan decides. Only two waits go on side by side there.
func outOfTurn(g *runtime.Generation, p *plan.Plan) (warnings []registry.Problem) {
	if p.Parallel {
		return nil
	}
	steps, position := slices.Clone(p.Steps), map[string]int{}
	for i, s := range steps {
		if def := g.Step(s.ID); def != nil && s.IsReference() {
			steps[i] = def.Step
		}
		position[s.ID] = i
	}
	if !slices.ContainsFunc(steps, races) {
		return nil
	}
	earlier := predecessors(steps)
	for i, s := range steps {
		for _, rival := range s.Unless {
			// A step that follows another is moved behind it, wherever it is listed.
			if j := position[rival]; j > i && (!waits(s) || !waits(steps[j])) && !follows(s.ID, rival, earlier) && !follows(rival, s.ID, earlier) {
				warnings = append(warnings, warnAt(p.Steps[i].Source, "step %q: unless: %q is later in a sequential plan, so it can never skip it; add sequential = false",
					s.ID, rival))
			}
		}
	}
	return warnings
}

func races(s *plan.Step) bool { return s.Unless != nil }

func waits(s *plan.Step) bool { return s.Await != nil || s.Poll != nil }

// unwinnable looks at the races of the steps, which may name the others too.
func unwinnable(steps, others []*plan.Step) (warnings []registry.Problem) {
	if !slices.ContainsFunc(steps, races) {
		return nil
	}
	earlier := predecessors(slices.DeleteFunc(slices.Concat(others, steps), (*plan.Step).IsReference))
	for _, s := range steps {
		for _, rival := range s.Unless {
			if rival != s.ID && follows(rival, s.ID, earlier) {
				warnings = append(warnings, warnAt(s.Source, "step %q: unless: %q starts only after this step, so it can never skip it", s.ID, rival))
			}
		}
	}
	return warnings
}

// predecessors returns the ids of the steps that each step is sure to follow, by name or through a binding.
func predecessors(steps []*plan.Step) map[string][]string {
	providers := map[string][]string{}
	for _, s := range steps {
		for _, key := range s.Keys() {
			providers[key] = append(providers[key], s.ID)
		}
	}
	earlier := make(map[string][]string, len(steps))
	for _, s := range steps {
		earlier[s.ID] = slices.Concat(s.DependsOn, s.After)
		for _, from := range plan.Sources(s.Data()) {
			if ids := providers[from.Key()]; len(ids) == 1 {
				earlier[s.ID] = append(earlier[s.ID], ids[0])
			}
		}
	}
	return earlier
}

func follows(id, other string, earlier map[string][]string) bool {
	queue, seen := []string{id}, map[string]bool{id: true}
	for i := 0; i < min(len(queue), maxAncestors) && !seen[other]; i++ {
		for _, ancestor := range earlier[queue[i]] {
			if !seen[ancestor] {
				queue, seen[ancestor] = append(queue, ancestor), true
			}
		}
	}
	return seen[other]
}
