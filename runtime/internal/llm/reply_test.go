package llm

import (
	"net/http"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/model"
)

func TestPartsAreJoinedAndCountedOnce(t *testing.T) {
	for provider, answer := range map[string]http.HandlerFunc{
		model.Anthropic:  messagesReply(`{"type":"text","text":"a"},{"type":"of_the_future"},{"type":"text","text":"b"}`, "end_turn"),
		model.Compatible: chatReply(`{"content":[{"type":"text","text":"a"},{"type":"thinking"},{"type":"text","text":"b"}]}`, "stop"),
		model.Gemini:     status(200, `{"choices":[{"message":{"content":"ab"}}],"usage":{"prompt_tokens":7,"completion_tokens":1,"total_tokens":10}}`),
	} {
		if reply := serve(t, provider, answer).reply(Request{}); reply.Message.Content != "ab" || reply.Usage != billed {
			t.Errorf("%s: %+v", provider, reply)
		}
	}
}

func TestReplyThatIsNoAnswerIsBilledAndFails(t *testing.T) {
	for _, c := range []struct {
		provider string
		answer   http.HandlerFunc
		want     string
	}{
		{model.OpenAI, chat.whole("half", "length"), "openai/m: the reply was cut off at its limit of tokens: raise max_tokens"},
		{model.OpenAI, chatReply(`{"content":null,"refusal":"I will not."}`, "stop"), "the model refused: I will not."},
		{model.OpenAI, chat.says(" \n"), "the reply is empty (stop reason: stop)"},
		{model.Gemini, chatReply(`null`, "content_filter: SAFETY"), `refused: its stop reason is "content_filter: SAFETY"`},
		{model.Anthropic, messagesReply(`{"type":"tool_use","id":"a","name":"t","input":{}}`, "max_tokens"), "raise max_tokens"},
		{model.Anthropic, messages.whole("half", "model_context_window_exceeded"), "context window is full"},
		{model.Anthropic, messages.whole("half", "pause_turn"), "paused"},
		{model.Anthropic, messagesReply(``, "end_turn"), "the reply is empty (stop reason: end_turn)"},
		{model.Anthropic, messagesReply(`{"type":"thinking","thinking":"hm","signature":"s"}`, "end_turn"), "the reply is empty"},
		{model.Anthropic, status(200, `{"content":[],"stop_reason":"refusal","stop_details":{"explanation":"Not that."},
			"usage":{"input_tokens":7,"output_tokens":3}}`), "the model refused: Not that."},
	} {
		s := serve(t, c.provider, c.answer)
		reply, err := s.ask(Request{})
		wantError(t, err, c.want)
		s.wantRequests(1)
		if reply.Usage != billed || reply.Message.Content != "" {
			t.Errorf("%s: %+v", c.want, reply)
		}
	}
}

func TestBodyThatIsNoReplyFails(t *testing.T) {
	inBothFormats(t, func(t *testing.T, f format) {
		for body, want := range map[string]string{
			`{"error":{"message":"no such model"}}`: "/m: HTTP 200 with an error: no such model",
			"<html>\n  Sign in\x1b</html>":          "the reply is not JSON, so check base_url: <html> Sign in </html>",
			`{"choices":[null]}`:                    "the reply holds no message",
			`[]`:                                    "the reply holds no message",
		} {
			for _, r := range []Request{{}, {Stream: func(string) { t.Error("streamed") }}} {
				reply, err := serve(t, f.provider, status(200, body)).ask(r)
				wantError(t, err, want)
				if reply.Usage != (model.Usage{}) {
					t.Errorf("%s: %+v", body, reply.Usage)
				}
			}
		}
	})
}

func TestReplyOverTheLimitIsRefused(t *testing.T) {
	huge := strings.Repeat("x", maxReply)
	thinking := events(`{"type":"content_block_delta","index":0,"delta":{"type":"signature_delta","signature":"` + huge[:60000] + `"}}`)
	for name, answer := range map[string]http.HandlerFunc{
		"whole":       status(200, `{"content":"`+huge+`"}`),
		"one line":    streamOf("data: ", huge),
		"many events": streamOf(messages.start, strings.Repeat(thinking, 300)),
	} {
		t.Run(name, func(t *testing.T) {
			s := serve(t, model.Anthropic, answer)
			_, err := s.ask(s.streaming())
			wantError(t, err, "over the limit of 16 MiB")
			s.wantRequests(1)
		})
	}
}
