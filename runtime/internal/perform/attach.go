package perform

import (
	"slices"
	"sync"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
)

// attachedByTool is what a tool shows the model that has called it.
type attachedByTool struct {
	mu   sync.Mutex
	list []model.Attachment
}

// collector returns the call's Attach, which is nil if no model would see it.
func (t *attachedByTool) collector(call *planexec.Call) func(model.Attachment) {
	if call.Origin != planexec.FromModel {
		return nil
	}
	return func(a model.Attachment) {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.list = append(t.list, a)
	}
}

func (t *attachedByTool) all() []model.Attachment {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clip(t.list)
}
