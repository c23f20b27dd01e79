package mcp

import "github.com/nexus/nexus/runtime/tool"

// paramsOf keeps as much of an object's schema as can be used. The server checks the rest.
func paramsOf(v any) *tool.Params {
	schema, ok := v.(map[string]any)
	if !ok {
		return nil
	}
	return tool.FromForeignSchema(schema)
}
