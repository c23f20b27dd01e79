package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/nexus/nexus/cmd/internal/wire"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// mostAnswers is how many answers are on their way at once.
const mostAnswers = 4

// questions are a followed run's open ones. Each is being asked, has an answer that the stream is yet
// to tell of, or has been passed over.
type questions struct {
	*Follower
	open    map[string]*question
	passed  chan string // It gets the id of each that stays open.
	sending chan struct{}
}

type question struct {
	withdraw context.CancelFunc
	passed   bool
}

func newQuestions(f *Follower) *questions {
	return &questions{Follower: f, open: map[string]*question{}, passed: make(chan string), sending: make(chan struct{}, mostAnswers)}
}

// update begins to ask the new requests, and stops asking those that have been settled.
func (qs *questions) update(ctx context.Context, requests []wire.Event) {
	open := make(map[string]*question, len(requests))
	for _, request := range requests {
		id := value.Text(request.Fields["id"])
		if open[id] = qs.open[id]; open[id] != nil {
			delete(qs.open, id)
			continue
		}
		asking, withdraw := context.WithCancel(ctx)
		open[id] = &question{withdraw: withdraw}
		go func() {
			if !qs.ask(asking, id, request.Unwrap()) {
				select {
				case qs.passed <- id:
				case <-asking.Done():
				}
			}
		}()
	}
	for _, settled := range qs.open {
		settled.withdraw()
	}
	qs.open = open
}

func (qs *questions) pass(id string) {
	if q := qs.open[id]; q != nil {
		q.passed = true
	}
}

func (qs *questions) allPassed() bool {
	for _, q := range qs.open {
		if !q.passed {
			return false
		}
	}
	return true
}

// ask reports whether the question has been settled.
func (qs *questions) ask(ctx context.Context, id string, request *bus.Event) bool {
	if qs.Answerer == nil {
		return false
	}
	if err := qs.Answerer.Admit(plan.DecidersFrom(request.Fields["deciders"])); err != nil {
		qs.Warn(fmt.Sprintf("%q is left open: %v", value.Text(request.Fields["question"]), err))
		return false
	}
	delete(request.Fields, "deciders") // The caller is one of them. --yes, which proves no name by itself, would pass.
	d := runtime.Directions{Request: id}
	reply, handler, _ := qs.Bus.Request(ctx, request) // A handler that fails has no answer.
	switch reply := reply.(type) {
	case plan.Decision:
		d.Approve, d.Reject, d.Reason, d.By = reply.Approved, !reply.Approved, reply.Reason, cmp.Or(reply.By, handler)
	case plan.Reply:
		d.Reply, d.By = reply.Values, cmp.Or(reply.By, handler)
	default:
		return false
	}
	return qs.deliver(ctx, d)
}

func (qs *questions) deliver(ctx context.Context, d runtime.Directions) bool {
	qs.sending <- struct{}{}
	defer func() { <-qs.sending }()
	warnings, err := qs.Client.Direct(ctx, qs.Run, d)
	for _, warning := range warnings {
		qs.Warn(warning)
	}
	if err == nil || ctx.Err() != nil || errors.Is(err, runtime.ErrRefused) && qs.isClosed(ctx, d.Request) {
		return true // If somebody else was first, the events say so.
	}
	qs.Warn("the answer has not been taken: " + err.Error())
	return false
}

func (qs *questions) isClosed(ctx context.Context, id string) bool {
	result, err := qs.Client.Runs(ctx).lookUp(qs.Run)
	return ctx.Err() != nil || err == nil && !slices.ContainsFunc(result.Waiting, func(w plan.Wait) bool { return w.ID == id })
}
