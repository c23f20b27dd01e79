package runtime

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

// Resume carries on the named run as directed, and returns at once. If a live process owns the run,
// that one takes the directions instead, and the returned run is nil.
// Directions that do not fit change nothing, and give an error that matches [ErrRefused].
func (e *Engine) Resume(ctx context.Context, name string, d Directions) (*Run, error) {
	return e.resume(ctx, name, d, &terms{})
}

func (e *Engine) resume(ctx context.Context, name string, d Directions, t *terms) (run *Run, err error) {
	defer func() {
		if run == nil {
			t.settle()
		}
	}()
	j, err := e.open()
	if err != nil {
		return nil, err
	}
	record, err := j.Find(name)
	for err == nil {
		if !record.Resumable {
			return nil, refuse(record.ID, fmt.Errorf("it is %s, and has nothing left to do or undo", record.Status))
		}
		log, failure := j.Claim(record.ID)
		if failure == nil {
			return e.takeUp(ctx, log, d, t)
		}
		if !errors.Is(failure, journal.ErrOwned) {
			return nil, failure
		}
		if delivered, err := e.forward(ctx, record, d); delivered || err != nil {
			return nil, err
		}
		record, err = j.Find(record.ID) // Its owner has let go of it meanwhile.
	}
	return nil, err
}

func (e *Engine) takeUp(ctx context.Context, log *journal.Log, d Directions, t *terms) (*Run, error) {
	run, resumed, err := e.replay(ctx, log, d, t)
	if err != nil {
		log.Abandon()
		if _, damaged := errors.AsType[*journal.Error](err); !damaged {
			err = refuse(log.Record().ID, err)
		}
		return nil, err
	}
	if err := e.launch(ctx, run, run.machine.Intent, resumed); err != nil {
		return nil, err
	}
	return run, nil
}

// replay brings a claimed run back to where it stopped, and returns the input that carries it on.
func (e *Engine) replay(ctx context.Context, log *journal.Log, d Directions, t *terms) (*Run, *planexec.Resumed, error) {
	record := log.Record()
	if _, err := os.Stat(record.Dir); err != nil && !d.Cancel && !d.Reject {
		return nil, nil, fmt.Errorf("the folder that it runs in is gone: %s", record.Dir)
	}
	g, err := e.restore(ctx, record, d.Reload, t)
	if err != nil {
		return nil, nil, err
	}
	run := newRun(log, g, t)
	if err := e.journal.Replay(record, &run.machine, g.Secrets.Reveal); err != nil {
		return nil, nil, err
	}
	result := secret.Mask(&g.Secrets, run.machine.Abandoned())
	resumed, err := d.resumed(result)
	var sources *journal.Sources
	if err == nil && d.Reload {
		resumed.Reload = g.reload(result)
		sources, err = g.sources()
	}
	if err == nil {
		err = run.machine.Check(resumed)
	}
	if err == nil {
		log.Use(&g.Secrets, sources)
	}
	return run, resumed, err
}

func (e *Engine) restore(ctx context.Context, record journal.Record, reload bool, t *terms) (*Generation, error) {
	if e.options.Restore == nil {
		return nil, errors.New("this engine has no Restore")
	}
	origin, err := e.journal.Origin(record, new(secret.Set).Reveal)
	if err != nil {
		return nil, err
	}
	ctx = perform.WithRun(ctx, &perform.Run{Dir: record.Dir, Context: tool.MapValues(nil)})
	g, release, err := e.options.Restore(ctx, Origin(origin), reload)
	if release != nil {
		t.after = append(t.after, release)
	}
	return g, err
}

func (g *Generation) reload(result *plan.Result) *planexec.Reload {
	reload := &planexec.Reload{Settings: planexec.Settings(g.Settings), Finally: g.finally, Compensations: map[string]*plan.Action{}}
	for _, s := range result.Steps {
		if action := g.Compensation(s.ID); action != nil && s.Attempts > 0 {
			reload.Compensations[s.ID] = action
		}
	}
	return reload
}
