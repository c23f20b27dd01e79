package plan_test

import (
	"testing"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

func TestTheNameGivesTheKindOnlyWhereNoneIsGiven(t *testing.T) {
	for _, c := range []struct {
		name        string
		given, want plan.ToolKind
	}{
		{"fs.read", plan.SharedTool, plan.SharedTool},
		{"step:a", plan.SharedTool, plan.StepFunction},
		{"undo:a", plan.SharedTool, plan.StepUndo},
		{"undo:tool:a", plan.SharedTool, plan.ToolUndo},
		{"aws:upload", plan.SharedTool, plan.PrivateTool},
		{"upload", plan.PrivateTool, plan.PrivateTool},
		{"undo:tool:a", plan.StepUndo, plan.StepUndo},
	} {
		if got := (&plan.Action{Tool: c.name, ToolKind: c.given}).KindOfTool(); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
		if got := (&tool.Tool{Name: c.name, Kind: c.given}).Private(); got != (c.want != plan.SharedTool) {
			t.Errorf("%+v: private is %v", c, got)
		}
	}
}
