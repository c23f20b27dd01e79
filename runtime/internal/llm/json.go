package llm

import (
	"encoding/json"
	"io"
	"maps"
)

// object is JSON as it is on the wire. Its numbers are json.Number, so that they pass through unchanged.
type object = map[string]any

func decode(r io.Reader, into any) error {
	in := json.NewDecoder(r)
	in.UseNumber()
	return in.Decode(into)
}

// encode is for what was decoded, and so cannot fail.
func encode(v any) []byte {
	data, _ := json.Marshal(v)
	return data
}

// as returns what v holds under the keys, or the zero value if that is missing or of another type.
func as[T any](v any, keys ...string) T {
	for _, key := range keys {
		fields, _ := v.(object)
		v = fields[key]
	}
	found, _ := v.(T)
	return found
}

func integer(v any, keys ...string) int {
	n, _ := as[json.Number](v, keys...).Float64()
	return int(n)
}

func first(list []any) any {
	if len(list) == 0 {
		return nil
	}
	return list[0]
}

// merged returns base with over laid on it, object by object. A null removes its key.
func merged(base, over object) object {
	result := object{}
	maps.Copy(result, base)
	for key, v := range over {
		inner, isObject := v.(object)
		switch {
		case v == nil:
			delete(result, key)
		case isObject:
			result[key] = merged(as[object](base, key), inner)
		default:
			result[key] = v
		}
	}
	return result
}
