package fake

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// Attend puts the replay, if there is one, on a bus. It answers before the script's handlers, whose own answers it has recorded.
func (w *World) Attend(b *bus.Bus) {
	r := w.replay.Load()
	if r == nil {
		return
	}
	for _, h := range []bus.Handler{
		{Mode: bus.Observe, Pattern: bus.TurnStart, Priority: math.MaxInt, Func: r.hearStart},
		{Mode: bus.Observe, Pattern: bus.StepWait, Priority: math.MaxInt, Func: r.hearWait},
		{Mode: bus.Answer, Pattern: "*.approval.request", Priority: math.MaxInt, Func: r.answer},
		{Mode: bus.Answer, Pattern: bus.StepAskRequest, Priority: math.MaxInt, Func: r.answer},
		{Mode: bus.Answer, Pattern: bus.LLMRequest, Priority: math.MaxInt, Func: r.reply, Lazy: true},
		{Mode: bus.Gate, Pattern: bus.BeforeToolInvoke, Priority: math.MinInt, Func: r.holdStranger},
		{Mode: bus.Gate, Pattern: bus.BeforeToolResult, Priority: math.MinInt, Func: r.restoreResult},
	} {
		h.Name = "t.replay"
		b.Add(h)
	}
}

// placeOf reads an event's fields.
func (r *Replay) placeOf(run string, fields map[string]any) place {
	r.mu.Lock()
	defer r.mu.Unlock()
	step, _ := fields["step"].(string)
	item, _ := fields["index"].(float64)
	return place{r.paths[run], step, int(item), fields["undoing"] == true}
}

func (r *Replay) hearStart(_ context.Context, e *bus.Event) (any, error) {
	path := ""
	if of, isChild := e.Fields["child_of"].(map[string]any); isChild {
		p := r.placeOf(value.Text(of["run"]), of)
		if path = p.step; p.child != "" {
			path = p.child + "/" + path
		}
		if p.item > 0 {
			path += fmt.Sprintf("[%d]", p.item)
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.paths[e.Run], r.runs[path] = path, e.Run
	return nil, nil
}

func (r *Replay) hearWait(_ context.Context, e *bus.Event) (any, error) {
	switch e.Fields["kind"] {
	case plan.WaitLock:
		r.mu.Lock()
		defer r.mu.Unlock()
		r.locks = true
	case plan.WaitSignal:
		var t *turn // Nothing is released while an observer is busy.
		t = r.claim(ofSignal, r.placeOf(e.Run, e.Fields), e.Fields, &request{release: func() {
			if err := r.stage.Deliver(value.Text(e.Fields["signal"]), t.Value); err != nil {
				_ = r.fail("entry %d: %v", t.number, err)
			}
		}})
	}
	return nil, nil
}

// holdStranger keeps a call from beginning if nothing is left for its step, and a halt or a cancel may have caught it at the gates.
func (r *Replay) holdStranger(ctx context.Context, e *bus.Event) (any, error) {
	p := r.placeOf(e.Run, e.Fields)
	r.mu.Lock()
	expected := slices.ContainsFunc(r.byPlace[p], func(t *turn) bool { return !t.done || t.Repeats })
	r.mu.Unlock()
	if !expected && e.Fields["origin"] != "call" && (r.halted[place{child: p.child, step: p.step}] || r.hasCancelToCome()) {
		r.hold(ctx)
	}
	return nil, nil
}

// ReplayCall returns a call's outcome, or nil to leave the call to the test's replacement.
func (w *World) ReplayCall(ctx context.Context, run string, call map[string]any, planning, observing bool) map[string]any {
	r := w.replay.Load()
	p := r.placeOf(run, call)
	byFunction := call["origin"] == "call"
	if byFunction && !planning {
		return r.unrecorded(call, observing)
	}
	e, err := r.await(ctx, ofCall, p, call)
	switch {
	case err != nil:
		return failure(err, stopped)
	case e == nil && byFunction:
		return r.unrecorded(call, observing)
	case e == nil:
		return failure(r.fail("there is no entry for %s", describe(ofCall, p, ofCall.pick(call))), "permanent")
	case e.Failure == stopped:
		return failure(cmp.Or(context.Cause(ctx), errors.New("it was stopped")), stopped)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.given[value.Text(call["id"])] = e
	return map[string]any{"output": e.Output, "error": e.Error, "failure": e.Failure}
}

// unrecorded refuses a function's call that has no entry, unless the test has replaced its tool.
// An observer's succeeds, since the run does not go by its output.
func (r *Replay) unrecorded(call map[string]any, observing bool) map[string]any {
	var replaced bool
	if r.world.locked(func() { replaced = r.world.tools[value.Text(call["tool"])] != nil }); replaced {
		return nil
	} else if observing {
		return map[string]any{}
	}
	return failure(r.fail("refused the tool %q, as a planner or a handler calls it with no entry\nreplace it with t.tool(%[1]q, …)", call["tool"]), "permanent")
}

func failure(err error, how string) map[string]any {
	return map[string]any{"error": err.Error(), "failure": how}
}

// restoreResult takes back the gates' edits, as a recorded outcome has had them already. Their vetoes stand.
func (r *Replay) restoreResult(_ context.Context, event *bus.Event) (any, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	key := value.Text(event.Fields["id"])
	if e := r.given[key]; e != nil {
		event.Fields["output"], event.Fields["error"] = e.Output, e.Error
		delete(r.given, key)
	}
	return nil, nil
}

func (r *Replay) answer(ctx context.Context, event *bus.Event) (any, error) {
	if event.Fields["origin"] == "call" || event.Fields["child"] != nil {
		return nil, nil
	}
	e, _ := r.await(ctx, ofQuestion, r.placeOf(event.Run, event.Fields), event.Fields)
	if e == nil {
		r.hold(ctx)
		return nil, nil
	}
	decision := plan.Decision{Approved: e.Approved, Reason: e.Reason, By: e.By}
	if e.Person != nil {
		decision.Person, _ = r.Person(e.Person) // It has been checked.
		decision.By = decision.Person.Name
	}
	if e.Values != nil {
		return plan.Reply{Values: e.Values, By: decision.By, Person: decision.Person}, nil
	}
	return decision, nil
}

func (r *Replay) reply(ctx context.Context, event *bus.Event) (any, error) {
	fields := maps.Clone(event.Fields)
	if fields["model"] = fields["purpose"]; fields["purpose"] == "call" {
		return nil, nil
	}
	e, err := r.await(ctx, ofModel, r.placeOf(event.Run, fields), fields)
	switch {
	case err != nil:
		return nil, err
	case e == nil && r.hasCancelToCome():
		r.hold(ctx)
		return nil, context.Cause(ctx)
	case e == nil:
		return nil, nil
	case e.Failure == "permanent":
		return nil, tool.Mark(errors.New(e.Error), tool.ErrPermanent)
	case e.Error != "":
		return nil, errors.New(e.Error)
	}
	return e.Reply, nil
}

func (r *Replay) hasCancelToCome() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.ContainsFunc(r.turns[r.next:], func(t *turn) bool { return t.kind == ofCancel && !t.done })
}
