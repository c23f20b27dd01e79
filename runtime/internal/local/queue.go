package local

import (
	"context"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// queue implements [driver.Queue].
type queue struct {
	local  *Driver
	script string
}

// QueueOf implements [driver.Queues].
func (l *Driver) QueueOf(script string) driver.Queue { return queue{l, script} }

// read gives the zero value if there is no journal, and makes none.
func read[T any](q queue, from func(*journal.Journal) (T, error)) (v T, err error) {
	if journal.Absent(q.local.host.StateDir) {
		return v, nil
	}
	j, err := q.local.Journal()
	if err != nil {
		return v, err
	}
	return from(j)
}

func (q queue) write(to func(*journal.Journal) error) error {
	j, err := q.local.Journal()
	if err != nil {
		return err
	}
	return to(j)
}

// Submit has the run work in the folder of the script's server, if one is live.
func (q queue) Submit(ctx context.Context, p *driver.Program, intent plan.Intent, f *driver.Firing) (string, error) {
	terms, err := q.Terms()
	if err != nil {
		return "", err
	}
	if live, _ := q.Attended(); live { // If the journal cannot be read, the submission says so.
		ctx = perform.WithRun(ctx, &perform.Run{Dir: terms.Dir, Context: tool.MapValues(nil)})
	}
	return q.local.submit(ctx, p, intent, &serving{firing: f, conditional: true, queued: true})
}

func (q queue) Recall(key string) *driver.Declined {
	repeat, _ := read(q, func(j *journal.Journal) (*driver.Declined, error) { return j.Recall(q.script, key), nil })
	return repeat
}

func (q queue) Ahead(trigger string) string {
	run, _ := read(q, func(j *journal.Journal) (string, error) { return j.Ahead(q.script, trigger), nil })
	return run
}

func (q queue) Queued(trigger string) (int, error) {
	return read(q, func(j *journal.Journal) (int, error) { return j.Queued(q.script, trigger) })
}

func (q queue) Fired(trigger string, in driver.Seconds) ([]int64, error) {
	return read(q, func(j *journal.Journal) ([]int64, error) {
		noted, err := j.NotedTimes(q.script, trigger, in)
		if err != nil {
			return nil, err
		}
		stored, err := j.TimesOfRuns(q.script, trigger, in)
		return append(noted, stored...), err
	})
}

func (q queue) Pause(trigger string, p driver.Pause) error {
	return q.write(func(j *journal.Journal) error { return j.Pause(q.script, trigger, p) })
}

func (q queue) Unpause(trigger string) error {
	return q.write(func(j *journal.Journal) error { return j.Unpause(q.script, trigger) })
}

func (q queue) LatestPause(trigger string) (driver.Pause, error) {
	return read(q, func(j *journal.Journal) (driver.Pause, error) { return j.LatestPause(q.script, trigger) })
}

func (q queue) NoteTerms(t driver.Terms) error {
	return q.write(func(j *journal.Journal) error { return j.NoteTerms(q.script, t) })
}

func (q queue) Terms() (driver.Terms, error) {
	return read(q, func(j *journal.Journal) (driver.Terms, error) { return j.Terms(q.script) })
}

func (q queue) Attended() (bool, error) {
	return read(q, func(j *journal.Journal) (bool, error) { return j.HasServer(q.script) })
}
