package local

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

// HandOver implements [driver.Shared].
func (l *Driver) HandOver(ctx context.Context, name string, d driver.Directions, b *bus.Bus) (_ *plan.Result, taken bool, err error) {
	j, err := l.Journal()
	if err != nil {
		return nil, false, err
	}
	record, err := j.Find(name)
	if err != nil {
		return nil, false, err
	}
	parts, err := j.Parts(record)
	if err != nil {
		return nil, false, err
	}
	h, err := l.handOver(ctx, record.ID, d, b)
	if errors.Is(err, driver.ErrRefused) && d.OnlyCarriesOn() && !d.AcceptEnv && l.goesOnByItself(record, parts) {
		h, err = journal.Handover{Run: record.ID, Directions: d, Outcome: journal.Applied, Part: parts}, nil
	}
	switch {
	case err != nil:
		return nil, false, err
	case h.Outcome == journal.Applied:
		result, err := l.follow(ctx, h, b)
		return result, true, err
	case h.Outcome == "" && h.ID != 0:
		driver.Warn(b, record.ID, "the server has stopped before taking the run up, so this command carries it on")
	}
	return nil, h.Outcome != "", nil
}

// goesOnByItself reports whether a server's run that has waits is being driven, or has been since it had
// so many parts. A server may wake it at any moment, so a resume that comes second follows it all the same.
func (l *Driver) goesOnByItself(before journal.Row, parts int64) bool {
	if served, _ := l.served(before); !served || !before.Resumable { // After any error, the refusal stands.
		return false
	}
	now, err := l.journal.Find(before.ID)
	if err != nil {
		return false
	}
	if grown, _ := l.journal.Parts(now); !now.Live && grown <= parts {
		return false
	}
	result, _, err := l.current(before.ID)
	return err == nil && slices.ContainsFunc(result.Steps, func(s plan.StepResult) bool {
		return s.Step != nil && planexec.MayWait(s.Step)
	})
}

// handOver gives directions to the run's live owner, or else to a live server if the run is a
// server's. If there is neither, what it returns has no outcome, and no server will act on it.
func (l *Driver) handOver(ctx context.Context, id string, d driver.Directions, b *bus.Bus) (h journal.Handover, err error) {
	for h.Outcome == "" {
		record, err := l.journal.Find(id)
		if err == nil && !d.Rollback {
			err = driver.RefuseIfOver(record.Record)
		}
		if err != nil {
			return h, err
		}
		if record.Live {
			if delivered, err := l.forward(ctx, record, d); delivered || err != nil {
				return journal.Handover{Outcome: journal.Forwarded}, err
			}
			continue // Its owner has let go of it meanwhile.
		}
		if served, err := l.served(record); !served || err != nil {
			return h, err
		}
		var secrets *secret.Set
		if d, secrets, err = l.pinned(id, d); err != nil {
			return h, err
		}
		if h.ID, err = l.journal.HandOver(record, d, secrets); err != nil {
			return h, err
		}
		if h, err = l.awaitOutcome(ctx, record, h.ID, b); err != nil {
			return h, err
		}
	}
	_ = l.journal.RemoveHandover(h.ID) // If not, it goes when the run is pruned.
	switch h.Outcome {
	case journal.Refused:
		return h, tool.Mark(errors.New(h.Message), driver.ErrRefused)
	case journal.Failed:
		return h, errors.New(h.Message)
	}
	return h, nil
}

// served reports whether the run is a server's, and a server of its script is live.
func (l *Driver) served(record journal.Row) (bool, error) {
	if !record.Served {
		return false, nil
	}
	return l.journal.HasServer(record.Server())
}

// pinned returns directions that name the question which they answer now, so that they answer no
// later one, however long they wait. It also returns the secrets to keep out of them.
func (l *Driver) pinned(id string, d driver.Directions) (driver.Directions, *secret.Set, error) {
	result, secrets, err := l.current(id)
	if err != nil {
		return d, nil, err
	}
	d.Reason = secrets.Text(d.Reason)
	resumed, err := d.Resumed(secret.Mask(secrets, result))
	if err != nil {
		return d, nil, driver.Refuse(id, secrets.Error(err))
	}
	if resumed.Answer != nil {
		d.Request = resumed.Answer.Request
	}
	return d, secrets, nil
}

// awaitOutcome waits until a handover has an outcome. It withdraws one that no server has taken
// once the servers are gone or the run has moved on, and then returns it with none.
func (l *Driver) awaitOutcome(ctx context.Context, record journal.Row, id int64, b *bus.Bus) (journal.Handover, error) {
	deadline, warned := time.Now().Add(patience), false
	for pause := shortestPause; ; pause = longer(pause) {
		h, err := l.journal.Handover(id)
		if err != nil || h.Outcome != "" {
			return h, err
		}
		if h.Taken {
			deadline = time.Now().Add(patience) // If that server dies, another has as long.
		} else if withdrawn, err := l.withdrawIfStale(record, h); withdrawn || err != nil {
			return h, err
		}
		if h.Delayed && !warned {
			warned = true
			driver.Warn(b, record.ID, "the server's active runs are at their limit; the decision is recorded, and it carries the run on when there is room")
		}
		if !h.Delayed && time.Now().After(deadline) {
			return h, fmt.Errorf("the server of run %s does not respond; the decision is recorded, and a server will find it when one does", record.ID)
		}
		if !sleep(ctx, pause) {
			return h, stoppedFollowing(ctx, record.ID)
		}
	}
}

func (l *Driver) withdrawIfStale(record journal.Row, h journal.Handover) (withdrawn bool, err error) {
	served, err := l.served(record)
	if err != nil {
		return false, err
	}
	parts, err := l.journal.Parts(record)
	if err != nil || served && parts == h.Part {
		return false, err
	}
	return l.journal.WithdrawHandover(h.ID)
}

func stoppedFollowing(ctx context.Context, run string) error {
	return tool.Mark(fmt.Errorf("stopped following run %s, which stays with the server; what has been decided is recorded", run), context.Cause(ctx))
}
