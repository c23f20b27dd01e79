package runtime

import (
	"errors"
	"time"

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
type Filter driver.Filter

// List returns runs, the newest first, as results with no steps, outputs or questions. If there are
// more, next is the filter's After that lists them; any other gives an error that matches [ErrInput].
func (e *Engine) List(filter Filter) (results []*plan.Result, next string, err error) {
	records, next, err := e.driver.List(driver.Filter(filter))
	if errors.Is(err, driver.ErrCursor) {
		err = tool.Mark(err, ErrInput)
	}
	for _, r := range records {
		results = append(results, driver.Place(&plan.Result{
			Run: r.ID, Status: r.Status, Queued: r.Queued, Goal: r.Goal, Started: r.Started, Ended: r.Ended, Error: r.Error, Resumable: r.Resumable,
		}, r))
	}
	return results, next, err
}

// Result returns how a run stands. Its name is its id, the start of that, or "last".
func (e *Engine) Result(name string) (*plan.Result, error) {
	var known secret.Set
	player := replay.Masking(new(planexec.Machine), &known)
	result, err := driver.Result(e.driver, name, player)
	if err != nil {
		return nil, err
	}
	if shared, ok := e.driver.(driver.Shared); ok && result.Resumable {
		result.Pending, err = shared.Pending(result.Run)
	}
	result = secret.Mask(&known, result)
	if shared, ok := e.driver.(driver.Shared); ok && err == nil && driver.WaitsForMore(result) {
		err = shared.MarkDelivered(result.Run, result.Waiting)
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
	_, err := driver.Replay(e.driver, name, replay.New(&m, func(ref secret.Ref) (string, error) {
		if text, err := secrets.Reveal(ref); err == nil {
			return text, nil
		}
		return ref.Mask(), nil
	}))
	return m.Intent, m.FirstPlan(), err
}

// Prune removes the runs that ended before a time, but spares those with work left to do or undo.
func (e *Engine) Prune(before time.Time) (removed, spared int, err error) {
	return e.driver.Prune(before)
}
