package script

import (
	"cmp"
	"context"
	"errors"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

func from(c *std.Call) (any, error) {
	binding, err := plan.NewFrom(c.String(1))
	if err != nil {
		return nil, c.Fail(err)
	}
	if binding.HasDefault = c.L.GetTop() > 1; binding.HasDefault {
		binding.Default, err = c.Spec(c.L, c.L.Get(2))
		c.Check(2, errors.Join(err, spec.CheckData(binding.Default)))
	}
	return binding, nil
}

func text(c *std.Call) (any, error) {
	binding, err := plan.NewText(c.String(1))
	return binding, c.Fail(err)
}

func fail(c *std.Call) (any, error) {
	why := "it failed"
	if c.L.Get(1) != lua.LNil {
		why = c.Text(c.L, c.L.Get(1))
	}
	return nil, tool.Mark(errors.New(why), tool.ErrPermanent)
}

func (s *Script) call(c *std.Call) (output any, err error) {
	name, args := c.String(1), c.Object(2)
	err = c.Wait(func(ctx context.Context) (err error) {
		output, err = s.Call(ctx, name, args)
		return err
	})
	return output, err
}

// previewing is nexus.previewing.
func (s *Script) previewing(c *std.Call) (any, error) { return s.Previewing(vm.Context(c.L)), nil }

func (s *Script) emit(c *std.Call) (any, error) {
	name, fields := c.String(1), c.Object(2)
	if name != bus.Input {
		return nil, c.Fail(c.Wait(func(ctx context.Context) error { return s.Emit(ctx, name, fields) }))
	}
	var intent struct {
		Goal    string         `key:"goal"`
		Context map[string]any `key:"context"`
	}
	c.Check(2, decode.Table(fields, &intent))
	_, err := s.begin(c, plan.Intent{Goal: intent.Goal, Context: intent.Context})
	return nil, err
}

// llm is nexus.llm.
func (s *Script) llm(c *std.Call) (any, error) {
	request, err := spec.DecodeRequest(c.Value(1))
	if err != nil {
		return nil, c.Fail(err)
	}
	if check, ok := c.L.Get(2).(*lua.LFunction); ok {
		request.Check = func(r model.Response) (string, error) { return checkReply(c, check, r) }
	}
	var response model.Response
	err = c.Wait(func(ctx context.Context) (err error) {
		response, err = s.LLM(ctx, request)
		return err
	})
	if errors.Is(err, model.ErrUnusable) {
		return std.Results{nil, err.Error()}, nil
	}
	return replyData(response), err
}

func replyData(response model.Response) map[string]any {
	reply := map[string]any{"content": response.Content, "usage": response.Usage.Data(), "tools": value.Strings(response.Tools)}
	if response.Data != nil {
		reply["data"] = response.Data
	}
	return reply
}

// checkReply calls the check of nexus.llm, which accepts or complains as the argument of assert does.
func checkReply(c *std.Call, check *lua.LFunction, response model.Response) (complaint string, err error) {
	err = vm.CallBack(c.L, func() error {
		results, err := vm.Call(c.L, check, c.ToLua(c.L, replyData(response)))
		if results = append(results, lua.LNil, lua.LNil); err == nil && !lua.LVAsBool(results[0]) {
			complaint = cmp.Or(lua.LVAsString(results[1]), "That answer cannot be used. Answer again.")
		}
		return err
	})
	return complaint, err
}

// quote is nexus.quote.
func (s *Script) quote(c *std.Call) (any, error) {
	v, err := c.Spec(c.L, c.L.Get(1))
	c.Check(1, errors.Join(err, spec.CheckData(v)))
	var options struct {
		Limit int `key:"limit" min:"1"`
	}
	c.Check(2, decode.Table(map[string]any{"limit": c.Value(2)}, &options))
	return s.Quote(plan.Plain(v), options.Limit), nil
}

// glob is nexus.glob.
func glob(c *std.Call) (any, error) {
	globs, err := decode.Names(c.Value(1))
	c.Check(1, err)
	return spell.Matches(globs, c.String(2)), nil
}
