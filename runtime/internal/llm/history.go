package llm

import (
	"maps"
	"slices"
	"strings"

	"github.com/tmc/langchaingo/llms"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/value"
)

// chatRoles are langchaingo's names for ours.
var chatRoles = map[string]llms.ChatMessageType{
	model.System:    llms.ChatMessageTypeSystem,
	model.User:      llms.ChatMessageTypeHuman,
	model.Assistant: llms.ChatMessageTypeAI,
	model.ToolRole:  llms.ChatMessageTypeTool,
}

// tidy returns the history in a shape that every provider takes: one system message, which is first,
// no two user messages in a row, and no blank text.
func tidy(messages []model.Message) []model.Message {
	var system []string
	var turns []model.Message
	for _, m := range messages {
		if m.Role != model.ToolRole && strings.TrimSpace(m.Content) == "" {
			m.Content = ""
		}
		last := len(turns) - 1
		switch {
		case m.Content == "" && len(m.ToolCalls) == 0 && (m.Role == model.System || m.Role == model.Assistant):
		case m.Role == model.System:
			system = append(system, m.Content)
		case m.Role == model.User && last >= 0 && turns[last].Role == model.User:
			turns[last].Content += "\n\n" + m.Content
			turns[last].Attachments = slices.Concat(turns[last].Attachments, m.Attachments)
		case m.Role == model.User && m.Content == "":
			// Without it, the model would be asked to go on with its own last message.
			turns = append(turns, model.Message{Role: model.User, Content: "(empty)", Attachments: m.Attachments})
		default:
			turns = append(turns, m)
		}
	}
	if len(system) == 0 {
		return turns
	}
	return slices.Insert(turns, 0, model.Message{Role: model.System, Content: strings.Join(system, "\n\n")})
}

// content converts one message, all but its Extra.
func (c *call) content(m model.Message) llms.MessageContent {
	var parts []llms.ContentPart
	if m.Role == model.ToolRole {
		parts = append(parts, llms.ToolCallResponse{ToolCallID: m.ToolCallID, Content: m.Content})
	} else if m.Content != "" {
		parts = append(parts, llms.TextPart(m.Content))
	}
	for _, tc := range m.ToolCalls {
		function := &llms.FunctionCall{Name: c.names.alias(tc.Name), Arguments: arguments(tc)}
		parts = append(parts, llms.ToolCall{ID: tc.ID, Type: "function", FunctionCall: function})
	}
	return llms.MessageContent{Role: chatRoles[m.Role], Parts: parts}
}

func arguments(tc model.ToolCall) string {
	if len(tc.Args) == 0 {
		return "{}"
	}
	return value.Text(tc.Args)
}

// ownExtra returns the Extra of m if it came from this kind of provider.
func (c *call) ownExtra(m model.Message) object {
	if as[string](m.Extra, "provider") != c.config.Provider {
		return nil
	}
	return m.Extra
}

// origin names who has written a reply's reasoning. A fallback with the same provider may be unable to read it.
func (c *call) origin() string { return c.config.Model + " at " + c.base.Host }

func (c *call) offeredTools() []llms.Tool {
	var tools []llms.Tool
	for _, tool := range c.Tools {
		params := object{"type": "object", "properties": object{}}
		maps.Copy(params, tool.Params)
		function := &llms.FunctionDefinition{Name: c.names.alias(tool.Name), Description: tool.Description, Parameters: params}
		tools = append(tools, llms.Tool{Type: "function", Function: function})
	}
	return tools
}
