package llm

import (
	"fmt"
	"strings"

	"github.com/tmc/langchaingo/llms"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/value"
)

// message joins what langchaingo read with what the exchange saw.
func (c *call) message(response *llms.ContentResponse, seen *observed) model.Message {
	m := model.Message{Role: model.Assistant}
	for _, part := range response.AssistantMessage().Parts {
		switch part := part.(type) {
		case llms.TextContent:
			m.Content += part.Text
		case llms.ToolCall:
			m.ToolCalls = append(m.ToolCalls, c.toolCall(part))
		}
	}
	makeIDsUnique(m.ToolCalls, c.history)

	byCall := object{}
	for i, extra := range seen.callExtras {
		if extra != nil {
			byCall[m.ToolCalls[i].ID] = extra
		}
	}
	if len(byCall) > 0 {
		seen.extra["calls"] = byCall
	}
	if len(seen.extra) > 0 {
		seen.extra["provider"] = c.config.Provider
		plain, _ := value.Decode(encode(seen.extra)) // What is past a value's limits could not be journaled.
		m.Extra = as[object](plain)
	}
	return m
}

func (c *call) toolCall(part llms.ToolCall) model.ToolCall {
	tc := model.ToolCall{ID: part.ID, Name: c.names.name(part.FunctionCall.Name), Args: object{}}
	if strings.TrimSpace(part.FunctionCall.Arguments) == "" {
		return tc
	}
	v, err := value.Decode([]byte(part.FunctionCall.Arguments))
	switch args, isObject := v.(object); {
	case err != nil:
		tc.Malformed = err.Error()
	case !isObject:
		tc.Malformed = "expected a JSON object, not " + value.Describe(v)
	default:
		tc.Args = args
	}
	return tc
}

// makeIDsUnique replaces each id that is missing, or that the conversation has had before.
func makeIDsUnique(calls []model.ToolCall, history []model.Message) {
	used := map[string]bool{"": true}
	for _, m := range history {
		for _, tc := range m.ToolCalls {
			used[tc.ID] = true
		}
	}
	for i := range calls {
		for n := len(used); used[calls[i].ID]; n++ {
			calls[i].ID = fmt.Sprintf("call%05d", n) // Nine letters and digits, as the strictest servers want.
		}
		used[calls[i].ID] = true
	}
}
