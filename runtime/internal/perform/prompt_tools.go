package perform

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/value"
)

// describeTools lists tools in the system message. It has a line for each field, which takes fewer tokens than a
// JSON Schema, and leaves no keyword for a small model to take for a field.
func describeTools(messages []model.Message, tools []model.Tool) []model.Message {
	lines := []string{"The tools:"}
	for _, t := range tools {
		line := fmt.Sprintf("- %q", t.Name)
		if t.ReadOnly {
			line += " (changes nothing)"
		}
		lines = append(lines, line+described(t.Description))
		lines = slices.Concat(lines, describeFields("input", t.Params), describeFields("returns", t.Returns))
	}
	return withSystem(messages, strings.Join(lines, "\n"))
}

func described(description any) string {
	text, _ := description.(string)
	return strings.TrimSuffix(": "+strings.Join(strings.Fields(text), " "), ": ")
}

// describeFields loses nothing of a schema: what it has no words for stays JSON.
func describeFields(label string, schema map[string]any) (lines []string) {
	fields, _ := schema["properties"].(map[string]any)
	required, _ := schema["required"].([]any)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		field, _ := fields[name].(map[string]any)
		about := describeType(without(field, "description"))
		if !slices.Contains(required, any(name)) {
			about += ", optional"
		}
		lines = append(lines, fmt.Sprintf("  %s %q (%s)%s", label, name, about, described(field["description"])))
	}
	rest := without(schema, "properties", "required", "$schema", "title")
	maps.DeleteFunc(rest, func(keyword string, v any) bool {
		return keyword == "type" && v == "object" || keyword == "additionalProperties" && v == false
	})
	if len(rest) > 0 {
		lines = append(lines, fmt.Sprintf("  %s, as JSON Schema: %s", label, value.Text(rest)))
	}
	return lines
}

func describeType(schema map[string]any) string {
	kind, named := schema["type"].(string)
	if items, ok := schema["items"].(map[string]any); ok && kind == "array" {
		kind, schema = "list of "+describeType(items), without(schema, "items")
	}
	if !named {
		kind = "any"
	} else {
		schema = without(schema, "type")
	}
	if len(schema) > 0 {
		kind += " " + value.Text(schema)
	}
	return kind
}

func without(schema map[string]any, keywords ...string) map[string]any {
	rest := maps.Clone(schema)
	for _, keyword := range keywords {
		delete(rest, keyword)
	}
	return rest
}
