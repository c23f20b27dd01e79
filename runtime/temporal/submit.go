package temporal

import (
	"cmp"
	"context"
	"time"

	"go.temporal.io/sdk/client"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/plan"
)

func (s *service) Since(series string) (time.Time, error) { return s.marks.Mark(s.script, series) }

func (s *service) Recall(key string) *driver.Declined {
	var first firingMemo
	if open, err := s.memoIfOpen(s.workflowID(firingWorkflow, key), &first); open && err == nil {
		return &driver.Declined{Repeat: true, Run: first.Run, Digest: first.Digest}
	}
	return nil
}

func (s *service) Ahead(trigger string) string {
	var lane laneMemo
	_, _ = s.memoIfOpen(s.workflowID(laneWorkflow, trigger), &lane) // It is only for an event.
	return lane.Head
}

func (s *service) Submit(ctx context.Context, p *driver.Program, intent plan.Intent, f *driver.Firing) (string, error) {
	prepared, err := prepare(ctx, perform.NewID(), p, intent, nil, f.By)
	if err != nil {
		return "", err
	}
	run := entrant{prepared, f.Latest}
	if run.Run.Served, run.Run.Listing.Trigger = true, f.Trigger; f.InTurn || f.Alone {
		run.Run.Lane = s.workflowID(laneWorkflow, f.Trigger)
	}
	err = s.admit(run, f)
	if err == nil {
		err = s.submit(run)
	}
	if err == nil && !f.Due.IsZero() && s.marks != nil {
		_ = s.marks.NoteFired(s.script, s.firedName(f.Trigger), f.Due) // If not, the run itself tells, for as long as it is retained.
	}
	if f.MovesMark(err) {
		err = cmp.Or(s.marks.MoveMark(s.script, f.Mark), err)
	}
	return run.ID, err
}

// submit starts a run, and has it join its lane. It can be repeated.
func (c *cluster) submit(s entrant) error {
	if err := c.launch(s.submission); err != nil || s.Run.Lane == "" {
		return err
	}
	joins := move{Run: s.ID}
	if s.Latest {
		joins.Latest = s.Run.Listing.Started
	}
	return c.move(s, joins)
}

func (c *cluster) move(s entrant, m move) error {
	return c.request(func(ctx context.Context) error {
		_, err := c.client.SignalWithStartWorkflow(ctx, s.Run.Lane, moveSignal, m, client.StartWorkflowOptions{
			TaskQueue: c.TaskQueue, Memo: map[string]any{memoKey: laneMemo{Head: s.ID, Length: 1}}, StaticSummary: s.Run.Listing.Trigger,
		}, laneWorkflow, []string{})
		return err
	})
}

// submitAgain is the activity that finishes what a server may have died in the middle of.
func (c *cluster) submitAgain(_ context.Context, s entrant) error {
	record, err := c.describe(s.ID)
	if notFound(err) || err == nil && record.Queued {
		return c.submit(s)
	}
	return err
}
