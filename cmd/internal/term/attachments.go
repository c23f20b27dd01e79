package term

import (
	"fmt"
	"strings"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// attachments writes those of a model step, with sizes in the place of bytes.
func attachments(v any) string {
	if list, ok := value.List(v); ok || v == nil {
		return join(list, ", ", attachments)
	}
	table, ok := v.(map[string]any)
	if !ok {
		if text, _ := v.(string); strings.ContainsAny(text, "\x00\r\n") {
			return fmt.Sprintf("%d bytes", len(text))
		}
		return word(v)
	}
	var source string
	for field, unit := range map[string]string{"bytes": "bytes", "base64": "characters of base64"} {
		switch content := table[field].(type) {
		case string:
			source = fmt.Sprintf("%d %s", len(content), unit)
		case plan.Binding:
			source = literal(content)
		}
	}
	if source == "" {
		source = word(table["path"])
	}
	if name := table["name"]; name != nil {
		return word(name) + " (" + source + ")"
	}
	return source
}
