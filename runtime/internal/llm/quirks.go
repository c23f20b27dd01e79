package llm

import (
	"crypto/sha256"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/nexus/nexus/runtime/model"
)

// quirks are what a server needs that only its refusals tell. A model's name does not, behind a gateway.
type quirks struct {
	responses   bool // It is to be asked by the Responses API.
	noCache     bool // It refuses cache_control.
	noReasoning bool // It refuses to be sent reasoning, or asked for it.
	alternating bool // It refuses a user's message right after a tool's result.
}

// learned holds the quirks by [call.kind], and the schemas that were refused by [call.schemaKey], so that a process
// is refused once and not at every call.
var learned sync.Map

// kind is alike for the calls that a server treats alike. So a refusal never changes a call that works as it is.
func (c *call) kind() string {
	role := c.config
	return string(encode([]any{role.Provider, c.base.String(), role.Headers, role.Model, role.API, role.ExtraBody, len(c.Tools) > 0}))
}

// schemaKey stands for this call's schema, in a call of this kind.
func (c *call) schemaKey() any { return sha256.Sum256(encode([]any{c.kind(), c.Schema})) }

// needsClosedObjects reports whether the model is Anthropic's, which takes no response format with an open object.
// A gateway may close the object instead of refusing, and the model could then write nothing in it.
func (c *call) needsClosedObjects() bool {
	return c.config.Provider == model.Anthropic || strings.Contains(strings.ToLower(c.config.Model), "claude")
}

func hasOpenObject(schema object) bool {
	return containsAny(string(encode(schema)), `"additionalProperties":true`, `"additionalProperties":{`)
}

// recall starts a call with what is known of its server.
func (c *call) recall() {
	if known, ok := learned.Load(c.kind()); ok {
		c.quirks = known.(quirks)
	}
	if c.Schema != nil {
		if _, refused := learned.Load(c.schemaKey()); refused || c.needsClosedObjects() && hasOpenObject(c.Schema) {
			c.Schema = nil
		}
	}
	// A conversation stays with the API that can read its reasoning, in another process too.
	begun := slices.ContainsFunc(c.history, func(m model.Message) bool { return as[string](c.ownExtra(m), "origin") == c.origin() })
	if c.quirks.responses || c.config.API == model.ResponsesAPI || begun && c.mayUseResponses() {
		c.useResponses()
	}
}

// remember keeps the quirks of a call that has succeeded.
func (c *call) remember() {
	if c.quirks != (quirks{}) {
		learned.Store(c.kind(), c.quirks)
	}
	if c.refusedSchema != nil {
		learned.Store(c.refusedSchema, true)
	}
}

func (c *call) mayUseResponses() bool {
	return c.config.API == "" && (c.config.Provider == model.OpenAI || c.config.Provider == model.Compatible)
}

func (c *call) useResponses() { c.quirks.responses, c.dialect = true, responsesDialect{} }

// adapt takes on a quirk that f tells of, and reports whether there was a new one.
func (c *call) adapt(f *failure) bool {
	switch q := &c.quirks; {
	case !q.responses && c.mayUseResponses() && f.asksForResponses():
		c.useResponses()
		c.chatRefusal = f.text
	case !q.noCache && c.asksForCache() && f.invalidRequest() && f.mentions("cache_control", "caching"):
		q.noCache = true
	case !q.noReasoning && (c.sentReasoning && f.refusesReasoning() || f.mentions("encrypted content is not supported")):
		q.noReasoning = true
	case !q.alternating && !q.responses && f.mentions("after role 'tool'", "must alternate"):
		q.alternating = true
	default:
		return false
	}
	return true
}

// asksForResponses knows the refusals of tools with reasoning, and of a model that Chat Completions lacks.
func (f *failure) asksForResponses() bool {
	return (f.invalidRequest() || f.status == http.StatusNotFound) &&
		f.mentions("/responses", "responses api", "not a chat model", "chatcompletion operation does not work")
}

// refusesReasoning knows the refusals of a field, of a signature, and of an item that cannot be read or found.
func (f *failure) refusesReasoning() bool {
	field := f.mentions("reasoning", "thinking", "thought", "provider_specific_fields") &&
		f.mentions("unsupported", "not supported", "not permitted", "not allowed", "unknown", "unrecognized", "unexpected")
	return (f.invalidRequest() || f.status == http.StatusNotFound) &&
		(field || f.mentions("`signature`", "thinking.signature", "`redacted_thinking` block", "encrypted content", "items are not persisted"))
}

func (f *failure) mentions(words ...string) bool {
	return containsAny(strings.ToLower(f.text), words...)
}
