package mcpserver

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/nexus/nexus/runtime/value"
)

func TestFitKeepsWhatMatters(t *testing.T) {
	var steps []any
	outputs := map[string]any{}
	for i := range 2000 {
		steps = append(steps, map[string]any{"id": fmt.Sprint("s", i)})
		outputs[fmt.Sprint("s", i)] = []any{strings.Repeat("é", 99)}
	}
	steps = append(steps, map[string]any{"id": "last", "error": "first " + strings.Repeat("é", 50000) + " cause"})
	data := map[string]any{"run": "r", "status": "failed", "steps": steps, "outputs": outputs}
	whole := value.Text(data)

	less, cut := fit(data, largestData)
	text := value.Text(less)
	if !cut || len(text) > largestData || !utf8.ValidString(text) {
		t.Errorf("cut is %v, and %d bytes are left", cut, len(text))
	}
	for _, part := range []string{`"status":"failed"`, `{"id":"s0"}`, `"first é`, `é cause","id":"last"`} {
		if !strings.Contains(text, part) {
			t.Errorf("%s has been lost", part)
		}
	}
	if value.Text(data) != whole {
		t.Error("the data has been changed")
	}
}
