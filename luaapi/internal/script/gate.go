package script

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// editable are the fields that a gate's changes count for.
var editable = map[string][]string{
	bus.BeforeToolInvoke: {"args"},
	bus.BeforeToolResult: {"output", "error", "attachments"},
	bus.BeforeLLMRequest: {"messages", "tools"},
}

func (s *Script) declareGate(d declaration) error {
	gate, err := spec.DecodeGate(d.table)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(s.Bus.Handlers(bus.Gate, gate.On), func(h *bus.Handler) bool { return h.Name == d.name }) {
		return errors.New("the name is taken")
	}
	h := gate.Plain(d.name, bus.Gate, gate.On)
	dir := s.files.FolderAt(d.source)
	h.Func = func(ctx context.Context, e *bus.Event) (reply any, err error) {
		err = s.vm.Do(ctx, func(L *lua.LState) (err error) {
			reply, err = s.screen(L, gate.Check, e)
			return err
		})
		if edit, edits := reply.(map[string]any); edits {
			if err := s.editPlan(ctx, e, edit, d.source, dir); err != nil {
				return nil, fmt.Errorf("%s: the edited plan is invalid: %w", d.source, err)
			}
			return nil, nil
		}
		return reply, err
	}
	h.Lazy = true
	s.Bus.Add(h)
	return nil
}

// screen calls a gate's function, and takes its edits into e.
func (s *Script) screen(L *lua.LState, check convert.Function, e *bus.Event) (reply any, err error) {
	event := s.lib.Table(L, e.Data())
	results, err := vm.Call(L, check.LFunction, event)
	if err != nil {
		return nil, err
	}
	for _, field := range editable[e.Name] {
		if s.lib.Untouched(event, field) {
			continue
		}
		edited, err := s.lib.Output(L, event.RawGetString(field))
		if err != nil {
			return nil, fmt.Errorf("event.%s: %w", field, err)
		}
		if delete(e.Fields, field); edited != nil {
			e.Fields[field] = edited
		}
	}
	switch results = append(results, lua.LNil, lua.LNil); {
	case lua.LVIsFalse(results[0]) && results[1] != lua.LNil:
		return bus.Veto(s.lib.Text(L, results[1])), nil
	case results[0] == lua.LFalse:
		return bus.Veto(""), nil
	case results[0] == lua.LNil || results[0] == lua.LTrue:
		return nil, nil
	}
	reply, err = s.lib.Spec(L, results[0])
	switch reply.(type) {
	case bus.Veto, bus.Ask, bus.AskOf:
		return reply, nil
	}
	if _, isTable := reply.(map[string]any); e.Name == bus.BeforePlanResult {
		if isTable || err != nil {
			return reply, err
		}
		return nil, fmt.Errorf("want nothing, true, false, nexus.veto(…), nexus.ask(…) or { steps = … }, got %s", value.Describe(reply))
	}
	return nil, fmt.Errorf("want nothing, true, false, nexus.veto(…) or nexus.ask(…), got %s", value.Describe(reply))
}

// editPlan takes the steps that a gate has returned into the event's plan and its fields, for the later gates.
func (s *Script) editPlan(ctx context.Context, e *bus.Event, edit map[string]any, source, dir string) error {
	proposed := e.Payload.(*plan.Plan)
	edited, err := spec.EditPlan(ctx, &s.Registry, proposed, edit, source, dir)
	if err == nil {
		*proposed = *edited
		maps.Copy(e.Fields, edited.Data())
	}
	return err
}

func veto(c *std.Call) (any, error) {
	if c.L.Get(1) == lua.LNil {
		return bus.Veto(""), nil
	}
	return bus.Veto(c.Text(c.L, c.L.Get(1))), nil
}

func ask(c *std.Call) (any, error) {
	var asked struct {
		Question string `key:"question"`
		spec.Deciders
	}
	if first := c.L.Get(1); first.Type() == lua.LTTable {
		c.Options(1, &asked)
	} else if first != lua.LNil {
		asked.Question = c.String(1)
	}
	if c.L.Get(2).Type() == lua.LTTable {
		c.Options(2, &asked.Deciders)
	}
	if strings.TrimSpace(asked.Question) == "" {
		asked.Question = "Allow this?"
	}
	if d := asked.Restriction(); d != nil {
		return bus.AskOf{Question: asked.Question, By: d.By, NotStarter: d.NotStarter}, nil
	}
	return bus.Ask(asked.Question), nil
}
