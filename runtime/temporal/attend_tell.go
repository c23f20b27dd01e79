package temporal

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

func (a *attendant) tell(ctx context.Context, in planexec.Input, effects []planexec.Effect, said []jsontext.Value) {
	events := a.teller.Tell(in, effects)
	if a.read < a.from {
		return
	}
	shown := map[*planexec.Emit]bool{} // A resume asks every open question again.
	for _, e := range effects {
		if ask, ok := e.Op.(*planexec.Ask); ok && a.questions[ask.Request] != nil {
			shown[&ask.Event] = true
		} else if ok {
			a.questions[ask.Request] = &question{event: &ask.Event}
		}
	}
	a.repeat(ctx, said)
	for _, e := range events {
		if !shown[e] {
			a.show(ctx, &bus.Event{Name: e.Name, Time: in.At, Run: a.id, Fields: e.Fields(), Payload: e.Payload})
		}
	}
	if passed, ok := in.Fact.(*planexec.Unanswered); ok {
		a.ask(ctx, passed.Request)
	}
}

func (a *attendant) repeat(ctx context.Context, said []jsontext.Value) {
	for _, encoded := range said {
		if e := (event{}); a.codec.Unmarshal(encoded, &e) == nil {
			a.show(ctx, &bus.Event{Name: e.Name, Time: time.UnixMicro(e.Time), Run: a.id, Fields: e.Fields})
		}
	}
}

// show publishes an event, within one turn.
func (a *attendant) show(ctx context.Context, e *bus.Event) {
	if !a.opened && e.Name != bus.Input {
		a.opened = true
		a.cluster.Bus.Publish(ctx, &bus.Event{Name: bus.TurnStart, Time: e.Time, Run: a.id, Fields: map[string]any{"goal": a.player.Machine().Intent.Goal}})
	}
	switch e.Name {
	case bus.TurnStart:
		a.turnEnd = nil
	case bus.TurnEnd:
		a.turnEnd = e
	default:
		a.cluster.Bus.Publish(ctx, e)
	}
}

func (a *attendant) ask(ctx context.Context, request string) {
	q := a.questions[request]
	if q == nil || q.withdraw != nil {
		return
	}
	var open context.Context
	open, q.withdraw = context.WithCancel(ctx)
	a.asking.Add(1)
	go func() {
		performer := perform.Performer{Bus: a.cluster.Bus, Secrets: new(secret.Set)}
		if d, ok := performer.Answer(open, request, q.event).(*planexec.Decided); ok {
			_, err := a.cluster.update(ctx, a.id, driver.Directions{Request: request, Approve: d.Approved, Reject: !d.Approved, Reason: d.Reason, By: d.By}, order{})
			if err != nil && !errors.Is(err, driver.ErrRefused) { // If somebody else was first, the events say so.
				a.cluster.warn(a.id, "the answer has not been delivered: "+err.Error())
			}
		}
		a.asking.Add(-1)
		select {
		case a.answered <- struct{}{}:
		default:
		}
	}()
}

// withdrawClosed stops asking what has been settled elsewhere.
func (a *attendant) withdrawClosed() {
	if a.asking.Load() == 0 {
		return
	}
	open := a.player.Machine().Result().Waiting
	for id, q := range a.questions {
		if q.withdraw != nil && !slices.ContainsFunc(open, func(w plan.Wait) bool { return w.ID == id }) {
			q.withdraw()
		}
	}
}
