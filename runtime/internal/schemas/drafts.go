package schemas

import (
	"maps"
	"slices"
	"strings"
)

// IsOldDraft reports whether a $schema names draft 7, or one before it.
func IsOldDraft(dialect string) bool { return strings.Contains(dialect, "/draft-0") }

// upgraded returns a copy of a schema's own keywords, as draft 2020-12 would say them.
func upgraded(given object, oldDraft bool) object {
	schema := object{}
	maps.Copy(schema, given)
	if oldDraft && schema["$ref"] != nil {
		maps.DeleteFunc(schema, func(keyword string, _ any) bool { return keyword != "$ref" && !annotates(keyword) })
	}
	if tuple, ok := schema["items"].([]any); ok {
		delete(schema, "items")
		if schema["prefixItems"] = tuple; schema["additionalItems"] != nil {
			schema["items"] = schema["additionalItems"]
		}
	}
	upgradeBound(schema, "minimum", "exclusiveMinimum")
	upgradeBound(schema, "maximum", "exclusiveMaximum")
	upgradeDependencies(schema)
	if schema["nullable"] == true { // OpenAPI's word.
		if types := Types(schema); types != nil {
			schema["type"] = TypeKeyword(append(types, "null"))
		}
		if options, ok := schema["enum"].([]any); ok && !slices.Contains(options, nil) {
			schema["enum"] = append(slices.Clip(options), nil)
		}
	}
	for _, keyword := range []string{"additionalItems", "dependencies", "definitions", "$defs"} {
		delete(schema, keyword)
	}
	return schema
}

func upgradeBound(schema object, bound, exclusive string) {
	if flag, ok := schema[exclusive].(bool); ok {
		if delete(schema, exclusive); flag && schema[bound] != nil {
			schema[exclusive] = schema[bound]
			delete(schema, bound)
		}
	}
}

func upgradeDependencies(schema object) {
	dependencies, _ := schema["dependencies"].(object)
	required, schemas := object{}, object{}
	for name, dependency := range dependencies {
		if _, isList := dependency.([]any); isList {
			required[name] = dependency
		} else {
			schemas[name] = dependency
		}
	}
	if len(required) > 0 {
		schema["dependentRequired"] = required
	}
	if len(schemas) > 0 {
		schema["dependentSchemas"] = schemas
	}
}
