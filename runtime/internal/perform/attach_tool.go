package perform

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
)

// attachedByTool is what a tool shows the model that has called it. The call has been made, so an
// attachment that cannot be sent does not fail it: the model is told why instead.
type attachedByTool struct {
	mu   sync.Mutex
	list []model.Attachment
	used tally
}

// collector returns the call's Attach, which is nil if no model would see it.
func (t *attachedByTool) collector(call *planexec.Call) func(model.Attachment) {
	if call.Origin != planexec.FromModel {
		return nil
	}
	return func(given model.Attachment) {
		a, err := given.Load(func(path string) string { return path })
		t.mu.Lock()
		defer t.mu.Unlock()
		if err == nil {
			err = t.used.add(a)
		}
		if err != nil {
			a = model.Attachment{Name: cmp.Or(a.Name, a.Path, "attachment"), LeftOut: err.Error()}
		}
		t.list = append(t.list, a)
	}
}

func (t *attachedByTool) all() []model.Attachment {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clip(t.list)
}

// withinLimits returns a conversation's turns with the latest of their attachments for which a request has
// room, and a line of text for each other.
func withinLimits(turns []model.Message, used tally) []model.Message {
	turns = slices.Clone(turns)
	for i, m := range slices.Backward(turns) {
		turns[i].Attachments = nil
		for _, a := range m.Attachments {
			if a.LeftOut == "" && used.add(a) != nil {
				a.LeftOut = "the request has no room for it"
			}
			if a.LeftOut == "" {
				turns[i].Attachments = append(turns[i].Attachments, a)
			} else {
				turns[i].Content += fmt.Sprintf("\n[%q is not shown: %s]", a.Name, a.LeftOut)
			}
		}
	}
	return turns
}
