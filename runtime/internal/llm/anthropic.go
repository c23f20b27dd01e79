package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/tmc/langchaingo/llms"
	"github.com/tmc/langchaingo/llms/anthropic"

	"github.com/nexus/nexus/runtime/model"
)

// anthropicDialect is the Messages format.
//
// langchaingo would round the large integers in a tool call's input. So the input passes through it
// boxed, as {"json": TEXT}, in both directions.
type anthropicDialect struct{}

// anthropicMaxTokens is the default of a limit that Anthropic requires.
const anthropicMaxTokens = 8192

func (anthropicDialect) generate(ctx context.Context, x *exchange, options []llms.CallOption) (*llms.ContentResponse, error) {
	client, err := anthropic.New(anthropic.WithHTTPClient(x), anthropic.WithBaseURL(x.address()),
		anthropic.WithModel(x.config.Model), anthropic.WithToken(x.key))
	if err != nil {
		return nil, err
	}
	options = append(options, llms.WithMaxTokens(cmp.Or(x.config.MaxTokens, anthropicMaxTokens)))
	response, err := client.GenerateContent(ctx, x.anthropicMessages(), options...)
	if x.seen.ended && errors.Is(err, anthropic.ErrEmptyResponse) {
		return &llms.ContentResponse{}, nil // It is judged as any other empty reply.
	}
	if err != nil {
		return nil, err
	}
	unboxArguments(response)
	if x.Stream == nil { // A stream loses the signatures, without which thinking is refused.
		x.keepThinking(response)
	}
	return response, nil
}

func unboxArguments(response *llms.ContentResponse) {
	for _, part := range response.AssistantMessage().Parts {
		if tc, ok := part.(llms.ToolCall); ok {
			var boxed object
			_ = json.Unmarshal([]byte(tc.FunctionCall.Arguments), &boxed) // readReply made it.
			tc.FunctionCall.Arguments = as[string](boxed, "json")
		}
	}
}

func (c *call) anthropicMessages() []llms.MessageContent {
	var messages []llms.MessageContent
	ids := newAliases() // Other providers' ids may hold characters that Anthropic refuses.
	for i, m := range c.history {
		content := c.content(m)
		for j, part := range content.Parts {
			switch part := part.(type) {
			case llms.ToolCall:
				part.ID = ids.alias(part.ID)
				part.FunctionCall.Arguments = string(encode(object{"json": part.FunctionCall.Arguments}))
				content.Parts[j] = part
			case llms.ToolCallResponse:
				part.ToolCallID = ids.alias(part.ToolCallID)
				content.Parts[j] = part
			}
		}
		if i > 0 && m.Role == model.ToolRole && c.history[i-1].Role == model.ToolRole {
			results := &messages[len(messages)-1] // The results of one turn belong in one message.
			results.Parts = append(results.Parts, content.Parts...)
			continue
		}
		content.Parts = withThinking(content.Parts, c.blocksToSend(m))
		messages = append(messages, content)
	}
	return messages
}

// keepThinking notes the thinking of a reply. It must go back in its place among the other
// blocks, so these are listed too, by their type alone.
func (x *exchange) keepThinking(response *llms.ContentResponse) {
	var blocks []any
	thought := false
	for _, part := range response.AssistantMessage().Parts {
		switch part := part.(type) {
		case llms.ThinkingContent:
			if part.Signature != "" || part.Thinking != "" {
				blocks, thought = append(blocks, object{"type": "thinking", "thinking": part.Thinking, "signature": part.Signature}), true
			}
		case llms.RedactedThinkingContent:
			blocks, thought = append(blocks, object{"type": "redacted_thinking", "data": part.Data}), true
		default:
			blocks = append(blocks, object{"type": blockType(part)})
		}
	}
	if thought {
		x.seen.extra["origin"], x.seen.extra["blocks"] = x.origin(), blocks
	}
}

// blocksToSend returns what keepThinking noted, less the thinking that this server would refuse. Anthropic
// refuses what is not signed, so that goes only to the model that wrote it. Another model's signature may be
// good, so it is tried. A model's own signed thinking always goes back.
func (c *call) blocksToSend(m model.Message) []any {
	extra := c.ownExtra(m)
	own := as[string](extra, "origin") == c.origin()
	return slices.DeleteFunc(slices.Clone(as[[]any](extra, "blocks")), func(block any) bool {
		kind := as[string](block, "type")
		signed := kind == "redacted_thinking" || as[string](block, "signature") != ""
		if kind == "text" || kind == "tool_use" || own && signed {
			return false
		}
		tried := (own || signed) && !c.quirks.noReasoning
		c.sentReasoning = c.sentReasoning || tried
		return !tried
	})
}

