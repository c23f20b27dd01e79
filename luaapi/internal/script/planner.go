package script

import (
	"context"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/value"
)

func (s *Script) declarePlanner(d declaration) error {
	declared, err := spec.DecodePlanner(d.table)
	if err != nil {
		return err
	}
	planner := declared.Plain(d.name)
	planner.Source = d.source
	if fn, ok := declared.Plan.(convert.Function); ok {
		planner.Plan, planner.Lazy = s.planFunc(declared, fn), true
	} else if planner.Fixed, err = declared.DecodePlan(declared.Plan, d.source); err != nil {
		return err
	}
	return s.AddPlanner(planner)
}

func (s *Script) planFunc(declared *spec.Planner, fn convert.Function) func(context.Context, *plan.Request) (*plan.Plan, error) {
	return func(ctx context.Context, request *plan.Request) (*plan.Plan, error) {
		var proposed any
		err := s.vm.Do(ctx, func(L *lua.LState) error {
			returned, err := s.lib.Invoke(L, fn, s.intent(L, request), s.lib.Lazy(&registryValues{s, L, request}))
			if err == nil && lua.LVAsBool(returned) {
				proposed, err = s.lib.Spec(L, returned)
			}
			return err
		})
		if err != nil || proposed == nil {
			return nil, source.WithTraceback(err)
		}
		return declared.DecodePlan(proposed, "")
	}
}

func (s *Script) intent(L *lua.LState, request *plan.Request) *lua.LTable {
	fields := request.LazyData()
	fields["context"], fields["history"] = s.lib.Lazy(&registry.Known{Context: request.Context, Past: request.Past}), value.ListOf(request.History, model.Message.Data)
	fields["preview"] = s.Previewing(vm.Context(L))
	return s.lib.Table(L, fields)
}
