package luatest

import (
	"context"
	"slices"
	"sync"

	"github.com/nexus/nexus/luaapi/internal/reload"
	"github.com/nexus/nexus/luaapi/internal/script"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// scripts is the subject and the scripts of its children, which all have the test's world.
type scripts struct {
	cache reload.Cache

	mu     sync.Mutex
	loaded []*runtime.Generation
}

func (s *scripts) all() []*runtime.Generation {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.loaded)
}

func (t *test) newGeneration() (*runtime.Generation, *runtime.Stores, error) {
	g := runtime.NewGenerationIn(t.world)
	t.world.Answer(&g.Bus)
	t.record.Observe(&g.Bus)
	return g, t.engine.Stores(g), nil
}

// loadVersion loads a script that may start runs, for the cache to keep.
func (t *test) loadVersion(ctx context.Context, g *runtime.Generation, origin runtime.Origin, options script.Options) (*reload.Version, error) {
	options.Engine = t.engine
	options.Replaying = t.world.Replaying
	s, err := script.Load(ctx, g, origin, options)
	if err != nil {
		return nil, err
	}
	t.scripts.mu.Lock()
	defer t.scripts.mu.Unlock()
	t.scripts.loaded = append(t.scripts.loaded, s.Family()...)
	return &reload.Version{Generation: g, Script: s, Family: s.Family()}, nil
}

// restore gives the engine the script of a child, or of a run that it takes up again.
func (t *test) restore(ctx context.Context, origin runtime.Origin, _ bool) (*runtime.Generation, func(), error) {
	return t.scripts.cache.Restore(ctx, origin, false, func(ctx context.Context, origin runtime.Origin, _ bool) (*reload.Version, error) {
		g, stores, _ := t.newGeneration()
		options := t.scriptOptions()
		options.Stores = stores
		return t.loadVersion(ctx, g, origin, options)
	})
}

// mayLoadMore reports whether a binding or a planner could name a script whose tools are not known yet.
func (t *test) mayLoadMore() bool {
	return slices.ContainsFunc(t.scripts.all(), func(g *runtime.Generation) bool {
		steps, _ := g.Finally() // Sealing has reported their mistakes.
		for _, def := range g.Steps() {
			steps = append(steps, def.Step)
		}
		for _, planner := range g.Planners() {
			if planner.Fixed != nil {
				steps = append(steps, planner.Fixed.Steps...)
			} else if !planner.OnlySteps {
				return true
			}
		}
		return slices.ContainsFunc(steps, func(s *plan.Step) bool { return s.Child != nil && len(plan.Sources(s.Child.Script)) > 0 })
	})
}

// checkToolsAtEnd makes the checks that have waited for those scripts.
func (t *test) checkToolsAtEnd() {
	for _, check := range t.subject.lateChecks {
		_ = check(context.Background()) // It fails the test by itself.
	}
}

// masked returns v without the secrets of any of the test's scripts.
func masked[T any](t *test, v T) T {
	for _, g := range append(t.scripts.all(), t.host.Generation) {
		v = secret.Mask(&g.Secrets, v)
	}
	return v
}