// withThinking lays out parts as keepThinking noted.
func withThinking(parts []llms.ContentPart, blocks []any) []llms.ContentPart {
	var placed []llms.ContentPart
	for _, block := range blocks {
		switch kind := as[string](block, "type"); kind {
		case "thinking":
			placed = append(placed, llms.ThinkingContent{Thinking: as[string](block, "thinking"), Signature: as[string](block, "signature")})
		case "redacted_thinking":
			placed = append(placed, llms.RedactedThinkingContent{Data: as[string](block, "data")})
		default:
			if i := slices.IndexFunc(parts, func(part llms.ContentPart) bool { return blockType(part) == kind }); i >= 0 {
				placed = append(placed, parts[i])
				parts = slices.Delete(parts, i, i+1)
			}
		}
	}
	return append(placed, parts...)
}

func blockType(part llms.ContentPart) string {
	if _, ok := part.(llms.ToolCall); ok {
		return "tool_use"
	}
	return "text"
}

func (anthropicDialect) amend(c *call, request object) {
	if c.Schema != nil {
		request["output_config"] = object{"format": object{"type": "json_schema", "schema": c.Schema}}
	}
	// Each user's message and each tool's result has become one block, in their order.
	said := slices.DeleteFunc(slices.Clone(c.history), func(m model.Message) bool { return m.Role != model.User && m.Role != model.ToolRole })
	for _, message := range as[[]any](request, "messages") {
		for _, block := range as[[]any](message, "content") {
			switch as[string](block, "type") {
			case "tool_use":
				as[object](block)["input"] = json.RawMessage(as[string](block, "input", "json"))
			case "thinking": // The format requires a signature, and langchaingo leaves out an empty one.
				as[object](block)["signature"] = as[string](block, "signature")
			}
			if as[string](message, "role") != model.User || len(said) == 0 {
				continue
			}
			holder := message
			if said[0].Role == model.ToolRole {
				holder = block
			}
			if said[0].Attachments != nil {
				as[object](holder)["content"] = parts(said[0], "text", anthropicPart)
			}
			said = said[1:]
		}
	}
	c.markCache(request, request, "system")
}

func (anthropicDialect) readReply(seen *observed, reply object) object {
	readUsage(seen, reply["usage"])
	readStop(seen, reply)
	if reply["content"] == nil && seen.stop == "" {
		return nil
	}
	var blocks []any
	for _, block := range as[[]any](reply, "content") {
		switch as[string](block, "type") { // langchaingo fails on any other.
		case "text", "thinking", "redacted_thinking":
			blocks = append(blocks, block)
		case "tool_use":
			boxed := object{}
			if input := as[any](block, "input"); input != nil && input != "" {
				boxed["json"] = string(encode(input))
			}
			as[object](block)["input"] = boxed
			blocks = append(blocks, block)
		}
	}
	return object{"content": blocks}
}

func (anthropicDialect) readEvent(seen *observed, event object) (object, *failure) {
	switch as[string](event, "type") { // langchaingo logs any other to stderr.
	case "message_start":
		readUsage(seen, as[any](event, "message", "usage"))
	case "message_delta":
		readUsage(seen, event["usage"])
		readStop(seen, event["delta"])
	case "content_block_start", "content_block_delta":
		if as[string](event, "content_block", "type") == "tool_use" || integer(event, "index") < 0 {
			return nil, unstreamable()
		}
		return event, nil
	case "message_stop":
		seen.ended = true
		return event, nil
	}
	return nil, nil
}

// readUsage keeps the greatest counts, since those of a stream are running totals.
func readUsage(seen *observed, usage any) {
	cached, written := integer(usage, "cache_read_input_tokens"), integer(usage, "cache_creation_input_tokens")
	seen.cached, seen.written = max(seen.cached, cached), max(seen.written, written)
	seen.input = max(seen.input, integer(usage, "input_tokens")+cached+written) // Anthropic's count leaves them out.
	seen.reasoning = max(seen.reasoning, integer(usage, "output_tokens_details", "thinking_tokens"))
	seen.output = max(seen.output, integer(usage, "output_tokens"))
}

func readStop(seen *observed, message any) {
	if seen.stop = cmp.Or(seen.stop, as[string](message, "stop_reason")); seen.stop == "refusal" {
		seen.refusal = cmp.Or(seen.refusal, as[string](message, "stop_details", "explanation"))
	}
}
