package llm

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/model"
)

func clearEnvironment(t *testing.T) {
	for _, p := range providers {
		for _, variable := range []string{p.keyVariable, p.urlVariable} {
			if variable != "" {
				t.Setenv(variable, "")
			}
		}
	}
}

func TestCheckSaysWhatToSet(t *testing.T) {
	clearEnvironment(t)
	t.Setenv("TWO_LINES", "a\nb")
	t.Setenv("MY_KEY", " ")
	for want, c := range map[string]model.Config{
		"no provider is named: set provider to one of anthropic, gemini,":   {},
		`unknown provider "opnai"`:                                          {Provider: "opnai", Model: "m"},
		"ollama: no model is named: set model":                              {Provider: model.Ollama},
		"openai/m: no API key: set the environment variable OPENAI_API_KEY": {Provider: model.OpenAI, Model: "m"},
		"variable ANTHROPIC_API_KEY":                                        {Provider: model.Anthropic, Model: "m"},
		"variable GEMINI_API_KEY":                                           {Provider: model.Gemini, Model: "m"},
		"variable MY_KEY":                                                   {Provider: model.Ollama, Model: "m", APIKeyEnv: "MY_KEY"},
		"control character":                                                 {Provider: model.Ollama, Model: "m", APIKeyEnv: "TWO_LINES"},
		"not to the key":                                                    {Provider: model.OpenAI, Model: "m", APIKeyEnv: "sk-123"},
		"no server is named: set base_url":                                  {Provider: model.Compatible, Model: "m"},
		"set base_url to one that starts with http://":                      {Provider: model.Compatible, Model: "m", BaseURL: "localhost:8000"},
	} {
		_, completing := Complete(t.Context(), c, Request{})
		for _, err := range []error{Check(c), completing} {
			wantError(t, err, want)
			if !errors.Is(err, model.ErrNotConfigured) {
				t.Errorf("%v is not marked", err)
			}
		}
	}
	local := model.Config{Provider: model.Ollama, Model: "m"}
	if variable, key := Key(local); Check(local) != nil || variable+key != "" {
		t.Errorf("Ollama needs %q: %v", variable, Check(local))
	}
}

func TestBaseURL(t *testing.T) {
	for _, c := range []struct{ provider, setting, environment, want string }{
		{model.OpenAI, "", "", "https://api.openai.com/v1"},
		{model.OpenAI, "", "OPENAI_BASE_URL=http://gate/v1/", "http://gate/v1"},
		{model.OpenAI, "http://mine/", "OPENAI_BASE_URL=http://gate", "http://mine/v1"},
		{model.Anthropic, "", "OPENAI_BASE_URL=http://gate", "https://api.anthropic.com/v1"},
		{model.Anthropic, "", "ANTHROPIC_BASE_URL=http://gate/claude", "http://gate/claude/v1"},
		{model.Anthropic, "http://gate/v1/", "", "http://gate/v1"},
		{model.Gemini, "", "OPENAI_BASE_URL=http://gate", "https://generativelanguage.googleapis.com/v1beta/openai"},
		{model.Gemini, "http://gate/v1beta/", "", "http://gate/v1beta/openai"},
		{model.Ollama, "", "OPENAI_BASE_URL=http://gate", "http://127.0.0.1:11434/v1"},
		{model.Ollama, "", "OLLAMA_HOST=box", "http://box:11434/v1"},
		{model.Ollama, "", "OLLAMA_HOST=:99", "http://127.0.0.1:99/v1"},
		{model.Ollama, "", "OLLAMA_HOST=[::1]", "http://[::1]:11434/v1"},
		{model.Ollama, "", "OLLAMA_HOST=https://box/llm/", "https://box/llm/v1"},
		{model.Compatible, "http://box:8000", "", "http://box:8000/v1"},
		{model.Compatible, "http://box/api/v4/", "", "http://box/api/v4"},
	} {
		clearEnvironment(t)
		if variable, text, ok := strings.Cut(c.environment, "="); ok {
			t.Setenv(variable, text)
		}
		if u, err := baseURL(model.Config{Provider: c.provider, BaseURL: c.setting}); err != nil || u.String() != c.want {
			t.Errorf("%v: got %v, %v", c, u, err)
		}
	}
}

func TestEachProviderGetsOnlyItsOwnKey(t *testing.T) {
	for provider, want := range map[string]string{
		model.OpenAI:     "/v1/chat/completions?v=1 Bearer " + testKey,
		model.Gemini:     "/v1beta/openai/chat/completions?v=1 Bearer " + testKey,
		model.Anthropic:  "/v1/messages?v=1 " + testKey,
		model.Ollama:     "/v1/chat/completions?v=1 ",
		model.Compatible: "/v1/chat/completions?v=1 ",
	} {
		for _, variable := range strings.Fields("OPENAI_API_KEY OPENAI_ORGANIZATION OPENAI_MODEL OPENAI_API_BASE OPENAI_BASE_URL ANTHROPIC_API_KEY GEMINI_API_KEY") {
			t.Setenv(variable, "foreign")
		}
		s := serve(t, provider, formatOf(provider).says("hi"))
		s.config.BaseURL += "?v=1"
		s.reply(Request{})
		r := s.last()
		if got := r.url + " " + r.header.Get("Authorization") + r.header.Get("X-Api-Key"); got != want || strings.Contains(fmt.Sprint(r), "foreign") {
			t.Errorf("%s got %v, want %s", provider, r, want)
		}
	}
}

func TestRedirectIsNotFollowed(t *testing.T) {
	inBothFormats(t, func(t *testing.T, f format) {
		other := serve(t, f.provider, f.says("hi"))
		_, err := serve(t, f.provider, status(307, "", "Location", other.config.BaseURL)).ask(Request{})
		wantError(t, err, "HTTP 307 Temporary Redirect: redirects are not followed: set base_url")
		other.wantRequests(0)
	})
}

func TestKeyIsScrubbedFromErrors(t *testing.T) {
	for _, body := range []string{
		`{"error":{"message":"bad key ` + testKey + `"}}`,
		strings.Repeat("x", longestError-40) + testKey, // Where the text is cut.
	} {
		s := serve(t, model.OpenAI, status(503, body))
		check := func(err error) {
			if text := err.Error(); strings.Contains(text, testKey[:4]) || !strings.Contains(text, "***") {
				t.Error(text)
			}
		}
		_, err := Complete(t.Context(), s.config, Request{Retrying: func(err error, _ time.Duration) { check(err) }})
		check(err)
	}
}
