// Package schemas rewrites JSON Schemas that are held as plain values. It changes nothing that it is given.
package schemas

import (
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/nexus/nexus/runtime/value"
)

type object = map[string]any

// form is how a keyword holds other schemas.
type form int

const (
	none form = iota
	single
	listed
	named
)

func formOf(keyword string) form {
	switch keyword {
	case "items", "additionalItems", "unevaluatedItems", "contains", "additionalProperties", "unevaluatedProperties",
		"propertyNames", "not", "if", "then", "else", "contentSchema":
		return single
	case "prefixItems", "allOf", "anyOf", "oneOf":
		return listed
	case "properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions":
		return named
	}
	return none
}

// Keys returns an object's keys in order. A schema must come out alike each time, or no prompt is cached.
func Keys(o object) []string { return slices.Sorted(maps.Keys(o)) }

// MapChildren returns a copy of a schema in which each schema that it holds directly is replaced.
func MapChildren(schema object, replace func(child any) any) object {
	result := make(object, len(schema))
	for _, keyword := range Keys(schema) {
		result[keyword] = mapHeld(keyword, schema[keyword], replace)
	}
	return result
}

func mapHeld(keyword string, v any, replace func(any) any) any {
	list, isList := v.([]any)
	children, isObject := v.(object)
	switch form := formOf(keyword); {
	case isList && len(list) > 0 && (form == listed || keyword == "items"):
		return value.ListOf(list, replace)
	case isObject && form == named:
		result := make(object, len(children))
		for _, name := range Keys(children) {
			result[name] = replace(children[name])
		}
		return result
	case form == single:
		return replace(v)
	}
	return v
}

// annotates reports whether a keyword only describes, and refuses no value.
func annotates(keyword string) bool {
	switch keyword {
	case "title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly", "$comment",
		"format", "contentEncoding", "contentMediaType":
		return true
	}
	return strings.HasPrefix(keyword, "x-")
}

// plainValue returns the value of a keyword that holds no schema, as draft 2020-12 wants it.
// known is false of a keyword that has no meaning there.
func plainValue(keyword string, v any) (_ any, valid, known bool) {
	n, isNumber := number(v)
	switch keyword {
	case "title", "description", "$comment", "format", "pattern", "contentEncoding", "contentMediaType":
		_, valid = v.(string)
	case "deprecated", "readOnly", "writeOnly", "uniqueItems":
		_, valid = v.(bool)
	case "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum":
		valid = isNumber
	case "multipleOf":
		valid = n > 0
	case "minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties", "minContains", "maxContains":
		valid = isNumber && n == math.Trunc(n) && 0 <= n && n <= math.MaxInt32
	case "enum", "examples":
		list, _ := v.([]any)
		valid = len(list) > 0
	case "const", "default":
		valid = true
	case "type":
		v, valid = typeNames(v)
	case "required":
		v, valid = names(v)
	case "dependentRequired":
		v, valid = namesByName(v)
	case "$dynamicRef", "$recursiveRef":
	default:
		return v, true, strings.HasPrefix(keyword, "x-")
	}
	return v, valid, true
}

func number(v any) (float64, bool) {
	switch v.(type) {
	case float64, int, int64, json.Number, value.BigInt:
		n, err := strconv.ParseFloat(value.Text(v), 64)
		return n, err == nil
	}
	return 0, false
}

// names returns a list of strings without repeats.
func names(v any) (unique []any, valid bool) {
	list, valid := value.List(v)
	if texts, ok := v.([]string); ok {
		list, valid = value.Strings(texts), true
	}
	unique, seen := []any{}, map[string]bool{}
	for _, item := range list {
		name, ok := item.(string)
		if !ok {
			return nil, false
		}
		if !seen[name] {
			unique, seen[name] = append(unique, name), true
		}
	}
	return unique, valid
}

func namesByName(v any) (_ object, valid bool) {
	given, valid := v.(object)
	result := object{}
	for name, list := range given {
		if result[name], valid = names(list); !valid {
			return nil, false
		}
	}
	return result, valid
}

// Types returns the types that a schema names, which are none if it takes any.
func Types(schema object) (types []string) {
	if name, ok := schema["type"].(string); ok {
		return []string{name}
	}
	list, _ := names(schema["type"])
	for _, name := range list {
		types = append(types, name.(string))
	}
	return types
}

// TypeKeyword is the inverse of [Types].
func TypeKeyword(types []string) any {
	if len(types) == 1 {
		return types[0]
	}
	return value.Strings(types)
}

func typeNames(v any) (_ any, valid bool) {
	var types []string
	for _, name := range Types(object{"type": v}) {
		name = strings.ToLower(name)
		if !slices.Contains([]string{"string", "integer", "number", "boolean", "object", "array", "null"}, name) {
			return nil, false
		}
		if !slices.Contains(types, name) {
			types = append(types, name)
		}
	}
	return TypeKeyword(types), types != nil
}

// longestNote is in bytes, for each keyword.
const longestNote = 8 << 10

// Explained returns a description that also tells of keywords which a schema has had to give up.
func Explained(description string, keywords object) string {
	told := maps.Clone(keywords)
	maps.DeleteFunc(told, func(_ string, v any) bool { return len(value.Text(v)) > longestNote })
	if len(told) == 0 {
		return description
	}
	return strings.TrimSpace(description + "\nFurther JSON Schema: " + value.Text(told))
}
