package perform

import (
	"encoding/json"
	"testing"
)

func TestAFormatIsSentInItsOrder(t *testing.T) {
	properties := map[string]any{"summary": true, "risk": true, "b": true, "a": true}
	sent, err := json.Marshal(inOrder(map[string]any{"properties": properties, "propertyOrdering": []any{"summary", "absent", "risk"}}))
	if want := `{"properties":{"summary":true,"risk":true,"a":true,"b":true}}`; string(sent) != want {
		t.Errorf("got %s, %v; want %s", sent, err, want)
	}
}
