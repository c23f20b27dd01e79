package command

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/value"
)

func TestARecordIsBoundedAndSparesIDs(t *testing.T) {
	long := strings.Repeat("x", 1<<20)
	for _, count := range []int{1, 8, 5000} {
		var steps []any
		for i := range count {
			output := map[string]any{"a": long, "id": fmt.Sprint("id", i+1), "z": slices.Repeat([]any{1.0}, 1000)}
			steps = append(steps, map[string]any{"output": output})
		}
		text := value.Text(fitted(steps))
		if len(text) > longestRecord || !strings.Contains(text, `"id1"`) || !strings.Contains(text, fmt.Sprintf(`"id%d"`, count)) {
			t.Errorf("%d steps give %d bytes: %s", count, len(text), text)
		}
	}
}

func TestTheHistoryKeepsOnlyTheLatestRecords(t *testing.T) {
	var h history
	for range 10 {
		h.add("message", "answer", strings.Repeat("x", longestRecord))
	}
	for i, m := range h.messages() {
		if want := i%2 == 1 && i > 12; want != (m.Did != nil) {
			t.Errorf("message %d: has a record: %v", i+1, !want)
		}
	}
}
