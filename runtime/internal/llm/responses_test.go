package llm

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/model"
)

const (
	useResponses = `{"error":{"type":"invalid_request_error","message":"Function tools with reasoning_effort are not supported. Use /v1/responses."}}`

	reasoningItem = `{"type":"reasoning","id":"rs_1","summary":[],"encrypted_content":"sealed"}`
	callItem      = `{"type":"function_call","id":"fc_1","call_id":"a","name":"fs_read","arguments":"{\"n\":9007199254740993}"}`
)

var reader = []model.Tool{{Name: "fs.read", Description: "Reads."}}

func textItem(text, phase string) string {
	return fmt.Sprintf(`{"type":"message","id":"msg_1","role":"assistant","status":"completed","phase":%q,
		"content":[{"type":"output_text","text":%q,"annotations":[]}]}`, phase, text)
}

func response(state string, items ...string) string {
	return fmt.Sprintf(`{%s,"output":[%s],"usage":{"input_tokens":7,"output_tokens":3}}`, state, strings.Join(items, ","))
}

func responds(items ...string) http.HandlerFunc {
	return status(200, response(`"status":"completed","error":null`, items...))
}

func serveResponses(t *testing.T, answers ...http.HandlerFunc) *server {
	s := serve(t, model.OpenAI, answers...)
	s.config.API = model.ResponsesAPI
	return s
}

func (s *server) wantPaths(want string) {
	s.t.Helper()
	var paths []string
	for _, r := range s.seen() {
		paths = append(paths, strings.Split(r.url, "/")[2])
	}
	if got := strings.Join(paths, " "); got != want {
		s.t.Errorf("asked %s, want %s", got, want)
	}
}

func TestOneRefusalMovesOnlyCallsLikeItToResponses(t *testing.T) {
	hi := responds(textItem("hi", "final_answer"))
	s := serve(t, model.OpenAI, status(400, useResponses), hi, hi, chat.says("hi"))
	for range 2 {
		if reply := s.reply(Request{Tools: reader, Schema: object{"type": "object"}}); reply.Usage != billed || reply.Message.Content != "hi" {
			t.Errorf("%+v", reply)
		}
		wantJSON(t, s.sent(), `{"model":"m","store":false,"include":["reasoning.encrypted_content"],
			"input":[{"type":"message","role":"user","content":"hello"}],
			"text":{"format":{"type":"json_schema","name":"reply","strict":false,"schema":{"type":"object"}}},
			"tools":[{"type":"function","name":"fs_read","description":"Reads.","strict":false,"parameters":{"type":"object","properties":{}}}]}`)
		wantJSON(t, s.last().header.Get("Authorization"), `"Bearer `+testKey+`"`)
	}
	s.reply(Request{})
	s.config.ExtraBody = object{"reasoning_effort": "none"}
	s.reply(Request{Tools: reader})
	s.wantPaths("chat responses responses chat chat")
}

func TestResponsesThatCannotBeHad(t *testing.T) {
	s := serve(t, model.Compatible, status(400, useResponses), status(404, "no route"), status(400, useResponses))
	_, err := s.ask(Request{Tools: reader})
	wantError(t, err, "Use /v1/responses.; but the server has no Responses API: HTTP 404")
	s.config.API = model.ChatAPI
	_, err = s.ask(Request{Tools: reader})
	wantError(t, err, "Function tools")
	s.wantPaths("chat responses chat")
}

func TestEncryptedReasoningGoesBackToItsModelAlone(t *testing.T) {
	remark := textItem("Looking.", "commentary")
	s := serve(t, model.OpenAI, status(400, useResponses),
		responds(`{"type":"reasoning","id":"rs_0","summary":[]}`, reasoningItem, remark, callItem, reasoningItem))
	m := journaled(t, s.reply(Request{Tools: reader}).Message)
	wantJSON(t, []any{m.Content, m.ToolCalls}, `["Looking.", [{"id":"a","name":"fs.read","args":{"n":9007199254740993}}]]`)
	sentBack := func(m model.Message) []any {
		s.reply(Request{Tools: reader, Messages: []model.Message{user("go"), m, result("a", "1"), user("A skill.")}})
		return as[[]any](s.sent("input"))[1:]
	}
	const rest = `{"type":"function_call_output","call_id":"a","output":"1"}, {"type":"message","role":"user","content":"A skill."}]`

	learned.Clear() // As in a process that resumes the run.
	wantJSON(t, sentBack(m), "["+reasoningItem+","+remark+","+callItem+","+rest)
	s.wantPaths("chat responses responses")

	bare := `"}, ` + strings.Replace(callItem, `"id":"fc_1",`, "", 1) + "," + rest
	edited := m
	edited.Content = "[redacted]"
	wantJSON(t, sentBack(edited), `[{"type":"message","role":"assistant","content":"[redacted]`+bare)
	s.config.Model, s.config.API = "another", model.ResponsesAPI
	wantJSON(t, sentBack(m), `[{"type":"message","role":"assistant","content":"Looking.`+bare)
}

