package script

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// Request is an authentic request to a webhook.
type Request struct {
	Time    time.Time
	Payload any
	Header  http.Header
	Query   url.Values
}

// Delivery is what a webhook makes of a request. With neither an intent nor a signal, the request is ignored.
type Delivery struct {
	Intent *plan.Intent
	Signal *runtime.Signal
	Key    string
}

// Deliver calls a webhook's functions on a request. The key is not asked for if the request is ignored.
func (s *Script) Deliver(ctx context.Context, t *spec.Trigger, r Request) (d Delivery, err error) {
	what := "context"
	if t.Signals() {
		what = "signal"
		d.Signal, err = s.WebhookSignal(ctx, t, r)
	} else {
		d.Intent, err = s.webhookIntent(ctx, t, r)
	}
	if err == nil && d != (Delivery{}) && t.Key.LFunction != nil {
		what = "key"
		d.Key, err = s.WebhookKey(ctx, t, r)
	}
	if err != nil {
		return Delivery{}, fmt.Errorf("the %s of this payload: %w", what, s.Secrets.Error(err))
	}
	return d, nil
}

func (s *Script) webhookIntent(ctx context.Context, t *spec.Trigger, r Request) (*plan.Intent, error) {
	inputs := t.Context.Values
	if t.Context.Computed() {
		made, why, err := s.askWebhook(ctx, t.Context.Function, r)
		if err != nil {
			return nil, err
		} else if isNothing(made) {
			return nil, gaveInstead("no inputs", why)
		}
		if inputs, err = spec.ComputedContext(made); err != nil {
			return nil, err
		}
	}
	values := spec.FiringContext(t.Name, r.Time, map[string]any{"payload": r.Payload}, inputs)
	if t.Headers != nil {
		values["trigger"].(map[string]any)["headers"] = r.listed(t.Headers)
	}
	return &plan.Intent{Goal: t.Goal, Context: values}, nil
}

// WebhookKey calls a webhook's key function. An empty result means that the request has no key.
func (s *Script) WebhookKey(ctx context.Context, t *spec.Trigger, r Request) (string, error) {
	var key any
	err := s.callWebhook(ctx, t.Key, r, func(L *lua.LState, first, _ lua.LValue) (err error) {
		if s.lib.Truthy(first) {
			key, err = s.lib.ToGo(L, first)
		}
		return err
	})
	switch {
	case key == nil:
		return "", err
	case isName(key):
		return value.Text(key), nil
	}
	return "", decode.Want("a string, a number or nil", key)
}

// WebhookSignal calls a webhook's signal function. A nil result means that the request is ignored.
func (s *Script) WebhookSignal(ctx context.Context, t *spec.Trigger, r Request) (*runtime.Signal, error) {
	name, v, err := s.askWebhook(ctx, t.Signal, r)
	switch {
	case err != nil:
		return nil, err
	case isName(name):
		return &runtime.Signal{Name: value.Text(name), Value: v}, nil
	case isNothing(name):
		return nil, s.Secrets.Error(gaveInstead("no name", v))
	}
	return nil, s.Secrets.Error(decode.Want("a signal's name, or nil", name))
}

func isNothing(v any) bool { return v == nil || v == false }

// gaveInstead is the failure of a function that returns nil and a reason, or nil if it gives none.
func gaveInstead(lacking string, reason any) error {
	if reason == nil {
		return nil
	}
	return fmt.Errorf("it gave %s, but: %s", lacking, value.Text(reason))
}

// askWebhook returns the first two results of one of a webhook's functions.
func (s *Script) askWebhook(ctx context.Context, fn convert.Function, r Request) (first, second any, err error) {
	err = s.callWebhook(ctx, fn, r, func(L *lua.LState, a, b lua.LValue) (err error) {
		if first, err = s.lib.ToGo(L, a); err == nil {
			second, err = s.lib.ToGo(L, b)
		}
		return err
	})
	return first, second, err
}

func (s *Script) callWebhook(ctx context.Context, fn convert.Function, r Request, read func(L *lua.LState, first, second lua.LValue) error) error {
	ctx, cancel := value.Timeout(spec.HandlerTimeout).StartAllowance(ctx)
	defer cancel()
	return s.Secrets.Error(s.vm.Do(ctx, func(L *lua.LState) error {
		args := []lua.LValue{s.lib.ToLua(L, r.Payload)}
		if !fn.IsG { // One such as nexus.json.encode would take the request for its options.
			args = append(args, r.table(L))
		}
		results, err := vm.Call(L, fn.LFunction, args...)
		if err != nil {
			return err
		}
		results = append(results, lua.LNil, lua.LNil)
		return read(L, results[0], results[1])
	}))
}

// table has the headers by their names in lower case, and finds them in any case.
func (r Request) table(L *lua.LState) *lua.LTable {
	request, headers, query, anyCase := L.NewTable(), L.NewTable(), L.NewTable(), L.NewTable()
	for name := range r.Header {
		if !spec.IsCredential(name) {
			headers.RawSetString(strings.ToLower(name), lua.LString(r.header(name)))
		}
	}
	anyCase.RawSetString("__index", L.NewFunction(func(L *lua.LState) int {
		L.Push(headers.RawGetString(strings.ToLower(L.Get(2).String())))
		return 1
	}))
	L.SetMetatable(headers, anyCase)
	for name := range r.Query {
		query.RawSetString(name, lua.LString(r.Query.Get(name)))
	}
	request.RawSetString("headers", headers)
	request.RawSetString("query", query)
	return request
}

// listed returns those of the named headers that the request has, spelt as they are named.
func (r Request) listed(names []string) map[string]any {
	headers := map[string]any{}
	for _, name := range names {
		if r.Header.Values(name) != nil {
			headers[name] = r.header(name)
		}
	}
	return headers
}

func (r Request) header(name string) string {
	return strings.ToValidUTF8(strings.Join(r.Header.Values(name), ", "), "\uFFFD")
}
