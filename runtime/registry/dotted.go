package registry

import (
	"slices"

	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/plan"
)

// settledReads returns the paths that a step binds. It first rewrites those that can only start at a key
// with a dot, such as a step's id api.v2, so that whatever reads the plan has nothing to guess.
func (r *resolver) settledReads(s *plan.Step) []*plan.From {
	paths := reads(s)
	if !slices.ContainsFunc(paths, func(from *plan.From) bool { return r.quoted(from) != from.Path }) {
		return paths
	}
	binding.Repath(s, r.quoted)
	return reads(s)
}

// KeyOf returns the context key that a binding reads in a plan for a run that holds known.
func (r *Registry) KeyOf(from *plan.From, known Known) string {
	res := resolver{Registry: r, Known: known}
	return (&plan.From{Path: res.quoted(from)}).Key()
}

// quoted leaves alone a path that has a meaning as it stands, which any with a default has.
func (r *resolver) quoted(from *plan.From) string {
	key := from.Key()
	if from.HasDefault || key == from.Path || key == plan.Item || r.provides(key) || r.noGoal && r.mayProvide(key) {
		return from.Path
	}
	return binding.QuoteKey(from.Path, r.provides)
}

func (r *resolver) provides(key string) bool {
	_, known := r.Get(key)
	return known || r.provider[key] != nil || r.producers[key] != nil
}
