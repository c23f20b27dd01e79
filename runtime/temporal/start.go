package temporal

import (
	"context"
	"crypto/rand"
	"errors"
	"path/filepath"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/client"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// submission is a run that is about to be started.
type submission struct {
	ID  string  `json:"id"`
	Run carried `json:"run"`
}

func prepare(ctx context.Context, p *driver.Program, intent plan.Intent) (s submission, err error) {
	sources, err := p.Sources()
	if err != nil {
		return s, err
	}
	s.ID = perform.NewID()
	now := time.Now()
	s.Run = carried{Depth: perform.Depth(ctx), Nonce: placeholders(rand.Text()), Sources: sources.JSON, Listing: listing{
		Script: value.Printable(p.Script), Goal: clip(value.Printable(p.Secrets.Text(intent.Goal)), 2000),
		Started: now.UnixMicro(), Status: plan.Running, Resumable: true, Queued: true,
	}}
	s.Run.Started, err = codec.New(p.Secrets, nil).Encode(planexec.Input{At: now, Fact: &planexec.Started{Run: s.ID, Rules: planexec.Latest, Intent: intent, Settings: p.Settings, Queued: true}})
	if size := sizeOf(s); err == nil && size > maxPayload {
		err = tool.Mark(errors.New(tooLarge("the script's files and the run's inputs", size)), driver.ErrInput)
	}
	return s, err
}

// launch starts a run's workflow, unless that has been done.
func (c *cluster) launch(s submission) error {
	err := c.request(func(ctx context.Context) error {
		_, err := c.client.ExecuteWorkflow(ctx, client.StartWorkflowOptions{
			ID: s.ID, TaskQueue: c.TaskQueue, WorkflowIDReusePolicy: enums.WORKFLOW_ID_REUSE_POLICY_REJECT_DUPLICATE,
			Memo: map[string]any{memoKey: s.Run.Listing}, StaticSummary: clip(filepath.Base(s.Run.Listing.Script)+" "+s.Run.Listing.Goal, 150),
		}, runWorkflow, s.Run)
		return err
	})
	if alreadyStarted(err) {
		return nil
	}
	return err
}

func (c *cluster) Start(ctx context.Context, p *driver.Program, intent plan.Intent) (driver.Run, error) {
	s, err := prepare(ctx, p, intent)
	if err != nil {
		return nil, err
	}
	if t, onWorker := ctx.Value(taskKey{}).(*task); onWorker && perform.Awaited(ctx) {
		if err := t.adopt(s.ID); err != nil {
			return nil, err
		}
	}
	s.Run.Detached = c.detaches(ctx)
	record := s.Run.Listing.record()
	record.ID = s.ID
	return c.attend(ctx, record, p, func() (int, error) { return 0, c.launch(s) })
}
