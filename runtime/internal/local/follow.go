package local

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// shortestPause is the first between looks at what a server does. They grow while it does nothing.
const shortestPause = 5 * time.Millisecond

func longer(pause time.Duration) time.Duration { return min(pause*3/2, pollInterval) }

// follower watches a run that a server drives, and performs nothing of it.
type follower struct {
	driver.Relay
	local    *Driver
	advance  func(replay.Visit) error
	warning  string    // The one that the server gave when it took the run up, if any.
	yesBy    string    // It holds for the turns that later answers begin, too.
	read     int       // How many of the run's inputs it has seen.
	from     int       // The first to show.
	lastLive time.Time // When something last drove the run, or it was at rest.
}

// follow shows a bus the run from where a handover was applied, until it has ended, can only wait
// for somebody else, or has lost its server. Unless the engine detaches, it follows through sleeps,
// polls and signals.
func (l *Driver) follow(ctx context.Context, h journal.Handover, b *bus.Bus) (*plan.Result, error) {
	record, err := l.journal.Find(h.Run)
	if err != nil {
		return nil, err
	}
	f := &follower{local: l, warning: h.Message, yesBy: h.Directions.YesBy, lastLive: time.Now()}
	f.Relay = driver.Relay{Run: h.Run, Bus: b, Machine: new(planexec.Machine), Secrets: new(secret.Set), Deliver: f.deliver}
	f.advance = l.journal.Follow(record, replay.Masking(f.Machine, f.Secrets))
	if f.from, err = l.journal.InputsIn(record, h.Part); err != nil {
		return nil, err
	}
	if f.warning != "" {
		f.Warn(f.warning)
	}
	ctx, stopAsking := context.WithCancel(perform.WithRun(ctx, &perform.Run{ID: h.Run}))
	defer stopAsking()
	for pause := shortestPause; ; pause = longer(pause) {
		read := f.read
		if result, err := f.look(ctx); result != nil || err != nil {
			return result, err
		}
		if f.read > read {
			pause = shortestPause
			f.WithdrawClosed()
		}
		if !sleep(ctx, pause) {
			return nil, stoppedFollowing(ctx, f.Run)
		}
	}
}

// look shows what is new, and returns the result if there is no more to wait for.
func (f *follower) look(ctx context.Context) (*plan.Result, error) {
	// These are read before the inputs, which then hold all that an answer or a past owner has added.
	asking := f.Asking()
	record, err := f.local.journal.Find(f.Run)
	if err != nil {
		return nil, err
	}
	read := f.read
	err = f.advance(func(in planexec.Input, effects []planexec.Effect) {
		if f.read++; f.read <= f.from {
			f.Skip(in, effects)
		} else {
			f.Tell(ctx, in, effects)
		}
	})
	sitsThrough := f.TurnEnd != nil && !f.local.host.Detach && driver.WaitsForMore(f.TurnEnd.Payload.(*plan.Result))
	switch {
	case err != nil || ctx.Err() != nil:
		return nil, err
	case f.TurnEnd != nil && !sitsThrough && !asking && !f.Asking():
		return f.finish(ctx, f.TurnEnd, record), nil
	case f.TurnEnd != nil && !sitsThrough || record.Live || f.read > read:
		f.lastLive = time.Now()
		return nil, nil
	}
	if record.Asleep {
		f.lastLive = time.Now()
	}
	if served, err := f.local.served(record); err != nil || served && time.Since(f.lastLive) < patience {
		return nil, err // Another server may take it over.
	}
	const why = "the server has stopped"
	f.Warn(why + "; a server carries the run on when it next starts, or has room")
	result := secret.Mask(f.Secrets, f.Machine.Abandoned())
	fields := map[string]any{"status": string(result.Status), "error": why}
	return f.finish(ctx, &bus.Event{Name: bus.TurnEnd, Time: time.Now(), Run: f.Run, Fields: fields, Payload: result}, record), nil
}

func (f *follower) finish(ctx context.Context, turnEnd *bus.Event, record journal.Row) *plan.Result {
	result := driver.Place(turnEnd.Payload.(*plan.Result), record.Record)
	f.Bus.Publish(ctx, turnEnd)
	return result
}

// deliver passes on the answer to a later question. If the server has gone, the answer waits for
// the next one: what a server has begun is not finished in this process.
func (f *follower) deliver(ctx context.Context, d driver.Directions) error {
	d.YesBy = f.yesBy
	h, err := f.local.handOver(ctx, f.Run, d, f.Bus)
	if errors.Is(err, driver.ErrRefused) && f.stillOpen(d.Request) {
		f.Warn("the answer has been refused: " + err.Error())
	} else if h.Outcome == journal.Applied && h.Message != "" && h.Message != f.warning {
		f.Warn(h.Message)
	}
	if err != nil || h.Outcome != "" {
		return err
	}
	record, err := f.local.journal.Find(f.Run)
	if err == nil {
		_, err = f.local.journal.HandOver(record, d, f.Secrets)
	}
	if err == nil {
		f.Warn("the server has stopped; the answer is recorded, and a server carries the run on when it next starts")
	}
	return err
}

func (f *follower) stillOpen(request string) bool {
	result, _, err := f.local.current(f.Run)
	return err == nil && slices.ContainsFunc(result.Waiting, func(w plan.Wait) bool { return w.ID == request })
}
