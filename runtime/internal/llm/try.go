package llm

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/tmc/langchaingo/llms"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/value"
)

// dialect is what differs between the wire formats.
type dialect interface {
	// generate has langchaingo make the request, with x as its HTTP client.
	generate(ctx context.Context, x *exchange, options []llms.CallOption) (*llms.ContentResponse, error)
	// amend puts into a request what langchaingo cannot.
	amend(c *call, request object)
	// readReply notes what langchaingo would lose of a whole reply, and returns the part that it can read.
	readReply(seen *observed, reply object) object
	// readEvent does the same for one event of a stream. It returns nil if there is nothing to pass on.
	readEvent(seen *observed, event object) (object, *failure)
}

// observed is what the exchange saw of a reply.
type observed struct {
	ended         bool   // The reply was whole.
	mayEnd        bool   // A stream that stopped here would be whole.
	stop          string // Why the model stopped, in the provider's word.
	refusal       string
	fingerprint   string // What the server says of itself.
	input, output int    // Tokens.
	extra         object // What to send back with the message.
	callExtras    []any  // The same for each tool call.

	cached, written, reasoning int  // Tokens that are part of the input and the output.
	remarking                  bool // A stream's text is a remark on the way, and not the answer.
}

// readDetails reads the parts of the input and the output, as both of OpenAI's formats name them.
func (o *observed) readDetails(input, output any) {
	o.cached, o.written = integer(input, "cached_tokens"), integer(input, "cache_write_tokens")
	o.reasoning = integer(output, "reasoning_tokens")
}

// try makes one request.
func (c *call) try(ctx context.Context) (model.Message, *failure) {
	timeout := cmp.Or(c.config.Timeout, defaultTimeout)
	ctx, cancel := value.Timeout(timeout).Start(ctx)
	defer cancel()

	x := &exchange{call: c, send: httpClient.Do, seen: observed{extra: object{}}}
	response, err := c.dialect.generate(ctx, x, c.options(ctx))
	seen := &x.seen
	c.usage = c.usage.Plus(model.Usage{
		InputTokens: seen.input, OutputTokens: seen.output, CachedTokens: seen.cached, CacheWriteTokens: seen.written, ReasoningTokens: seen.reasoning,
	})
	if seen.ended || c.streamed || seen.input+seen.output > 0 {
		c.usage.Calls = 1
	}

	if !seen.ended && ctx.Err() != nil {
		return model.Message{}, passing("no complete reply in %s (the limit is the model's timeout)", value.FormatDuration(timeout))
	}
	if f := cmp.Or(x.failure, seen.unfinished()); f != nil {
		return model.Message{}, f
	}
	if err != nil {
		return model.Message{}, &failure{text: err.Error(), unstreamable: true} // As with a stream's line past 64 KiB.
	}
	message := c.message(response, seen)
	if strings.TrimSpace(message.Content) == "" && len(message.ToolCalls) == 0 {
		return model.Message{}, lasting("the reply is empty (stop reason: %s)", cmp.Or(seen.stop, "none"))
	}
	return message, nil
}

func (c *call) options(ctx context.Context) []llms.CallOption {
	options := []llms.CallOption{llms.WithMaxTokens(c.config.MaxTokens), llms.WithTools(c.offeredTools())}
	if c.Stream == nil {
		return options
	}
	return append(options, llms.WithStreamingFunc(func(_ context.Context, chunk []byte) error {
		c.emit(ctx, string(chunk))
		return nil
	}))
}

func (c *call) emit(ctx context.Context, text string) {
	if text != "" && ctx.Err() == nil {
		c.streamed = true
		c.Stream(text)
	}
}

// unfinished returns the failure of a model that stopped short of an answer, or nil.
func (o *observed) unfinished() *failure {
	stop, _, _ := strings.Cut(o.stop, ":") // Gemini adds its own reason.
	if o.refusal != "" || stop == "refusal" || stop == "content_filter" {
		return lasting("the model refused: %s", cmp.Or(o.refusal, fmt.Sprintf("its stop reason is %q", o.stop)))
	}
	switch stop {
	case "length", "max_tokens", "max_output_tokens":
		return lasting("the reply was cut off at its limit of tokens: raise max_tokens")
	case "model_context_window_exceeded", "model_length":
		return lasting("the reply was cut off: the model's context window is full: shorten the prompt, or use a model with a larger context")
	case "pause_turn":
		return lasting("the model paused to run the provider's own tools, which are not supported")
	case "error", "abort", "failed", "cancelled", "incomplete", "insufficient_system_resource":
		return passing("the provider broke off the reply (stop reason: %s)", stop)
	}
	return nil
}
