package lint

import (
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/registry"
)

// IgnoredLimits points out a min or a max in a `returns` that is read as a JSON Schema, where they mean nothing.
func IgnoredLimits(g *runtime.Generation) (warnings []registry.Problem) {
	for _, step := range knownSteps(g) {
		if step.Model != nil && hasMinOrMax(step.Model.Returns) {
			warnings = append(warnings, warnAt(step.Source, "step %q: its `returns` is read as a JSON Schema, which ignores `min` and `max`; "+
				`use keywords such as "minimum", or write a field that is named type as type = { type = "string" }`, step.ID))
		}
	}
	return warnings
}

func hasMinOrMax(schema map[string]any) bool {
	_, typed := schema["type"].(string)
	for key, v := range schema {
		if _, number := v.(float64); number && typed && (key == "min" || key == "max") {
			return true
		}
		if inner, ok := v.(map[string]any); ok && key != "default" && key != "const" && hasMinOrMax(inner) {
			return true
		}
	}
	return false
}
