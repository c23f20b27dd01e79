// Package llm asks one language model for one reply, through langchaingo.
//
// langchaingo writes the requests and reads the replies, but it loses some of what a provider says and
// takes some failures for success. So each try gives it an exchange as its HTTP client, which amends the
// request and watches the reply, in the dialect of OpenAI or of Anthropic. The Responses API, which langchaingo
// lacks, goes through the same exchange.
package llm

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

const (
	maxTries       = 4
	defaultTimeout = 5 * time.Minute
	longestWait    = time.Minute
	longestError   = 1000 // In bytes. An error page can be of any size.
	shortestKey    = 4    // A shorter one is a stand-in, and hiding it would garble the text.
)

// Request is what a model is asked.
type Request struct {
	Messages []model.Message
	// Tools may have any names. A name that the model invents comes back as it is.
	Tools []model.Tool
	// Schema asks for JSON of this shape where the provider can. The reply may still be anything.
	Schema map[string]any
	// Stream gets the reply as it comes, if there are no tools. It hears of one try only: if that
	// fails after some text, the text may differ from the Reply.
	Stream func(text string)
	// Retrying, if set, is told of a failure before the wait for the next try.
	Retrying func(err error, wait time.Duration)
	// LeftOut, if set, is told of a failure after which the latest results' attachments of these names are not sent.
	LeftOut func(err error, names []string)
}

// Reply is a model's answer.
type Reply struct {
	Message model.Message
	// Usage is one call, with the tokens of all its tries. It comes with an error too, if the provider billed.
	Usage model.Usage
}

// call is the state that the tries of one Complete share.
type call struct {
	Request  // Schema and Stream are cleared if the provider cannot serve them.
	config   model.Config
	key      string
	base     *url.URL
	dialect  dialect
	names    *aliases // Of the tools.
	history  []model.Message
	streamed bool // Some text has gone to Stream.
	usage    model.Usage

	quirks        quirks
	sentReasoning bool   // Some has gone back that the server may refuse.
	refusedSchema any    // The key of the schema, once it has been given up for a refusal.
	chatRefusal   string // What has sent this call to the Responses API.
}

// Complete asks the model of c, and tries again after a failure that may pass.
// If ctx ends, the error is its cause.
func Complete(ctx context.Context, c model.Config, r Request) (Reply, error) {
	if err := Check(c); err != nil {
		return Reply{}, err
	}
	r, restoreNames := shapeTools(c, r)
	asking := &call{Request: r, config: c, dialect: openAIDialect{}, names: toolAliases(r), history: tidy(r.Messages)}
	switch c.Provider {
	case model.Anthropic:
		asking.dialect = anthropicDialect{}
	case model.Ollama:
		asking.dialect = ollamaDialect{}
	}
	asking.base, _ = baseURL(c) // Check has seen it.
	_, asking.key = Key(c)
	if len(r.Tools) > 0 {
		asking.Stream = nil // langchaingo mixes up streamed tool calls.
		if !providers[c.Provider].schemaWithTools {
			asking.Schema = nil
		}
	}
	message, err := asking.answer(ctx)
	asking.usage.Cost = c.Prices.Cost(asking.usage)
	return Reply{restoreNames(message), asking.usage}, err
}

// answer gets the reply, and streams it, without the reasoning in its text.
func (c *call) answer(ctx context.Context) (model.Message, error) {
	if f := c.checkAttachments(); f != nil {
		return model.Message{}, c.report(f, "")
	}
	c.recall()
	c.restoreThinking()
	stream := &answerStream{show: c.Stream}
	if c.Stream != nil {
		c.Stream = stream.write
	}
	message, err := c.persist(ctx)
	if err == nil {
		c.remember()
		err = c.setThinkingAside(&message)
	}
	if err == nil && stream.show != nil && !stream.shown {
		stream.show(message.Content)
	}
	return message, err
}

// persist tries until there is a reply, or no hope of one.
func (c *call) persist(ctx context.Context) (model.Message, error) {
	for try := 1; ctx.Err() == nil; {
		message, f := c.try(ctx)
		if f == nil {
			return message, nil
		}
		c.refusedSchema = nil // If it was given up, the fault may have been elsewhere.
		if ctx.Err() != nil || !c.streamed && c.adapt(f) {
			continue
		}
		switch c.blameAttachments(f); {
		case !f.permanent && c.simplify(f), (!f.passing || try == maxTries) && c.leaveOutAttachments(f):
			continue
		case !f.passing:
			return model.Message{}, c.report(f, "")
		case f.retryAfter > longestWait:
			wait := value.FormatDuration(f.retryAfter.Round(time.Second))
			return model.Message{}, c.report(f, " (it asks for a wait of "+wait+", which is too long)")
		case try == maxTries:
			return model.Message{}, c.report(f, fmt.Sprintf(" (after %d tries)", try))
		}
		wait := max(f.retryAfter, backoff(try))
		if c.Retrying != nil {
			c.Retrying(c.report(f, ""), wait)
		}
		sleep(ctx, wait)
		try++
	}
	return model.Message{}, context.Cause(ctx)
}

// simplify gives up a feature that f may be due to, and reports whether to ask again at once.
// Each is given up only once, so this does not count as a try.
func (c *call) simplify(f *failure) bool {
	if c.Stream != nil && f.blamesStream() {
		c.Stream = nil
		return true
	}
	if c.streamed {
		c.Stream = nil
	}
	if c.Schema != nil && f.blamesSchema() {
		if !f.passing && !f.overflows() { // Either may be gone by the next call.
			c.refusedSchema = c.schemaKey()
		}
		c.Schema = nil
		return !f.passing
	}
	return false
}

// backoff doubles from a second, less some jitter that keeps parallel steps apart.
func backoff(try int) time.Duration {
	wait := time.Second << (try - 1)
	return (wait - rand.N(wait/4)).Round(time.Millisecond)
}

// sleep is a variable so that tests need not wait.
var sleep = func(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}

// report words a failure on one line. It wraps nothing, so that no text with the key in it stays reachable.
func (c *call) report(f *failure, note string) error {
	text := c.explain(f)
	secrets := append(slices.Collect(maps.Values(HeaderSecrets(c.config))), c.key)
	slices.SortFunc(secrets, func(a, b string) int { return len(b) - len(a) }) // One may hold another.
	for _, secret := range secrets {
		if len(secret) >= shortestKey {
			text = strings.ReplaceAll(text, secret, "***")
		}
	}
	blank := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	if text = strings.Join(strings.FieldsFunc(text, blank), " "); len(text) > longestError {
		text = text[:longestError] + "…"
	}
	err := fmt.Errorf("%s/%s: %s%s", c.config.Provider, c.config.Model, strings.ToValidUTF8(text, ""), note)
	if f.permanent || !f.passing && f.overflows() {
		return tool.Mark(err, tool.ErrPermanent)
	}
	return err
}

// explain adds the cause and the cure where a server's words leave them out.
func (c *call) explain(f *failure) string {
	switch {
	case f.overflows():
		return "the prompt does not fit the model's context window: shorten the step's inputs or its tools' results, " +
			"lower max_tokens, or use a model or a server with a larger context: " + f.text
	case c.chatRefusal != "" && (f.status == http.StatusNotFound || f.status == http.StatusMethodNotAllowed):
		return fmt.Sprintf("%s; but the server has no Responses API: %s", c.chatRefusal, f.text)
	}
	return f.text
}
