package fake

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"sync/atomic"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/value"
)

// SetModel says what models reply.
func (w *World) SetModel(respond Responder) { w.locked(func() { w.model = respond }) }

// SetPerson says how requests for approval are answered: with a plan.Decision, or nil for not at all.
func (w *World) SetPerson(respond Responder) { w.locked(func() { w.person = respond }) }

// SetReplier says how asks are answered: with a plan.Reply, a plan.Decision that refuses, or nil for not at all.
func (w *World) SetReplier(respond Responder) { w.locked(func() { w.replier = respond }) }

// Answer puts the model and the person on a bus. Like the real ones, they come after the script's handlers.
func (w *World) Answer(b *bus.Bus) {
	w.Attend(b)
	b.Add(bus.Handler{Name: "t.model", Mode: bus.Answer, Pattern: bus.LLMRequest, Priority: math.MinInt, Func: w.askModel})
	b.Add(bus.Handler{Name: "t.approve", Mode: bus.Answer, Pattern: "*.approval.request", Priority: math.MinInt, Func: w.ask(&w.person)})
	b.Add(bus.Handler{Name: "t.reply", Mode: bus.Answer, Pattern: bus.StepAskRequest, Priority: math.MinInt, Func: w.ask(&w.replier)})
}

// ask returns a handler that puts a question to somebody, if the test has them by then.
func (w *World) ask(somebody *Responder) func(context.Context, *bus.Event) (any, error) {
	return func(ctx context.Context, e *bus.Event) (any, error) {
		var respond Responder
		if w.locked(func() { respond = *somebody }); respond == nil {
			return nil, nil
		}
		return respond(ctx, e.Data())
	}
}

// askModel never passes, as the provider would be next.
func (w *World) askModel(ctx context.Context, e *bus.Event) (any, error) {
	var respond Responder
	if w.locked(func() { respond = w.model }); respond == nil {
		return nil, w.Fail(fmt.Errorf("refused a model request (%s)\ngive its reply with t.model({ … })", about(e.Fields)))
	}
	reply, err := respond(ctx, e.Data())
	if err != nil {
		return nil, err
	}
	if reply, err = ModelReply(reply); err != nil {
		return nil, w.Fail(fmt.Errorf("t.model: the reply (%s): %w", about(e.Fields), err))
	}
	return reply, nil
}

// ModelReply checks a reply, and spells out its json as content.
func ModelReply(reply any) (any, error) {
	if reply == nil {
		return nil, errors.New("want text or a table, got nothing")
	}
	if fields, _ := reply.(map[string]any); fields["json"] != nil {
		if fields["content"] != nil {
			return nil, errors.New("give content or json, not both")
		}
		text, err := value.Encode(fields["json"])
		if err != nil {
			return nil, err
		}
		fields = maps.Clone(fields)
		delete(fields, "json")
		fields["content"], reply = string(text), fields
	}
	_, _, err := model.ReplyFrom(reply)
	return reply, err
}

// InOrder gives each of the replies once. To run out fails the test, in the name of their giver.
func (w *World) InOrder(giver string, replies []any) Responder {
	var asked atomic.Int64
	return func(_ context.Context, request map[string]any) (any, error) {
		n := int(asked.Add(1))
		if n > len(replies) {
			return nil, w.Fail(fmt.Errorf("%s has run out: it gave %d, and request %d came (%s)", giver, len(replies), n, about(request)))
		}
		return replies[n-1], nil
	}
}

// about tells one request for a model or a person from another.
func about(request map[string]any) string {
	if question, ok := request["question"]; ok {
		return fmt.Sprintf("%q", question)
	} else if step, ok := request["step"]; ok {
		return fmt.Sprintf("for the step %q", step)
	}
	return fmt.Sprintf("for a %s", request["purpose"])
}
