package luaapi

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

type roleSpec struct {
	Provider    string         `key:"provider" oneof:"openai anthropic ollama gemini openai-compatible"`
	Model       string         `key:"model"`
	BaseURL     string         `key:"base_url"`
	APIKeyEnv   string         `key:"api_key_env"`
	MaxTokens   int            `key:"max_tokens" min:"1"`
	Temperature *float64       `key:"temperature" min:"0"`
	ExtraBody   map[string]any `key:"extra_body"`
	Timeout     decode.Timeout `key:"timeout"`
	Fallback    string         `key:"fallback"`
}

// configureRole applies a table model.ROLE.
func (s *Script) configureRole(p *plugin) {
	var spec roleSpec
	if _, given := p.options["api_key"]; given {
		s.report(p, decode.In("api_key", errors.New("a key does not belong in a file; name its variable in api_key_env")))
		delete(p.options, "api_key")
	}
	s.report(p, decode.Table(p.values(), &spec))
	s.loading.mentions = append(s.loading.mentions, mention{"role", strings.TrimPrefix(p.id, "model."), p.source})
	s.loading.roles = append(s.loading.roles, p)
	s.Models.Roles[strings.TrimPrefix(p.id, "model.")] = model.Config{
		Provider: spec.Provider, Model: spec.Model, BaseURL: spec.BaseURL, APIKeyEnv: spec.APIKeyEnv, MaxTokens: spec.MaxTokens,
		Temperature: spec.Temperature, ExtraBody: spec.ExtraBody, Timeout: time.Duration(spec.Timeout), Fallback: spec.Fallback,
	}
}

// finishRoles gives every role the model that is named as PROVIDER/NAME, if any, and checks them.
func (s *Script) finishRoles(override string) {
	roles := s.Models.Roles
	if provider, name, _ := strings.Cut(strings.TrimSpace(override), "/"); override != "" {
		var spec roleSpec
		err := decode.Table(map[string]any{"provider": provider}, &spec)
		if name == "" {
			err = fmt.Errorf("want PROVIDER/NAME, such as ollama/qwen3; got %q", override)
		}
		s.loading.problems.Add("", "--model", err)
		if _, has := roles[model.DefaultRole]; !has {
			roles[model.DefaultRole] = model.Config{}
		}
		for role, config := range roles {
			if config.Provider != spec.Provider && config.Provider != "" {
				config = model.Config{} // Its address and its key are another provider's.
			}
			config.Provider, config.Model, config.Fallback = spec.Provider, name, ""
			roles[role] = config
		}
	}
	needsServer := override == "" && !s.Bus.Has(bus.Answer, bus.LLMRequest)
	for _, p := range s.loading.roles {
		config := roles[strings.TrimPrefix(p.id, "model.")]
		if p.options["provider"].value == nil && config.Provider == "" || config.Model == "" && p.options["model"].value == nil {
			s.report(p, errors.New("it needs a provider and a model"))
		}
		if config.Provider == model.Compatible && config.BaseURL == "" && needsServer {
			s.report(p, errors.New("the provider openai-compatible needs a base_url, such as http://localhost:8000/v1"))
		}
		if _, known := roles[config.Fallback]; config.Fallback != "" && !known {
			s.report(p, decode.In("fallback", fmt.Errorf("there is no table model.%s", config.Fallback)))
		}
	}
}

// llm is nexus.llm.
func (s *Script) llm(c *std.Call) (any, error) {
	request, err := decodeRequest(c.Value(1))
	if err != nil {
		return nil, c.Fail(err)
	}
	var response model.Response
	if err := c.Wait(func(ctx context.Context) (err error) {
		response, err = s.LLM(ctx, request)
		return err
	}); err != nil {
		return nil, err
	}
	reply := map[string]any{"content": response.Content, "usage": response.Usage.Data(), "tools": value.Strings(response.Tools)}
	if response.Data != nil {
		reply["data"] = response.Data
	}
	return reply, nil
}

func decodeRequest(v any) (request model.Request, err error) {
	var spec struct {
		Prompt   string      `key:"prompt"`
		System   string      `key:"system"`
		Messages any         `key:"messages"`
		Role     string      `key:"role"`
		Schema   returnsSpec `key:"schema"`
		Tools    any         `key:"tools"`
	}
	if spec.Prompt, _ = v.(string); spec.Prompt == "" {
		err = decode.Table(v, &spec)
	}
	request.Role, request.Schema = spec.Role, spec.Schema.schema
	if err == nil {
		request.Messages, err = model.MessagesFrom(spec.Messages)
	}
	if err == nil {
		request.Tools, err = model.ToolsFrom(spec.Tools)
	}
	if err == nil && (spec.Prompt == "") == (request.Messages == nil) {
		err = errors.New("give either a prompt or messages")
	}
	if spec.Prompt != "" {
		request.Messages = []model.Message{{Role: model.User, Content: spec.Prompt}}
	}
	if spec.System != "" {
		request.Messages = slices.Insert(request.Messages, 0, model.Message{Role: model.System, Content: spec.System})
	}
	return request, err
}

// quote is nexus.quote.
func (s *Script) quote(c *std.Call) (any, error) {
	v, err := c.Spec(c.L, c.L.Get(1))
	c.Check(1, errors.Join(err, checkData(v)))
	var spec struct {
		Limit int `key:"limit" min:"1"`
	}
	c.Check(2, decode.Table(map[string]any{"limit": c.Value(2)}, &spec))
	return s.Quote(plan.Plain(v), spec.Limit), nil
}

// glob is nexus.glob.
func glob(c *std.Call) (any, error) {
	globs, err := decode.Names(c.Value(1))
	c.Check(1, err)
	return spell.Matches(globs, c.String(2)), nil
}
