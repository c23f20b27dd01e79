// Package value defines the data that passes between steps.
//
// A value is nil (null), a bool, a float64, a [BigInt], a string of any bytes, a []any or a
// map[string]any. Values are shared, so nothing changes one after handing it over.
package value

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The limits on one value.
const (
	MaxSize  = 16 << 20
	MaxDepth = 200
)

// BigInt is an integer past 2^53, which a float64 would round, as decimal digits.
type BigInt string

// MarshalJSON writes the digits as a number.
func (n BigInt) MarshalJSON() ([]byte, error) { return []byte(n), nil }

// GoString keeps it apart from a string of the same digits.
func (n BigInt) GoString() string { return "BigInt(" + string(n) + ")" }

// Null is the output of a tool that means null, where nil would mean no output at all.
var Null any = NullOutput{}

// OrNull returns v, or [Null] for nil.
func OrNull(v any) any {
	if v == nil {
		return Null
	}
	return v
}

// NullOutput is the type of [Null].
type NullOutput struct{}

// MarshalJSON writes null.
func (NullOutput) MarshalJSON() ([]byte, error) { return []byte("null"), nil }

// Number reads a decimal number, keeping a large integer exact.
func Number(text string) (any, bool) {
	const exact = 1 << 53
	if strings.Trim(text, "+-.eE0123456789") != "" {
		return nil, false
	}
	digits, negative := strings.CutPrefix(text, "-")
	if !negative {
		digits = strings.TrimPrefix(text, "+")
	}
	if digits != "" && strings.Trim(digits, "0123456789") == "" {
		if n, err := strconv.ParseUint(digits, 10, 64); err != nil || n > exact {
			if digits = strings.TrimLeft(digits, "0"); negative {
				digits = "-" + digits
			}
			return BigInt(digits), true
		}
	}
	f, err := strconv.ParseFloat(text, 64)
	return f, err == nil
}

// List returns v as a list. An empty object counts as one, since Lua writes both as {}.
func List(v any) ([]any, bool) {
	if object, ok := v.(map[string]any); ok && len(object) == 0 {
		return []any{}, true
	}
	list, ok := v.([]any)
	return list, ok
}

// Map returns a copy of v with each leaf replaced by what replace makes of it.
func Map(v any, replace func(leaf any) any) any {
	switch v := v.(type) {
	case []any:
		list := make([]any, len(v))
		for i, item := range v {
			list[i] = Map(item, replace)
		}
		return list
	case map[string]any:
		object := make(map[string]any, len(v))
		for key, item := range v {
			object[key] = Map(item, replace)
		}
		return object
	}
	return replace(v)
}

// Any reports whether test holds for some leaf of v.
func Any(v any, test func(leaf any) bool) bool {
	switch v := v.(type) {
	case []any:
		for _, item := range v {
			if Any(item, test) {
				return true
			}
		}
		return false
	case map[string]any:
		for _, item := range v {
			if Any(item, test) {
				return true
			}
		}
		return false
	}
	return test(v)
}

// Fields returns fields without the empty ones: nil, "", and nil lists and objects.
func Fields(fields map[string]any) map[string]any {
	for key, v := range fields {
		empty := v == nil
		switch v := v.(type) {
		case string:
			empty = v == ""
		case []any:
			empty = v == nil
		case map[string]any:
			empty = v == nil
		}
		if empty {
			delete(fields, key)
		}
	}
	return fields
}

// ListOf converts each item to a value. No items give nil.
func ListOf[T any](items []T, convert func(T) any) []any {
	if len(items) == 0 {
		return nil
	}
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = convert(item)
	}
	return list
}

// Strings returns names as a list. No names give nil.
func Strings(names []string) []any {
	return ListOf(names, func(name string) any { return name })
}

// Describe says what v is, briefly, for a message: `the string "abc"`, `a list`.
func Describe(v any) string {
	const longest = 40
	switch v := v.(type) {
	case nil, NullOutput:
		return "null"
	case bool:
		return strconv.FormatBool(v)
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return fmt.Sprint(v)
		}
		return "the number " + Text(v)
	case BigInt:
		if len(v) > longest {
			return fmt.Sprintf("a number of %d digits", len(strings.TrimPrefix(string(v), "-")))
		}
		return "the number " + string(v)
	case string:
		// A part of a secret would not be recognized and masked, so a long text is not quoted.
		if len(v) > longest {
			return fmt.Sprintf("a string of %d bytes", len(v))
		}
		return "the string " + strconv.Quote(v)
	case []any:
		return "a list"
	case map[string]any:
		return "an object"
	case interface{ Describe() string }:
		return v.Describe()
	}
	return fmt.Sprint(v)
}

// Printable spells the bytes of text that are not UTF-8 as \xNN.
func Printable(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	var out strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if r == utf8.RuneError && size == 1 {
			fmt.Fprintf(&out, `\x%02x`, text[0])
		} else {
			out.WriteString(text[:size])
		}
		text = text[size:]
	}
	return out.String()
}
