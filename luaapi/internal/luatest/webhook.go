package luatest

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/script"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/runtime/spell"
)

// webhook returns what one of the script's webhooks makes of a request, and starts and sends nothing.
func (t *test) webhook(c *std.Call) (any, error) {
	name, request := c.String(1), script.Request{Time: time.Now(), Payload: c.Value(2), Header: http.Header{}, Query: url.Values{}}
	c.Options(3, &struct {
		Headers textFields `key:"headers"`
		Query   textFields `key:"query"`
	}{request.Header.Add, request.Query.Add})
	s, err := t.loadedScript(c)
	if err != nil {
		return nil, c.Fail(err)
	}
	hook, err := webhookNamed(s, name)
	if err != nil {
		return nil, c.Fail(err)
	}
	var made script.Delivery
	err = c.Wait(func(ctx context.Context) (err error) {
		made, err = s.Deliver(ctx, hook, request)
		return err
	})
	var data map[string]any
	switch {
	case err != nil:
		return nil, c.Fail(err)
	case made.Signal != nil:
		data = map[string]any{"signal": made.Signal.Name}
		if made.Signal.Value != nil {
			data["value"] = made.Signal.Value
		}
	case made.Intent != nil:
		if _, err := s.Inputs.Check("input", made.Intent.Context); err != nil {
			return nil, c.Fail(fmt.Errorf("the context of this payload: %w", err))
		}
		data = map[string]any{"goal": made.Intent.Goal, "context": made.Intent.Context}
	default:
		return nil, nil
	}
	if made.Key != "" {
		data["key"] = made.Key
	}
	return data, nil
}

func webhookNamed(s *script.Script, name string) (*spec.Trigger, error) {
	var names []string
	for _, t := range s.Triggers() {
		if t.Webhook && t.Name == name {
			return t, nil
		} else if t.Webhook {
			names = append(names, t.Name)
		}
	}
	return nil, fmt.Errorf("the script has no webhook %q%s", name, spell.Hint(name, slices.Values(names)))
}

// textFields takes each field of a table of strings.
type textFields func(name, text string)

// Decode implements [decode.Decoder].
func (add textFields) Decode(v any) error {
	fields, ok := v.(map[string]any)
	if list, isList := v.([]any); !ok && (!isList || len(list) > 0) {
		return decode.Want("a table of strings, by their names", v)
	}
	for name, v := range fields {
		text, ok := v.(string)
		if !ok {
			return decode.In(name, decode.Want("a string", v))
		}
		add(name, text)
	}
	return nil
}
