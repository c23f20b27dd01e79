package llm

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/value"
)

func TestNothingIsSentUnasked(t *testing.T) {
	for provider, want := range map[string]string{
		model.OpenAI:    `{"model":"m","messages":[{"role":"user","content":"hello"}]}`,
		model.Anthropic: `{"model":"m","max_tokens":8192,"messages":[{"role":"user","content":[{"type":"text","text":"hello"}]}]}`,
	} {
		s := serve(t, provider, formatOf(provider).says("hi"))
		wantJSON(t, s.reply(Request{}), `{"Message":{"role":"assistant","content":"hi"},"Usage":{"calls":1,"input_tokens":7,"output_tokens":3}}`)
		wantJSON(t, s.sent(), want)
	}
}

func TestSettingsAreSent(t *testing.T) {
	for provider, limit := range map[string]string{
		model.OpenAI: "max_completion_tokens", model.Anthropic: "max_tokens",
		model.Gemini: "max_tokens", model.Ollama: "max_tokens", model.Compatible: "max_tokens",
	} {
		s := serve(t, provider, formatOf(provider).says("hi"))
		s.config.Model = "gpt-5" // For which langchaingo drops the temperature.
		s.config.MaxTokens, s.config.Temperature = 50, new(0.0)
		s.reply(Request{})
		wantJSON(t, []any{s.sent(limit), s.sent("temperature")}, `[50, 0]`)
	}
}

func TestExtraBodyIsMerged(t *testing.T) {
	s := serve(t, model.Anthropic, messages.says("{}"))
	s.config.ExtraBody = object{
		"output_config": object{"effort": "low"}, "reasoning_effort": "none", "seed": value.BigInt("9007199254740993"),
		"messages": nil, "stream": true,
	}
	s.reply(Request{Schema: object{"type": "object"}})
	wantJSON(t, s.sent(), `{"model":"m","max_tokens":8192,"reasoning_effort":"none","seed":9007199254740993,
		"output_config":{"effort":"low","format":{"type":"json_schema","schema":{"type":"object"}}}}`)
	wantJSON(t, s.config.ExtraBody["output_config"], `{"effort":"low"}`)
}

func TestSchemaIsSentWhereItLeavesToolsUsable(t *testing.T) {
	schema := object{"type": "object", "properties": object{"n": object{"minimum": 1.0}}}
	const format = `{"type":"json_schema","json_schema":{"name":"reply","schema":{"type":"object","properties":{"n":{"minimum":1}}}}}`
	for provider, withTools := range map[string]string{model.OpenAI: format, model.Ollama: "null", model.Gemini: "null"} {
		s := serve(t, provider, chat.says("{}"))
		s.reply(Request{Schema: schema})
		wantJSON(t, s.sent("response_format"), format)
		s.reply(Request{Schema: schema, Tools: []model.Tool{{Name: "t"}}})
		wantJSON(t, s.sent("response_format"), withTools)
	}
}

func TestRefusedSchemaIsLeftOut(t *testing.T) {
	inBothFormats(t, func(t *testing.T, f format) {
		asking := Request{Schema: object{"type": "array"}}
		for code, message := range map[int]string{400: "no", 422: "no", 500: "no", 404: "nothing serves response_format"} {
			s := serve(t, f.provider, status(code, `{"error":{"message":"`+message+`"}}`), f.says("[]"))
			s.reply(asking)
			s.wantRequests(2)
			wantJSON(t, []any{s.sent("response_format"), s.sent("output_config")}, `[null, null]`)
		}
		s := serve(t, f.provider, status(400, `{"error":{"message":"the prompt is too long"}}`))
		_, err := s.ask(asking)
		wantError(t, err, "the prompt is too long")
		s.wantRequests(2)
	})
}

func TestOnlyARefusedSchemaIsRemembered(t *testing.T) {
	for _, c := range []struct {
		fail      http.HandlerFunc
		sentAgain bool
	}{{refusal(400, "no"), false}, {refusal(500, "busy"), true}, {refusal(400, "prompt is too long"), true}} {
		s := serve(t, model.Compatible, c.fail, chat.says("[]"))
		for range 2 {
			s.reply(Request{Schema: object{"type": "array"}})
		}
		wantJSON(t, s.sent("response_format") != nil, fmt.Sprint(c.sentAgain))
		s.reply(Request{Schema: object{"type": "string"}})
		wantJSON(t, s.sent("response_format", "json_schema", "schema"), `{"type":"string"}`)
	}
}

