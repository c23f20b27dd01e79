package model

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

// Data returns the message as a plain value.
func (m Message) Data() any {
	data := value.Fields(map[string]any{
		"role": m.Role, "tool_call_id": m.ToolCallID, "extra": m.Extra, "tool_calls": value.ListOf(m.ToolCalls, ToolCall.Data),
		"attachments": value.ListOf(m.Attachments, Attachment.summary), "did": m.Did,
	})
	data["content"] = m.Content
	return data
}

// Data returns the call as a plain value.
func (c ToolCall) Data() any {
	data := value.Fields(map[string]any{"id": c.ID, "name": c.Name, "malformed": c.Malformed})
	if data["args"] = c.Args; c.Args == nil {
		data["args"] = map[string]any{}
	}
	return data
}

// Data returns the tool as a plain value.
func (t Tool) Data() any {
	return value.Fields(map[string]any{"name": t.Name, "description": t.Description, "params": t.Params, "returns": t.Returns, "read_only": t.ReadOnly})
}

// MessagesFrom reads a list of what [Message.Data] gives.
func MessagesFrom(v any) ([]Message, error) {
	return listFrom(v, "message", func(v any) (m Message, err error) {
		var calls, attachments any
		err = fill(v, map[string]any{
			"role": &m.Role, "content": &m.Content, "tool_calls": &calls, "tool_call_id": &m.ToolCallID, "extra": &m.Extra, "attachments": &attachments,
			"did": &m.Did,
		})
		if err == nil && !slices.Contains([]string{System, User, Assistant, ToolRole}, m.Role) {
			err = fmt.Errorf("role: want system, user, assistant or tool, got %q", m.Role)
		}
		if err == nil {
			m.ToolCalls, err = callsFrom(calls)
		}
		if err == nil {
			if m.Attachments, err = AttachmentsFrom(attachments); err != nil {
				err = fmt.Errorf("attachments: %w", err)
			}
		}
		return m, err
	})
}

// ReplyFrom reads what a script answers in a model's place: its text, or { content, tool_calls, usage }.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func ReplyFrom(v any) (m Message, usage Usage, err error) {
	m.Role, usage.Calls = Assistant, 1
	if text, ok := v.(string); ok {
		m.Content = text
		return m, usage, nil
	}
	var calls, spent any
	if err = fill(v, map[string]any{"content": &m.Content, "tool_calls": &calls, "usage": &spent, "role": new(string)}); err == nil {
		m.ToolCalls, err = callsFrom(calls)
	}
	if err == nil && spent != nil {
		err = fill(spent, map[string]any{
			"input_tokens": &usage.InputTokens, "output_tokens": &usage.OutputTokens, "calls": new(float64), "cost": &usage.Cost,
			"cached_tokens": &usage.CachedTokens, "cache_write_tokens": &usage.CacheWriteTokens, "reasoning_tokens": &usage.ReasoningTokens,
		})
	}
	if !(0 <= usage.Cost && usage.Cost <= 1e15) { // So that no sum is past what JSON can hold.
		usage.Cost, err = 0, fmt.Errorf("cost cannot be %v", usage.Cost)
	}
	return m, usage, err
}

func callsFrom(v any) ([]ToolCall, error) {
	return listFrom(v, "tool call", func(v any) (c ToolCall, err error) {
		err = fill(v, map[string]any{"id": &c.ID, "name": &c.Name, "args": &c.Args, "malformed": &c.Malformed})
		return c, err
	})
}

// ToolsFrom reads a list of what [Tool.Data] gives.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func ToolsFrom(v any) ([]Tool, error) {
	return listFrom(v, "tool", func(v any) (t Tool, err error) {
		err = fill(v, map[string]any{
			"name": &t.Name, "description": &t.Description, "params": &t.Params, "returns": &t.Returns, "read_only": &t.ReadOnly,
			"compensation": new(bool), "meta": new(any), // A planner's list of tools has these, which are not for a model.
		})
		return t, err
	})
}

func listFrom[T any](v any, noun string, read func(any) (T, error)) (all []T, err error) {
	list, ok := value.List(v)
	if !ok && v != nil {
		return nil, fmt.Errorf("want a list of %ss, got %s", noun, value.Describe(v))
	}
	for i, item := range list {
		one, err := read(item)
		if err != nil {
			return nil, fmt.Errorf("%s %d: %w", noun, i+1, err)
		}
		all = append(all, one)
	}
	return all, nil
}

// fill copies an object's fields to where the targets point.
func fill(v any, targets map[string]any) error {
	object, ok := v.(map[string]any)
	if !ok {
		return errors.New("want a table of fields, got " + value.Describe(v))
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		ok = true
		switch field := object[key]; target := targets[key].(type) {
		case nil:
			return fmt.Errorf("unknown field %q%s", key, spell.Hint(key, maps.Keys(targets)))
		case *any:
			*target = field
		case *string:
			*target, ok = field.(string)
		case *bool:
			*target, ok = field.(bool)
		case *float64:
			*target, ok = field.(float64)
		case *int:
			var n float64
			n, ok = field.(float64)
			*target = int(n)
		case *map[string]any:
			*target, ok = field.(map[string]any)
		}
		if !ok && object[key] != nil {
			return fmt.Errorf("%s cannot be %s", key, value.Describe(object[key]))
		}
	}
	return nil
}
