package llm

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/tmc/langchaingo/llms"
)

// ollamaDialect is Chat Completions, with a watch on what Ollama leaves out of a prompt and does not say:
// whatever passes the context, and the images of a model that has no vision.
//
// Only Ollama's own API can set the context, or refuse a prompt that passes it, so a role with ContextTokens
// has its requests translated. Any other role's server may be a proxy or a mock that has only Chat Completions.
// It is asked in that format, and asked more only if its reply shows it to be Ollama.
type ollamaDialect struct{ openAIDialect }

const (
	ollamaFingerprint = "fp_ollama"
	ollamaOverflow    = "exceeds the context length"
)

// ollamaTry is the state of one try.
type ollamaTry struct {
	*exchange
	header  http.Header
	request object // In the format of Chat Completions.
}

func (d ollamaDialect) generate(ctx context.Context, x *exchange, options []llms.CallOption) (*llms.ContentResponse, error) {
	o := &ollamaTry{exchange: x}
	for _, a := range o.attachments() {
		if !slices.Contains([]string{"image/png", "image/jpeg", "image/webp"}, a.Type) {
			return nil, x.fail(permanent("the attachment %q is %s, and Ollama takes only PNG, JPEG and WebP images", a.Name, a.Type))
		}
	}
	x.send = o.sendChat
	response, err := d.openAIDialect.generate(ctx, x, options)
	if f := o.omission(ctx); f != nil {
		return nil, x.fail(f)
	}
	return response, err
}

func (o *ollamaTry) native() bool { return o.config.ContextTokens > 0 }

// sendChat takes a request of Chat Completions and returns a reply of it, whichever API it asks.
func (o *ollamaTry) sendChat(request *http.Request) (*http.Response, error) {
	body, err := request.GetBody()
	if err == nil {
		o.header, err = request.Header, decode(body, &o.request)
	}
	if err != nil {
		return nil, err
	}
	if !o.native() {
		return httpClient.Do(request)
	}
	chat := merged(ollamaRequest(o.request), ollamaSettings(o.request))
	response, err := o.do(request.Context(), "chat", merged(chat, object{"options": object{"num_ctx": o.config.ContextTokens}}))
	if err == nil && response.StatusCode == http.StatusOK {
		response.Body = newOllamaReply(response.Body, o.Stream != nil)
	}
	return response, err
}

// do sends a request to Ollama's own API, which is beside /v1. One with no body is a GET.
func (o *ollamaTry) do(ctx context.Context, operation string, body object) (*http.Response, error) {
	address := *o.base
	address.Path = strings.TrimSuffix(address.Path, "/v1") + "/api/" + operation
	method, content := http.MethodGet, io.Reader(nil)
	if body != nil {
		method, content = http.MethodPost, bytes.NewReader(encode(body))
	}
	request, err := http.NewRequestWithContext(ctx, method, address.String(), content)
	if err != nil {
		return nil, err
	}
	request.Header, request.Host = o.header, o.header.Get("Host")
	return httpClient.Do(request)
}

// inquire returns the JSON of a reply of any status, or nil. An inquiry that fails must not cost a good reply.
func (o *ollamaTry) inquire(ctx context.Context, operation string, body object) (reply object) {
	if response, err := o.do(ctx, operation, body); err == nil {
		_ = decode(io.LimitReader(response.Body, maxReply), &reply)
		_ = response.Body.Close()
	}
	return reply
}

// omission returns the failure of a try whose model could not be given the whole prompt, or nil.
func (o *ollamaTry) omission(ctx context.Context) *failure {
	switch f := o.failure; {
	case f != nil && strings.Contains(f.text, ollamaOverflow):
		limit, _ := o.loadedContext(ctx)
		return o.overflow("the prompt does not fit", limit)
	case f != nil && o.native() && f.status == http.StatusNotFound && !strings.Contains(f.text, "model "):
		return lasting("context_tokens needs Ollama's own /api/chat, which base_url does not reach: %s", f.text)
	case f != nil || !o.seen.ended || !o.native() && o.seen.fingerprint != ollamaFingerprint:
		return nil
	}
	if f := o.unseenImage(ctx); f != nil {
		return f
	}
	if o.native() {
		return o.filledContext(ctx)
	}
	return o.droppedText(ctx)
}

