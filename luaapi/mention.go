package luaapi

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/spell"
)

// mention is a name or a glob in the configuration that should stand for something.
type mention struct{ kind, glob, source string }

// warnOfStrays points out the mentions that match nothing, since a misspelt name turns a gate off.
// They are no mistakes, as several scripts may share a configuration.
func (s *Script) warnOfStrays(ctx context.Context, loaded *loading) {
	if loaded.mentions == nil {
		return
	}
	names := map[string][]string{"tool": {"sh"}, "role": append(s.namedRoles(), loaded.wantedRoles...)}
	for _, t := range s.Tools() {
		names["tool"] = append(names["tool"], t.Name)
	}
	for _, def := range s.Steps() {
		names["step"], names["tool"] = append(names["step"], def.ID), append(names["tool"], def.Tool)
	}
	for _, m := range loaded.mentions {
		known := names[m.kind]
		hint := spell.Hint(m.glob, slices.Values(known))
		matches := slices.ContainsFunc(known, func(name string) bool { return spell.Matches([]string{m.glob}, name) })
		// A source's tools are not known yet, and a function may ask for any role.
		if !matches && (m.kind != "tool" || !s.FromSource(m.glob)) && (m.kind != "role" || hint != "" && !s.quotes(m.glob)) {
			s.Log(ctx, "warn", fmt.Sprintf("%s: the script has no %s %q%s", m.source, m.kind, m.glob, hint))
		}
	}
}

// namedRoles returns the usual roles, and those that steps and fallbacks name.
func (s *Script) namedRoles() []string {
	roles := []string{model.DefaultRole, "reasoning", s.Models.ExecutionRole}
	for _, name := range slices.Sorted(maps.Keys(s.Models.Roles)) {
		roles = append(roles, s.Models.Roles[name].Fallback)
	}
	steps, _ := s.Finally() // Sealing reports their mistakes.
	for _, def := range s.Steps() {
		steps = append(steps, def.Step)
	}
	for _, planner := range s.Planners() {
		if planner.Fixed != nil {
			steps = append(steps, planner.Fixed.Steps...)
		}
	}
	for _, step := range steps {
		if step.Model != nil {
			roles = append(roles, step.Model.Role)
		}
	}
	return slices.DeleteFunc(roles, func(role string) bool { return role == "" })
}

// quotes reports whether one of the script's files has the name as a string, which is all that
// shows of a role in a function.
func (s *Script) quotes(name string) bool {
	for _, text := range s.Origin.Files {
		if strings.Contains(text, `"`+name+`"`) || strings.Contains(text, "'"+name+"'") {
			return true
		}
	}
	return false
}
