package llm

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/tmc/langchaingo/llms"
	"github.com/tmc/langchaingo/llms/openai"

	"github.com/nexus/nexus/runtime/model"
)

// openAIDialect is the Chat Completions format, which every provider but Anthropic is asked in.
type openAIDialect struct{}

func (openAIDialect) generate(ctx context.Context, x *exchange, options []llms.CallOption) (*llms.ContentResponse, error) {
	// Whatever is not given here is taken from OPENAI_*, whoever the provider is. It also insists on a key.
	client, err := openai.New(openai.WithHTTPClient(x), openai.WithBaseURL(x.address()),
		openai.WithModel(x.config.Model), openai.WithToken(cmp.Or(x.key, "none")), openai.WithOrganization(""))
	if err != nil {
		return nil, err
	}
	if x.config.Provider != model.OpenAI {
		options = append(options, openai.WithLegacyMaxTokensField())
	}
	var messages []llms.MessageContent
	for _, m := range x.chatHistory() {
		messages = append(messages, x.content(m))
	}
	response, err := client.GenerateContent(ctx, messages, options...)
	if err == nil && response.Choices[0].ReasoningContent != "" {
		x.seen.extra["reasoning_content"] = response.Choices[0].ReasoningContent
	}
	return response, err
}

func (openAIDialect) amend(c *call, request object) {
	if c.Schema != nil {
		// Strict mode would refuse any schema with an optional field.
		request["response_format"] = object{"type": "json_schema", "json_schema": object{"name": "reply", "schema": c.Schema}}
	}
	// Counted from the end, since langchaingo folds the system message into the next for some models.
	sent, history := as[[]any](request, "messages"), c.chatHistory()
	for i, m := range history {
		if at := i + len(sent) - len(history); m.Role == model.Assistant {
			c.restoreExtra(m, as[object](sent[at]))
		} else if m.Role == model.User && m.Attachments != nil {
			m.Content = textOf(as[any](sent[at], "content"))
			as[object](sent[at])["content"] = parts(m, "text", c.chatPart)
		}
	}
	var system object
	if as[string](first(sent), "role") == model.System {
		system = as[object](sent[0])
	}
	c.markCache(request, system, "content")
}

// chatHistory returns the history in a shape that this format, and this server, take.
func (c *call) chatHistory() []model.Message {
	history := attachToUser(c.history)
	for i := len(history) - 1; i > 0 && c.quirks.alternating; i-- {
		if history[i].Role == model.User && history[i-1].Role == model.ToolRole {
			history = slices.Insert(history, i, model.Message{Role: model.Assistant, Content: "I have the results."})
		}
	}
	return history
}

func (openAIDialect) readReply(seen *observed, reply object) object {
	message, text := readChoice(seen, reply, "message")
	if message == nil && seen.stop == "" {
		return nil
	}
	var calls []any
	for _, tc := range as[[]any](message, "tool_calls") {
		arguments := as[any](tc, "function", "arguments")
		if _, isText := arguments.(string); !isText && arguments != nil { // Some servers send the object itself.
			arguments = string(encode(arguments))
		}
		function := object{"name": as[string](tc, "function", "name"), "arguments": arguments}
		calls = append(calls, object{"id": as[string](tc, "id"), "function": function})
		seen.callExtras = append(seen.callExtras, as[any](tc, "extra_content"))
	}
	if text["tool_calls"] = calls; calls != nil {
		keepReasoning(seen, message)
	}
	if message["reasoning_content"] == "" { // DeepSeek wants even an empty one back.
		seen.extra["reasoning_content"] = ""
	}
	return object{"choices": []any{object{"message": text}}}
}

func (openAIDialect) readEvent(seen *observed, event object) (object, *failure) {
	delta, text := readChoice(seen, event, "delta")
	seen.mayEnd = seen.stop != "" // Some servers leave out [DONE].
	if len(as[[]any](delta, "tool_calls")) > 0 {
		return nil, unstreamable()
	}
	return object{"choices": []any{object{"delta": text}}}, nil
}

// readChoice reads what replies and events have in common. It returns the first choice's field,
// and the text in it.
func readChoice(seen *observed, body object, field string) (whole, text object) {
	if usage := as[object](body, "usage"); len(usage) > 0 {
		seen.input = integer(usage, "prompt_tokens")
		// A provider may count thinking in the total alone.
		seen.output = max(integer(usage, "completion_tokens"), integer(usage, "total_tokens")-seen.input)
		seen.readDetails(usage["prompt_tokens_details"], usage["completion_tokens_details"])
		seen.cached = cmp.Or(seen.cached, integer(usage, "prompt_cache_hit_tokens"))       // DeepSeek's name.
		seen.written = cmp.Or(seen.written, integer(usage, "cache_creation_input_tokens")) // LiteLLM's.
	}
	seen.fingerprint = cmp.Or(seen.fingerprint, as[string](body, "system_fingerprint"))
	choice := first(as[[]any](body, "choices"))
	seen.stop = cmp.Or(seen.stop, as[string](choice, "finish_reason"))
	whole = as[object](choice, field)
	if len(seen.refusal) < longestError {
		seen.refusal += as[string](whole, "refusal")
	}
	if extra := whole["extra_content"]; extra != nil {
		seen.extra["extra_content"] = extra
	}
	text = object{"content": textOf(whole["content"])}
	if reasoning := as[string](whole, "reasoning_content"); reasoning != "" {
		text["reasoning_content"] = reasoning
	}
	return whole, text
}

// textOf reads content that is a string, or a list of parts as some servers send.
func textOf(content any) string {
	var text strings.Builder
	for _, part := range as[[]any](content) {
		if as[string](part, "type") == "text" {
			text.WriteString(as[string](part, "text"))
		}
	}
	return cmp.Or(as[string](content), text.String())
}
