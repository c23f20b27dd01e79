// Package trigger fires scripts' cron and file triggers.
package trigger

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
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

// Runner fires one script's triggers, in whichever generation is current.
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

// slowPass is how long one script's backlog or slow disk may hold up the polls of others.
const slowPass = 50 * time.Millisecond

// Run fires triggers until ctx ends.
func (r *Runner) Run(ctx context.Context) { RunAll(ctx, func() []*Runner { return []*Runner{r} }) }

// RunAll is Run for whichever runners there are at each moment, on one clock.
func RunAll(ctx context.Context, runners func() []*Runner) {
	var apart sync.WaitGroup // So that a slow disk makes no schedule late.
	apart.Go(func() { kind{time.Second, series, newCronSource}.follow(ctx, runners) })
	kind{time.Second / 2, watched, newFileSource}.follow(ctx, runners)
	apart.Wait()
}

// group is one script's triggers of one kind.
type group struct {
	kind
	runner   *Runner
	busy     atomic.Bool // Whoever sets it has the fields below.
	script   *luaapi.Script
	triggers []*activeTrigger
	byID     map[string]*activeTrigger
}

func (k kind) follow(ctx context.Context, runners func() []*Runner) {
	var polling sync.WaitGroup
	groups := map[*Runner]*group{}
	for ctx.Err() == nil {
		current := runners()
		idle := k.regroup(groups, current)
		for len(idle) > 0 && ctx.Err() == nil {
			done := make(chan struct{})
			polling.Go(func() {
				defer close(done)
				for g := range idle {
					g.pass(ctx)
					g.busy.Store(false)
				}
			})
			select {
			case <-done:
			case <-time.After(slowPass): // Another goroutine goes on with the rest.
			}
		}
		// A timer does not follow the wall clock, so it is never trusted for longer than this.
		now := time.Now()
		if len(current) > 0 {
			now = current[0].now()
		}
		select {
		case <-ctx.Done():
		case <-time.After(now.Truncate(k.interval).Add(k.interval).Sub(now)):
		}
	}
	polling.Wait()
	for _, g := range groups {
		g.use(nil)
	}
}

// regroup brings the groups in line with the runners. It returns those that are not busy, and marks them so.
func (k kind) regroup(groups map[*Runner]*group, runners []*Runner) <-chan *group {
	idle := make(chan *group, len(runners))
	defer close(idle)
	for _, r := range runners {
		if groups[r] == nil {
			groups[r] = &group{kind: k, runner: r}
		}
		if g := groups[r]; g.busy.CompareAndSwap(false, true) {
			idle <- g
		}
	}
	if len(groups) > len(runners) {
		for r, g := range groups {
			if !slices.Contains(runners, r) && !g.busy.Load() {
				g.use(nil)
				delete(groups, r)
			}
		}
	}
	return idle
}

// pass polls the current triggers.
func (g *group) pass(ctx context.Context) {
	script, release := g.runner.Acquire()
	defer release()
	if script == nil {
		return
	}
	if script != g.script {
		g.use(script)
	}
	for _, t := range g.triggers {
		t.source.poll(ctx, t)
	}
}

// use takes the triggers of a version, or with nil none, and closes the sources of those that have gone.
func (g *group) use(script *luaapi.Script) {
	var declared []*luaapi.Trigger
	if script != nil {
		declared = script.Triggers()
	}
	before, byReload := g.byID, g.script != nil
	g.script, g.triggers, g.byID = script, nil, map[string]*activeTrigger{}
	for _, trigger := range declared {
		id := g.identity(trigger)
		if id == "" {
			continue
		}
		t := before[id]
		if delete(before, id); t == nil {
			t = &activeTrigger{runner: g.runner, source: g.open(byReload)}
		}
		t.script, t.Trigger = script, trigger
		g.triggers, g.byID[id] = append(g.triggers, t), t
	}
	for _, t := range before {
		t.source.close()
	}
}

func (r *Runner) now() time.Time {
	now := time.Now().Round(0)
	if r.skew != nil {
		return now.Add(r.skew())
	}
	return now
}
