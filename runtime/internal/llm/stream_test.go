package llm

import (
	"bytes"
	"io"
	"log"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/model"
)

func TestTextIsStreamedAsItComes(t *testing.T) {
	inBothFormats(t, func(t *testing.T, f format) {
		heard := make(chan string, 2)
		s := serve(t, f.provider, func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.WriteString(w, f.start+f.delta("one "))
			w.(http.Flusher).Flush()
			if text := <-heard; text != "one " {
				t.Errorf("heard %q first", text)
			}
			_, _ = io.WriteString(w, f.delta("two")+f.end(f.done))
			w.(http.Flusher).Flush()
			<-r.Context().Done() // The last event ends the reply, though the connection stays open.
		})
		reply := s.reply(Request{Stream: func(text string) { heard <- text }})
		if reply.Message.Content != "one two" || reply.Usage != billed || <-heard != "two" || s.sent("stream") != true {
			t.Errorf("%+v", reply)
		}
	})
}

func TestNothingIsStreamedWithTools(t *testing.T) {
	inBothFormats(t, func(t *testing.T, f format) {
		s := serve(t, f.provider, f.says("hi"))
		r := s.streaming()
		r.Tools = []model.Tool{{Name: "t"}}
		s.reply(r)
		wantJSON(t, []any{s.sent("stream"), s.chunks}, `[null, null]`)
	})
}

func TestBrokenStreamIsFetchedAgainInSilence(t *testing.T) {
	inBothFormats(t, func(t *testing.T, f format) {
		start := f.start + f.delta("half")
		for name, broken := range map[string]http.HandlerFunc{
			"ended early":     streamOf(start),
			"dropped":         dropped(start),
			"within an event": streamOf(start, `data: {"cho`),
			"with an error":   streamOf(start, events(`{"type":"error","error":{"type":"overloaded_error","message":"busy"}}`), f.end(f.done)),
			"a long line":     streamOf(start, f.delta(strings.Repeat("x", 70000)), f.end(f.done)),
		} {
			s := serve(t, f.provider, broken, f.says("whole"))
			reply := s.reply(s.streaming())
			wantJSON(t, []any{name, reply.Message.Content, reply.Usage.Calls, s.chunks, s.sent("stream")}, `["`+name+`", "whole", 1, ["half"], null]`)
		}
	})
}

func TestStreamThatNeverBeganStillGetsTheText(t *testing.T) {
	inBothFormats(t, func(t *testing.T, f format) {
		for name, answers := range map[string][]http.HandlerFunc{
			"busy":      {status(429, ""), streamOf(f.start, f.delta("whole"), f.end(f.done))},
			"refused":   {status(400, `{"error":{"message":"Verify your organization to stream."}}`), f.says("whole")},
			"ignored":   {f.says("whole")},
			"tool call": {streamOf(events(`{"type":"content_block_start","content_block":{"type":"tool_use"},"choices":[{"delta":{"tool_calls":[{}]}}]}`)), f.says("whole")},
		} {
			s := serve(t, f.provider, answers...)
			s.reply(s.streaming())
			wantJSON(t, []any{name, s.chunks}, `["`+name+`", ["whole"]]`)
		}
	})
}

func TestStreamedFailuresAreErrors(t *testing.T) {
	inBothFormats(t, func(t *testing.T, f format) {
		for want, end := range map[string]string{
			"raise max_tokens":  f.end(f.truncated), // OpenAI's has a late chunk with no finish_reason.
			"the model refused": f.end("refusal"),
			"with an error: no": events(`{"error":{"type":"invalid_request_error","message":"no"}}`),
		} {
			s := serve(t, f.provider, streamOf(f.start, f.delta("half"), end))
			reply, err := s.ask(s.streaming())
			wantError(t, err, want)
			s.wantRequests(1)
			wantJSON(t, reply.Usage.Calls, "1")
		}
	})
}

func TestStreamMayEndWithItsFinishReason(t *testing.T) {
	s := serve(t, model.Compatible, streamOf(events(`{"created":"odd","choices":[{"delta":{"reasoning_content":"hm"}}]}`,
		`{"created":"odd","choices":[{"delta":{"content":"hi"},"finish_reason":"stop"}]}`)))
	wantJSON(t, s.reply(s.streaming()).Message,
		`{"role":"assistant","content":"hi","extra":{"provider":"openai-compatible","reasoning_content":"hm"}}`)
}

func TestStreamedThinkingAndUnknownEventsLeaveNoTrace(t *testing.T) {
	var logged bytes.Buffer
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	s := serve(t, model.Anthropic, streamOf(messages.start, messages.delta("hi"), events(`{"type":"of_the_future"}`,
		`{"type":"content_block_start","index":1,"content_block":{"type":"thinking","thinking":""}}`,
		`{"type":"content_block_delta","index":1,"delta":{"type":"thinking_delta","thinking":"hm"}}`,
		`{"type":"content_block_delta","index":1,"delta":{"type":"signature_delta","signature":"sig"}}`), messages.end("end_turn")))
	reply := s.reply(s.streaming())
	wantJSON(t, []any{reply.Message, s.chunks, logged.String()}, `[{"role":"assistant","content":"hi"}, ["hi"], ""]`)
}
