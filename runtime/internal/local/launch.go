package local

import (
	"cmp"
	"context"

	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// launch gives a run its first input and drives it, or else lets go of it.
func (l *Driver) launch(ctx context.Context, run *Run, intent plan.Intent, first planexec.Fact) error {
	row, caller, relative := run.log.Row(), l.caller(ctx), run.serving.relative
	run.driver, run.serving.relative, run.serving.child, run.serving.like = l, nil, nil, nil
	run.inherit(caller, relative, perform.Awaited(ctx))
	if run.base = ctx; relative == nil { // A relative's is used as it is, or it would grow with each wake.
		run.base = perform.Outside(context.WithoutCancel(ctx))
	}
	scope := &perform.Run{
		ID: run.id, Goal: intent.Goal, Dir: row.Dir, TempDir: l.tempDir(run.id), Context: (*runContext)(run), Recorder: (*runContext)(run),
		YesBy: run.serving.yesBy, Logs: l.logStore(run.id), Tracer: l.host.Tracer.IfOn(),
	}
	run.ctx = perform.WithRun(context.WithoutCancel(ctx), scope)
	if run.drilled = l.test.joinDrill(ctx, run); run.drilled != nil {
		scope.Interfere = run.drilled.interfere
	}
	run.trace = l.host.Tracer.Follow(run.machine, row.ScriptPath(), row.Trigger, run.program.Secrets.Text)
	run.test = l.test.join(ctx, run)
	run.mu.Lock() // Nothing may come before the first input.
	defer run.mu.Unlock()
	var err error
	if relative != nil {
		err = l.host.Active.AdmitRelative(run)
	} else {
		err = l.host.Active.Admit(run, caller != nil)
	}
	if err != nil {
		run.test.leave()
		run.log.Abandon()
		close(run.done)
		return err
	}
	l.mu.Lock()
	l.pollSoon()
	run.pausing = l.pausing && !run.awaited
	l.mu.Unlock()
	_, run.resumed = first.(*planexec.Resumed)
	run.apply(0, first)
	releaseAncestors := l.holdAncestors(row)
	go func() {
		perform.GrowStack()
		defer perform.OpenAccount(run.ctx)()
		if run.drive(); run.err == nil && !run.result.Resumable {
			run.removeTempDirs()
		} else if above := l.nearestAncestor(row.Lineage); run.err != nil && above != nil && above.needs(row) {
			above.giveUp(run.err)
		}
		run.serving.release()
		l.host.Active.Leave(run)
		releaseAncestors()
		close(run.done)
		run.test.leave()
		if !run.FollowsParent() { // Otherwise, that one's end does so for all.
			l.nudgeServices() // Its alarm may be the next, and another run may have waited for its end.
		}
	}()
	return nil
}

// inherit settles how the run is driven. The caller's function has started it, or the relative needs it,
// unless they are nil.
func (r *Run) inherit(caller, relative *Run, awaited bool) {
	l, t, row := r.driver, r.serving, r.log.Row()
	var above *Run
	if row.OfStep() {
		above = l.nearestAncestor(row.Lineage)
	}
	if from := cmp.Or(caller, above, relative); from != nil {
		t.byService, t.served = t.byService || from.serving.byService, from.serving.served
		t.acceptEnv = t.acceptEnv || from.serving.acceptEnv
	}
	t.served = t.served || t.byService || row.Trigger != ""
	r.rests = l.resting(r, caller != nil || row.OfStep())
	switch {
	case caller != nil && awaited:
		r.awaited, t.yesBy = true, caller.serving.yesBy
	case caller != nil && r.rests != never:
		r.held = true
		go r.holdUntil(caller.done)
	case above != nil:
		above.mu.Lock()
		defer above.mu.Unlock()
		r.awaited, t.yesBy = above.awaited, cmp.Or(above.serving.yesBy, t.yesBy)
	}
}

// caller returns the run whose function or observer ctx belongs to, or nil.
func (l *Driver) caller(ctx context.Context) *Run { return l.live(perform.RunID(ctx)) }
