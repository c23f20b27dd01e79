package luatest

import (
	"context"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/fake"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// inReplacement marks the context of a test's function that the script has called.
type inReplacement struct{}

func (t *test) tool(c *std.Call) (_ any, err error) {
	name, line := c.String(1), source.Line(c.L)
	if fn, ok := c.L.Get(2).(*lua.LFunction); ok {
		run := t.host.ToolFunc(convert.Function{LFunction: fn})
		t.world.SetTool(name, func(ctx context.Context, call *tool.Call) (any, error) {
			return run(context.WithValue(ctx, inReplacement{}, true), call)
		})
	} else {
		output, err := c.Output(c.L, c.L.Get(2))
		c.Check(2, err)
		t.world.SetTool(name, func(context.Context, *tool.Call) (any, error) { return output, nil })
	}
	check := func(ctx context.Context) error {
		if err := t.findTool(ctx, name); err != nil {
			return t.world.Fail(fmt.Errorf("%s: t.tool: %w", line, err))
		}
		return nil
	}
	t.subject.checks = append(t.subject.checks, func(ctx context.Context) error {
		if t.mayLoadMore() {
			t.subject.lateChecks = append(t.subject.lateChecks, check)
			return nil
		}
		return check(ctx)
	})
	if t.subject.script != nil {
		_, err = t.loadedScript(c)
	}
	return nil, err
}

// findTool fails unless the subject has the tool, or a script of its children.
func (t *test) findTool(ctx context.Context, name string) error {
	if slices.ContainsFunc(t.scripts.all(), func(g *runtime.Generation) bool { return findToolIn(ctx, g, name) == nil }) {
		return nil
	}
	return findToolIn(ctx, t.host.Generation, name)
}

func findToolIn(ctx context.Context, g *runtime.Generation, name string) error {
	err := g.Discover(ctx, name)
	if err == nil {
		_, err = g.Tool(name)
	}
	if def := g.Step(name); err != nil && def != nil {
		return fmt.Errorf("%q is a step, not a tool; %s", name, toolOf(def.Step))
	}
	return err
}

// toolOf says how a test gets at a step's action.
func toolOf(step *plan.Step) string {
	switch {
	case step.Sh != nil:
		return `t.command replaces its command, which t.calls lists under "sh"`
	case step.Model != nil:
		return "t.model replaces its model"
	case step.Child != nil:
		return "its child really runs, so replace what that calls"
	}
	return fmt.Sprintf("its tool is %q", step.Tool)
}

// responder returns the nth argument as one, if it is a function, and else nil.
func (t *test) responder(c *std.Call, n int) fake.Responder {
	fn, ok := c.L.Get(n).(*lua.LFunction)
	if !ok {
		return nil
	}
	return func(ctx context.Context, request map[string]any) (reply any, err error) {
		err = t.lib.VM.Do(context.WithValue(ctx, inReplacement{}, true), func(L *lua.LState) error {
			returned, err := t.lib.Invoke(L, convert.Function{LFunction: fn}, t.lib.Table(L, request))
			if err == nil {
				reply, err = t.lib.ToGo(L, returned)
			}
			return err
		})
		return reply, err
	}
}

func always(reply any) fake.Responder {
	return func(context.Context, map[string]any) (any, error) { return reply, nil }
}

// rule reads (glob, fn or reply). A reply is checked now, where the line of a mistake is known.
func (t *test) rule(c *std.Call, shape decode.Decoder) (glob string, respond fake.Responder) {
	if glob, respond = c.String(1), t.responder(c, 2); respond == nil {
		reply := c.Value(2)
		c.Check(2, shape.Decode(reply))
		respond = always(reply)
	}
	return glob, respond
}

func (t *test) command(c *std.Call) (any, error) {
	t.world.AddCommand(t.rule(c, &fake.CommandReply{}))
	return nil, nil
}

func (t *test) http(c *std.Call) (any, error) {
	t.world.AddHTTP(t.rule(c, &fake.HTTPReply{}))
	return nil, nil
}

func (t *test) allow(c *std.Call) (any, error) {
	for i := range max(c.L.GetTop(), 1) {
		t.world.Allow(c.String(i + 1))
	}
	return nil, nil
}

// inOrder reads a list of replies, each of which must pass check.
func inOrder[T any](t *test, c *std.Call, name, want string, check func(any) (T, error)) fake.Responder {
	replies, ok := value.List(c.Value(1))
	if !ok {
		c.Want(1, want)
	}
	for i, reply := range replies {
		_, err := check(reply)
		c.Check(1, decode.In(fmt.Sprint("item ", i+1), err))
	}
	return t.world.InOrder(source.Line(c.L)+": "+name, replies)
}

func (t *test) model(c *std.Call) (any, error) {
	respond := t.responder(c, 1)
	if respond == nil {
		respond = inOrder(t, c, "t.model", "a list of replies, or a function", fake.ModelReply)
	}
	t.world.SetModel(respond)
	return nil, nil
}

func (t *test) approve(c *std.Call) (any, error) {
	respond, line := t.responder(c, 1), source.Line(c.L)
	if answer, ok := c.L.Get(1).(lua.LBool); ok {
		respond = always(bool(answer))
	} else if respond == nil {
		respond = inOrder(t, c, "t.approve", "a boolean, a list of answers, or a function", spec.DecodeDecision)
	}
	t.world.SetPerson(t.signed(c, "t.approve", func(ctx context.Context, request map[string]any) (any, error) {
		answer, err := respond(ctx, request)
		if err != nil || answer == nil {
			return nil, err
		}
		decision, err := spec.DecodeDecision(answer)
		if err != nil {
			return nil, t.world.Fail(fmt.Errorf("%s: t.approve: the answer: %w", line, err))
		}
		return decision, nil
	}))
	return nil, nil
}
