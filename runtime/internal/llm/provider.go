package llm

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/url"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/tool"
)

// provider holds the defaults of one provider.
type provider struct {
	origin, path string // Of its API. The path completes a base URL that has none.
	urlVariable  string
	keyVariable  string
	// schemaWithTools says that the model can still call tools when it is held to a schema.
	schemaWithTools bool
}

var providers = map[string]provider{
	model.OpenAI:     {"https://api.openai.com", "/v1", "OPENAI_BASE_URL", "OPENAI_API_KEY", true},
	model.Anthropic:  {"https://api.anthropic.com", "/v1", "ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY", true},
	model.Gemini:     {"https://generativelanguage.googleapis.com", "/v1beta/openai", "", "GEMINI_API_KEY", false},
	model.Ollama:     {"http://127.0.0.1:11434", "/v1", "OLLAMA_HOST", "", false},
	model.Compatible: {"", "/v1", "", "", false},
}

// Key returns the environment variable that holds the key of c, and the key. Both are "" if it needs none.
func Key(c model.Config) (variable, key string) {
	variable = cmp.Or(c.APIKeyEnv, providers[c.Provider].keyVariable)
	return variable, strings.TrimSpace(os.Getenv(variable))
}

// Check says what to set if c cannot be used, with an error that matches model.ErrNotConfigured.
// It does not use the network.
func Check(c model.Config) error {
	if err := check(c); err != nil {
		return tool.Mark(err, model.ErrNotConfigured)
	}
	return nil
}

func check(c model.Config) error {
	if _, known := providers[c.Provider]; !known {
		choices := strings.Join(slices.Sorted(maps.Keys(providers)), ", ")
		if c.Provider == "" {
			return fmt.Errorf("no provider is named: set provider to one of %s", choices)
		}
		return fmt.Errorf("unknown provider %q: set provider to one of %s", c.Provider, choices)
	}
	if strings.TrimSpace(c.Model) == "" {
		return fmt.Errorf("%s: no model is named: set model", c.Provider)
	}
	_, err := baseURL(c)
	if err = cmp.Or(err, checkKey(c), checkHeaders(c)); err != nil {
		return fmt.Errorf("%s/%s: %w", c.Provider, c.Model, err)
	}
	return nil
}

func checkKey(c model.Config) error {
	variable, key := Key(c)
	switch {
	case variable == "":
		return nil
	case key == "" && (strings.Contains(variable, "-") || strings.HasPrefix(variable, "AIza")):
		// It looks like a key, so it is not repeated.
		return errors.New("set api_key_env to the name of an environment variable, not to the key")
	case key == "":
		return fmt.Errorf("no API key: set the environment variable %s", variable)
	case strings.ContainsFunc(key, unicode.IsControl):
		return fmt.Errorf("the key holds a control character: set the environment variable %s to the key alone", variable)
	}
	return nil
}

// Server returns where the requests of c go, or nothing if that is not configured.
func Server(c model.Config) (host string, port int) {
	u, err := baseURL(c)
	if err != nil {
		return "", 0
	}
	port, _ = net.LookupPort("tcp", cmp.Or(u.Port(), u.Scheme)) // With a port that is out of range, the request fails too.
	return u.Hostname(), port
}

// baseURL returns the URL to which the path of an operation is added.
func baseURL(c model.Config) (*url.URL, error) {
	p := providers[c.Provider]
	text, setting := c.BaseURL, "base_url"
	if set := strings.TrimSpace(os.Getenv(p.urlVariable)); text == "" && set != "" {
		text, setting = set, "the environment variable "+p.urlVariable
	}
	if text = cmp.Or(text, p.origin); text == "" {
		return nil, errors.New("no server is named: set base_url, such as http://localhost:8000/v1")
	}
	if c.Provider == model.Ollama && !strings.Contains(text, "://") {
		text = ollamaURL(text)
	}
	u, err := url.Parse(text)
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, fmt.Errorf("the server's address is not a URL: set %s to one that starts with http:// or https://", setting)
	}
	// The paths of Anthropic and Ollama always end in /v1. Behind other gateways, any path may be the whole of it.
	u.Path = strings.TrimRight(u.Path, "/")
	fixed := c.Provider == model.Anthropic || c.Provider == model.Ollama
	if u.Path == "" || fixed && !strings.HasSuffix(u.Path, p.path) {
		u.Path += p.path
	} else if c.Provider == model.Gemini && strings.HasSuffix(u.Path, "/v1beta") {
		u.Path += "/openai"
	}
	return u, nil
}

// ollamaURL completes an address as Ollama does: its scheme, host and port may each be left out.
func ollamaURL(address string) string {
	address, path, _ := strings.Cut(address, "/")
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host = strings.Trim(address, "[]")
	}
	return "http://" + net.JoinHostPort(cmp.Or(host, "127.0.0.1"), cmp.Or(port, "11434")) + "/" + path
}
