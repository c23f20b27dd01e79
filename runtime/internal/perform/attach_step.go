package perform

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// attachToStep puts a step's attachments on the message that gives the model its task.
func (p *Performer) attachToStep(ctx context.Context, op *planexec.Complete, task *model.Message) (err error) {
	task.Attachments, err = p.stepAttachments(ctx, op)
	// No provider takes an image's name, and the instructions may go by it.
	if names := value.ListOf(task.Attachments, func(a model.Attachment) any { return a.Name }); names != nil {
		task.Content += "\n\nIts attachments, in order: " + p.Quote(names, 0)
	}
	return err
}

func (p *Performer) stepAttachments(ctx context.Context, op *planexec.Complete) ([]model.Attachment, error) {
	given, err := model.AttachmentsFrom(op.Attachments)
	if err != nil {
		return nil, tool.Mark(fmt.Errorf("attachments: %w", err), tool.ErrPermanent)
	}
	// The model's own calls may move or change the files, and each turn sends them again. So they are
	// copied to the run's temporary folder, which spares the journal.
	copied := len(op.Task.Tools) > 0 && slices.ContainsFunc(given, func(a model.Attachment) bool { return a.Path != "" })
	if copied && len(op.Turns) > 0 {
		if earlier := readCopy(ctx, op); earlier != nil {
			return earlier, nil
		}
	}
	loaded, err := p.loadAll(ctx, given, new(tally))
	if err == nil && copied {
		if err := writeCopy(ctx, op, loaded); err != nil {
			p.Log(ctx, "warn", fmt.Sprintf("cannot keep a copy of the attachments, so each turn reads them anew: %v", err))
		}
	}
	return loaded, err
}

// attachmentsCopy is a file in the run's temporary folder. A step has one for each item, which its next
// conversation replaces, as in a poll.
type attachmentsCopy struct {
	Key         string // The conversation's. Another of Temporal's workers may still have that of an earlier one.
	Attachments []model.Attachment
}

func copyPath(dir string, op *planexec.Complete) string {
	return filepath.Join(dir, fmt.Sprintf("attachments-%x-%d", sha256.Sum256([]byte(op.Step)), op.Item))
}

func writeCopy(ctx context.Context, op *planexec.Complete, attachments []model.Attachment) error {
	dir, err := TempDir(ctx)
	if dir == "" || err != nil {
		return err
	}
	data, err := json.Marshal(attachmentsCopy{op.Key, attachments})
	if err != nil {
		return err
	}
	return os.WriteFile(copyPath(dir, op), data, 0o600)
}

// readCopy returns nil unless the conversation has a whole copy here.
func readCopy(ctx context.Context, op *planexec.Complete) []model.Attachment {
	dir := scopeOf(ctx).run.TempDir
	if dir == "" {
		return nil
	}
	var kept attachmentsCopy
	data, err := os.ReadFile(copyPath(dir, op))
	if err != nil || json.Unmarshal(data, &kept) != nil || kept.Key != op.Key {
		return nil
	}
	return kept.Attachments
}
