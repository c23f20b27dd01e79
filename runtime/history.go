package runtime

import (
	"errors"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

// Filter narrows a list of runs. Its zero value takes them all.
type Filter struct {
	Status plan.Status
	Script string // An absolute path.
	Limit  int
	After  string // Where an earlier list left off.
}

// List returns runs, the newest first, as results with no steps, outputs or questions. If there are
// more, next is the [Filter.After] that lists them; any other gives an error that matches [ErrInput].
func (e *Engine) List(filter Filter) (results []*plan.Result, next string, err error) {
	records, next, err := e.driver.List(journal.Filter(filter))
	if errors.Is(err, journal.ErrCursor) {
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
	result, err := driver.Result(e.driver, name, codec.Masking(&known))
	return secret.Mask(&known, result), err
}

// ResultWith is Result with other text in the places of secrets.
func (e *Engine) ResultWith(name string, stand func(secret.Ref) string) (*plan.Result, error) {
	return driver.Result(e.driver, name, func(ref secret.Ref) (string, error) { return stand(ref), nil })
}

// Beginning returns the named run's intent, and its first plan or nil. Their secrets have today's
// values, and are added to the set for the caller to mask; one that is not set any more is masked.
func (e *Engine) Beginning(name string, secrets *secret.Set) (plan.Intent, *plan.Plan, error) {
	m, _, err := driver.Replay(e.driver, name, func(ref secret.Ref) (string, error) {
		if text, err := secrets.Reveal(ref); err == nil {
			return text, nil
		}
		return ref.Mask(), nil
	})
	return m.Intent, m.FirstPlan, err
}

// Prune removes the runs that ended before a time, but spares those with work left to do or undo.
func (e *Engine) Prune(before time.Time) (removed, spared int, err error) {
	return e.driver.Prune(before)
}
