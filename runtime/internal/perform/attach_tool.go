package perform

import (
	"cmp"
	"context"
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
	// A sub-agent that a function has called makes its calls as that function's.
	if byModel := call.Origin == planexec.FromModel || call.Origin == planexec.FromFunction && call.ByModel; !byModel {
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

func isLeftOut(a model.Attachment) bool { return a.LeftOut != "" }

// editAttachments gives a result that has attachments those that its gates have left.
func (p *Performer) editAttachments(ctx context.Context, returned *planexec.Returned, edited any) error {
	if returned.Attachments == nil {
		return nil
	}
	kept, err := model.AttachmentsFrom(edited)
	if err == nil {
		kept, err = p.loadAll(ctx, kept, new(tally))
	}
	for _, a := range returned.Attachments {
		if isLeftOut(a) { // The gates have not been shown it.
			kept = append(kept, a)
		}
	}
	returned.Attachments = kept
	return err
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
