package temporal

import (
	"context"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"
	"go.temporal.io/api/serviceerror"
	"go.temporal.io/sdk/client"
	sdk "go.temporal.io/sdk/temporal"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

func (c *cluster) Resume(ctx context.Context, name string, d driver.Directions) (driver.Run, error) {
	record, err := c.Find(name)
	if err != nil {
		return nil, err
	}
	return c.attend(ctx, record, nil, nil, func() (int, error) { return c.direct(ctx, record, d, c.detaches(ctx)) })
}

// direct gives a run directions, and returns how many of its inputs came before them.
func (c *cluster) direct(ctx context.Context, record driver.Record, d driver.Directions, detach bool) (from int, err error) {
	refuse := driver.RefuseIfOver
	if d.Rollback {
		refuse = driver.RefuseIfLost
	}
	if err := refuse(record); err != nil {
		return 0, err
	}
	var secrets secret.Set // The run's, as far as this process has them, to keep out of the directions.
	var m planexec.Machine
	r := &reader{cluster: c, id: record.ID, player: replay.Masking(&m, &secrets)}
	if err := r.advance(func(planexec.Input, []planexec.Effect, entry) {}); err != nil {
		return 0, err
	}
	d.Reason = secrets.Text(d.Reason)
	if going := !m.Resting() && !onlyWaits(&m); going && !d.Answers() && !d.Cancel && !d.Rollback && !d.Reload && d.Retry == nil && d.Skip == nil {
		return r.read - 1, nil // There is nothing to carry on, but it can be watched again.
	}
	o := order{Detach: detach}
	if d.Reload {
		if o.Sources, err = c.reread(ctx, record); err != nil {
			return 0, driver.Refuse(record.ID, err)
		}
	}
	if _, err := factsOf(&m, d); err != nil {
		return 0, driver.Refuse(record.ID, err)
	}
	// A signal is kept even if there is no worker, but cannot be refused for the sake of pinned variables.
	if d.Cancel && (!r.last.Pinned || !m.Resting() && !d.AcceptEnv) {
		if err = c.cancel(record.ID, d.By, d.Reason, d.PeopleOnly); err == nil && !r.unanswered.IsZero() {
			c.warn(record.ID, "the cancel is recorded, and a worker will carry it out even if this command is stopped")
		}
		return r.read, err
	}
	if !r.unanswered.IsZero() {
		c.warnOfNoWorker(record.ID)
	}
	from, err = c.update(ctx, record.ID, d, o, &secrets)
	for d.Rollback && errors.Is(err, errJustEnded) {
		if err = c.reopen(ctx, record.ID); errors.Is(err, errUnreachable) {
			return 0, driver.Refuse(record.ID, err)
		} else if err == nil {
			from, err = c.update(ctx, record.ID, d, o, &secrets)
		}
	}
	if err == nil && driver.WantsWarnings(ctx) {
		r.passWarnings(ctx, from)
	}
	return from, err
}

// cancel says who asks in a signal of its own, since older workers take only a reason with the cancel.
func (c *cluster) cancel(id, by, reason string, peopleOnly bool) error {
	return c.request(func(ctx context.Context) error {
		if peopleOnly {
			if err := c.client.SignalWorkflow(ctx, id, "", peopleOnlySignal, nil); err != nil {
				return err
			}
		}
		if err := c.client.SignalWorkflow(ctx, id, "", cancellerSignal, value.Printable(by)); err != nil {
			return err
		}
		return c.client.SignalWorkflow(ctx, id, "", cancelSignal, value.Printable(reason))
	})
}

var errJustEnded = errors.New("it has just ended")

// update waits for a worker to have the directions taken or refused.
func (c *cluster) update(ctx context.Context, id string, d driver.Directions, o order, secrets *secret.Set) (from int, err error) {
	if o.Directions, err = codec.New(secrets, nil).Marshal(d, lean); err != nil {
		return 0, err
	}
	handle, err := c.client.UpdateWorkflow(ctx, client.UpdateWorkflowOptions{
		WorkflowID: id, UpdateName: directUpdate, Args: []any{o}, WaitForStage: client.WorkflowUpdateStageCompleted,
	})
	if err == nil {
		err = handle.Get(ctx, &from)
	}
	switch failure, ok := errors.AsType[*sdk.ApplicationError](err); {
	case ok && failure.Type() == refused:
		return 0, driver.Refuse(id, errors.New(failure.Message()))
	case ok && failure.Type() == refusedInput:
		return 0, driver.Refuse(id, tool.Mark(errors.New(failure.Message()), driver.ErrInput))
	case ok && failure.Type() == refusedPerson:
		return 0, driver.Refuse(id, tool.Mark(errors.New(failure.Message()), driver.ErrForbidden))
	case is[*serviceerror.WorkflowNotReady](err):
		return 0, fmt.Errorf("the workers cannot carry run %s on, as when they are of another version; their logs say why: %w", id, c.explain(err))
	case notFound(err):
		return 0, driver.Refuse(id, errJustEnded)
	case err != nil && ctx.Err() != nil:
		return 0, context.Cause(ctx)
	}
	return from, c.explain(err)
}

// Origin implements [driver.Driver].
func (c *cluster) Origin(record driver.Record) (origin driver.Origin, err error) {
	w, err := c.replayHistory(record.ID)
	if err == nil {
		err = codec.New(nil, codec.Masked).Unmarshal(w.Sources, &origin)
	}
	return origin, err
}

// reread loads today's files here, where they are, for the workers to go on with.
func (c *cluster) reread(ctx context.Context, record driver.Record) (jsontext.Value, error) {
	origin, err := c.Origin(record)
	if err != nil {
		return nil, err
	}
	move := driver.Move{From: origin.Project.Root, To: c.host.Served.Root(origin.Project.Name)}
	p, release, err := c.host.Restore(ctx, move.Origin(origin), true)
	if err != nil {
		return nil, err
	}
	defer release()
	sources, err := p.Sources()
	if err == nil && len(sources.JSON) > maxPayload {
		err = errors.New(tooLarge("the script's files", len(sources.JSON)))
	}
	return sources.JSON, err
}
