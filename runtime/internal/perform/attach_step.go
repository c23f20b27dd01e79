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
)

// attachToStep puts a step's attachments on the message that gives the model its task.
func (p *Performer) attachToStep(ctx context.Context, op *planexec.Complete, task *model.Message) error {
	given, err := model.AttachmentsFrom(op.Attachments)
	if err != nil {
		return tool.Mark(fmt.Errorf("attachments: %w", err), tool.ErrPermanent)
	}
	// The model's own calls may move or change the files, and each turn sends them again. So they are
	// copied to the run's temporary folder, which spares the journal.
	copied := len(op.Task.Tools) > 0 && slices.ContainsFunc(given, func(a model.Attachment) bool { return a.Path != "" })
	if copied && len(op.Turns) > 0 {
		if task.Attachments = readCopy(ctx, op); task.Attachments != nil {
			return nil
		}
	}
	if task.Attachments, err = p.loadAll(ctx, given, new(tally)); err == nil && copied {
		if err := writeCopy(ctx, op, task.Attachments); err != nil {
			p.Log(ctx, "warn", fmt.Sprintf("cannot keep a copy of the attachments, so each turn reads them anew: %v", err))
		}
	}
	return err
}

func copyName(op *planexec.Complete) string {
	return fmt.Sprintf("attachments-%x", sha256.Sum256(fmt.Append(nil, op.Step, 0, op.Item)))
}

func writeCopy(ctx context.Context, op *planexec.Complete, attachments []model.Attachment) error {
	dir, err := TempDir(ctx)
	if dir == "" || err != nil {
		return err
	}
	data, err := json.Marshal(attachments)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, copyName(op)), data, 0o600)
}

// readCopy returns nil if there is no whole copy, as on another of Temporal's workers.
func readCopy(ctx context.Context, op *planexec.Complete) (attachments []model.Attachment) {
	dir := scopeOf(ctx).run.TempDir
	if dir == "" {
		return nil
	}
	data, err := os.ReadFile(filepath.Join(dir, copyName(op)))
	if err != nil || json.Unmarshal(data, &attachments) != nil {
		return nil
	}
	return attachments
}
