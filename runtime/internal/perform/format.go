package perform

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/value"
)

// inOrder returns a reply's schema for a provider, with its properties in the order of its propertyOrdering.
// A server's grammar makes the model write them in the order in which they are sent, and a map would be sorted.
func inOrder(schema map[string]any) map[string]any {
	first, ordered := schema["propertyOrdering"].([]any)
	properties, _ := schema["properties"].(map[string]any)
	if !ordered || properties == nil {
		return schema
	}
	var members []string
	left := maps.Clone(properties)
	for _, entry := range slices.Concat(first, value.Strings(slices.Sorted(maps.Keys(properties)))) {
		name, _ := entry.(string)
		if property, due := left[name]; due {
			member := value.Text(map[string]any{name: property})
			members = append(members, member[1:len(member)-1])
			delete(left, name)
		}
	}
	sent := maps.Clone(schema)
	delete(sent, "propertyOrdering") // Not every provider knows it.
	sent["properties"] = json.RawMessage("{" + strings.Join(members, ",") + "}")
	return sent
}
