package fake

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/nexus/nexus/runtime/plan"
)

// Stage is what a replay needs of the test's clock.
type Stage interface {
	Conduct(next func(stuck bool) (happen func()))
	Hold(context.Context)
	Deliver(signal string, v any) error
}

// Replay gives a run the outcomes of a list. Each request is held until its entry is the next and all else
// has settled, so steps that run side by side end in the list's order, however they are scheduled.
type Replay struct {
	Source string // Where the list was given.
	Cancel func(run, by, reason string)
	Person func(any) (*plan.Person, error)

	world *World
	stage Stage

	mu      sync.Mutex // The clock's is taken first.
	turns   []*turn
	lookups []*turn // The planners' calls, which wait for no turn.
	next    int     // No turn before this one is still to be given.
	byPlace map[place][]*turn
	halted  map[place]bool    // By steps, without their items.
	held    []*request        // Those that have no turn to come, the oldest first.
	paths   map[string]string // Of the child steps that lead to each run, by its id.
	runs    map[string]string // The latest on each path.
	given   map[string]*Entry // To each call that has just ended, by its key.
	locks   bool              // Some step has waited for one, and steps get those in any order.
}

// turn is an entry's place in the order.
type turn struct {
	*Entry
	number    int
	request   *request // That has come for it.
	done      bool
	overtaker *turn // A later one that could not wait for it.
}

// request is something that waits to be let go.
type request struct {
	release func()
	ctx     context.Context // Of whoever has made it.
}

// Play has the world replay the entries. It must come before any script is loaded.
func (w *World) Play(r *Replay, entries []*Entry, stage Stage) {
	r.world, r.stage = w, stage
	r.byPlace, r.paths, r.runs, r.given = map[place][]*turn{}, map[string]string{}, map[string]string{}, map[string]*Entry{}
	r.halted = map[place]bool{}
	for i, e := range entries {
		if e.kind == ofHalt {
			r.halted[place{child: e.Child, step: e.Step}] = true
			continue
		}
		for range max(e.Times, 1) {
			t := &turn{Entry: e, number: i + 1}
			if r.byPlace[e.place()] = append(r.byPlace[e.place()], t); e.Planning {
				r.lookups = append(r.lookups, t)
			} else {
				r.turns = append(r.turns, t)
			}
		}
	}
	w.replay.Store(r)
	stage.Conduct(r.conduct)
}

// Replaying reports whether Play has been called.
func (w *World) Replaying() bool { return w.replay.Load() != nil }

func (r *Replay) fail(format string, args ...any) error {
	return r.world.Fail(fmt.Errorf("%s: t.replay: %s", r.Source, fmt.Sprintf(format, args...)))
}

// conduct returns what is to happen now that all has settled. Unless the test is stuck, time may pass instead.
func (r *Replay) conduct(stuck bool) (happen func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for r.next < len(r.turns) && (r.turns[r.next].done || r.turns[r.next].overtaker != nil && r.turns[r.next].request == nil) {
		r.next++
	}
	rest := r.turns[r.next:]
	if len(rest) > 0 && r.isReady(rest[0]) && isDue(rest) {
		return r.give(rest[0])
	} else if !stuck {
		return nil
	}
	if len(r.held) > 0 && !r.locks {
		return r.letGo()
	}
	if i := slices.IndexFunc(rest, r.isReady); i >= 0 {
		for _, t := range rest[:i] {
			if t.overtaker == nil {
				t.overtaker = rest[i]
			}
		}
		return r.give(rest[i])
	} else if len(r.held) > 0 {
		return r.letGo()
	}
	return nil
}

func (r *Replay) isReady(t *turn) bool {
	return !t.done && (t.request != nil || t.kind == ofCancel && r.runs[t.Child] != "")
}

