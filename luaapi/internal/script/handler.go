package script

import (
	"context"
	"errors"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/lint"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// handlerArgs reads (pattern, [options,] fn).
func handlerArgs(c *std.Call, timeout time.Duration) (pattern string, options spec.Handler, fn convert.Function) {
	options = spec.DefaultHandler(timeout)
	if c.L.GetTop() < 3 {
		return c.String(1), options, c.Func(2)
	}
	c.Options(2, &options)
	return c.String(1), options, c.Func(3)
}

// observing marks the context of an observer.
type observing struct{}

func (s *Script) declareObserver(c *std.Call) error {
	pattern, options, fn := handlerArgs(c, spec.HandlerTimeout)
	if err := spec.CheckPattern(pattern); err != nil {
		return err
	}
	h := options.Plain(s.where(c.L), bus.Observe, pattern)
	s.loading.observers = append(s.loading.observers, lint.Observer{Pattern: pattern, Source: s.where(c.L)})
	h.Func = func(ctx context.Context, e *bus.Event) (any, error) {
		if ctx.Value(observing{}) != nil && (e.Name == bus.Log || e.Name == bus.StepOutput) {
			return nil, nil // An observer of "*" that logs must not hear itself for ever.
		}
		return nil, s.vm.Do(context.WithValue(ctx, observing{}, true), func(L *lua.LState) error {
			_, err := vm.Call(L, fn.LFunction, s.lib.Table(L, e.Data()))
			return err
		})
	}
	h.Lazy = true
	s.Bus.Add(h)
	return nil
}

func (s *Script) declareAnswerer(c *std.Call) error {
	// It may be asking a person, or a model, so it has as long as it takes unless it says otherwise.
	event, options, fn := handlerArgs(c, plan.Unlimited)
	if err := spec.CheckEvent(event, bus.Answer); err != nil {
		return err
	}
	h := options.Plain(s.where(c.L), bus.Answer, event)
	h.Func = func(ctx context.Context, e *bus.Event) (any, error) {
		if e.Name != bus.LLMRequest && runtime.PeopleOnly(ctx) {
			return nil, nil
		}
		var reply any
		err := s.vm.Do(ctx, func(L *lua.LState) (err error) {
			if e.Name == bus.StepAskRequest {
				reply, err = s.replyToAsk(L, fn, e)
				return err
			}
			returned, err := s.lib.Invoke(L, fn, s.lib.Table(L, e.Data()))
			if err == nil {
				reply, err = s.lib.ToGo(L, returned)
			}
			return err
		})
		if err != nil || reply == nil || e.Name == bus.LLMRequest || e.Name == bus.StepAskRequest {
			return reply, err
		}
		return spec.DecodeDecision(reply)
	}
	h.Lazy = true
	s.Bus.Add(h)
	return nil
}

// replyToAsk calls an answerer of an ask, which returns the values, or false and perhaps a reason, or nil to pass.
func (s *Script) replyToAsk(L *lua.LState, fn convert.Function, e *bus.Event) (any, error) {
	reply, reason, err := s.invokeForPair(L, fn, s.lib.Table(L, e.Data()))
	switch {
	case err != nil:
		return nil, err
	case reason == nil:
		return spec.DecodeReply(reply, "")
	case reply == nil:
		return nil, errors.New(value.Text(reason))
	}
	return spec.DecodeReply(reply, value.Text(reason))
}

// invokeForPair calls a function, and returns its first two results as values.
func (s *Script) invokeForPair(L *lua.LState, fn convert.Function, arg lua.LValue) (first, second any, err error) {
	results, err := vm.Call(L, fn.LFunction, arg)
	if results = append(results, lua.LNil, lua.LNil); err == nil {
		first, err = s.lib.ToGo(L, results[0])
	}
	if err == nil {
		second, err = s.lib.ToGo(L, results[1])
	}
	return first, second, err
}
