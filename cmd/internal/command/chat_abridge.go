package command

import (
	"maps"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/value"
)

// For each item that a list has room for, a string has so many bytes, and an object so many fields.
const (
	bytesPerItem  = 32
	fieldsPerItem = 8
	leastRoom     = 2
)

// cutMark does not say how much is cut, since a value may be cut again.
const cutMark = "[… cut …]"

// abridged returns v with its long strings, lists and objects cut visibly. Unlike a cut of its JSON, that
// spares the short fields, such as ids, wherever they are.
func abridged(v any, room int) any {
	switch v := v.(type) {
	case string:
		if half := room * bytesPerItem / 2; len(v) > 2*half {
			v = strings.ToValidUTF8(v[:half]+cutMark+v[len(v)-half:], "")
		}
		return value.Printable(v)
	case []any:
		return abridgedList(v, room, room)
	case map[string]any:
		keys := slices.Sorted(maps.Keys(v))
		object := map[string]any{}
		for _, key := range keys[:min(len(keys), room*fieldsPerItem)] {
			object[key] = abridged(v[key], room)
		}
		if len(keys) > len(object) {
			object["…"] = cutMark
		}
		return object
	case value.NullOutput:
		return nil
	}
	return v
}

// abridgedList keeps count items, from both ends, and gives each of them room.
func abridgedList(list []any, count, room int) []any {
	shorten := func(items []any) []any {
		return append([]any{}, value.ListOf(items, func(item any) any { return abridged(item, room) })...)
	}
	if len(list) <= count {
		return shorten(list)
	}
	return slices.Concat(shorten(list[:count-count/2]), []any{cutMark}, shorten(list[len(list)-count/2:]))
}
