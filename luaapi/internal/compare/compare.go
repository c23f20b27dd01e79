// Package compare says how one value differs from another, for tests.
package compare

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nexus/nexus/runtime/value"
)

// Equal returns a line diff, or "" if there is no difference. An empty list equals an empty
// object, since Lua writes both as {}.
func Equal(got, want any) string {
	gotText, isText := got.(string)
	wantText, bothText := want.(string)
	if isText && bothText && strings.Contains(gotText+wantText, "\n") {
		return diff(textLines(wantText), textLines(gotText))
	}
	return diff(lines("", want, ""), lines("", got, ""))
}

// Like is Equal for a want that need only be a part of got.
func Like(got, want any) string { return Equal(part(got, want, true), want) }

// part returns as much of got as want speaks of. Within a table, only an error's text may be given
// in part, or else "healthy" would be like "unhealthy".
func part(got, want any, partText bool) any {
	switch want := want.(type) {
	case string:
		if text, ok := got.(string); ok && partText && strings.Contains(text, want) {
			return want
		}
	case []any:
		if list, ok := got.([]any); ok {
			list = slices.Clone(list)
			for i := range min(len(list), len(want)) {
				list[i] = part(list[i], want[i], false)
			}
			return list
		}
	case map[string]any:
		if object, ok := got.(map[string]any); ok {
			fields := map[string]any{}
			for key, wanted := range want {
				if field, there := object[key]; there || wanted == nil {
					fields[key] = part(field, wanted, key == "error")
				}
			}
			return fields
		}
	}
	return got
}

func textLines(text string) (quoted []string) {
	for line := range strings.Lines(text) {
		quoted = append(quoted, strconv.Quote(line))
	}
	return quoted
}

var identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// lines writes a value as Lua, between a prefix and a suffix, with a line for each leaf.
func lines(prefix string, v any, suffix string) []string {
	var inner []string
	switch v := v.(type) {
	case nil:
		return []string{prefix + "nil" + suffix}
	case string:
		return []string{prefix + strconv.Quote(v) + suffix}
	case []any:
		for _, item := range v {
			inner = append(inner, lines("", item, ",")...)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			name := key
			if !identifier.MatchString(key) {
				name = "[" + strconv.Quote(key) + "]"
			}
			inner = append(inner, lines(name+" = ", v[key], ",")...)
		}
	default:
		return []string{prefix + value.Text(v) + suffix}
	}
	if inner == nil {
		return []string{prefix + "{}" + suffix}
	}
	return slices.Concat([]string{prefix + "{"}, marked("  ", inner), []string{"}" + suffix})
}
