package llm

import (
	"maps"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/internal/schemas"
	"github.com/nexus/nexus/runtime/value"
)

// inOpenAPI finishes a schema for Gemini. It has one type and may be nullable, or it has an anyOf and nothing else.
func (s *shaper) inOpenAPI(d *draft) object {
	d.simplify()
	types := schemas.Types(d.own)
	if options := as[[]any](d.own, "enum"); slices.Contains(options, nil) && len(options) > 1 {
		d.own["enum"] = slices.DeleteFunc(slices.Clone(options), func(option any) bool { return option == nil })
	}
	schema := s.fit(d)
	var options []any
	for _, option := range as[[]any](schema, "anyOf") {
		if inner := as[[]any](option, "anyOf"); inner != nil {
			options = append(options, inner...)
		} else {
			options = append(options, option)
		}
	}
	if options == nil {
		if types == nil { // It has no word for any value.
			types = []string{"string", "number", "boolean", "object", "array"}
			schema["items"] = object{"anyOf": value.ListOf(types[:4], func(name string) any { return object{"type": name} })}
		}
		options = value.ListOf(types, func(name string) any { return onlyOfType(name, schema) })
	}
	isNull := func(option any) bool { return as[string](option, "type") == "null" }
	nullable := slices.ContainsFunc(options, isNull)
	if slices.ContainsFunc(options, func(option any) bool { return !isNull(option) }) {
		options = slices.DeleteFunc(options, isNull)
	}
	leading := as[object](options[0])
	if nullable && !isNull(leading) {
		leading["nullable"] = true
	}
	if description := as[string](d.explained(schema), "description"); description != "" {
		leading["description"] = strings.TrimSpace(description + "\n" + as[string](leading, "description"))
	}
	if len(options) == 1 {
		return leading
	}
	return object{"anyOf": options}
}

// onlyOfType returns the keywords of a schema that are about one type.
func onlyOfType(name string, schema object) object {
	var keywords []string
	switch name {
	case "string":
		keywords = []string{"enum", "format", "pattern", "minLength", "maxLength"}
	case "number", "integer":
		keywords = []string{"minimum", "maximum"}
	case "array":
		keywords = []string{"items", "minItems", "maxItems"}
	case "object":
		if len(as[object](schema, "properties")) > 0 { // It refuses an empty one.
			keywords = []string{"properties", "required", "minProperties", "maxProperties"}
		}
	}
	typed := maps.Clone(schema)
	maps.DeleteFunc(typed, func(keyword string, _ any) bool { return !slices.Contains(keywords, keyword) })
	typed["type"] = name
	return typed
}
