package llm

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/nexus/nexus/runtime/model"
)

func TestAliasesAreValidAndOneToOne(t *testing.T) {
	valid := regexp.MustCompile(`^[a-zA-Z_][a-zA-Z0-9_-]{0,63}$`)
	rapid.Check(t, func(t *rapid.T) {
		var r Request
		for _, name := range rapid.SliceOf(rapid.StringMatching(`(a{62})?[a._2é-]{1,4}`)).Draw(t, "names") {
			r.Tools = append(r.Tools, model.Tool{Name: name})
		}
		names := toolAliases(r)
		for _, tool := range r.Tools {
			alias := names.alias(tool.Name)
			if !valid.MatchString(alias) || names.name(alias) != tool.Name || valid.MatchString(tool.Name) && alias != tool.Name {
				t.Fatalf("%q became %q, and then %q", tool.Name, alias, names.name(alias))
			}
		}
	})
}

func TestToolNamesComeBack(t *testing.T) {
	inBothFormats(t, func(t *testing.T, f format) {
		for called, want := range map[string]string{"a_b": "a_b", "a_b_2": "a.b", "a_b_3": "a/b", "made.up": "made.up"} {
			s := serve(t, f.provider, f.toolCall("c", called, "{}"))
			reply := s.reply(Request{Tools: []model.Tool{{Name: "a.b"}, {Name: "a_b"}, {Name: "a/b"}}})
			wantJSON(t, reply.Message.ToolCalls, `[{"id":"c","name":"`+want+`","args":{}}]`)
		}
	})
}

func TestArguments(t *testing.T) {
	inBothFormats(t, func(t *testing.T, f format) {
		for _, c := range []struct{ arguments, args, malformed string }{
			{"", `{}`, ""},
			{`{"id":12345678901234567890,"json":[0.5]}`, `{"id":12345678901234567890,"json":[0.5]}`, ""},
			{`[1]`, `{}`, "expected a JSON object, not a list"},
			{`{"a":`, `{}`, "JSON"},
		} {
			s := serve(t, f.provider, f.toolCall("c", "t", c.arguments), f.says("done"))
			m := s.reply(Request{}).Message
			tc := m.ToolCalls[0]
			wantJSON(t, tc.Args, c.args)
			if !strings.Contains(tc.Malformed, c.malformed) || c.malformed == "" && tc.Malformed != "" {
				t.Errorf("%s: Malformed is %q", c.arguments, tc.Malformed)
			}

			s.reply(Request{Messages: []model.Message{user("go"), m, result("c", "ok")}})
			replayed := as[[]any](s.sent("messages"))[1]
			if f.provider == model.Anthropic {
				wantJSON(t, as[any](first(as[[]any](replayed, "content")), "input"), c.args)
			} else {
				wantJSON(t, as[any](first(as[[]any](replayed, "tool_calls")), "function", "arguments"), string(encode(c.args)))
			}
		}
	})
}

func TestLooseToolCallsAreMadeWhole(t *testing.T) {
	s := serve(t, model.Compatible, chatReply(`{"tool_calls":[
		{"function":{"name":"t"}}, {"id":"x","function":{"name":"t","arguments":{"as":"object"}}},
		{"id":"x","function":{"name":"t"}}, {"id":"old","function":{"name":"t"}}]}`, "stop"))
	earlier := model.Message{Role: model.Assistant, ToolCalls: []model.ToolCall{{ID: "old", Name: "t"}, {ID: "call00003", Name: "t"}}}
	reply := s.reply(Request{Messages: []model.Message{user("go"), earlier, result("old", ""), result("call00003", "")}})
	wantJSON(t, reply.Message.ToolCalls, `[{"id":"call00004","name":"t","args":{}}, {"id":"x","name":"t","args":{"as":"object"}},
		{"id":"call00005","name":"t","args":{}}, {"id":"call00006","name":"t","args":{}}]`)
}

// thoughtful is a reply of Anthropic's with every kind of block that must go back.
const thoughtful = `{"type":"thinking","thinking":"","signature":"sig1"}, {"type":"text","text":"Looking."},
	{"type":"tool_use","id":"a","name":"t","input":{}}, {"type":"redacted_thinking","data":"hidden"},
	{"type":"thinking","thinking":"more","signature":"sig2"}, {"type":"tool_use","id":"b","name":"t","input":{"n":1}}`

