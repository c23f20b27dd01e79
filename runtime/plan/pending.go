package plan

import (
	"github.com/nexus/nexus/runtime/value"
)

// PendingDecision is a decision that is recorded for a server, and has not been applied yet.
type PendingDecision struct {
	Action  string `json:"action,omitzero" mask:"-"`  // "approve", "reject", "reply", "cancel", "rollback" or "resume".
	Request string `json:"request,omitzero" mask:"-"` // The question that it answers, if any.
	Reason  string `json:"reason,omitzero"`
	By      string `json:"by,omitzero"`
}

// String names the decision, as in "alice's decision to cancel".
func (p PendingDecision) String() string {
	text := "a decision to " + p.Action
	if p.By != "" {
		text = p.By + "'s decision to " + p.Action
	}
	if p.Request != "" {
		text += " " + p.Request
	}
	return text
}

func (p PendingDecision) data() any {
	return value.Fields(map[string]any{"action": p.Action, "id": p.Request, "reason": value.Printable(p.Reason), "by": value.Printable(p.By)})
}
