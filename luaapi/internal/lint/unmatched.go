package lint

import (
	"maps"
	"slices"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/config"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/spell"
)

// Unmatched points out the names in the configuration that match nothing, since a misspelt name turns a gate off.
// They are no mistakes, as several scripts may share a configuration. The roles are those that plugins ask for.
func Unmatched(g *runtime.Generation, references []config.Reference, roles []string) (warnings []registry.Problem) {
	if references == nil {
		return nil
	}
	names := map[string][]string{"tool": {"sh"}, "role": append(namedRoles(g), roles...)}
	for _, t := range g.Tools() {
		names["tool"] = append(names["tool"], t.Name)
	}
	for _, def := range g.Steps() {
		names["step"], names["tool"] = append(names["step"], def.ID), append(names["tool"], def.Tool)
	}
	for _, ref := range references {
		known := names[ref.Kind]
		hint := spell.Hint(ref.Name, slices.Values(known))
		matches := slices.ContainsFunc(known, func(name string) bool { return spell.Matches([]string{ref.Name}, name) })
		// A source's tools are not known yet, and a function may ask for any role.
		if !matches && (ref.Kind != "tool" || !g.FromSource(ref.Name)) && (ref.Kind != "role" || hint != "" && !quotes(g, ref.Name)) {
			warnings = append(warnings, warnAt(ref.Source, "the script has no %s %q%s", ref.Kind, ref.Name, hint))
		}
	}
	return warnings
}

// namedRoles returns the usual roles, and those that steps, sub-agents and fallbacks name.
func namedRoles(g *runtime.Generation) []string {
	roles := []string{model.DefaultRole, "reasoning", g.Models.ExecutionRole}
	for _, name := range slices.Sorted(maps.Keys(g.Models.Roles)) {
		roles = append(roles, g.Models.Roles[name].Fallback)
	}
	for _, step := range knownSteps(g) {
		if step.Model != nil {
			roles = append(roles, step.Model.Role)
		}
	}
	for _, t := range g.Tools() {
		if t.Agent != nil {
			roles = append(roles, t.Agent.Role)
		}
	}
	return slices.DeleteFunc(roles, func(role string) bool { return role == "" })
}

// knownSteps returns the steps that are known without a goal.
func knownSteps(g *runtime.Generation) []*plan.Step {
	steps, _ := g.Finally() // Sealing reports their mistakes.
	for _, def := range g.Steps() {
		steps = append(steps, def.Step)
	}
	for _, planner := range g.Planners() {
		if planner.Fixed != nil {
			steps = append(steps, planner.Fixed.Steps...)
		}
	}
	return steps
}

// quotes reports whether one of the script's files has the name as a string, which is all that
// shows of a role in a function.
func quotes(g *runtime.Generation, name string) bool {
	for _, text := range g.Origin.Files {
		if strings.Contains(text, `"`+name+`"`) || strings.Contains(text, "'"+name+"'") {
			return true
		}
	}
	return false
}