// replay has one provider answer, and another take the answer as history. It returns the message as that one got it.
func replay(t *testing.T, from *server, to string) any {
	t.Helper()
	m := journaled(t, from.reply(Request{}).Message)
	s := serve(t, to, formatOf(to).says("done"))
	s.config.Model = "o3-mini" // For which langchaingo leaves out the system message.
	s.reply(Request{Messages: []model.Message{{Role: model.System, Content: "s"}, user("go"), m, result("a", ""), result("b", "")}})
	return as[[]any](s.sent("messages"))[1]
}

func TestThinkingGoesBackInOrderToAnthropicAlone(t *testing.T) {
	s := serve(t, model.Anthropic, messagesReply(thoughtful, "tool_use"))
	wantJSON(t, as[any](replay(t, s, model.Anthropic), "content"), "["+thoughtful+"]")
	if sent := string(encode(replay(t, s, model.OpenAI))); strings.Contains(sent, "sig") {
		t.Error(sent)
	}
}

func TestUnsignedThinkingGoesBackToItsModelAlone(t *testing.T) {
	const call = `{"type":"tool_use","id":"a","name":"t","input":{}}`
	s := serve(t, model.Anthropic, messagesReply(`{"type":"thinking","thinking":"hm"},`+call, "tool_use"))
	m := journaled(t, s.reply(Request{}).Message)
	s.reply(Request{Messages: []model.Message{user("go"), m, result("a", "")}})
	wantJSON(t, as[any](as[[]any](s.sent("messages"))[1], "content"), `[{"type":"thinking","thinking":"hm","signature":""},`+call+`]`)
	wantJSON(t, as[any](replay(t, s, model.Anthropic), "content"), "["+call+"]")
}

func TestRefusedSignatureLeavesAModelItsOwnThinking(t *testing.T) {
	thinks := messagesReply(thoughtful, "tool_use")
	foreign := serve(t, model.Anthropic, thinks).reply(Request{}).Message
	s := serve(t, model.Anthropic, refusal(400, "messages.1.content.0: Invalid `signature` in `thinking` block"), thinks)
	history := []model.Message{user("go"), journaled(t, foreign), result("a", ""), result("b", "")}
	own := journaled(t, s.reply(Request{Messages: history}).Message)
	s.reply(Request{Messages: append(history, own, result(own.ToolCalls[0].ID, ""), result(own.ToolCalls[1].ID, ""))})
	s.wantRequests(3)
	sent := as[[]any](s.sent("messages"))
	if strings.Contains(string(encode(sent[1])), "sig1") || !strings.Contains(string(encode(sent[3])), "sig1") {
		t.Errorf("%s", encode(sent))
	}
}

func TestEmptyReasoningGoesBack(t *testing.T) {
	const whole = `{"role":"assistant","content":"hi","reasoning_content":""}`
	wantJSON(t, replay(t, serve(t, model.Compatible, chatReply(whole, "stop")), model.Compatible), whole)
}

func TestSignaturesAndReasoningGoBackToTheirProviderAlone(t *testing.T) {
	const (
		callA = `{"id":"a","type":"function","function":{"name":"t","arguments":"{}"}`
		callB = `{"id":"b","type":"function","function":{"name":"t","arguments":"{}"}}`
		whole = `{"role":"assistant","content":"","reasoning_content":"hm","extra_content":{"n":9007199254740993},
			"tool_calls":[` + callA + `,"extra_content":{"google":{"thought_signature":"sig"}}},` + callB + `]}`
	)
	for _, provider := range []string{model.Gemini, model.Compatible} {
		s := serve(t, provider, chatReply(whole, "tool_calls"))
		wantJSON(t, replay(t, s, provider), whole)
		wantJSON(t, replay(t, s, model.OpenAI), `{"role":"assistant","content":"","tool_calls":[`+callA+`},`+callB+`]}`)
	}
	s := serve(t, model.Compatible, chatReply(whole, "tool_calls"))
	wantJSON(t, as[any](replay(t, s, model.Gemini), "tool_calls"),
		`[`+callA+`,"extra_content":{"google":{"thought_signature":"skip_thought_signature_validator"}}},`+callB+`]`)
}
