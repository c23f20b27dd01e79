package client

import (
	"context"
	"io"
	"time"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/cmd/internal/wire"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// Follower shows a bus a run that a server drives, and asks it the questions that are left open there.
// The run may rest many times, but the bus sees one turn, as it would if this process drove it.
type Follower struct {
	Client   *Client
	Run      string // Its whole id.
	Bus      *bus.Bus
	Printed  io.Writer // It gets what the run's steps print from Lua.
	Detach   bool      // It does not sit through sleeps, polls and signals.
	Answerer *Caller   // Who answers on the bus, or nil if nobody does.

	cursor  string
	shown   map[string]bool // The runs that are in their turns, and the requests, which each resume repeats.
	turnEnd *bus.Event      // The run's latest, if no turn has begun since.
	queued  bool            // It has been said to be.
}

// SkipPast leaves out all that the run has done until now.
func (f *Follower) SkipPast(ctx context.Context) error {
	return f.Client.stream(ctx, f.Run, wire.Now, func(p progress) bool {
		f.cursor = p.id
		return false
	})
}

// Wait returns the result once the run has ended, or can only wait for somebody else. The end of ctx
// ends only the wait, and a later one goes on from there.
func (f *Follower) Wait(ctx context.Context) (*plan.Result, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	news, ended, cursor := make(chan progress), make(chan error, 1), f.cursor
	go func() {
		ended <- f.Client.stream(ctx, f.Run, cursor, func(p progress) bool {
			select {
			case news <- p:
				return !listing.Ended(p.Status)
			case <-ctx.Done():
				return false
			}
		})
	}()
	asked := newQuestions(f)
	for latest := (progress{}); ; {
		idle := false
		select {
		case p := <-news:
			idle = len(p.Events) == 0 && p.Status == plan.Running && p.id == latest.id
			latest, f.cursor = p, p.id
			for _, e := range p.Events {
				f.show(ctx, e.Unwrap())
			}
			asked.update(ctx, p.Open)
		case id := <-asked.passed:
			asked.pass(id)
		case err := <-ended:
			if err != nil {
				return nil, err
			} else if ctx.Err() != nil {
				return nil, context.Cause(ctx)
			}
			return f.Wait(ctx) // It had ended, but somebody has carried it on.
		}
		rests := listing.Ended(latest.Status) || latest.Status == plan.Waiting && (f.Detach || !latest.GoesOn) && asked.allPassed()
		if !rests && !idle {
			continue
		}
		result, err := f.Client.Runs(ctx).lookUp(f.Run)
		switch {
		case err != nil:
			return nil, err
		case rests && result.Status != plan.Running, result.Status == plan.Interrupted: // No event tells of that.
			f.finish(ctx, result)
			return result, nil
		case result.Queued && !f.queued:
			f.queued = true
			f.Warn("run " + f.Run + " is queued until the server has room for it")
		}
	}
}

// Warn shows a message about the run. Any goroutine may call it.
func (f *Follower) Warn(message string) {
	f.Bus.Publish(context.Background(), &bus.Event{Name: bus.Log, Time: time.Now(), Run: f.Run, Fields: map[string]any{"level": "warn", "message": message}})
}

func (f *Follower) show(ctx context.Context, e *bus.Event) {
	own := e.Run == f.Run
	if own && e.Name != bus.Input && e.Name != bus.TurnStart && f.isFirst(e.Run) { // It is joined within a turn.
		f.Bus.Publish(ctx, &bus.Event{Name: bus.TurnStart, Time: e.Time, Run: e.Run, Fields: map[string]any{}})
	}
	switch e.Name {
	case wire.Printed:
		_, _ = io.WriteString(f.Printed, value.Text(e.Fields["text"])) // If stdout fails, so does printing the result.
		return
	case bus.TurnStart:
		if own {
			f.turnEnd = nil
		}
		if !f.isFirst(e.Run) {
			return
		}
	case bus.TurnEnd:
		if own {
			f.turnEnd = e
		}
		if own || e.Fields["status"] == string(plan.Waiting) || !f.shown[e.Run] {
			return
		}
		delete(f.shown, e.Run)
	case bus.PlanApprovalRequest, bus.ToolApprovalRequest, bus.StepAskRequest:
		if !f.isFirst(e.Run + " " + value.Text(e.Fields["id"])) {
			return
		}
	}
	f.Bus.Publish(ctx, e)
}

func (f *Follower) isFirst(key string) bool {
	if f.shown == nil {
		f.shown = map[string]bool{}
	}
	first := !f.shown[key]
	f.shown[key] = true
	return first
}

func (f *Follower) finish(ctx context.Context, result *plan.Result) {
	end := &bus.Event{Name: bus.TurnEnd, Time: time.Now(), Run: f.Run}
	if f.turnEnd != nil && f.turnEnd.Fields["status"] == string(result.Status) {
		end = f.turnEnd
	} else {
		end.Fields = value.Fields(map[string]any{"status": string(result.Status), "error": result.Error, "rollback": result.Rollback})
	}
	end.Payload = result
	f.Bus.Publish(ctx, end)
}
