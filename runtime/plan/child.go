package plan

import (
	"time"

	"github.com/nexus/nexus/runtime/value"
)

// MaxDepth is how many ancestors a child run may have.
const MaxDepth = 32

// Child is the action of a step that has another run do its work. The step's inputs are that run's context.
// The step's own Timeout bounds each attempt, and no default does.
type Child struct {
	Goal   any    `json:"goal"`            // A string or a binding.
	Script any    `json:"script,omitzero"` // A path or a binding. Nil for the run's own script.
	Dir    string `json:"dir,omitzero"`    // The absolute folder that a relative Script is in.
}

// Bindable returns the parts that may hold bindings: Goal and Script.
func (c *Child) Bindable() []any { return []any{c.Goal, c.Script} }

// RollbackRequest says who has asked for a completed run to be undone.
type RollbackRequest struct {
	By     string    `json:"by,omitzero"`
	Reason string    `json:"reason,omitzero"`
	Time   time.Time `json:"time"`
	Error  string    `json:"error,omitzero"` // Why it did not begin. The run is then completed still.
}

func (r *RollbackRequest) data() any {
	if r == nil {
		return nil
	}
	return value.Fields(map[string]any{"by": value.Printable(r.By), "reason": value.Printable(r.Reason), "time": timeData(r.Time), "error": value.Printable(r.Error)})
}
