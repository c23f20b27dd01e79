package llm

import (
	"maps"
	"slices"

	"github.com/nexus/nexus/runtime/model"
)

func (responsesDialect) amend(c *call, request object) {
	// Nothing is kept at the provider, so a run can be resumed at any time: reasoning comes encrypted, and goes back so.
	maps.Copy(request, object{"model": c.config.Model, "input": c.responsesInput(), "store": false})
	if !c.quirks.noReasoning {
		request["include"] = []any{"reasoning.encrypted_content"}
	}
	if c.config.MaxTokens > 0 {
		request["max_output_tokens"] = c.config.MaxTokens
	}
	// This API is strict unless told otherwise, and would then refuse, or require, each optional field.
	if c.Schema != nil {
		request["text"] = object{"format": object{"type": "json_schema", "name": "reply", "schema": c.Schema, "strict": false}}
	}
	var tools []any
	for _, tool := range c.offeredTools() {
		f := tool.Function
		tools = append(tools, object{"type": "function", "name": f.Name, "description": f.Description, "parameters": f.Parameters, "strict": false})
		request["tools"] = tools
	}
}

func (c *call) responsesInput() []any {
	items := []any{}
	ids := newAliases() // Other providers' ids may be too long.
	for _, m := range c.history {
		var content any = m.Content
		if m.Attachments != nil {
			content = parts(m, "input_text", responsesPart)
		}
		switch m.Role {
		case model.Assistant:
			items = append(items, c.assistantItems(m, ids)...)
		case model.ToolRole:
			items = append(items, object{"type": "function_call_output", "call_id": ids.alias(m.ToolCallID), "output": content})
		default:
			items = append(items, object{"type": "message", "role": m.Role, "content": content})
		}
	}
	return items
}

// assistantItems returns a message as the items that it came in. Reasoning is tied to the ids of those after it,
// so a message that a gate has changed goes without, as does another model's.
func (c *call) assistantItems(m model.Message, ids *aliases) []any {
	var calls, items []any
	for _, tc := range m.ToolCalls {
		calls = append(calls, object{"type": "function_call", "call_id": ids.alias(tc.ID), "name": c.names.alias(tc.Name), "arguments": arguments(tc)})
	}
	kept := as[[]any](m.Extra, "items")
	others := slices.DeleteFunc(slices.Clone(kept), func(item any) bool { return as[string](item, "type") == "function_call" })
	changed := answerText(kept) != m.Content || len(kept)-len(others) != len(calls)
	if changed || c.quirks.noReasoning || as[string](c.ownExtra(m), "origin") != c.origin() {
		if m.Content != "" {
			items = append(items, object{"type": "message", "role": m.Role, "content": m.Content})
		}
		return append(items, calls...)
	}
	for _, item := range kept {
		c.sentReasoning = c.sentReasoning || as[string](item, "type") == "reasoning"
		if as[string](item, "type") == "function_call" {
			item, calls = merged(as[object](calls[0]), as[object](item)), calls[1:]
		}
		items = append(items, item)
	}
	return items
}

// extraBody returns the role's, in the terms of the API that is asked.
func (c *call) extraBody() object {
	if !c.quirks.responses {
		return c.config.ExtraBody
	}
	moved, kept := object{}, object{}
	for key, v := range c.config.ExtraBody {
		switch key {
		case "reasoning_effort":
			moved["reasoning"] = object{"effort": v}
		case "verbosity":
			moved = merged(moved, object{"text": object{"verbosity": v}})
		case "response_format":
			moved = merged(moved, object{"text": object{"format": flattened(v, "json_schema")}})
		case "max_tokens", "max_completion_tokens":
			moved["max_output_tokens"] = v
		case "tool_choice":
			moved[key] = flattened(v, "function")
		case "frequency_penalty", "presence_penalty", "logit_bias", "logprobs", "modalities", "n", "prediction", "seed", "stop", "stream_options":
			// The Responses API has nothing like these, and would refuse them.
		default:
			kept[key] = v
		}
	}
	for key, v := range moved {
		if inner, isObject := v.(object); isObject {
			kept[key] = merged(inner, as[object](kept, key))
		} else {
			kept[key] = v
		}
	}
	return kept
}

// flattened lifts the fields under a key into v, if that is an object.
func flattened(v any, key string) any {
	fields, isObject := v.(object)
	if !isObject {
		return v
	}
	return merged(merged(fields, object{key: nil}), as[object](fields, key))
}
