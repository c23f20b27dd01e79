package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestProviders runs the real program against a server of its own, at $SERVER. A scenario inherits no
// key or address from the environment, and that server is its proxy too, so nothing else can be reached.
func TestProviders(t *testing.T) {
	p := params(t)
	setUp := p.Setup
	p.Dir, p.Setup = "testdata/providers", func(env *testscript.Env) error {
		server := httptest.NewServer(&fakeProvider{t: t, dir: env.WorkDir})
		env.Defer(server.Close)
		for _, name := range []string{"SERVER", "OLLAMA_HOST", "HTTP_PROXY", "HTTPS_PROXY"} {
			env.Setenv(name, server.URL)
		}
		return setUp(env)
	}
	testscript.Run(t, p)
}

// fakeProvider speaks OpenAI's and Anthropic's formats. It adds each request's path, model and key to
// the file "requests", and its body to "bodies". A model's name says how it fails, if it does.
type fakeProvider struct {
	t   *testing.T
	dir string
	mu  sync.Mutex
}

func (p *fakeProvider) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Model  string
		Stream bool
		Tools  []any
	}
	body, _ := io.ReadAll(r.Body) // A part of it is not JSON.
	if json.Unmarshal(body, &request) != nil || r.URL.Host != "" {
		p.t.Errorf("%s %s is not a model request to this server", r.Method, r.RequestURI)
		w.WriteHeader(http.StatusForbidden)
		return
	}
	p.note("requests", strings.TrimSpace(fmt.Sprint(r.URL.Path, " ", request.Model, " ", r.Header.Get("Authorization"), r.Header.Get("X-Api-Key"))))
	p.note("bodies", string(body))
	var format wireFormat = openAIFormat{}
	switch r.URL.Path {
	case "/v1/messages":
		format = anthropicFormat{}
	case "/v1/responses":
		format = responsesFormat{}
	}
	switch {
	case request.Model == "newer" && format == openAIFormat{}:
		http.Error(w, `{"error": {"message": "This model is only supported in v1/responses."}}`, http.StatusNotFound)
	case request.Model == "tells":
		http.Error(w, "who is "+r.Header.Get("X-Team")+"?", http.StatusUnauthorized)
	case request.Model == "silent":
		<-r.Context().Done()
	case request.Model == "down":
		w.Header().Set("Retry-After", "0")
		http.Error(w, `{"error": {"message": "out of order"}}`, http.StatusInternalServerError)
	case request.Model == "retired":
		http.Error(w, `{"error": {"message": "no such model"}}`, http.StatusNotFound)
	case request.Stream:
		for _, event := range format.stream("Wear ", "a coat.") {
			_, _ = fmt.Fprintf(w, "data: %s\n\n", event)
		}
	case request.Tools == nil:
		_, _ = io.WriteString(w, format.text(`{"risk": "low", "steps": [{"id": "ask", "instructions": "Find the weather."}]}`))
	case !strings.Contains(string(body), "snow in Oslo"):
		_, _ = io.WriteString(w, format.call("weather", `{"city": "Oslo"}`))
	default:
		_, _ = io.WriteString(w, format.text("It snows."))
	}
}

func (p *fakeProvider) note(name, line string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	path := filepath.Join(p.dir, name)
	earlier, _ := os.ReadFile(path) // There is none at first.
	if err := os.WriteFile(path, fmt.Appendln(earlier, line), 0o600); err != nil {
		p.t.Error(err)
	}
}

// wireFormat writes replies, each of which costs 10 tokens in and 3 out.
type wireFormat interface {
	text(text string) string
	call(tool, args string) string
	stream(first, second string) (events []string)
}

type openAIFormat struct{}

const openAIUsage = `"usage": {"prompt_tokens": 10, "completion_tokens": 3}`

func (openAIFormat) text(text string) string {
	return fmt.Sprintf(`{"choices": [{"message": {"role": "assistant", "content": %q}, "finish_reason": "stop"}], %s}`, text, openAIUsage)
}

func (openAIFormat) call(tool, args string) string {
	call := fmt.Sprintf(`{"id": "c1", "type": "function", "function": {"name": %q, "arguments": %q}}`, tool, args)
	return fmt.Sprintf(`{"choices": [{"message": {"role": "assistant", "tool_calls": [%s]}, "finish_reason": "tool_calls"}], %s}`, call, openAIUsage)
}

func (openAIFormat) stream(first, second string) []string {
	return []string{
		fmt.Sprintf(`{"choices": [{"delta": {"content": %q}}]}`, first),
		fmt.Sprintf(`{"choices": [{"delta": {"content": %q}, "finish_reason": "stop"}]}`, second),
		`{"choices": [], ` + openAIUsage + `}`,
		"[DONE]",
	}
}

type anthropicFormat struct{}

const anthropicReply = `{"type": "message", "role": "assistant", "content": [%s], "stop_reason": %q, "usage": {"input_tokens": 10, "output_tokens": 3}}`

func (anthropicFormat) text(text string) string {
	return fmt.Sprintf(anthropicReply, fmt.Sprintf(`{"type": "text", "text": %q}`, text), "end_turn")
}

func (anthropicFormat) call(tool, args string) string {
	return fmt.Sprintf(anthropicReply, fmt.Sprintf(`{"type": "tool_use", "id": "c1", "name": %q, "input": %s}`, tool, args), "tool_use")
}

func (anthropicFormat) stream(first, second string) []string {
	const delta = `{"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": %q}}`
	return []string{
		`{"type": "message_start", "message": {"id": "m1", "type": "message", "role": "assistant", "model": "m", "usage": {"input_tokens": 10}}}`,
		`{"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}`,
		fmt.Sprintf(delta, first),
		fmt.Sprintf(delta, second),
		`{"type": "content_block_stop", "index": 0}`,
		`{"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 3}}`,
		`{"type": "message_stop"}`,
	}
}

type responsesFormat struct{}

const responsesReply = `{"status": "completed", "output": [{"type": "reasoning", "id": "rs1", "summary": [], "encrypted_content": "sealed"}, %s], ` +
	`"usage": {"input_tokens": 10, "input_tokens_details": {"cached_tokens": 4}, "output_tokens": 3, "output_tokens_details": {"reasoning_tokens": 2}}}`

func (responsesFormat) text(text string) string {
	return fmt.Sprintf(responsesReply, fmt.Sprintf(`{"type": "message", "content": [{"type": "output_text", "text": %q}]}`, text))
}

func (responsesFormat) call(tool, args string) string {
	return fmt.Sprintf(responsesReply, fmt.Sprintf(`{"type": "function_call", "call_id": "c1", "name": %q, "arguments": %q}`, tool, args))
}

func (f responsesFormat) stream(first, second string) []string {
	const delta = `{"type": "response.output_text.delta", "delta": %q}`
	return []string{fmt.Sprintf(delta, first), fmt.Sprintf(delta, second), `{"type": "response.completed", "response": ` + f.text(first+second) + `}`}
}
