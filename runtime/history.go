package runtime

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// ErrNoRun marks the error of a name that stands for no run, or for several.
var ErrNoRun = journal.ErrNoRun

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
	j, err := e.open()
	if err != nil {
		return nil, "", err
	}
	limit := filter.Limit
	if limit > 0 && limit < math.MaxInt {
		filter.Limit++ // One more tells whether there are older runs.
	}
	records, err := j.List(journal.Filter(filter))
	if errors.Is(err, journal.ErrCursor) {
		err = tool.Mark(err, ErrInput)
	}
	if limit > 0 && len(records) > limit {
		records, next = records[:limit], records[limit-1].Cursor()
	}
	results = make([]*plan.Result, len(records))
	for i, r := range records {
		results[i] = place(&plan.Result{Run: r.ID, Status: r.Status, Queued: r.Queued, Goal: r.Goal, Started: r.Started, Ended: r.Ended, Error: r.Error, Resumable: r.Resumable}, r)
	}
	return results, next, err
}

// Result returns how a run stands. Its name is its id, the start of that, or "last".
func (e *Engine) Result(name string) (*plan.Result, error) {
	return e.ResultWith(name, secret.Ref.Mask)
}

// ResultWith is Result with other text in the places of secrets.
func (e *Engine) ResultWith(name string, stand func(secret.Ref) string) (*plan.Result, error) {
	reveal := func(ref secret.Ref) (string, error) { return stand(ref), nil }
	j, err := e.open()
	if err != nil {
		return nil, err
	}
	record, err := j.Find(name)
	if err != nil {
		return nil, err
	}
	var m planexec.Machine
	if err := j.Replay(record, &m, reveal); err != nil {
		return nil, err
	}
	if record.Live {
		return place(m.Result(), record), nil
	}
	result := m.Abandoned()
	if result.Status == plan.Waiting && record.Status == plan.Interrupted {
		result.Status = plan.Interrupted // As it is listed: it was claimed by a process that died at once.
	}
	return place(result, record), nil
}

// place adds to a result what the machine does not know.
func place(result *plan.Result, r journal.Record) *plan.Result {
	result.Script, result.Dir, result.Trigger = value.Printable(r.Script), value.Printable(r.Dir), r.Trigger
	return result
}

// Prune removes the runs that ended before a time, but spares those with work left to do or undo.
func (e *Engine) Prune(before time.Time) (removed, spared int, err error) {
	j, err := e.open()
	if err != nil {
		return 0, 0, err
	}
	return j.Prune(before, func(id string) { _ = os.RemoveAll(e.tempDir(id)) })
}

// tempDir returns the folder of a run's own files. It has to last as long as the journal does.
func (e *Engine) tempDir(id string) string {
	if dir := e.journal.Dir(); dir != "" {
		return filepath.Join(dir, "tmp", id)
	}
	return filepath.Join(os.TempDir(), "nexus-"+id)
}
