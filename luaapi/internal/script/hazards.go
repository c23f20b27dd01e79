package script

import (
	"context"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/lint"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/registry"
)

// Hazards returns the warnings that only a check asks for, of the script and of those that were loaded with it.
func (s *Script) Hazards(ctx context.Context) []registry.Problem {
	hazards := s.ownHazards(ctx)
	for _, child := range s.family {
		hazards = append(hazards, child.ownHazards(ctx)...)
	}
	return hazards
}

// ownHazards parses the script's files again, which a plain run must not pay for.
func (s *Script) ownHazards(ctx context.Context) []registry.Problem {
	var inCode []registry.Problem
	_ = s.vm.Do(ctx, func(L *lua.LState) error { // It fails only if ctx has ended.
		code := lint.ReadCode(s.files.Lua())
		inCode = code.UnknownNames(L)
		for place, module := range code.Requirements {
			if warning, found := lint.PathAsModule(L, s.files, place, module); found && !s.warnedOfPaths[place] {
				inCode = append(inCode, warning)
			}
		}
		return nil
	})
	return slices.Concat(lint.Pipelines(s.Generation), inCode)
}

// warnOfPath is told of each module that require looks for. It warns once for each place, and
// at once, since the load may well fail for want of the module.
func (s *Script) warnOfPath(L *lua.LState, module string) {
	place := source.Line(L)
	warning, found := lint.PathAsModule(L, s.files, place, module)
	if !found || s.warnedOfPaths[place] {
		return
	}
	if s.warnedOfPaths[place] = true; s.loading != nil {
		s.tell(warning, true)
	}
	_ = vm.Wait(L, func(ctx context.Context) error {
		s.Log(ctx, "warn", warning.String())
		return nil
	})
}
