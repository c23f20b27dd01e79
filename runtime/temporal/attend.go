package temporal

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

const (
	shortestPause, longestPause = 20 * time.Millisecond, time.Second // Between looks at a run.
	workerPatience              = 3 * time.Second                    // Before a word about there being no worker.
	serverPatience              = time.Minute                        // Before a server that was there is given up on.
)

// attendant is a [driver.Run] that workers drive. It relays the run to the cluster's bus.
type attendant struct {
	reader
	record  driver.Record
	program *driver.Program
	from    int // The first input to show.
	detach  bool
	caller  *task // The activity that has started it, if that is recorded.
	begun   chan struct{}
	done    chan struct{}
	result  *plan.Result
	err     error

	codec *codec.Codec
	relay driver.Relay
}

// attend has begin set a run going, and attends to it from the input that begin names.
func (c *cluster) attend(ctx context.Context, record driver.Record, p *driver.Program, caller *task, begin func() (from int, err error)) (driver.Run, error) {
	a := &attendant{
		reader: reader{cluster: c, id: record.ID, player: replay.New(new(planexec.Machine), codec.Masked)}, codec: codec.New(nil, codec.Masked),
		record: record, program: p, caller: caller, detach: c.detaches(ctx), begun: make(chan struct{}), done: make(chan struct{}),
	}
	var secrets *secret.Set
	if p != nil {
		secrets = p.Secrets
	}
	a.relay = driver.Relay{
		Run: a.id, Bus: c.Bus, Machine: a.player.Machine(), Secrets: new(secret.Set), Answered: make(chan struct{}, 1),
		Deliver: func(ctx context.Context, d driver.Directions) error {
			_, err := c.update(ctx, a.id, d, order{Detach: a.detach}, secrets)
			return err
		},
	}
	if err := c.host.Active.Admit(a, perform.RunID(ctx) != ""); err != nil {
		return nil, err
	}
	leave := func() {
		c.host.Active.Leave(a)
		close(a.done)
	}
	a.from, a.err = begin()
	if close(a.begun); a.err != nil {
		leave()
		return nil, a.err
	}
	go func() {
		defer leave()
		ctx, cancel := context.WithCancel(c.attending)
		defer cancel()
		a.err = a.follow(perform.WithRun(ctx, &perform.Run{ID: a.id}))
	}()
	return a, nil
}

// detaches reports whether a caller leaves its run once that only waits. A step stays with one that it waits for.
func (c *cluster) detaches(ctx context.Context) bool {
	if perform.Awaited(ctx) && perform.RunID(ctx) != "" {
		return false
	}
	t, onWorker := ctx.Value(taskKey{}).(*task)
	return c.host.Detach || onWorker && t.detaches
}

func (a *attendant) ID() string               { return a.id }
func (a *attendant) Program() *driver.Program { return a.program }

func (a *attendant) Wait(ctx context.Context) (*plan.Result, error) {
	select {
	case <-a.done:
		if t, onWorker := ctx.Value(taskKey{}).(*task); onWorker && a.err != nil && t.work != nil && a.cluster.attending.Err() != nil {
			<-t.work.Done() // The call is about to be stopped too, and must not take this for its own failure.
			return nil, context.Cause(t.work)
		}
		return a.result, a.err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

func (a *attendant) Cancel(by, reason string) {
	if a.caller != nil && a.caller.cutShort() {
		return // The caller's workflow decides whether it goes on.
	}
	go func() {
		<-a.begun
		if err := a.cluster.cancel(a.id, by, reason, false); err != nil && !notFound(err) {
			a.cluster.warn(a.id, "the run has not been cancelled: "+err.Error())
		}
	}()
}

func (a *attendant) follow(ctx context.Context) error {
	pause, reached, checked, warned := shortestPause, time.Now(), time.Now(), false
	for {
		idle, read := !a.relay.Asking(), a.read // A decision that was on its way may not show yet.
		err := a.advance(func(in planexec.Input, effects []planexec.Effect, recorded entry) {
			a.tell(ctx, in, effects, recorded)
		})
		if err == nil && a.read == read && time.Since(checked) > 5*time.Second {
			checked, err = time.Now(), a.checkAlive()
		}
		switch {
		case errors.Is(err, errBlocked):
			return err
		case errors.Is(err, errTerminated) || err != nil && time.Since(reached) > serverPatience:
			return fmt.Errorf("run %s: %w", a.id, err)
		case err != nil:
		case idle && !a.relay.Asking() && a.read > a.from && a.last.Quiet && a.turnHasEnded(ctx):
			a.finish(ctx)
			return nil
		default:
			reached = time.Now()
		}
		if pause = min(pause*3/2, longestPause); a.read > read {
			pause, checked = shortestPause, time.Now()
			a.relay.WithdrawClosed()
		}
		if !warned && err == nil && !a.unanswered.IsZero() && time.Since(a.unanswered) > workerPatience {
			warned = true
			a.cluster.warnOfNoWorker(a.id)
		}
		select {
		case <-time.After(pause):
		case <-a.relay.Answered:
		case <-ctx.Done():
			return fmt.Errorf("run %s goes on unattended", a.id)
		}
	}
}

// turnHasEnded goes by whether this caller stays, since another may have directed the run otherwise.
func (a *attendant) turnHasEnded(ctx context.Context) bool {
	if m := a.player.Machine(); a.detach && onlyWaits(m) {
		in := m.NewInput(time.Now(), 0, &planexec.Rested{})
		effects, _ := m.Apply(in) // It is idle, and this copy of it is read no further.
		a.relay.Tell(ctx, in, effects)
	}
	end := a.relay.TurnEnd
	return end != nil && (a.detach || !driver.WaitsForMore(end.Payload.(*plan.Result)))
}

func (a *attendant) tell(ctx context.Context, in planexec.Input, effects []planexec.Effect, recorded entry) {
	if a.read < a.from {
		a.relay.Skip(in, effects)
		return
	}
	a.repeat(ctx, recorded.Said, recorded.Log.outputEvents()...)
	a.relay.Tell(ctx, in, effects)
}

// repeat shows what has been said, and the output that belongs among it.
func (a *attendant) repeat(ctx context.Context, said []jsontext.Value, output ...event) {
	var events []event
	for _, encoded := range said {
		if e := (event{}); a.codec.Unmarshal(encoded, &e) == nil {
			for ; len(output) > 0 && output[0].Time < e.Time; output = output[1:] {
				events = append(events, output[0])
			}
			events = append(events, e)
		}
	}
	for _, e := range append(events, output...) {
		a.relay.Show(ctx, &bus.Event{Name: e.Name, Time: time.UnixMicro(e.Time), Run: a.id, Fields: e.Fields})
	}
}

var errTerminated = errors.New("its workflow has been terminated")

func (a *attendant) checkAlive() error {
	record, err := a.cluster.describe(a.id)
	if err == nil && record.Status == plan.Interrupted {
		return errTerminated
	}
	return err
}

func (a *attendant) finish(ctx context.Context) {
	a.repeat(ctx, a.last.Said)
	a.result = driver.Place(a.relay.TurnEnd.Payload.(*plan.Result), a.record)
	a.cluster.awaitListed(a.result)
	a.cluster.Bus.Publish(ctx, a.relay.TurnEnd)
}
