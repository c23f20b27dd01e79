package mcp

import (
	"maps"

	"github.com/nexus/nexus/runtime/tool"
)

// dialects are those that arguments can be checked against.
var dialects = map[string]bool{
	"http://json-schema.org/draft-07/schema#":      true,
	"https://json-schema.org/draft-07/schema#":     true,
	"https://json-schema.org/draft/2020-12/schema": true,
}

// paramsOf keeps as much of an object's schema as can be used. The server checks the rest.
func paramsOf(v any) *tool.Params {
	schema, ok := v.(map[string]any)
	if !ok || schema["type"] != nil && schema["type"] != "object" {
		return nil
	}
	if dialect, _ := schema["$schema"].(string); !dialects[dialect] {
		schema = maps.Clone(schema)
		delete(schema, "$schema")
	}
	if params, err := tool.FromSchema(schema); err == nil {
		return params
	}
	kept := map[string]any{}
	properties, _ := schema["properties"].(map[string]any)
	for name, property := range properties {
		kept[name] = loosened(property)
	}
	loose := map[string]any{"type": "object", "properties": kept}
	if required, ok := schema["required"].([]any); ok {
		loose["required"] = required
	}
	params, _ := tool.FromSchema(loose) // Failing that, any arguments pass.
	return params
}

// loosened returns a property's schema if it can stand alone, or else what says most about it.
func loosened(property any) map[string]any {
	whole, _ := property.(map[string]any)
	if whole != nil && usable(whole) {
		return whole
	}
	kept := map[string]any{}
	for _, keyword := range []string{"type", "description", "enum"} {
		if v := whole[keyword]; v != nil && usable(map[string]any{keyword: v}) {
			kept[keyword] = v
		}
	}
	return kept
}

func usable(property map[string]any) bool {
	_, err := tool.FromSchema(map[string]any{"properties": map[string]any{"it": property}})
	return err == nil
}
