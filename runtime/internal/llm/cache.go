package llm

import (
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/model"
)

// shortestCached is in bytes. No model caches fewer than 512 tokens.
const shortestCached = 2048

// asksForCache reports whether the model is Anthropic's, which caches only on request, and the role leaves that to us.
func (c *call) asksForCache() bool {
	_, own := c.config.ExtraBody["cache_control"]
	return !own && !c.config.NoPromptCache && !c.quirks.noCache &&
		(c.config.Provider == model.Anthropic || strings.HasPrefix(c.config.Model, "anthropic/"))
}

// markCache asks for caching of what a later request is likely to repeat, since a write costs more than plain input.
// The system prompt is holder[key], and holder is nil if there is none.
func (c *call) markCache(request, holder object, key string) {
	if !c.asksForCache() {
		return
	}
	mark := object{"type": "ephemeral"}
	// Other steps share the tools and the system prompt, which come first.
	if system := as[string](holder, key); system != "" && len(system)+len(encode(request["tools"])) >= shortestCached {
		holder[key] = []any{object{"type": "text", "text": system, "cache_control": mark}}
	}
	// Each turn of a conversation repeats the one before. A step's one tool is that to give up with.
	if len(c.Tools) > 1 || slices.ContainsFunc(c.history, func(m model.Message) bool { return m.Role == model.ToolRole }) {
		request["cache_control"] = mark
	}
}
