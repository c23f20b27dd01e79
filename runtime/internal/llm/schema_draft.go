package llm

import (
	"maps"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/internal/schemas"
)

// draft is a schema whose own keywords are being rewritten. Its children are still as they were given.
type draft struct {
	own      object
	untold   object          // The keywords that it has given up, for a description.
	followed map[string]bool // The definitions that have been written into it.
}

// giveUp moves a keyword to the description, unless a model would gain nothing from it.
func (d *draft) giveUp(keyword string) {
	v, ok := d.own[keyword]
	delete(d.own, keyword)
	_, isFlag := v.(bool)
	idle := keyword == "title" || keyword == "$comment" || strings.HasPrefix(keyword, "x-") ||
		keyword == "default" && v == nil || keyword == "additionalProperties" && isFlag
	if ok && !idle {
		d.untold[keyword] = v
	}
	if keyword == "patternProperties" { // Or else the names that it describes would be refused.
		d.giveUp("additionalProperties")
	}
}

// explained tells of the keywords that were given up in the description of the finished schema.
func (d *draft) explained(schema object) object {
	if description := schemas.Explained(as[string](schema, "description"), d.untold); description != "" {
		schema["description"] = description
	}
	return schema
}

// simplify rewrites tuples and the schemas true and false, and adds the type that the keywords imply.
func (d *draft) simplify() {
	if tuple := as[[]any](d.own, "prefixItems"); tuple != nil {
		if rest := d.own["items"]; rest == false && d.own["maxItems"] == nil {
			d.own["maxItems"] = float64(len(tuple))
		} else if as[object](rest) != nil {
			tuple = append(slices.Clip(tuple), rest)
		}
		d.giveUp("prefixItems")
		d.own["items"] = eitherOf(tuple)
	}
	if flag, ok := d.own["items"].(bool); ok {
		if d.own["items"] = (object{}); !flag {
			d.own["maxItems"] = 0.0
		}
	}
	if given := as[object](d.own, "properties"); given != nil {
		properties := object{}
		for name, property := range given {
			if !takesNothing(property) {
				properties[name] = as[object](property)
			}
		}
		d.own["properties"] = properties
	}
	if types := d.impliedTypes(); d.own["type"] == nil && types != nil {
		d.own["type"] = schemas.TypeKeyword(types)
	}
}

func (d *draft) impliedTypes() (types []string) {
	options := as[[]any](d.own, "enum")
	switch {
	case d.own["properties"] != nil || as[object](d.own, "additionalProperties") != nil:
		return []string{"object"}
	case d.own["items"] != nil:
		return []string{"array"}
	case has(d.own, "const"):
		options = []any{d.own["const"]}
	}
	for _, option := range options {
		if name := typeOfValue(option); !slices.Contains(types, name) {
			types = append(types, name)
		}
	}
	return types
}

func typeOfValue(v any) string {
	switch v.(type) {
	case nil:
		return "null"
	case string:
		return "string"
	case bool:
		return "boolean"
	case []any:
		return "array"
	case object:
		return "object"
	}
	return "number"
}

// complete adds what providers want each array and object to have, and returns the keywords.
func (d *draft) complete() object {
	if required := as[[]any](d.own, "required"); len(required) > 0 {
		d.own["required"] = unique(required)
	}
	types := schemas.Types(d.own)
	if slices.Contains(types, "array") && d.own["items"] == nil {
		d.own["items"] = object{}
	}
	if !slices.Contains(types, "object") {
		return d.own
	}
	properties := object{}
	maps.Copy(properties, as[object](d.own, "properties"))
	for _, name := range as[[]any](d.own, "required") {
		if properties[name.(string)] == nil {
			properties[name.(string)] = object{}
		}
	}
	d.own["properties"] = properties
	return d.own
}

// eitherOf returns a schema that takes what any of the given ones does.
func eitherOf(options []any) object {
	if options = unique(options); len(options) == 1 {
		return as[object](options[0])
	}
	return object{"anyOf": options}
}
