package llm

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// ollamaOptions are the fields of Chat Completions that Ollama's own API has among its options, by the same names.
var ollamaOptions = []string{"temperature", "top_p", "seed", "stop", "frequency_penalty", "presence_penalty"}

// ollamaRequest translates a request of Chat Completions for /api/chat, and forbids Ollama to drop any of it.
func ollamaRequest(request object) object {
	options := object{"num_predict": request["max_tokens"]}
	for _, name := range ollamaOptions {
		options[name] = request[name]
	}
	if stop, isOne := options["stop"].(string); isOne {
		options["stop"] = []any{stop}
	}
	chat := object{
		"model": request["model"], "messages": ollamaMessages(as[[]any](request, "messages")), "tools": request["tools"],
		"stream": as[bool](request, "stream"), "truncate": false, "shift": false, "options": options,
	}
	switch effort := cmp.Or(as[string](request, "reasoning", "effort"), as[string](request, "reasoning_effort")); effort {
	case "":
	case "none":
		chat["think"] = false
	default:
		chat["think"] = effort
	}
	chat = merged(nil, chat) // This leaves out what is not set. A null in a schema must stay, so that comes after.
	if schema := as[object](request, "response_format", "json_schema", "schema"); schema != nil {
		chat["format"] = schema
	} else if as[string](request, "response_format", "type") == "json_object" {
		chat["format"] = "json"
	}
	return chat
}

// ollamaSettings returns what ollamaRequest has not translated: the fields from extra_body that are Ollama's own.
func ollamaSettings(request object) object {
	settings := maps.Clone(request)
	for _, name := range slices.Concat(ollamaOptions, []string{
		"messages", "tools", "tool_choice", "max_tokens", "response_format", "reasoning", "reasoning_effort", "stream_options",
	}) {
		delete(settings, name)
	}
	return settings
}

func ollamaMessages(messages []any) (translated []any) {
	toolNames := map[string]any{}
	for _, m := range messages {
		var images, calls []any
		for _, part := range as[[]any](m, "content") {
			if _, data, isImage := strings.Cut(as[string](part, "image_url", "url"), ";base64,"); isImage {
				images = append(images, data)
			}
		}
		for _, call := range as[[]any](m, "tool_calls") {
			var arguments object
			_ = decode(strings.NewReader(as[string](call, "function", "arguments")), &arguments) // We wrote them.
			id, name := as[string](call, "id"), as[string](call, "function", "name")
			calls, toolNames[id] = append(calls, object{"id": id, "function": object{"name": name, "arguments": arguments}}), name
		}
		message := merged(nil, object{
			"role": as[any](m, "role"), "content": textOf(as[any](m, "content")), "thinking": as[any](m, "reasoning"),
			"tool_call_id": as[any](m, "tool_call_id"), "tool_name": toolNames[as[string](m, "tool_call_id")],
		})
		if images != nil {
			message["images"] = images
		}
		if calls != nil {
			message["tool_calls"] = calls
		}
		translated = append(translated, message)
	}
	return translated
}

// ollamaReply is the body of a reply of /api/chat, as Chat Completions would have it.
// What is no such reply passes as it is, for the exchange to judge.
type ollamaReply struct {
	io.Closer
	body     *bufio.Reader
	streamed bool // Each line is an event.
	pending  bytes.Buffer
	err      error
}

func newOllamaReply(body io.ReadCloser, streamed bool) *ollamaReply {
	return &ollamaReply{Closer: body, body: bufio.NewReader(body), streamed: streamed}
}

func (r *ollamaReply) Read(p []byte) (int, error) {
	for r.pending.Len() == 0 {
		if r.err != nil {
			return 0, r.err
		}
		data := r.next()
		if r.streamed && len(data) > 0 {
			fmt.Fprintf(&r.pending, "data: %s\n", fromOllama(data, "delta"))
		} else {
			r.pending.Write(fromOllama(data, "message"))
		}
	}
	return r.pending.Read(p)
}

// next reads a line of a stream, or else the whole reply. It stops once that is too large for the exchange.
func (r *ollamaReply) next() (data []byte) {
	for r.err == nil && len(data) <= maxReply {
		part, err := r.body.ReadSlice('\n')
		if data = append(data, part...); err == nil && r.streamed {
			break
		} else if !errors.Is(err, bufio.ErrBufferFull) {
			r.err = err
		}
	}
	return data
}

// fromOllama translates a reply or an event, whose message Chat Completions has under field.
func fromOllama(data []byte, field string) []byte {
	var reply object
	if decode(bytes.NewReader(data), &reply) != nil || reply["message"] == nil {
		return data
	}
	message := merged(as[object](reply, "message"), object{"thinking": nil, "reasoning": as[any](reply, "message", "thinking")})
	choice := object{field: message}
	translated := object{"choices": []any{choice}}
	if as[bool](reply, "done") {
		choice["finish_reason"] = cmp.Or(as[string](reply, "done_reason"), "stop")
		translated["usage"] = object{"prompt_tokens": reply["prompt_eval_count"], "completion_tokens": reply["eval_count"]}
	} else if field == "message" {
		choice["finish_reason"] = "abort" // As when Ollama stops a model that repeats itself.
	}
	return encode(translated)
}
