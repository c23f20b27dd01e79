package llm

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/tmc/langchaingo/llms"
)

// responsesDialect is OpenAI's Responses API, which langchaingo lacks. Newer models take tools only there.
type responsesDialect struct{}

func (responsesDialect) generate(ctx context.Context, x *exchange, _ []llms.CallOption) (*llms.ContentResponse, error) {
	draft, err := http.NewRequestWithContext(ctx, http.MethodPost, x.address()+"/responses", strings.NewReader("{}"))
	if err != nil {
		return nil, err
	}
	draft.Header.Set("Content-Type", "application/json")
	draft.Header.Set("Authorization", "Bearer "+x.key)
	response, err := x.Do(draft)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	choice := new(llms.ContentChoice)
	if x.Stream != nil {
		choice.Content, err = x.readDeltas(ctx, response.Body)
	} else {
		var reply object
		err = decode(response.Body, &reply)
		choice = x.readOutput(as[[]any](reply, "output"))
	}
	return &llms.ContentResponse{Choices: []*llms.ContentChoice{choice}}, err
}

// readDeltas streams the text of the events that readEvent passes on, and returns all of it.
func (x *exchange) readDeltas(ctx context.Context, body io.Reader) (string, error) {
	var text strings.Builder
	for lines := bufio.NewReader(body); ; {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return text.String(), nil
		}
		var event object
		if err = cmp.Or(err, decode(bytes.NewReader(bytes.TrimPrefix(line, []byte("data:"))), &event)); err != nil {
			return "", err
		}
		text.WriteString(as[string](event, "delta"))
		x.emit(ctx, as[string](event, "delta"))
	}
}

// readOutput reads a reply's items, and notes them to be sent back.
func (x *exchange) readOutput(output []any) *llms.ContentChoice {
	choice := &llms.ContentChoice{Content: answerText(output)}
	var kept []any
	var cut object // After reasoning that cannot go back, the id of an item would have it refused.
	for _, item := range output {
		switch kind := as[string](item, "type"); kind {
		case "reasoning":
			// One with neither would be looked up by its id, and nothing is stored.
			cut = object{"id": nil}
			if as[string](item, "encrypted_content") != "" || len(as[[]any](item, "content")) > 0 {
				kept, cut = append(kept, merged(nil, as[object](item))), nil
			}
		case "message":
			kept = append(kept, merged(merged(nil, as[object](item)), cut))
		case "function_call":
			function := &llms.FunctionCall{Name: as[string](item, "name"), Arguments: as[string](item, "arguments")}
			choice.ToolCalls = append(choice.ToolCalls, llms.ToolCall{ID: as[string](item, "call_id"), Type: "function", FunctionCall: function})
			kept = append(kept, merged(merged(nil, object{"type": kind, "id": as[any](item, "id")}), cut))
		}
	}
	for len(kept) > 0 && as[string](kept[len(kept)-1], "type") == "reasoning" {
		kept = kept[:len(kept)-1] // Reasoning is refused without the item that it has led to.
	}
	x.seen.extra["origin"], x.seen.extra["items"] = x.origin(), kept
	return choice
}

// answerText leaves out the remarks that a model makes on the way, unless they are all that it has said.
func answerText(items []any) string {
	var answers, remarks []string
	for _, item := range items {
		if text := outputText(item); as[string](item, "phase") == "commentary" {
			remarks = append(remarks, text)
		} else if text != "" {
			answers = append(answers, text)
		}
	}
	return cmp.Or(strings.Join(answers, ""), strings.Join(remarks, "\n\n"))
}

func outputText(message any) string {
	var text strings.Builder
	for _, part := range as[[]any](message, "content") {
		if as[string](part, "type") == "output_text" {
			text.WriteString(as[string](part, "text"))
		}
	}
	return text.String()
}

func (responsesDialect) readReply(seen *observed, reply object) object {
	usage := reply["usage"]
	seen.input, seen.output = integer(usage, "input_tokens"), integer(usage, "output_tokens")
	seen.readDetails(as[any](usage, "input_tokens_details"), as[any](usage, "output_tokens_details"))
	seen.stop = cmp.Or(as[string](reply, "incomplete_details", "reason"), as[string](reply, "status"))
	for _, item := range as[[]any](reply, "output") {
		for _, part := range as[[]any](item, "content") {
			seen.refusal = cmp.Or(seen.refusal, as[string](part, "refusal"))
		}
	}
	if reply["output"] == nil && seen.stop == "" {
		return nil
	}
	return object{"output": reply["output"]}
}

func (d responsesDialect) readEvent(seen *observed, event object) (object, *failure) {
	switch as[string](event, "type") {
	case "response.output_item.added":
		if as[string](event, "item", "type") == "function_call" {
			return nil, unstreamable()
		}
		seen.remarking = as[string](event, "item", "phase") == "commentary"
	case "response.output_text.delta":
		if !seen.remarking {
			return object{"delta": event["delta"]}, nil
		}
	case "response.completed", "response.incomplete", "response.failed":
		d.readReply(seen, as[object](event, "response"))
		if problem := errorIn(event["response"]); problem != nil {
			return nil, bodyFailure(problem, true)
		}
		seen.ended = true
	case "error":
		return nil, bodyFailure(event, true)
	}
	return nil, nil
}
