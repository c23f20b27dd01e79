package lint

import (
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
)

// Dotted points out the paths that seem to start at a step whose id has a dot, and start at the part before the dot.
func Dotted(g *runtime.Generation) (warnings []registry.Problem) {
	keys := map[string]bool{}
	for _, def := range g.Steps() {
		for _, key := range def.Keys() {
			keys[key] = true
		}
	}
	if !slices.ContainsFunc(g.Steps(), func(def *registry.Definition) bool { return strings.Contains(def.Key(), ".") }) {
		return nil
	}
	check := func(s *plan.Step, misses func(*plan.From) bool) {
		for _, from := range plan.Sources(s.Data()) {
			if key := dottedStart(from.Path, keys); key != "" && misses(from) {
				warnings = append(warnings, warnAt(s.Source, `step %q: %q starts at the key %q; for the output of step %q, write the path as ["%[4]s"]%s`,
					s.ID, from.Path, from.Key(), key, from.Path[len(key):]))
			}
		}
	}
	for _, def := range g.Steps() {
		check(def.Step, func(from *plan.From) bool {
			return from.HasDefault || keys[from.Key()] || slices.Contains(g.Inputs.Names(), from.Key())
		})
	}
	finally, _ := g.Finally() // They were checked as the script loaded, which is when their paths are settled.
	for _, s := range finally {
		check(s, func(*plan.From) bool { return true })
	}
	return warnings
}

// dottedStart returns the key with a dot that a path starts with, or "".
func dottedStart(path string, keys map[string]bool) string {
	for start := path; strings.Contains(start, "."); start = start[:strings.LastIndex(start, ".")] {
		if keys[start] {
			return start
		}
	}
	return ""
}
