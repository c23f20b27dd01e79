package local

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/secret"
)

// Resume implements [driver.Driver].
func (l *Driver) Resume(ctx context.Context, name string, d driver.Directions) (driver.Run, error) {
	run, err := l.resume(ctx, name, d, &terms{})
	if run == nil {
		return nil, err
	}
	return run, err
}

func (l *Driver) resume(ctx context.Context, name string, d driver.Directions, t *terms) (run *Run, err error) {
	defer func() {
		if run == nil {
			t.settle()
		}
	}()
	j, err := l.Journal()
	if err != nil {
		return nil, err
	}
	record, err := j.Find(name)
	for err == nil {
		if err := driver.RefuseIfOver(record); err != nil {
			return nil, err
		}
		if held, err := j.HeldUp(record); err != nil {
			return nil, err
		} else if held && !d.Cancel {
			return nil, driver.Refuse(record.ID, driver.ErrHeldUp)
		}
		log, failure := j.Claim(record.ID)
		if failure == nil {
			return l.takeUp(ctx, log, d, t)
		}
		if !errors.Is(failure, journal.ErrOwned) {
			return nil, failure
		}
		if delivered, err := l.forward(ctx, record, d); delivered || err != nil {
			return nil, err
		}
		record, err = j.Find(record.ID) // Its owner has let go of it meanwhile.
	}
	return nil, err
}

func (l *Driver) takeUp(ctx context.Context, log *journal.Log, d driver.Directions, t *terms) (*Run, error) {
	run, resumed, err := l.replay(ctx, log, d, t)
	if err != nil {
		log.Abandon()
		if _, damaged := errors.AsType[*journal.Error](err); !damaged {
			err = driver.Refuse(log.Record().ID, err)
		}
		return nil, err
	}
	if err := l.launch(ctx, run, run.machine.Intent, resumed); err != nil {
		return nil, err
	}
	return run, nil
}

// replay brings a claimed run back to where it stopped, and returns the input that carries it on.
func (l *Driver) replay(ctx context.Context, log *journal.Log, d driver.Directions, t *terms) (*Run, *planexec.Resumed, error) {
	record := log.Record()
	if _, err := os.Stat(record.Dir); err != nil && !d.Cancel && !d.Reject {
		return nil, nil, fmt.Errorf("the folder that it runs in is gone: %s", record.Dir)
	}
	run, err := l.revive(ctx, log, d.Reload, t)
	if err != nil && record.Queued && d.Cancel { // It has nothing to undo, and must not hold up those behind it for ever.
		run = newRun(log, &driver.Program{Performer: &perform.Performer{Bus: new(bus.Bus), Secrets: new(secret.Set)}}, t)
		err = l.journal.Replay(record, &run.machine, codec.Masked)
	}
	if err != nil {
		return nil, nil, err
	}
	p := run.program
	result := secret.Mask(p.Secrets, run.machine.Abandoned())
	resumed, err := d.Resumed(result)
	var sources *journal.Sources
	if err == nil && d.Reload {
		resumed.Reload = p.Reload(result)
		sources, err = p.Sources()
	}
	if err == nil {
		err = run.machine.Check(resumed)
	}
	if err == nil {
		log.Use(p.Secrets, sources)
	}
	return run, resumed, err
}

// revive loads a run's sources, and replays its inputs.
func (l *Driver) revive(ctx context.Context, log *journal.Log, reload bool, t *terms) (*Run, error) {
	origin, err := l.journal.Origin(log.Record(), new(secret.Set).Reveal)
	if err != nil {
		return nil, err
	}
	p, release, err := l.host.Restore(ctx, origin, reload)
	if err != nil {
		return nil, err
	}
	t.after = append(t.after, release)
	run := newRun(log, p, t)
	return run, l.journal.Replay(log.Record(), &run.machine, p.Secrets.Reveal)
}