func (o *ollamaTry) unseenImage(ctx context.Context) *failure {
	images := o.attachments()
	if len(images) == 0 {
		return nil
	}
	abilities := as[[]any](o.inquire(ctx, "show", object{"model": o.request["model"]}), "capabilities")
	if len(abilities) == 0 || slices.Contains(abilities, any("vision")) {
		return nil
	}
	return permanent("the model cannot see the attachment %q: use a model that has vision", images[0].Name)
}

// filledContext tells a reply that ran into the end of the context from one that max_tokens has cut off.
func (o *ollamaTry) filledContext(ctx context.Context) *failure {
	if o.seen.stop != "length" {
		return nil
	}
	if limit, _ := o.loadedContext(ctx); o.seen.input+o.seen.output >= cmp.Or(limit, o.config.ContextTokens) {
		return o.overflow("the prompt and the reply do not fit", limit)
	}
	return nil
}

// droppedText finds out whether Chat Completions has made room in the context. Ollama drops as few of
// the oldest messages as it must, then cuts the last one, and then drops more as the reply grows.
func (o *ollamaTry) droppedText(ctx context.Context) *failure {
	limit, reached := o.loadedContext(ctx)
	switch {
	case !reached || strings.HasSuffix(strings.ToLower(o.config.Model), "cloud"): // There, a second request is billed.
		return nil
	case limit > 0 && o.seen.input >= limit:
		return o.overflow("the prompt does not fit", limit)
	case limit > 0 && o.seen.input+o.seen.output > limit:
		return o.overflow("the prompt and the reply do not fit", limit)
	case o.seen.input+o.largestDrop() <= limit && len(o.attachments()) == 0:
		return nil
	}
	// The counts leave it open. If the prompt fits, Ollama has it in its cache, and this costs one token.
	trial := merged(ollamaRequest(o.request), object{"stream": false, "format": nil, "options": object{"num_predict": 1}})
	if strings.Contains(messageOf(errorIn(o.inquire(ctx, "chat", trial))), ollamaOverflow) {
		return o.overflow("the prompt does not fit", limit)
	}
	return nil
}

// largestDrop bounds the tokens that go with any one message. A token is at least a byte, and
// a template may put the tools in a message.
func (o *ollamaTry) largestDrop() (size int) {
	for _, m := range as[[]any](o.request, "messages") {
		size = max(size, len(encode(m)))
	}
	return size + len(encode(o.request["tools"]))
}

// loadedContext returns the size of the model's context, or 0 if it is not loaded, and whether the server has said.
func (o *ollamaTry) loadedContext(ctx context.Context) (tokens int, reached bool) {
	loaded, reached := o.inquire(ctx, "ps", nil)["models"].([]any)
	for _, m := range loaded {
		if name := as[string](m, "name"); strings.EqualFold(name, o.config.Model) || strings.EqualFold(name, o.config.Model+":latest") {
			return integer(m, "context_length"), true
		}
	}
	return 0, reached
}

func (o *ollamaTry) overflow(what string, limit int) *failure {
	size, remedy := "", "set context_tokens in the role's table"
	if limit = cmp.Or(limit, o.config.ContextTokens); limit > 0 {
		size = fmt.Sprintf(" of %d tokens", limit)
	}
	if limit < o.config.ContextTokens { // Ollama gives no more than the model was trained for.
		remedy = "use a model that can hold more"
	} else if o.native() {
		remedy = "raise context_tokens"
	}
	return permanent("%s in the model's context%s: %s, or send less", what, size, remedy)
}
