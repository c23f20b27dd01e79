package luaapi

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

// handlerTimeout bounds a gate, a matcher or an observer, unless it says otherwise.
const handlerTimeout = 10 * time.Second

// editable are the fields that a gate's changes count for.
var editable = map[string][]string{
	bus.BeforeToolInvoke: {"args"},
	bus.BeforeToolResult: {"output", "error"},
	bus.BeforeLLMRequest: {"messages", "tools"},
}

type handlerSpec struct {
	Priority int            `key:"priority"`
	Timeout  decode.Timeout `key:"timeout"`
}

func (h *handlerSpec) handler(name string, mode bus.Mode, pattern string) bus.Handler {
	return bus.Handler{Name: name, Mode: mode, Pattern: pattern, Priority: h.Priority, Timeout: time.Duration(h.Timeout)}
}

// handlerArgs reads (pattern, [options,] fn).
func handlerArgs(c *std.Call, timeout time.Duration) (pattern string, spec handlerSpec, fn convert.Function) {
	spec = handlerSpec{bus.DefaultPriority, decode.Timeout(timeout)}
	if c.L.GetTop() < 3 {
		return c.String(1), spec, c.Func(2)
	}
	c.Options(2, &spec)
	return c.String(1), spec, c.Func(3)
}

func checkEvent(name string, mode bus.Mode) error {
	if events := bus.Events(mode); !slices.Contains(events, name) {
		return fmt.Errorf("want one of %s; got %q%s", strings.Join(events, ", "), name, spell.Hint(name, slices.Values(events)))
	}
	return nil
}

// misspeltEvent returns the runtime's event that pattern is a slip for. A script's own events may
// have any name, so only one that starts like the runtime's counts.
func misspeltEvent(pattern string) string {
	events := bus.Events(bus.Observe)
	if slices.Contains(events, pattern) || strings.ContainsAny(pattern, "*?[") {
		return ""
	}
	near := spell.Nearest(pattern, slices.Values(events))
	if family, _, _ := strings.Cut(near, "."); !strings.HasPrefix(pattern, family+".") {
		return ""
	}
	return near
}

// observing marks the context of an observer.
type observing struct{}

func (s *Script) declareObserver(c *std.Call) error {
	pattern, spec, fn := handlerArgs(c, handlerTimeout)
	if _, err := path.Match(pattern, ""); err != nil {
		return fmt.Errorf("the pattern %q is malformed", pattern)
	}
	if meant := misspeltEvent(pattern); meant != "" {
		return fmt.Errorf("unknown event %q (did you mean %q?)", pattern, meant)
	}
	h := spec.handler(s.where(c.L), bus.Observe, pattern)
	h.Func = func(ctx context.Context, e *bus.Event) (any, error) {
		if ctx.Value(observing{}) != nil && (e.Name == bus.Log || e.Name == bus.StepOutput) {
			return nil, nil // An observer of "*" that logs must not hear itself for ever.
		}
		return nil, s.vm.Do(context.WithValue(ctx, observing{}, true), func(L *lua.LState) error {
			_, err := vm.Call(L, fn.LFunction, s.lib.Table(L, e.Data()))
			return err
		})
	}
	s.Bus.Add(h)
	return nil
}

func (s *Script) declareAnswerer(c *std.Call) error {
	// It may be asking a person, or a model, so it has as long as it takes unless it says otherwise.
	event, spec, fn := handlerArgs(c, plan.Unlimited)
	if err := checkEvent(event, bus.Answer); err != nil {
		return err
	}
	h := spec.handler(s.where(c.L), bus.Answer, event)
	h.Func = func(ctx context.Context, e *bus.Event) (any, error) {
		var reply any
		err := s.vm.Do(ctx, func(L *lua.LState) error {
			returned, err := s.invoke(L, fn, s.lib.Table(L, e.Data()))
			if err == nil {
				reply, err = s.lib.ToGo(L, returned)
			}
			return err
		})
		if err != nil || reply == nil || e.Name == bus.LLMRequest {
			return reply, err
		}
		return decodeDecision(reply)
	}
	s.Bus.Add(h)
	return nil
}

func decodeDecision(reply any) (plan.Decision, error) {
	if approved, ok := reply.(bool); ok {
		return plan.Decision{Approved: approved}, nil
	}
	var spec struct {
		Approved bool   `key:"approved,required"`
		Reason   string `key:"reason"`
		By       string `key:"by"`
	}
	err := decode.Table(reply, &spec)
	return plan.Decision(spec), err
}

func (s *Script) declareGate(d declaration) error {
	spec := struct {
		handlerSpec
		On    string           `key:"on"`
		Check convert.Function `key:"check,required"`
	}{handlerSpec: handlerSpec{bus.DefaultPriority, decode.Timeout(handlerTimeout)}, On: bus.BeforeToolInvoke}
	if err := errors.Join(decode.Table(d.spec, &spec), decode.In("on", checkEvent(spec.On, bus.Gate))); err != nil {
		return err
	}
	if slices.ContainsFunc(s.Bus.Handlers(bus.Gate, spec.On), func(h *bus.Handler) bool { return h.Name == d.name }) {
		return errors.New("the name is taken")
	}
	h := spec.handler(d.name, bus.Gate, spec.On)
	h.Func = func(ctx context.Context, e *bus.Event) (reply any, err error) {
		err = s.vm.Do(ctx, func(L *lua.LState) (err error) {
			reply, err = s.screen(L, spec.Check, e)
			return err
		})
		return reply, err
	}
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
	switch reply, _ = s.lib.Spec(L, results[0]); reply.(type) {
	case bus.Veto, bus.Ask:
		return reply, nil
	}
	return nil, fmt.Errorf("want nothing, true, false, nexus.veto(…) or nexus.ask(…), got %s", value.Describe(reply))
}

func veto(c *std.Call) (any, error) {
	if c.L.Get(1) == lua.LNil {
		return bus.Veto(""), nil
	}
	return bus.Veto(c.Text(c.L, c.L.Get(1))), nil
}

func ask(c *std.Call) (any, error) {
	if c.L.Get(1) == lua.LNil || strings.TrimSpace(c.String(1)) == "" {
		return bus.Ask("Allow this?"), nil
	}
	return bus.Ask(c.String(1)), nil
}
