package local

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/process"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

var errBounced = errors.New("it cannot be taken up, and its parent has been told so")

// errUnresumable marks why a run cannot be taken up as it is stored, whatever the directions.
var errUnresumable = errors.New("unresumable")

// Resume implements [driver.Driver].
func (l *Driver) Resume(ctx context.Context, name string, d driver.Directions) (driver.Run, error) {
	run, err := l.resume(ctx, name, d, &serving{})
	if run == nil {
		return nil, err
	}
	return run, err
}

func (l *Driver) resume(ctx context.Context, name string, d driver.Directions, t *serving) (run *Run, err error) {
	defer func() {
		if run == nil {
			t.release()
		}
	}()
	j, err := l.Journal()
	if err != nil {
		return nil, err
	}
	record, err := j.Find(name)
	for err == nil {
		if err := driver.RefuseIfOver(record.Record); err != nil && !d.Rollback {
			return nil, err
		}
		c := l.claim(record.ID)[0]
		// Only after the claim can nobody else move the run on.
		if err := l.refuseIfOutdated(record, t.handover); err != nil {
			if c.Err == nil {
				c.Log.Abandon()
			}
			return nil, err
		}
		if c.Err == nil {
			t.rested = c.rested
			return l.takeUp(ctx, c.Log, d, t)
		}
		if !errors.Is(c.Err, journal.ErrOwned) {
			return nil, c.Err
		}
		if delivered, err := l.forward(ctx, record, d); delivered || err != nil {
			return nil, err
		}
		record, err = j.Find(record.ID) // Its owner has let go of it meanwhile.
	}
	return nil, err
}

func (l *Driver) takeUp(ctx context.Context, log *journal.Log, d driver.Directions, t *serving) (*Run, error) {
	record := log.Row()
	giveUp := func(err error) (*Run, error) {
		if t.woken && record.Parent != "" && ctx.Err() == nil { // A server's stop says nothing against the run.
			if bounced, _ := l.journal.Bounce(record, err.Error()); bounced { // If that fails, it stays due.
				err = errBounced
			}
		}
		log.Abandon()
		if _, damaged := errors.AsType[*journal.Error](err); !damaged {
			err = driver.Refuse(record.ID, err)
		}
		return nil, err
	}
	var recorded journal.Handover
	if t.handover.ID == 0 {
		var err error
		if recorded, err = l.recordedFirst(record.ID, d); err != nil {
			return giveUp(err)
		}
	}
	if recorded.ID != 0 {
		d, t.handover, t.unattended = recorded.Directions, recorded, false
	} else if t.unattended {
		d.YesBy = record.YesBy
	}
	run, resumed, err := l.prepareResume(ctx, log, d, t)
	if err != nil {
		return giveUp(err)
	}
	reopens := record.Trigger != "" && !record.Ended.IsZero() && !d.Cancel
	t.acceptEnv = d.AcceptEnv
	t.conditional, t.yesBy = t.conditional || reopens, d.YesBy
	log.Resume(journal.Resumption{
		Reopens: reopens, Exclusive: slices.Contains(run.program.Exclusive, record.Trigger),
		Handover: t.handover.ID, Warning: run.program.Secrets.Text(run.warning),
	})
	if recorded.ID != 0 && !record.Queued { // A queued run's is the cancel of the firing that has replaced it.
		run.warn(ctx, fmt.Sprintf("%s was recorded earlier, and is applied now", d.Pending()))
	}
	run.warn(ctx, run.warning)
	if err := l.launch(ctx, run, run.machine.Intent, resumed); err != nil {
		return nil, err
	}
	if reopens {
		if err := log.Sync(); errors.Is(err, driver.ErrOverlap) {
			<-run.done
			return nil, driver.Refuse(record.ID, err)
		}
	}
	return run, nil
}

