package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/spell"
)

// Observer is a call of nexus.on.
type Observer struct {
	Pattern string
	Source  string // FILE:LINE.
}

// MisspeltPatterns points out the observers that hear no known event, but would with a small correction.
// They are no mistakes, as a script may emit events under names that it computes.
func MisspeltPatterns(g *runtime.Generation, observers []Observer) (warnings []registry.Problem) {
	for _, o := range observers {
		if hearsRuntime(o.Pattern) {
			continue
		}
		if meant := corrected(o.Pattern); hearsRuntime(meant) && !hearsScript(g, o.Pattern) {
			warnings = append(warnings, warnAt(o.Source, "nexus.on: no known event matches %q (did you mean %q?)", o.Pattern, meant))
		}
	}
	return warnings
}

// hearsRuntime asks a bus, which knows that a wildcard does not stand for "before:".
func hearsRuntime(pattern string) bool {
	var b bus.Bus
	b.Add(bus.Handler{Pattern: pattern})
	return slices.ContainsFunc(bus.Events(bus.Observe), func(name string) bool { return b.Has(bus.Observe, name) })
}

var (
	word = regexp.MustCompile(`[A-Za-z]+`)
	// emitCall finds the name in emit("a"), and in emit("a" .. b) the start of one and the dots.
	emitCall = regexp.MustCompile(`\bemit\s*[(,]?\s*["']([^"'\n]+)["']\s*(\.\.)?`)
)

// corrected puts the nearest word of the runtime's events in the place of each unknown one, and their
// separators between the words. Word by word, the wildcards stay, and "task.result" is not near "tool.result".
func corrected(pattern string) string {
	events := bus.Events(bus.Observe)
	known := append(word.FindAllString(strings.Join(events, " "), -1), events...) // A whole name mends "toolresult".
	pattern = word.ReplaceAllStringFunc(pattern, func(w string) string {
		if near := spell.Nearest(w, slices.Values(known)); near != "" && !slices.Contains(known, w) {
			return near
		}
		return w
	})
	pattern = strings.NewReplacer("_", ".", "-", ".", "/", ".", ":", ".", " ", ".").Replace(strings.TrimSpace(pattern))
	return strings.Replace(pattern, "before.", "before:", 1)
}

// hearsScript reports whether the pattern may match an event that the script's files emit by name.
func hearsScript(g *runtime.Generation, pattern string) bool {
	for _, text := range g.Origin.Files {
		for _, call := range emitCall.FindAllStringSubmatch(text, -1) {
			name, continues := call[1], call[2] != ""
			if name == pattern || spell.Pattern(pattern).Matches(name) || continues && strings.HasPrefix(pattern, name) {
				return true
			}
		}
	}
	return false
}
