// Package trigger fires a script's cron and file triggers.
package trigger

import (
	"context"
	"sync"
	"time"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// Submitter records firings. [runtime.Service] is one.
type Submitter interface {
	Submit(ctx context.Context, g *runtime.Generation, intent plan.Intent, f runtime.Firing) (runtime.Receipt, error)
	Since(series string) (time.Time, error)
}

// Runner fires the triggers of whichever generation is current.
type Runner struct {
	Service Submitter
	Acquire func() (*luaapi.Script, func()) // As [luaapi.Watcher.Acquire].
	Warn    func(message string)            // It is called by one goroutine at a time.

	warning sync.Mutex
	skew    func() time.Duration // Lets a test set the wall clock.
}

// source is the state of a trigger, which lasts through the reloads that leave its identity alone.
type source interface {
	poll(ctx context.Context, t *activeTrigger)
	close() // It comes after a poll.
}

// kind describes the sources that are polled together.
type kind struct {
	interval time.Duration
	identity func(*luaapi.Trigger) string // Empty for a trigger of another kind.
	open     func(byReload bool) source
}

// Run fires triggers until ctx ends.
func (r *Runner) Run(ctx context.Context) {
	var apart sync.WaitGroup // So that a slow disk makes no schedule late.
	apart.Go(func() { r.follow(ctx, kind{time.Second, series, newCronSource}) })
	r.follow(ctx, kind{time.Second / 2, watched, newFileSource})
	apart.Wait()
}

func (r *Runner) follow(ctx context.Context, k kind) {
	var triggers map[string]*activeTrigger
	for ctx.Err() == nil {
		before := triggers
		triggers = r.pass(ctx, k, before)
		closeDropped(before, triggers)
		// A timer does not follow the wall clock, so it is never trusted for longer than this.
		now := r.now()
		select {
		case <-ctx.Done():
		case <-time.After(now.Truncate(k.interval).Add(k.interval).Sub(now)):
		}
	}
	closeDropped(triggers, nil)
}

func closeDropped(before, now map[string]*activeTrigger) {
	for id, t := range before {
		if now[id] == nil {
			t.source.close()
		}
	}
}

// pass polls the current triggers. Before is nil until a script has loaded.
func (r *Runner) pass(ctx context.Context, k kind, before map[string]*activeTrigger) map[string]*activeTrigger {
	script, release := r.Acquire()
	defer release()
	if script == nil {
		return before
	}
	triggers := map[string]*activeTrigger{}
	for _, trigger := range script.Triggers() {
		id := k.identity(trigger)
		if id == "" {
			continue
		}
		t := before[id]
		if t == nil {
			t = &activeTrigger{runner: r, source: k.open(before != nil)}
		}
		triggers[id], t.script, t.Trigger = t, script, trigger
		t.source.poll(ctx, t)
	}
	return triggers
}

func (r *Runner) now() time.Time {
	now := time.Now().Round(0)
	if r.skew != nil {
		return now.Add(r.skew())
	}
	return now
}
