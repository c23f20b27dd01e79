package runtime

import (
	"context"
	"errors"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/memory"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

// Filter narrows a list of runs. Its zero value takes them all.
//
// It can have a Status, a Script's absolute path, and a Limit. After is where an earlier list left off.
// Since and Until bound when a run has started. Trigger is a trigger's name, and Parent names a run as for
// [Engine.Result]. Search is text in a run's goal, inputs, steps' ids or errors, in any letter case.
// Attention takes the runs that need a person. Name is the script's [Origin.Name], which finds its runs in any folder.
// Scripts takes the runs of several, as [Engine.Identify] names them, and Parents the children of several, by whole ids.
type Filter driver.Filter

// List returns runs, the newest first, as results with no steps, outputs or questions. If there are
// more, next is the filter's After that lists them; any other gives an error that matches [ErrInput].
func (e *Engine) List(filter Filter) (results []*plan.Result, next string, err error) {
	if filter.Script, err = e.IdentityOf(filter.Script, filter.Name); err != nil {
		return nil, "", err
	}
	if filter.Parent != "" {
		parent, err := e.driver.Find(filter.Parent)
		if err != nil {
			return nil, "", err
		}
		filter.Parent = parent.ID
	}
	records, next, err := e.driver.List(driver.Filter(filter))
	if errors.Is(err, driver.ErrCursor) {
		err = tool.Mark(err, ErrInput)
	}
	for _, r := range records {
		results = append(results, listed(r))
	}
	return results, next, err
}

func listed(r driver.Record) *plan.Result {
	return driver.Place(&plan.Result{
		Run: r.ID, Status: r.Status, Queued: r.Queued, Goal: r.Goal, Started: r.Started, Ended: r.Ended, Error: r.Error, Resumable: r.Resumable,
		Failures: r.Failures, Attention: r.Attention, Unresumable: r.Unresumable, StartedBy: r.StartedBy,
	}, r)
}

// Result returns how a run stands. Its name is its id, the start of that, or "last".
func (e *Engine) Result(name string) (*plan.Result, error) {
	var known secret.Set
	player := replay.Masking(new(planexec.Machine), &known)
	result, err := driver.Result(e.driver, name, player)
	if err != nil {
		return nil, err
	}
	result = secret.Mask(&known, result)
	if shared, ok := e.driver.(driver.Shared); ok {
		err = shared.AddPending(result)
		result.Pending = secret.Mask(&known, result.Pending)
	}
	memory.Outlive(player.Reading, result)
	return result, err
}

// ResultWith is Result with other text in the places of secrets.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (e *Engine) ResultWith(name string, text func(secret.Ref) string) (*plan.Result, error) {
	return driver.Result(e.driver, name, replay.New(new(planexec.Machine), func(ref secret.Ref) (string, error) { return text(ref), nil }))
}

// CommandDefaults returns those of the generation that the named run has last had.
func (e *Engine) CommandDefaults(name string) (CommandDefaults, error) {
	record, err := e.driver.Find(name)
	if err != nil {
		return CommandDefaults{}, err
	}
	origin, err := e.driver.Origin(record)
	return CommandDefaults(origin.Commands), err
}

// Beginning returns the named run's intent, and its first plan or nil. Their secrets have today's
// values, and are added to the set for the caller to mask; one that is not set any more is masked.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (e *Engine) Beginning(name string, secrets *secret.Set) (plan.Intent, *plan.Plan, error) {
	var m planexec.Machine
	_, err := driver.Replay(e.driver, name, replay.New(&m, todaysValues(secrets)))
	return m.Intent, m.FirstPlan(), err
}

// todaysValues reveals the secrets that are set, and masks the others.
func todaysValues(secrets *secret.Set) codec.Reveal {
	return func(ref secret.Ref) (string, error) {
		if text, err := secrets.Reveal(ref); err == nil {
			return text, nil
		}
		return ref.Mask(), nil
	}
}

// Prune removes the runs that ended before a time, but spares those with work left to do or undo.
func (e *Engine) Prune(before time.Time) (removed, spared int, err error) {
	return e.PruneWith(context.Background(), PruneOptions{Before: before})
}

// PruneOptions says which runs are removed: those that ended Before a time. Failed adds the failed
// ones that could be resumed, unless their rollback is incomplete. A Script's absolute path leaves
// all but its runs, and their descendants, alone. Scripts does so for several.
type PruneOptions driver.PruneOptions

// PruneWith is Prune with options. If ctx ends, it stops with some runs removed.
func (e *Engine) PruneWith(ctx context.Context, options PruneOptions) (removed, spared int, err error) {
	return e.driver.Prune(ctx, driver.PruneOptions(options))
}

// Backup copies the state folder, which may be in use, into a new file, and returns how many runs that
// holds. It is a compressed tar archive. If the file exists, the error matches [ErrRefused].
func (e *Engine) Backup(ctx context.Context, path string) (runs int, err error) {
	return e.driver.Backup(ctx, path)
}
