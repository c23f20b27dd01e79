package config

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/registry"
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

	ContextTokens int     `key:"context_tokens" min:"1"`
	API           string  `key:"api" oneof:"chat responses"`
	Headers       headers `key:"headers"`
	Prices        *prices `key:"prices"`
	PromptCache   bool    `key:"prompt_cache"`
}

// ApplyRole takes a table model.ROLE into a generation's models.
func ApplyRole(g *runtime.Generation, t *Table, problems *registry.Problems) {
	spec := roleSpec{PromptCache: true}
	if _, given := t.options["api_key"]; given {
		t.Report(problems, decode.In("api_key", errors.New("a key does not belong in a file; name its variable in api_key_env")))
		delete(t.options, "api_key")
	}
	t.Report(problems, decode.Table(t.Values(), &spec))
	g.Models.Roles[strings.TrimPrefix(t.ID, "model.")] = model.Config{
		Provider: spec.Provider, Model: spec.Model, BaseURL: spec.BaseURL, APIKeyEnv: spec.APIKeyEnv, MaxTokens: spec.MaxTokens,
		Temperature: spec.Temperature, ExtraBody: spec.ExtraBody, Timeout: time.Duration(spec.Timeout), Fallback: spec.Fallback,
		ContextTokens: spec.ContextTokens, API: spec.API, Headers: spec.Headers, Prices: (*model.Prices)(spec.Prices), NoPromptCache: !spec.PromptCache,
	}
}

// FinishRoles gives every role the model that override names as PROVIDER/NAME, if any, and checks the roles' tables.
func FinishRoles(g *runtime.Generation, tables []*Table, override string, problems *registry.Problems) {
	roles := g.Models.Roles
	if provider, name, _ := strings.Cut(strings.TrimSpace(override), "/"); override != "" {
		var spec roleSpec
		err := decode.Table(map[string]any{"provider": provider}, &spec)
		if name == "" {
			err = fmt.Errorf("want PROVIDER/NAME, such as ollama/qwen3; got %q", override)
		}
		problems.Add("", "--model", err)
		if _, has := roles[model.DefaultRole]; !has {
			roles[model.DefaultRole] = model.Config{}
		}
		for role, config := range roles {
			if config.Provider != spec.Provider && config.Provider != "" {
				config = model.Config{} // Its address and its key are another provider's.
			}
			if config.Model != name && config.Model != "" {
				config.Prices = nil // They are another model's.
			}
			config.Provider, config.Model, config.Fallback = spec.Provider, name, ""
			roles[role] = config
		}
	}
	needsServer := override == "" && !g.Bus.Has(bus.Answer, bus.LLMRequest)
	for _, t := range tables {
		config := roles[strings.TrimPrefix(t.ID, "model.")]
		if t.options["provider"].value == nil && config.Provider == "" || config.Model == "" && t.options["model"].value == nil {
			t.Report(problems, errors.New("it needs a provider and a model"))
		}
		if config.Provider == model.Compatible && config.BaseURL == "" && needsServer {
			t.Report(problems, errors.New("the provider openai-compatible needs a base_url, such as http://localhost:8000/v1"))
		}
		if config.API != "" && config.Provider != model.OpenAI && config.Provider != model.Compatible {
			t.Report(problems, decode.In("api", errors.New("only the providers openai and openai-compatible have a choice")))
		}
		if _, known := roles[config.Fallback]; config.Fallback != "" && !known {
			t.Report(problems, decode.In("fallback", fmt.Errorf("there is no table model.%s", config.Fallback)))
		}
	}
}