// isDue reports whether the first turn need wait no longer. A call that was stopped waits for that, and a cancel for the calls that it stopped.
func isDue(turns []*turn) bool {
	if first := turns[0]; first.Failure == stopped {
		return first.request.ctx.Err() != nil
	} else if first.kind != ofCancel {
		return true
	}
	return !slices.ContainsFunc(turns[1:], func(t *turn) bool { return t.Failure == stopped && t.request == nil })
}

func (r *Replay) give(t *turn) (happen func()) {
	if t.done = true; t.kind == ofCancel {
		run := r.runs[t.Child]
		return func() { r.Cancel(run, t.By, t.Reason) }
	}
	return t.request.release
}

func (r *Replay) letGo() (happen func()) {
	oldest := r.held[0]
	r.held = r.held[1:]
	return oldest.release
}

// claim gives a request the first turn that expects it, or else that is of its kind and place. It returns nil if there is none.
func (r *Replay) claim(k kind, p place, fields map[string]any, by *request) *turn {
	r.mu.Lock()
	defer r.mu.Unlock()
	got := k.pick(fields)
	var claimed *turn
	for _, t := range r.byPlace[p] {
		if t.kind != k || t.request != nil && (!t.done || !t.Repeats) {
			continue
		} else if t.diff(got) == "" {
			claimed = t
			break
		} else if claimed == nil && k != ofModel {
			claimed = t
		}
	}
	if claimed == nil {
		return nil
	} else if diff := claimed.diff(got); diff != "" {
		_ = r.fail("entry %d: %s differs (- want, + got)\n%s", claimed.number, claimed, diff)
	}
	if claimed.done { // It repeats.
		return &turn{Entry: claimed.Entry, done: true}
	}
	if late := claimed.overtaker; late != nil {
		if r.next = 0; !r.locks {
			_ = r.fail("entry %d: %s should have come before %s", claimed.number, claimed, late)
		}
	}
	claimed.request = by
	return claimed
}

// await returns a request's entry in its turn. It returns nil at once if there is none, and an error if ctx ends first.
func (r *Replay) await(ctx context.Context, k kind, p place, fields map[string]any) (*Entry, error) {
	asked := &request{ctx: ctx}
	t := r.claim(k, p, fields, asked)
	if t == nil {
		return nil, nil
	}
	if t.Planning {
		r.mu.Lock()
		defer r.mu.Unlock()
		t.done = true
		return t.Entry, nil
	}
	wait := ctx
	if t.Failure == stopped { // Such calls end in their turns too, as their undos go by that.
		wait = context.WithoutCancel(ctx)
	}
	wait, asked.release = context.WithCancel(wait) // No turn is given while this is busy.
	defer asked.release()
	if !t.done {
		r.stage.Hold(wait)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if !t.done {
		t.request = nil
		return nil, context.Cause(ctx)
	}
	return t.Entry, nil
}

// hold keeps what has no turn waiting for as long as anything else can happen. In the real run, that may have stopped it.
func (r *Replay) hold(ctx context.Context) {
	wait, release := context.WithCancel(ctx)
	defer release()
	held := &request{release, ctx}
	r.mu.Lock()
	r.held = append(r.held, held)
	r.mu.Unlock()
	r.stage.Hold(wait)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.held = slices.DeleteFunc(r.held, func(other *request) bool { return other == held })
}

// Check fails the test if some entries have not been used.
func (r *Replay) Check() error {
	const mostShown = 5
	r.mu.Lock()
	defer r.mu.Unlock()
	var missed []string
	for _, t := range slices.Concat(r.lookups, r.turns) {
		if !t.done && (t.kind != ofModel || t.Error == "") { // A gate or an attachment may fail a request before it is made.
			missed = append(missed, fmt.Sprintf("entry %d: %s", t.number, t))
		}
	}
	if missed = slices.Compact(missed); len(missed) == 0 {
		return nil
	} else if more := len(missed) - mostShown; more > 0 {
		missed = append(missed[:mostShown], fmt.Sprintf("and %d more", more))
	}
	return r.fail("these did not happen:\n%s", strings.Join(missed, "\n"))
}
