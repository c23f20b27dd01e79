package luatest

import (
	"context"
	"fmt"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// mail is the part of the test's clock that keeps signals.
type mail interface {
	After(context.Context, time.Duration) context.Context
	Sent() []map[string]any
}

func (t *test) signal(c *std.Call) (any, error) {
	if kind := c.L.Get(1).Type(); kind != lua.LTString && kind != lua.LTNumber {
		c.Want(1, "a name")
	}
	var options struct {
		After time.Duration `key:"after"`
	}
	c.Options(3, &options)
	signal := runtime.Signal{Name: value.Text(c.Value(1)), Value: c.Value(2)}
	return nil, c.Fail(c.Wait(func(ctx context.Context) error {
		_, err := t.engine.Signal(t.mail.After(ctx, options.After), t.host.Generation, signal)
		return err
	}))
}

func (t *test) signals(c *std.Call) (any, error) {
	glob, signals := globArg(c), []any{}
	for _, s := range t.mail.Sent() {
		if s = masked(t, s); spell.Matches([]string{glob}, s["name"].(string)) {
			signals = append(signals, s)
		}
	}
	return signals, nil
}

func (t *test) reply(c *std.Call) (any, error) {
	respond, line := t.responder(c, 1), source.Line(c.L)
	if respond == nil {
		if answer, err := decodeReply(c.Value(1)); err == nil && answer != nil {
			respond = always(c.Value(1))
		} else {
			respond = inOrder(t, c, "t.reply", "a table of values, false, a list of those, or a function", decodeReply)
		}
	}
	t.world.SetReplier(t.signed(c, "t.reply", func(ctx context.Context, request map[string]any) (any, error) {
		given, err := respond(ctx, request)
		if err != nil {
			return nil, err
		}
		answer, err := decodeReply(given)
		if reply, ok := answer.(plan.Reply); ok {
			err = checkReply(reply, request)
		}
		if err != nil {
			return nil, t.world.Fail(fmt.Errorf("%s: t.reply: step %q: %w", line, request["step"], err))
		}
		return answer, nil
	}))
	return nil, nil
}

func decodeReply(given any) (answer any, err error) {
	if values, ok := given.(map[string]any); ok {
		return plan.Reply{Values: values}, nil
	} else if given == false {
		return plan.Decision{}, nil
	} else if given != nil {
		err = decode.Want("a table of values, or false", given)
	}
	return nil, err
}

// checkReply finds what the run would only warn of, before it waited for a better reply.
func checkReply(reply plan.Reply, request map[string]any) error {
	returns, _ := request["returns"].(map[string]any)
	fields, err := tool.ParamsFromData(returns)
	if err == nil {
		_, err = fields.Check("field", reply.Values)
	}
	return err
}
