package mcpserver

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/value"
)

// bounds say how much of a value is kept: bytes of a text, entries of a list or an object, and levels.
type bounds struct{ text, entries, depth int }

// fewestFields keeps the objects of nexus's own whole.
const fewestFields = 40

// fit returns data cut to a size in JSON, and whether that has taken any cut. It does not change data.
func fit(data map[string]any, size int) (_ map[string]any, cut bool) {
	if within(data, size) {
		return maps.Clone(data), false
	}
	for _, b := range []bounds{{size / 2, 400, 20}, {4000, 200, 12}, {1000, 100, 8}, {400, 50, 6}, {200, 20, 5}, {200, 5, 4}, {100, 2, 3}, {100, 1, 1}} {
		if less := b.cut(data).(map[string]any); within(less, size) {
			return less, true
		}
	}
	return map[string]any{}, true
}

func within(data map[string]any, size int) bool { return len(value.Text(data)) <= size }

func (b bounds) cut(v any) any {
	inner := bounds{b.text, b.entries, b.depth - 1}
	switch v := v.(type) {
	case string:
		return cutText(v, b.text)
	case []any:
		if b.depth == 0 {
			return []any{}
		}
		return append([]any{}, value.ListOf(keep(v, b.entries), inner.cut)...)
	case map[string]any:
		less := map[string]any{}
		if b.depth > 0 {
			keys := slices.Sorted(maps.Keys(v))
			for _, key := range keys[:min(len(keys), max(b.entries, fewestFields))] {
				less[cutText(key, b.text)] = inner.cut(v[key])
			}
		}
		return less
	}
	return v
}

// keep returns so many items in their order: those that tell of a failure, and then the first of the others.
func keep(items []any, count int) (kept []any) {
	others := count
	for _, item := range items {
		if isFailure(item) {
			others--
		}
	}
	for _, item := range items {
		if len(kept) == count {
			break
		} else if isFailure(item) {
			kept = append(kept, item)
		} else if others > 0 {
			kept, others = append(kept, item), others-1
		}
	}
	return kept
}

func isFailure(item any) bool {
	fields, _ := item.(map[string]any)
	return fields["error"] != nil || fields["failures"] != nil
}

// cutText keeps both ends, since the cause of a failure is often at the last.
func cutText(text string, size int) string {
	if len(text) <= size {
		return text
	}
	start, end := strings.ToValidUTF8(text[:size/2], ""), strings.ToValidUTF8(text[len(text)-size/2:], "")
	return fmt.Sprintf("%s…[%d bytes cut]…%s", start, len(text)-len(start)-len(end), end)
}
