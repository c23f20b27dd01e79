package llm

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/tool"
)

func refusal(code int, message string) http.HandlerFunc {
	return status(code, string(encode(object{"error": object{"message": message}})))
}

func wantPermanent(t *testing.T, err error, part string) {
	t.Helper()
	if wantError(t, err, part); !errors.Is(err, tool.ErrPermanent) {
		t.Errorf("%v is not permanent", err)
	}
}

func TestAnyServersReasoningGoesBack(t *testing.T) {
	const call = `"tool_calls":[{"id":"a","type":"function","function":{"name":"t","arguments":"{}"}`
	for _, fields := range []string{
		`"content":"","reasoning":"hm","reasoning_details":[{"type":"reasoning.encrypted","data":"sig","index":0}],` + call,
		`"content":"","thinking_blocks":[{"signature":"sig"}],` + call + `,"provider_specific_fields":{"thought_signature":"sig"}`,
		`"content":[{"type":"thinking","thinking":[{"type":"text","text":"hm"}]},{"type":"text","text":"Looking."}],` + call,
	} {
		whole := `{"role":"assistant",` + fields + `}]}`
		s := serve(t, model.Compatible, chatReply(whole, "tool_calls"))
		wantJSON(t, replay(t, s, model.Compatible), whole)
		if sent := string(encode(replay(t, s, model.OpenAI))); containsAny(sent, "sig", "hm") {
			t.Error(sent)
		}
	}
}

func TestQuirksAreLearnedFromOneRefusal(t *testing.T) {
	r := conversation("s")
	r.Messages[2].Extra = object{"provider": model.Compatible, "reasoning": "hm"}
	for _, c := range []struct {
		refuse     http.HandlerFunc
		difference string
	}{
		{refusal(400, "'messages.2' : property 'reasoning' is unsupported"), `"reasoning":"hm"`},
		{refusal(400, "cache_control: Extra inputs are not permitted"), "cache_control"},
		{refusal(400, "Unexpected role 'user' after role 'tool'"), `"role":"tool","tool_call_id":"a"},{"content":"A skill."`},
		{refusal(500, "conversation roles must alternate"), `"role":"tool","tool_call_id":"a"},{"content":"A skill."`},
	} {
		s := serve(t, model.Compatible, c.refuse, chat.says("hi"))
		s.config.Model = "anthropic/m"
		s.reply(r)
		s.reply(r)
		s.wantRequests(3)
		for i, sent := range s.seen() {
			if body := string(encode(sent.body)); strings.Contains(body, c.difference) != (i == 0) {
				t.Errorf("request %d, as to %s: %s", i+1, c.difference, body)
			}
		}
	}
}

func TestInnerErrorIsShown(t *testing.T) {
	for inner, want := range map[string]string{
		`"metadata":{"raw":"no signature"}`:                                           "Failed: no signature",
		`"metadata":{"raw":"[{\"error\":{\"message\":\"no\"}}]","provider_name":"G"}`: "Failed: G: no",
		`"metadata":{"raw":{"message":"no"}}`:                                         "Failed: no",
		`"innererror":{"code":"Filtered"}`:                                            `Failed: {"code":"Filtered"}`,
	} {
		for _, code := range []int{200, 400} {
			_, err := serve(t, model.Compatible, status(code, `{"error":{"code":400,"message":"Failed",`+inner+`}}`)).ask(Request{})
			wantError(t, err, want)
		}
	}
}

func TestOverflowNamesItsCause(t *testing.T) {
	for _, message := range []string{
		"prompt is too long: 9 tokens > 8 maximum", "This model's maximum context length is 8 tokens.",
		"Your input exceeds the context window of this model.", "request (9 tokens) exceeds the available context size (8 tokens)",
		"The input token count (9) exceeds the maximum number of tokens allowed (8).",
	} {
		_, err := serve(t, model.Compatible, refusal(400, message)).ask(Request{})
		wantPermanent(t, err, "the prompt does not fit the model's context window: shorten")
		wantError(t, err, message)
	}
}

func TestHeaders(t *testing.T) {
	inBothFormats(t, func(t *testing.T, f format) {
		s := serve(t, f.provider, refusal(401, "who is team-token?"))
		s.config.Headers = map[string]string{"authorization": "Token ${TEAM}/${TEAM}", "x-title": "$5 {each}", "host": "inner"}
		for text, want := range map[string]string{"": "the secret TEAM is missing", "a\nb": "control character", "team-token\r\n": "who is ***?"} {
			t.Setenv("TEAM", text)
			_, err := s.ask(Request{})
			wantError(t, err, want)
		}
		s.wantRequests(1)
		wantJSON(t, []any{s.last().header["Authorization"], s.last().header["X-Title"]}, `[["Token team-token/team-token"], ["$5 {each}"]]`)
	})
}
