package llm

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/model"
)

// status answers with a body, and with headers given as names and values.
func status(code int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(code)
		_, _ = io.WriteString(w, body)
	}
}

// dropped breaks the connection after the start of an answer, if there is one.
func dropped(start string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if start != "" {
			_, _ = io.WriteString(w, start)
			w.(http.Flusher).Flush()
		}
		panic(http.ErrAbortHandler)
	}
}

func events(data ...string) string { return "data: " + strings.Join(data, "\n\ndata: ") + "\n\n" }

func streamOf(parts ...string) http.HandlerFunc {
	return status(200, strings.Join(parts, ""), "Content-Type", "text/event-stream")
}

// Each reply below is billed as 7 tokens in and 3 out.
var billed = model.Usage{Calls: 1, InputTokens: 7, OutputTokens: 3}

func chatReply(message, finish string) http.HandlerFunc {
	return status(200, fmt.Sprintf(`{"id":"c","object":"chat.completion","created":1,"model":"m",
		"choices":[{"index":0,"message":%s,"finish_reason":%q}],
		"usage":{"prompt_tokens":7,"completion_tokens":3,"total_tokens":10}}`, message, finish))
}

func messagesReply(blocks, stop string) http.HandlerFunc {
	return status(200, fmt.Sprintf(`{"id":"msg_1","type":"message","role":"assistant","model":"m","content":[%s],
		"stop_reason":%q,"usage":{"input_tokens":7,"output_tokens":3}}`, blocks, stop))
}

// format writes the same replies in each wire format.
type format struct {
	provider        string
	done, truncated string // Its stop reasons.
	whole           func(text, stop string) http.HandlerFunc
	toolCall        func(id, name, arguments string) http.HandlerFunc
	start           string // Of a stream.
	delta           func(text string) string
	end             func(stop string) string
}

func (f format) says(text string) http.HandlerFunc { return f.whole(text, f.done) }

var chat = format{
	provider: model.OpenAI, done: "stop", truncated: "length",
	whole: func(text, stop string) http.HandlerFunc {
		return chatReply(fmt.Sprintf(`{"role":"assistant","content":%s,"refusal":null}`, encode(text)), stop)
	},
	toolCall: func(id, name, arguments string) http.HandlerFunc {
		return chatReply(fmt.Sprintf(`{"role":"assistant","content":null,"tool_calls":[
			{"id":%q,"type":"function","function":{"name":%q,"arguments":%q}}]}`, id, name, arguments), "tool_calls")
	},
	start: ": keep-alive\n\n" + events(`{"choices":[{"index":0,"delta":{"role":"assistant","content":""}}],"usage":null}`),
	delta: func(text string) string {
		return events(fmt.Sprintf(`{"choices":[{"index":0,"delta":{"content":%q},"finish_reason":null}]}`, text))
	},
	end: func(stop string) string {
		return events(fmt.Sprintf(`{"choices":[{"index":0,"delta":{},"finish_reason":%q}]}`, stop),
			`{"choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"prompt_tokens":7,"completion_tokens":3}}`, "[DONE]")
	},
}

var messages = format{
	provider: model.Anthropic, done: "end_turn", truncated: "max_tokens",
	whole: func(text, stop string) http.HandlerFunc {
		return messagesReply(fmt.Sprintf(`{"type":"text","text":%s}`, encode(text)), stop)
	},
	toolCall: func(id, name, arguments string) http.HandlerFunc {
		if !json.Valid([]byte(arguments)) {
			arguments = string(encode(arguments))
		}
		return messagesReply(fmt.Sprintf(`{"type":"tool_use","id":%q,"name":%q,"input":%s}`, id, name, arguments), "tool_use")
	},
	start: "event: message_start\n" + events(
		`{"type":"message_start","message":{"id":"msg_1","content":[],"usage":{"input_tokens":7,"output_tokens":1}}}`,
		`{"type":"ping"}`, `{"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}`),
	delta: func(text string) string {
		return events(fmt.Sprintf(`{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":%q}}`, text))
	},
	end: func(stop string) string {
		return events(`{"type":"content_block_stop","index":0}`,
			fmt.Sprintf(`{"type":"message_delta","delta":{"stop_reason":%q},"usage":{"output_tokens":3}}`, stop), `{"type":"message_stop"}`)
	},
}

func inBothFormats(t *testing.T, test func(t *testing.T, f format)) {
	for _, f := range []format{chat, messages} {
		t.Run(f.provider, func(t *testing.T) { test(t, f) })
	}
}

func formatOf(provider string) format {
	if provider == model.Anthropic {
		return messages
	}
	return chat
}