func TestSettingsForChatAreTranslated(t *testing.T) {
	s := serveResponses(t, responds(textItem("So.", "commentary"), textItem("hi", "final_answer")))
	s.config.MaxTokens, s.config.Temperature = 50, new(1.0)
	s.config.ExtraBody = object{
		"reasoning_effort": "high", "reasoning": object{"summary": "auto"}, "verbosity": "low", "seed": 1, "service_tier": "flex",
		"response_format": object{"type": "json_schema", "json_schema": object{"name": "n", "schema": object{}}},
		"tool_choice":     object{"type": "function", "function": object{"name": "t"}}, "input": nil, "include": nil,
	}
	wantJSON(t, s.reply(Request{}).Message.Content, `"hi"`)
	wantJSON(t, s.sent(), `{"model":"m","store":false,"max_output_tokens":50,"temperature":1,"service_tier":"flex",
		"reasoning":{"effort":"high","summary":"auto"},"tool_choice":{"type":"function","name":"t"},
		"text":{"verbosity":"low","format":{"type":"json_schema","name":"n","schema":{}}}}`)
}

func TestModelWithoutReasoningIsNotAskedForIt(t *testing.T) {
	s := serveResponses(t, status(400, `{"error":{"message":"Encrypted content is not supported with this model."}}`), responds(textItem("hi", "")))
	s.reply(Request{})
	wantJSON(t, s.sent("include"), "null")
}

func TestResponsesThatAreNoAnswer(t *testing.T) {
	for want, body := range map[string]string{
		"raise max_tokens":       response(`"status":"incomplete","incomplete_details":{"reason":"max_output_tokens"}`, reasoningItem),
		"the model refused: No.": response(`"status":"completed"`, `{"type":"message","content":[{"type":"refusal","refusal":"No."}]}`),
		"the reply is empty":     response(`"status":"completed"`, reasoningItem),
		"with an error: no":      response(`"status":"failed","error":{"code":"invalid_prompt","message":"no"}`),
	} {
		reply, err := serveResponses(t, status(200, body)).ask(Request{})
		if wantError(t, err, want); reply.Usage != billed {
			t.Errorf("%s: %+v", want, reply.Usage)
		}
	}
}

func TestResponsesAreStreamed(t *testing.T) {
	start := events(`{"type":"response.created","response":{"error":null}}`,
		`{"type":"response.output_item.added","item":{"type":"message","phase":"commentary"}}`, `{"type":"response.output_text.delta","delta":"So."}`,
		`{"type":"response.output_item.added","item":{"type":"message"}}`, `{"type":"response.output_text.delta","delta":"one "}`)
	s := serveResponses(t, streamOf(start, events(`{"type":"response.output_text.delta","delta":"two"}`,
		`{"type":"response.completed","response":`+response(`"status":"completed"`)+`}`)))
	reply := s.reply(s.streaming())
	wantJSON(t, []any{reply.Message.Content, s.chunks, reply.Usage == billed, s.sent("stream")}, `["one two", ["one ", "two"], true, true]`)

	for _, end := range []string{
		"", events(`{"type":"error","code":"server_error","message":"oh"}`),
		events(`{"type":"response.failed","response":{"status":"failed","error":{"code":"server_error","message":"oh"}}}`),
	} {
		s := serveResponses(t, streamOf(start, end), responds(textItem("whole", "")))
		wantJSON(t, []any{s.reply(s.streaming()).Message.Content, s.chunks}, `["whole", ["one "]]`)
	}
}

func TestItemsGoBackWithoutIDsIfTheirReasoningCannot(t *testing.T) {
	s := serveResponses(t, responds(`{"type":"reasoning","id":"rs_0","summary":[]}`, textItem("Looking.", "commentary"), callItem))
	m := journaled(t, s.reply(Request{Tools: reader}).Message)
	s.reply(Request{Tools: reader, Messages: []model.Message{user("go"), m, result("a", "1")}})
	if sent := string(encode(s.sent("input"))); strings.Contains(sent, `"id"`) || !strings.Contains(sent, "commentary") {
		t.Error(sent)
	}
}

func TestRefusedReasoningItemIsLeftOut(t *testing.T) {
	for code, message := range map[int]string{
		400: "The encrypted content for item rs_1 could not be verified.",
		404: "Item with id 'rs_1' not found. Items are not persisted when `store` is set to false.",
	} {
		s := serveResponses(t, responds(reasoningItem, callItem), refusal(code, message), responds(textItem("hi", "")))
		m := journaled(t, s.reply(Request{Tools: reader}).Message)
		s.reply(Request{Tools: reader, Messages: []model.Message{user("go"), m, result("a", "1")}})
		if sent := string(encode(s.sent("input"))); containsAny(sent, "rs_1", "fc_1") {
			t.Error(sent)
		}
	}
}

func TestQuirksOfOneRoleLeaveOthersAtItsAddressAlone(t *testing.T) {
	s := serve(t, model.OpenAI, status(400, useResponses), responds(textItem("hi", "")), chat.says("hi"))
	s.reply(Request{})
	s.config.Provider = model.Ollama
	s.reply(Request{})
	s.config.Provider, s.config.Headers = model.OpenAI, map[string]string{"X-Route": "elsewhere"}
	s.reply(Request{})
	s.wantPaths("chat responses chat chat")
}
