package luaapi

import (
	"context"
	"fmt"
	"slices"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/spell"
)

// mention is a name or a glob in the configuration that should stand for something.
type mention struct{ kind, glob, source string }

// warnOfStrays points out the mentions that match nothing, since a misspelt name turns a gate off.
// They are no mistakes, as several scripts may share a configuration.
func (s *Script) warnOfStrays(ctx context.Context, mentions []mention) {
	if mentions == nil {
		return
	}
	names := map[string][]string{"tool": {"sh"}, "role": {model.DefaultRole, "reasoning", s.Models.ExecutionRole}}
	for _, t := range s.Tools() {
		names["tool"] = append(names["tool"], t.Name)
	}
	for _, def := range s.Steps() {
		names["step"], names["tool"] = append(names["step"], def.ID), append(names["tool"], def.Tool)
	}
	for _, m := range mentions {
		known := names[m.kind]
		hint := spell.Hint(m.glob, slices.Values(known))
		matches := slices.ContainsFunc(known, func(name string) bool { return spell.Matches([]string{m.glob}, name) })
		// A source's tools are not known yet, and a function may ask for any role.
		if !matches && (m.kind != "tool" || !s.FromSource(m.glob)) && (m.kind != "role" || hint != "") {
			s.Log(ctx, "warn", fmt.Sprintf("%s: the script has no %s %q%s", m.source, m.kind, m.glob, hint))
		}
	}
}
