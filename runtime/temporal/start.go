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
	"github.com/nexus/nexus/runtime/internal/tracing"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// submission is a run that is about to be started.
type submission struct {
	ID  string  `json:"id"`
	Run carried `json:"run"`
}

func prepare(ctx context.Context, id string, p *driver.Program, intent plan.Intent, parent *planexec.Parent, by string) (s submission, err error) {
	sources, err := p.Sources()
	if err != nil {
		return s, err
	}
	s.ID = id
	now := time.Now()
	s.Run = carried{Depth: perform.Depth(ctx), Nonce: placeholders(rand.Text()), Sources: sources.JSON, Listing: listing{
		Script: value.Printable(p.Identity()), Path: only(p.Identity() != p.Script, value.Printable(p.Script)),
		Goal:    clip(value.Printable(p.Secrets.Text(intent.Goal)), 2000),
		Started: now.UnixMicro(), Status: plan.Running, Resumable: true, Queued: true, Summarized: true,
	}}
	if parent != nil {
		s.Run.Listing.Parent, s.Run.Listing.Called = parent.Run, parent.Called
	}
	started := &planexec.Started{Run: s.ID, Rules: planexec.Latest, Intent: intent, Settings: p.Settings, Queued: true, Parent: parent, TraceParent: tracing.Parent(ctx), StartedBy: by}
	started.PeopleOnly = perform.PeopleOnly(ctx)
	s.Run.Listing.StartedBy = driver.ListedStarter(started, p.Secrets)
	s.Run.Started, err = codec.New(p.Secrets, nil).Encode(planexec.Input{At: now, Fact: started})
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
			Memo: map[string]any{memoKey: s.Run.Listing}, StaticSummary: s.Run.Listing.summary(),
		}, runWorkflow, s.Run)
		return err
	})
	if alreadyStarted(err) {
		return nil
	}
	return err
}

func (l *listing) summary() string { return clip(filepath.Base(l.Script)+" "+l.Goal, 150) }

// Start attaches to the run if there is one, as when a call is repeated.
func (c *cluster) Start(ctx context.Context, p *driver.Program, intent plan.Intent) (_ driver.Run, err error) {
	id := perform.NewID()
	t, onWorker := ctx.Value(taskKey{}).(*task)
	var caller *task
	var parent *planexec.Parent
	if adopted, _ := perform.NextChild(ctx); adopted != nil && onWorker && t.parent != nil {
		caller, parent = t, driver.CalledBy(*t.parent, adopted)
		if id, err = c.successor(ctx, adopted.Run); err != nil {
			return nil, err
		}
	}
	if err := driver.Identify(c, p, caller == nil); err != nil {
		return nil, err
	}
	s, err := prepare(ctx, id, p, intent, parent, "")
	if err == nil && onWorker && (perform.Awaited(ctx) || caller != nil) {
		err = t.announce(id, perform.Awaited(ctx), caller != nil)
	}
	if err != nil {
		return nil, err
	}
	s.Run.Detached = c.detaches(ctx)
	record := s.Run.Listing.record()
	record.ID = id
	return c.attend(ctx, record, p, caller, func() (int, error) { return 0, c.launch(s) })
}
