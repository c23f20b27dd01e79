package script

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/runtime/value"
)

// plannerCheck is a planner that has a check.
type plannerCheck struct {
	name string
	*spec.Planner
}

// runChecks shows the declarations to the planners' checks, and notes the mistakes that they find.
func (s *Script) runChecks(L *lua.LState) {
	for _, check := range s.loading.checks {
		mistakes, err := s.mistakesFoundBy(L, check)
		s.loading.problems.Add(check.Source, fmt.Sprintf("planner %q: check", check.name), err)
		for _, mistake := range mistakes {
			s.loading.problems.Add("", "", errors.New(value.Text(mistake)))
		}
	}
}

func (s *Script) mistakesFoundBy(L *lua.LState, check plannerCheck) ([]any, error) {
	declared := map[string]any{"steps": s.declaredSteps(), "tools": s.knownTools()}
	returned, err := s.lib.Invoke(L, check.Check, s.lib.Table(L, declared))
	if err != nil || returned == lua.LNil {
		return nil, err
	}
	found, err := s.lib.ToGo(L, returned)
	mistakes, isList := value.List(found)
	if err == nil && !isList {
		err = decode.Want("a list of mistakes, or nothing", found)
	}
	return mistakes, err
}