func TestSchemaIsNotRememberedForAnotherFault(t *testing.T) {
	s := serve(t, model.OpenAI, refusal(400, "no"), status(400, useResponses), responds(textItem("[]", "")))
	for range 2 {
		s.reply(Request{Schema: object{"type": "array"}})
	}
	wantJSON(t, s.sent("text", "format", "schema"), `{"type":"array"}`)
}

func TestOpenObjectIsNotSentToAnthropicsModels(t *testing.T) {
	for _, c := range []struct {
		provider, model string
		sent            bool
	}{{model.Anthropic, "m", false}, {model.Compatible, "anthropic/claude-sonnet-4.6", false}, {model.Compatible, "m", true}} {
		s := serve(t, c.provider, formatOf(c.provider).says("[]"))
		s.config.Model = c.model
		s.reply(Request{Schema: object{"type": "array", "items": object{"type": "object", "additionalProperties": true}}})
		wantJSON(t, s.sent("response_format") != nil || s.sent("output_config") != nil, fmt.Sprint(c.sent))
	}
}

// untidy has every shape of history that some provider refuses as it stands.
var untidy = Request{
	Tools: []model.Tool{{Name: "fs.read", Description: "Reads."}, {Name: "now", Params: object{}}},
	Messages: []model.Message{
		{Role: model.System, Content: "one"}, user("a"), {Role: model.System, Content: "two"}, user("b"),
		{Role: model.Assistant, Content: "\n", ToolCalls: []model.ToolCall{
			{ID: "fs.read:0", Name: "fs.read", Args: object{"n": value.BigInt("9007199254740993")}},
			{ID: "b", Name: "made up", Malformed: "invalid JSON"},
		}},
		result("fs.read:0", ""), result("b", "no such tool"), {Role: model.Assistant}, user(" "),
	},
}

func TestHistoryForOpenAI(t *testing.T) {
	s := serve(t, model.OpenAI, chat.says("hi"))
	s.reply(untidy)
	wantJSON(t, s.sent("messages"), `[
		{"role":"system","content":"one\n\ntwo"}, {"role":"user","content":"a\n\nb"},
		{"role":"assistant","content":"","tool_calls":[
			{"id":"fs.read:0","type":"function","function":{"name":"fs_read","arguments":"{\"n\":9007199254740993}"}},
			{"id":"b","type":"function","function":{"name":"made_up","arguments":"{}"}}]},
		{"role":"tool","tool_call_id":"fs.read:0","content":""}, {"role":"tool","tool_call_id":"b","content":"no such tool"},
		{"role":"user","content":"(empty)"}]`)
	wantJSON(t, s.sent("tools"), `[
		{"type":"function","function":{"name":"fs_read","description":"Reads.","parameters":{"type":"object","properties":{}}}},
		{"type":"function","function":{"name":"now","parameters":{"type":"object","properties":{}}}}]`)
}

func TestHistoryForAnthropic(t *testing.T) {
	s := serve(t, model.Anthropic, messages.says("hi"))
	s.reply(untidy)
	wantJSON(t, s.sent("system"), `"one\n\ntwo"`)
	wantJSON(t, s.sent("messages"), `[
		{"role":"user","content":[{"type":"text","text":"a\n\nb"}]},
		{"role":"assistant","content":[
			{"type":"tool_use","id":"fs_read_0","name":"fs_read","input":{"n":9007199254740993}},
			{"type":"tool_use","id":"b","name":"made_up","input":{}}]},
		{"role":"user","content":[
			{"type":"tool_result","tool_use_id":"fs_read_0","content":""},
			{"type":"tool_result","tool_use_id":"b","content":"no such tool"}]},
		{"role":"user","content":[{"type":"text","text":"(empty)"}]}]`)
	wantJSON(t, s.sent("tools"), `[
		{"name":"fs_read","description":"Reads.","input_schema":{"type":"object","properties":{}}},
		{"name":"now","input_schema":{"type":"object","properties":{}}}]`)
}
