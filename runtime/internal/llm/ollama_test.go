package llm

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/model"
)

// serveOllama plays Ollama behind a proxy's path. Its answers are by their paths, and any other is not found.
func serveOllama(t *testing.T, contextTokens int, answers map[string]http.HandlerFunc) *server {
	s := &server{t: t}
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var body any
		_ = decode(r.Body, &body) // A GET has none.
		s.mu.Lock()
		s.requests = append(s.requests, received{r.URL.String(), r.Header, body})
		s.mu.Unlock()
		if answer := answers[strings.TrimPrefix(r.URL.Path, "/llm")]; answer != nil {
			answer(w, r)
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(listener.Close)
	s.config = model.Config{Provider: model.Ollama, Model: "m", BaseURL: listener.URL + "/llm", ContextTokens: contextTokens}
	return s
}

func serveOllamaChat(t *testing.T, answer http.HandlerFunc) *server {
	return serveOllama(t, 100, map[string]http.HandlerFunc{"/api/chat": answer})
}

func ollamaEnd(message, reason string) string {
	return fmt.Sprintf(`{"message":%s,"done":true,"done_reason":%q,"prompt_eval_count":7,"eval_count":3}`, message, reason)
}

var (
	ollamaSaysHi  = status(200, ollamaEnd(`{"role":"assistant","content":"hi"}`, "stop"))
	ollamaRefuses = status(400, `{"error":"the input length exceeds the context length"}`)
	ollamaV1      = status(200, `{"system_fingerprint":"fp_ollama","choices":[{"message":{"content":"hi"},"finish_reason":"stop"}],
		"usage":{"prompt_tokens":7,"completion_tokens":3}}`)
)

func ollamaHolds(tokens int) http.HandlerFunc {
	return status(200, fmt.Sprintf(`{"models":[{"name":"other:latest","context_length":1},{"name":"m:latest","context_length":%d}]}`, tokens))
}

func TestOllamaGetsItsContextWithTheOtherSettings(t *testing.T) {
	t.Setenv("KEY", testKey)
	s := serveOllamaChat(t, ollamaSaysHi)
	s.config.BaseURL += "/v1/?v=1"
	s.config.APIKeyEnv, s.config.MaxTokens, s.config.Temperature = "KEY", 50, new(0.0)
	s.config.ExtraBody = object{"seed": 7, "stop": "END", "reasoning_effort": "none", "keep_alive": "1h", "options": object{"top_k": 5, "num_ctx": 1}}
	reply := s.reply(Request{Schema: object{"const": nil}})
	wantJSON(t, []any{reply.Message.Content, reply.Usage}, fmt.Sprintf(`["hi", %s]`, encode(billed)))
	wantJSON(t, s.sent(), `{"model":"m","messages":[{"role":"user","content":"hello"}],"format":{"const":null},
		"stream":false,"truncate":false,"shift":false,"think":false,"keep_alive":"1h",
		"options":{"num_ctx":100,"num_predict":50,"temperature":0,"seed":7,"stop":["END"],"top_k":5}}`)
	wantJSON(t, []any{s.last().url, s.last().header.Get("Authorization")}, `["/llm/api/chat?v=1", "Bearer `+testKey+`"]`)
}

func TestOllamaGetsBackItsCallsAndThinking(t *testing.T) {
	s := serveOllamaChat(t, status(200, ollamaEnd(`{"role":"assistant","content":"","thinking":"Hm.",
		"tool_calls":[{"id":"c1","function":{"index":0,"name":"fs_read","arguments":{"n":9007199254740993}}}]}`, "stop")))
	asking := Request{Tools: []model.Tool{{Name: "fs.read"}}}
	called := journaled(t, s.reply(asking).Message)
	wantJSON(t, called.ToolCalls, `[{"id":"c1","name":"fs.read","args":{"n":9007199254740993}}]`)
	asking.Messages = []model.Message{user("hello"), called, result("c1", "text")}
	s.reply(asking)
	wantJSON(t, s.sent("messages"), `[{"role":"user","content":"hello"},
		{"role":"assistant","content":"","thinking":"Hm.","tool_calls":[{"id":"c1","function":{"name":"fs_read","arguments":{"n":9007199254740993}}}]},
		{"role":"tool","content":"text","tool_call_id":"c1","tool_name":"fs_read"}]`)
}

func TestOllamaStreams(t *testing.T) {
	long := strings.Repeat("b", 10000)
	start := `{"message":{"content":"","thinking":"Hm."}}` + "\n" + `{"message":{"content":"a"}}` + "\n"
	s := serveOllamaChat(t, status(200, start+`{"message":{"content":"`+long+`"}}`+"\n"+ollamaEnd(`{"content":""}`, "stop")+"\n"))
	reply := s.reply(s.streaming())
	wantJSON(t, []any{s.chunks, reply.Message.Content, reply.Usage}, string(encode([]any{[]string{"a", long}, "a" + long, billed})))

	for name, broken := range map[string]http.HandlerFunc{
		"cut": status(200, start), "dropped": dropped(start + `{"mess`), "failed": status(200, start+`{"error":"the runner has died"}`+"\n"),
	} {
		s := serve(t, model.Ollama, broken, ollamaSaysHi)
		s.config.ContextTokens = 100
		if got := s.reply(s.streaming()).Message.Content; got != "hi" || len(s.waits) != 1 {
			t.Errorf("%s: got %q after the waits %v", name, got, s.waits)
		}
	}
}

func TestOllamaFailuresAreJudgedAsAnyOthers(t *testing.T) {
	for want, answer := range map[string]http.HandlerFunc{
		"HTTP 404 Not Found: model 'm' not found":                     status(404, `{"error":"model 'm' not found"}`),
		"needs Ollama's own /api/chat, which base_url does not reach": http.NotFound,
		"HTTP 503 Service Unavailable: busy (after 4 tries)":          status(503, `{"error":"busy"}`),
		"the reply is not JSON, so check base_url: <p> Sign in</p>":   status(200, "<p>\nSign in</p>"),
		"the provider broke off the reply":                            status(200, `{"message":{"content":"a a a"},"done":false}`),
		"raise max_tokens":                                            status(200, ollamaEnd(`{"content":"a"}`, "length")),
		"over the limit of 16 MiB":                                    status(200, strings.Repeat(" ", maxReply+1)),
	} {
		_, err := serveOllamaChat(t, answer).ask(Request{})
		wantError(t, err, want)
	}
}

func TestOllamaOverflowNamesItsRemedy(t *testing.T) {
	for _, test := range []struct {
		contextTokens int
		chat, loaded  http.HandlerFunc
		want          string
	}{
		{100, ollamaRefuses, nil, "the prompt does not fit in the model's context of 100 tokens: raise context_tokens"},
		{100, ollamaRefuses, ollamaHolds(50), "context of 50 tokens: use a model that can hold more"},
		{10, status(200, ollamaEnd(`{"content":"a"}`, "length")), nil, "the prompt and the reply do not fit in the model's context of 10 tokens"},
		{0, nil, ollamaHolds(7), "the prompt does not fit in the model's context of 7 tokens: set context_tokens"},
		{0, nil, ollamaHolds(9), "the prompt and the reply do not fit in the model's context of 9 tokens: set context_tokens"},
		{0, ollamaRefuses, ollamaHolds(20), "the prompt does not fit in the model's context of 20 tokens: set context_tokens"},
		{0, ollamaRefuses, status(200, `{"models":[]}`), "the prompt does not fit in the model's context: set context_tokens"},
	} {
		s := serveOllama(t, test.contextTokens, map[string]http.HandlerFunc{"/v1/chat/completions": ollamaV1, "/api/chat": test.chat, "/api/ps": test.loaded})
		_, err := s.ask(Request{Schema: object{"type": "string"}})
		wantPermanent(t, err, test.want)
	}
}

func TestOllamaIsAskedNoMoreThanIsNeeded(t *testing.T) {
	const v1 = "/v1/chat/completions"
	for _, test := range []struct {
		model         string
		reply, loaded http.HandlerFunc
		want          string
	}{
		{"m", chat.says("hi"), ollamaHolds(1), v1},
		{"m", ollamaV1, nil, v1 + " /api/ps"},
		{"M", ollamaV1, ollamaHolds(100), v1 + " /api/ps"},
		{"m:cloud", ollamaV1, ollamaHolds(20), v1 + " /api/ps"},
		{"m", ollamaV1, ollamaHolds(20), v1 + " /api/ps /api/chat"},
	} {
		s := serveOllama(t, 0, map[string]http.HandlerFunc{v1: test.reply, "/api/ps": test.loaded, "/api/chat": ollamaSaysHi})
		s.config.Model, s.config.ExtraBody = test.model, object{"options": object{"num_ctx": 999}}
		wantJSON(t, s.reply(Request{}).Usage, string(encode(billed)))
		var paths []string
		for _, r := range s.seen() {
			paths = append(paths, strings.TrimPrefix(r.url, "/llm"))
		}
		wantJSON(t, strings.Join(paths, " "), `"`+test.want+`"`)
		if strings.HasSuffix(test.want, "/api/chat") {
			// Chat Completions has ignored num_ctx, so the trial must too.
			wantJSON(t, []any{s.sent("options"), s.sent("truncate")}, `[{"num_predict":1}, false]`)
		}
	}
}

func TestOllamaTakesImagesButNoPDF(t *testing.T) {
	attaching := func(name, kind string) Request {
		return Request{Messages: []model.Message{{Role: model.User, Content: "look", Attachments: []model.Attachment{{Name: name, Type: kind, Data: "AAAA"}}}}}
	}
	for contextTokens, want := range map[int]string{
		0:   `[{"role":"user","content":[{"type":"text","text":"look"},{"type":"image_url","image_url":{"url":"data:image/png;base64,AAAA"}}]}]`,
		100: `[{"role":"user","content":"look","images":["AAAA"]}]`,
	} {
		able := func(abilities string) *server {
			return serveOllama(t, contextTokens, map[string]http.HandlerFunc{
				"/v1/chat/completions": ollamaV1, "/api/chat": ollamaSaysHi, "/api/show": status(200, `{"capabilities":`+abilities+`}`),
			})
		}
		s := able(`["completion","vision"]`)
		_, err := s.ask(attaching("bill.pdf", model.PDF))
		wantPermanent(t, err, `the attachment "bill.pdf" is application/pdf`)
		s.wantRequests(0)

		s.reply(attaching("sky.png", "image/png"))
		wantJSON(t, as[any](s.seen()[0].body, "messages"), want)

		_, err = able(`["completion"]`).ask(attaching("sky.png", "image/png"))
		wantPermanent(t, err, `the model cannot see the attachment "sky.png"`)
	}
}