// prepareResume brings a claimed run back to where it stopped, and returns the input that carries it on.
func (l *Driver) prepareResume(ctx context.Context, log *journal.Log, d driver.Directions, t *serving) (*Run, *planexec.Resumed, error) {
	if err := l.followProject(log); err != nil {
		return nil, nil, err
	}
	record := log.Row()
	// This comes after the claim, from which on no older run of the trigger can be reopened.
	if held, err := l.journal.HeldUp(record); err != nil {
		return nil, nil, err
	} else if held && !d.Cancel {
		return nil, nil, driver.ErrHeldUp
	}
	if err := process.EndLeftovers(l.journal.Dir(), record.ID); err != nil {
		return nil, nil, err
	}
	if _, err := os.Stat(record.Dir); err != nil && !d.Cancel && !d.Reject && t.relative == nil {
		return nil, nil, tool.Mark(fmt.Errorf("the folder that it runs in is gone: %s", record.Dir), errUnresumable)
	}
	run, err := l.restore(ctx, log, d, t)
	if err != nil && record.Queued && d.Cancel { // It has nothing to undo, and must not hold up those behind it for ever.
		run = newRun(log, &driver.Program{Performer: &perform.Performer{Bus: new(bus.Bus), Secrets: new(secret.Set)}}, t)
		err = l.journal.Replay(record, run.machine, codec.Masked)
	}
	if err != nil && !d.Reload { // Today's files say nothing against those that it has stored.
		err = tool.Mark(err, errUnresumable)
	}
	if err != nil {
		return nil, nil, err
	}
	p := run.program
	unmasked := run.machine.Abandoned()
	result := secret.Mask(p.Secrets, unmasked)
	if t.byService {
		run.shortWait = restPerStep * time.Duration(size(result))
	}
	resumed, err := d.Resumed(unmasked) // A reply takes its defaults from it.
	err = p.Secrets.Error(err)          // It may quote a reply.
	var sources *driver.Sources
	if err == nil && d.Reload {
		resumed.Reload = p.Reload(result)
	}
	if err == nil && (d.Reload || d.AcceptEnv && run.warning != "") {
		sources, err = p.Sources()
	}
	if err == nil {
		resumed.Unattended = t.unattended
		resumed.Letters, err = log.Letters(p.Secrets)
	}
	if err == nil {
		err = run.machine.Check(resumed)
	}
	if err == nil {
		resumed.Signals, err = log.Signals(p.Secrets)
	}
	if err == nil {
		log.Use(p.Secrets, sources)
	}
	return run, resumed, err
}

// restore loads a run's sources, replays its inputs, and checks its variables.
func (l *Driver) restore(ctx context.Context, log *journal.Log, d driver.Directions, t *serving) (*Run, error) {
	origin, err := l.journal.Origin(log.Row(), new(secret.Set).Reveal)
	if err != nil {
		return nil, err
	}
	if d.Reload {
		move, err := l.moveOf(log.Row(), origin.Script)
		if err != nil {
			return nil, err
		}
		origin = move.Origin(origin)
	}
	p, release := l.aside.take(log.Row().ID)
	if p == nil {
		p = t.like
	}
	if t.after = append(t.after, release); p == nil || d.Reload || !log.Row().MadeOf(p) {
		if p, release, err = l.host.Restore(ctx, origin, d.Reload); err != nil {
			return nil, err
		}
		t.after = append(t.after, release)
	}
	run := newRun(log, p, t)
	// The replay comes first, as it tells of the secrets that steps have read.
	if last := t.rested; last != nil && last.secrets.Value() == p.Secrets {
		<-last.free
		run.machine = last.machine
	} else {
		err = l.journal.Replay(log.Row(), run.machine, p.Secrets.Reveal)
	}
	if err == nil {
		run.warning, err = p.Env.Check(origin.Variables, d.AcceptEnv)
	}
	return run, err
}

// warn gives a warning about a resume, if any, to the run's observers and to the caller.
func (r *Run) warn(ctx context.Context, warning string) {
	if warning == "" {
		return
	}
	r.program.Log(perform.WithRun(ctx, &perform.Run{ID: r.id, Dir: r.log.Row().Dir, Context: tool.MapValues(nil)}), "warn", warning)
	driver.PassWarning(ctx, r.program.Secrets.Text(warning))
}
