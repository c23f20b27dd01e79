package llm

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/nexus/nexus/runtime/model"
)

func TestLeadingThinkIsNoPartOfAReply(t *testing.T) {
	inBothFormats(t, func(t *testing.T, f format) {
		for text, want := range map[string]string{
			"\n<think>a\n</think>\n\nhi </think>": "hi </think>", "say <think>a</think>": "say <think>a</think>", " <thin": " <thin",
		} {
			s := serve(t, f.provider, f.says(text), streamOf(f.start, f.delta(text[:4]), f.delta(text[4:]), f.end(f.done)))
			whole, streamed := s.reply(Request{}).Message, s.reply(s.streaming()).Message
			if whole.Content != want || streamed.Content != want || strings.Join(s.chunks, "") != want {
				t.Errorf("%q became %q, %q and %q", text, whole.Content, streamed.Content, s.chunks)
			}
		}
		for _, text := range []string{"<think>on and on", "<think>a</think>\n"} {
			s := serve(t, f.provider, streamOf(f.start, f.delta(text), f.end(f.done)))
			reply, err := s.ask(s.streaming())
			wantError(t, err, "/m: the reply has reasoning in <think>, and no answer")
			wantJSON(t, []any{s.chunks, reply.Usage == billed}, `[null, true]`)
		}
		s := serve(t, f.provider, streamOf(f.start, f.delta("<think>cut")), f.says("<think>a</think>whole"))
		s.reply(s.streaming())
		wantJSON(t, s.chunks, `["whole"]`)
	})
}

func TestThinkIsCutAlikeFromAnyPieces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOf(rapid.SampledFrom([]string{thinkStart, thinkEnd, "<", "</", " ", "\n", "é"})).Draw(t, "words")
		m := model.Message{Content: strings.Join(words, "") + "."}
		shown := ""
		stream := answerStream{show: func(text string) { shown += text }}
		for rest := m.Content; rest != ""; {
			n := rapid.IntRange(1, len(rest)).Draw(t, "size")
			stream.write(rest[:n])
			rest = rest[n:]
		}
		if _, _ = CutThinking(&m); shown != m.Content {
			t.Fatalf("streamed %q, want %q", shown, m.Content)
		}
	})
}

func TestThinkGoesBackWithItsToolCall(t *testing.T) {
	const whole = `{"role":"assistant","content":"<think>hm</think>\nLooking.","tool_calls":[{"id":"a","type":"function","function":{"name":"t","arguments":"{}"}}]}`
	s := serve(t, model.Compatible, chatReply(whole, "tool_calls"))
	wantJSON(t, s.reply(Request{}).Message.Content, `"Looking."`)
	wantJSON(t, replay(t, s, model.Compatible), whole)
	wantJSON(t, as[any](replay(t, s, model.OpenAI), "content"), `"Looking."`)
}
