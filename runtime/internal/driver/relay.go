package driver

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// Relay shows a bus the events of a run that is driven elsewhere, and asks it the questions that
// nobody there has answered. The run may rest while such a question is open, but the bus sees one
// turn, whose end is for the caller to publish. A relay is for one goroutine.
type Relay struct {
	Run     string
	Bus     *bus.Bus
	Machine *planexec.Machine                       // The caller replays the run into it.
	Secrets *secret.Set                             // They are masked in the events.
	Deliver func(context.Context, Directions) error // It passes an answer on, and returns once the run has it.

	TurnEnd  *bus.Event    // The latest, if no turn has begun since.
	Answered chan struct{} // If it is set, it is told when a question has been dealt with. It needs room for one.

	teller    perform.Teller
	opened    bool
	questions map[string]*question
	asking    atomic.Int32
}

type question struct {
	event    *planexec.Emit
	withdraw context.CancelFunc // Nil until it is asked here.
}

// Skip takes an input that is not to be shown.
func (r *Relay) Skip(in planexec.Input, effects []planexec.Effect) { r.teller.Tell(in, effects) }

// Tell shows the events of an input, and begins to ask a question that the input has left open.
func (r *Relay) Tell(ctx context.Context, in planexec.Input, effects []planexec.Effect) {
	if r.questions == nil {
		r.questions = map[string]*question{}
	}
	shown := map[*planexec.Emit]bool{} // A resume asks every open question again.
	for _, e := range effects {
		if ask, ok := e.Op.(*planexec.Ask); ok && r.questions[ask.Request] != nil {
			shown[&ask.Event] = true
		} else if ok {
			r.questions[ask.Request] = &question{event: &ask.Event}
		}
	}
	for _, e := range r.teller.Tell(in, effects) {
		if !shown[e] {
			event := perform.Masked(r.Secrets, e)
			event.Time, event.Run = in.At, r.Run
			r.Show(ctx, event)
		}
	}
	if passed, ok := in.Fact.(*planexec.Unanswered); ok {
		r.ask(ctx, passed.Request)
	}
}

// Show publishes an event, within the one turn.
func (r *Relay) Show(ctx context.Context, e *bus.Event) {
	if !r.opened && e.Name != bus.Input {
		r.opened = true
		r.Bus.Publish(ctx, &bus.Event{Name: bus.TurnStart, Time: e.Time, Run: r.Run, Fields: map[string]any{"goal": r.Secrets.Text(r.Machine.Intent.Goal)}})
	}
	switch e.Name {
	case bus.TurnStart:
		r.TurnEnd = nil
	case bus.TurnEnd:
		r.TurnEnd = e
	default:
		r.Bus.Publish(ctx, e)
	}
}

// Warn shows a message about the run. Any goroutine may call it.
func (r *Relay) Warn(message string) { Warn(r.Bus, r.Run, message) }

// Warn publishes a message about a run that is driven elsewhere.
func Warn(b *bus.Bus, run, message string) {
	b.Publish(context.Background(), &bus.Event{Name: bus.Log, Time: time.Now(), Run: run, Fields: map[string]any{"level": "warn", "message": message}})
}

// Asking reports whether a question is open here, or its answer is on its way.
func (r *Relay) Asking() bool { return r.asking.Load() > 0 }

func (r *Relay) ask(ctx context.Context, request string) {
	q := r.questions[request]
	if q == nil || q.withdraw != nil {
		return
	}
	var open context.Context
	open, q.withdraw = context.WithCancel(ctx)
	r.asking.Add(1)
	go func() {
		performer := perform.Performer{Bus: r.Bus, Secrets: r.Secrets}
		if d, ok := performer.Answer(open, request, q.event).(*planexec.Decided); ok && open.Err() == nil {
			err := r.Deliver(ctx, Directions{Request: request, Approve: d.Approved && d.Values == nil, Reject: !d.Approved, Reply: d.Values, Reason: d.Reason, By: d.By, Person: d.Person})
			if err != nil && !errors.Is(err, ErrRefused) && ctx.Err() == nil { // If somebody else was first, the events say so.
				r.Warn("the answer has not been delivered: " + err.Error())
			}
		}
		r.asking.Add(-1)
		select {
		case r.Answered <- struct{}{}:
		default:
		}
	}()
}

// WithdrawClosed stops asking what has been settled elsewhere.
func (r *Relay) WithdrawClosed() {
	if !r.Asking() {
		return
	}
	open := r.Machine.Result().Waiting
	for id, q := range r.questions {
		if q.withdraw != nil && !slices.ContainsFunc(open, func(w plan.Wait) bool { return w.ID == id }) {
			q.withdraw()
		}
	}
}
