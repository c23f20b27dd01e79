package llm

import (
	"maps"
	"strings"

	"github.com/nexus/nexus/runtime/model"
)

// Chat Completions has no place for reasoning, so each server has made its own, and wants it back in the same.

// unsigned is what Gemini takes in place of its signature on a tool call that another model made.
const unsigned = "skip_thought_signature_validator"

// holdsReasoning knows such fields as reasoning, reasoning_details, thinking_blocks and thought_signature.
func holdsReasoning(field string) bool {
	return strings.HasPrefix(field, "reasoning") || strings.HasPrefix(field, "thinking") || strings.HasPrefix(field, "thought") ||
		field == "encrypted_content" || field == "provider_specific_fields"
}

// reasoningIn returns those fields of a message, a tool call or an Extra.
func reasoningIn(fields object) object {
	found := object{}
	for field, v := range fields {
		if v != nil && holdsReasoning(field) {
			found[field] = v
		}
	}
	return found
}

// keepReasoning notes the reasoning of a message that has tool calls.
func keepReasoning(seen *observed, message object) {
	maps.Copy(seen.extra, reasoningIn(message))
	var thoughts, ofCalls []any
	for _, part := range as[[]any](message, "content") {
		if as[string](part, "type") == "thinking" { // As Mistral has it.
			thoughts = append(thoughts, part)
			seen.extra["parts"] = thoughts
		}
	}
	for _, tc := range as[[]any](message, "tool_calls") {
		fields := reasoningIn(as[object](tc))
		if ofCalls = append(ofCalls, fields); len(fields) > 0 {
			seen.extra["call_fields"] = ofCalls
		}
	}
}

func (c *call) restoreExtra(m model.Message, sent object) {
	extra := c.ownExtra(m)
	if v, ok := extra["extra_content"]; ok {
		sent["extra_content"] = v
	}
	calls := as[[]any](sent, "tool_calls")
	for i, tc := range calls {
		if v := as[any](extra, "calls", m.ToolCalls[i].ID); v != nil {
			as[object](tc)["extra_content"] = v
		} else if i == 0 && c.config.Provider == model.Gemini {
			as[object](tc)["extra_content"] = object{"google": object{"thought_signature": unsigned}}
		}
	}
	if c.quirks.noReasoning {
		return
	}
	fields, ofCalls, thoughts := reasoningIn(extra), as[[]any](extra, "call_fields"), as[[]any](extra, "parts")
	c.sentReasoning = c.sentReasoning || len(fields)+len(ofCalls)+len(thoughts) > 0
	maps.Copy(sent, fields)
	for i := range min(len(calls), len(ofCalls)) {
		maps.Copy(as[object](calls[i]), as[object](ofCalls[i]))
	}
	if thoughts != nil {
		sent["content"] = append(thoughts[:len(thoughts):len(thoughts)], parts(m, "text", c.chatPart)...)
	}
}
