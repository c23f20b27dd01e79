package local

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/tracing"
	"github.com/nexus/nexus/runtime/plan"
)

// mostSpawning is how many children of a run are started at a time. They share their first commit.
const mostSpawning = 128

// spawn carries out a Spawn. If this process is at fault and not the child, the effect is left for a resume.
func (r *Run) spawn(effect int, op *planexec.Spawn, traceparent string) {
	r.spawning <- struct{}{}
	defer func() { <-r.spawning }()
	if r.isPausing() {
		return
	}
	refusal, err := r.startChild(op, traceparent)
	switch {
	case refusal != nil:
		r.post(effect, &planexec.Spawned{Error: r.program.Secrets.Shorten(refusal.Error())})
	case err == nil:
		r.post(effect, &planexec.Spawned{})
	case !errors.Is(err, errPausing):
		r.giveUp(err)
	}
}

// startChild returns once the child is stored, or with the reason that there can be none.
func (r *Run) startChild(op *planexec.Spawn, traceparent string) (refusal, err error) {
	l := r.driver
	if exists, err := l.journal.Has(op.Run); exists || err != nil {
		return nil, err
	}
	if op.Withdrawn {
		return errors.New("it was cancelled first"), nil
	}
	p, intent, release, refusal := l.host.PrepareChild(r.base, r.program, r.log.Row().Dir, op)
	if refusal != nil {
		return refusal, nil
	}
	t := &serving{relative: r, child: &newChild{op.Run, op.Parent, r.log.Row(), true}, after: []func(){release}}
	r.mu.Lock()
	ctx := perform.WithPeopleOnly(r.base, r.machine.PeopleOnly)
	r.mu.Unlock()
	child, err := l.start(tracing.WithParent(ctx, traceparent), p, intent, t)
	if err != nil {
		return nil, err
	}
	return nil, child.store(child.log.Sync)
}

// newChild is what a run is started with that has a parent.
type newChild struct {
	id      string
	parent  *planexec.Parent
	row     journal.Row // The parent's.
	awaited bool
}

// startCalled starts the run that a call's function asks for, once that is in the caller's journal.
// If the call is being repeated, the run may exist, and is then carried on in the place of a new one.
func (r *Run) startCalled(ctx context.Context, p *driver.Program, intent plan.Intent, a *planexec.Adopted, call *planexec.Call) (driver.Run, error) {
	l := r.driver
	r.mu.Lock()
	parent := driver.CalledBy(*r.machine.ParentFor(call), a)
	r.mu.Unlock()
	if !r.post(0, a) { // A function that has outlived its run's drive is on its own.
		return l.start(ctx, p, intent, &serving{})
	}
	if exists, err := l.journal.Has(a.Run); err != nil {
		return nil, err
	} else if exists {
		return l.attach(ctx, p, a.Run)
	}
	if err := r.store(r.log.Sync); err != nil {
		return nil, err
	}
	return l.start(ctx, p, intent, &serving{child: &newChild{a.Run, parent, r.log.Row(), a.Awaited}})
}

// attached is a run that an earlier attempt at a call has started.
type attached struct {
	local   *Driver
	ctx     context.Context // The call's.
	id      string
	program *driver.Program
}

func (l *Driver) attach(ctx context.Context, p *driver.Program, id string) (driver.Run, error) {
	if run := l.live(id); run != nil && run.drilled != nil { // The drill has resumed it, and only its clock can wait for it.
		if perform.Awaited(ctx) {
			run.test.AwaitedBy(ctx)
		}
		return run, nil
	}
	a := &attached{l, context.WithoutCancel(ctx), id, p}
	run, _, err := a.carryOn()
	if run != nil {
		return run, nil
	}
	return a, err
}

// carryOn takes the run up, unless it has ended or has a driver.
func (a *attached) carryOn() (_ *Run, ended bool, err error) {
	l := a.local
	row, err := l.journal.Find(a.id)
	if err != nil || row.Live || !row.Ended.IsZero() {
		return nil, err == nil && !row.Live, err
	}
	c := l.claim(a.id)[0]
	switch {
	case errors.Is(c.Err, journal.ErrOwned):
		return nil, false, nil
	case c.Err != nil:
		return nil, false, c.Err
	case !c.Log.Row().Ended.IsZero():
		c.Log.Abandon()
		return nil, true, nil
	}
	t := &serving{rested: c.rested, like: a.program}
	run, err := l.takeUp(a.ctx, c.Log, driver.Directions{}, t)
	if err != nil {
		t.release()
	}
	return run, false, err
}

func (a *attached) ID() string               { return a.id }
func (a *attached) Program() *driver.Program { return a.program }

// Wait waits for whoever drives the run, and carries it on if that one lets go of it.
func (a *attached) Wait(ctx context.Context) (*plan.Result, error) {
	for pause := shortestPause; ; pause = longer(pause) {
		run, ended, err := a.carryOn()
		switch {
		case err != nil && !errors.Is(err, errPausing) && !errors.Is(err, driver.ErrUnavailable):
			return nil, err
		case run != nil:
			return run.Wait(ctx)
		case ended:
			return a.local.maskedResult(a.id)
		}
		if errors.Is(err, errPausing) && ctx.Done() == nil {
			return nil, err // The caller takes no more inputs.
		}
		if !sleep(ctx, pause) {
			return nil, context.Cause(ctx)
		}
	}
}

func (a *attached) Cancel(by, reason string) {
	if run := a.local.live(a.id); run != nil {
		run.Cancel(by, reason)
		return
	}
	go func() {
		ctx, stop := context.WithTimeout(a.ctx, patience+time.Second)
		defer stop()
		_, _ = a.local.Resume(ctx, a.id, driver.Directions{Cancel: true, Reason: reason, By: by}) // It may have ended.
	}()
}

// removeTempDirs removes the folders of a run that has nothing left to do, and of the children of its
// steps. Until then, its rollback may undo their work, so they have kept theirs.
func (r *Run) removeTempDirs() {
	if row := r.log.Row(); row.OfStep() {
		return
	}
	ids := []string{r.id}
	if r.hasChildren.Load() {
		below, _ := r.driver.journal.EndedBelow(r.id)
		ids = append(ids, below...)
	}
	for _, id := range ids {
		_ = os.RemoveAll(r.driver.tempDir(id)) // Pruning the run tries again.
	}
}
