package term

import (
	"maps"
	"testing"

	"github.com/nexus/nexus/runtime/plan"
)

func TestGivenLeavesOutOnlyATriggersOwnValue(t *testing.T) {
	inputs := map[string]any{"trigger": "hook", "payload": "alert"}
	if got := given(&plan.Result{Inputs: inputs, Trigger: "hook"}); !maps.Equal(got, map[string]any{"payload": "alert"}) {
		t.Errorf("of a trigger's run: %v", got)
	}
	if got := given(&plan.Result{Inputs: inputs}); len(got) != 2 {
		t.Errorf("of a command's run: %v", got)
	}
}
