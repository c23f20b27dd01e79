package journal

import (
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// State is what a list of runs shows of one, so that none has to be replayed for it.
type State struct {
	Status    plan.Status
	Error     string
	Ended     time.Time
	Resumable bool
	Queued    bool
	Wake      time.Time // From when a server is to take the run up, if nobody owns it. Zero for never.
}

// Record is a run's row. Its text has secrets masked.
type Record struct {
	ID, Script, Dir, Goal string
	Trigger               string
	Started               time.Time
	State
	Owner string
	Live  bool // Its owner is alive.

	seq     int64
	format  int
	sources []byte
	stored  State
}

// ErrNoRun marks the error of a name that is no one run's.
var ErrNoRun = errors.New("no such run")

const selectRuns = `SELECT seq, id, format, sources, script, dir, goal, started, status, error, ended, resumable, coalesce(owner, ''), fired_by, queued, wake FROM runs`

func (j *Journal) scan(row interface{ Scan(...any) error }) (r Record, err error) {
	var started int64
	var ended, wake sql.NullInt64
	if err := row.Scan(&r.seq, &r.ID, &r.format, &r.sources, &r.Script, &r.Dir, &r.Goal, &started, &r.Status, &r.Error, &ended, &r.Resumable, &r.Owner, &r.Trigger, &r.Queued, &wake); err != nil {
		return r, err
	}
	r.Started, r.Ended, r.Wake = time.UnixMicro(started), timeOf(ended), timeOf(wake)
	r.stored, r.Live = r.State, j.owned(&r)
	if !r.Live && !r.Queued && (r.Status == plan.Running || r.Status == plan.Waiting && r.Owner != "") {
		r.Status = plan.Interrupted
	}
	return r, nil
}

// each calls visit with the rows of a query until it returns false.
func (j *Journal) each(visit func(*sql.Rows) (bool, error), query string, args ...any) error {
	rows, err := j.db.Query(query, args...)
	if err != nil {
		return j.explain(err)
	}
	defer func() { _ = rows.Close() }()
	for more := true; more && rows.Next(); {
		if more, err = visit(rows); err != nil {
			return j.explain(err)
		}
	}
	return j.explain(rows.Err())
}

// Filter narrows a list of runs. Its zero value takes them all.
type Filter struct {
	Status plan.Status
	Script string
	Limit  int
	After  string // The Cursor of the run before the first.
}

// ErrCursor marks the error of a [Filter.After] that no list has given.
var ErrCursor = errors.New("no list has given this cursor")

// Cursor returns the run's place in a list. It holds even if the run is pruned.
func (r *Record) Cursor() string { return strconv.FormatInt(r.seq, 10) }

// List returns runs, the newest first.
func (j *Journal) List(f Filter) ([]Record, error) {
	where, script, args := "1", "script", []any(nil)
	switch f.Status {
	case "":
	case plan.Interrupted:
		where = `status IN ('running', 'waiting') AND (status = 'running' OR owner IS NOT NULL)`
		script = "+script" // This keeps SQLite off that index: far fewer runs are unfinished.
	default:
		where, args = `status = ?`, []any{f.Status}
	}
	if f.Script != "" {
		where, args = where+` AND `+script+` = ?`, append(args, f.Script)
	}
	if f.After != "" {
		seq, err := strconv.ParseInt(f.After, 10, 64)
		if err != nil {
			return nil, fmt.Errorf("%w: %q", ErrCursor, f.After)
		}
		where, args = where+` AND seq < ?`, append(args, seq)
	}
	return j.records(f, ` WHERE `+where+` ORDER BY seq DESC`, args...)
}

func (j *Journal) records(f Filter, clauses string, args ...any) (records []Record, err error) {
	err = j.each(func(rows *sql.Rows) (bool, error) {
		r, err := j.scan(rows)
		if err == nil && (f.Status == "" || r.Status == f.Status) {
			records = append(records, r)
		}
		return f.Limit <= 0 || len(records) < f.Limit, err
	}, selectRuns+clauses, args...)
	return records, err
}

// Find returns the run with an id, or with the only id that starts so; or "last", the newest.
func (j *Journal) Find(name string) (Record, error) {
	prefix := strings.ToLower(strings.TrimSpace(name))
	found, err := j.records(Filter{Limit: 2}, ` WHERE id >= ? AND id < ?`, prefix, prefix+"\x7f")
	if prefix == "last" {
		found, err = j.List(Filter{Limit: 1})
	}
	if err != nil {
		return Record{}, err
	}
	return Only(found, name, j.dir)
}

// Only returns the one run that has been found in a place under a name, or says why there is none.
func Only(found []Record, name, place string) (Record, error) {
	switch prefix := strings.ToLower(strings.TrimSpace(name)); {
	case len(found) == 0 && prefix == "last":
		return Record{}, fmt.Errorf("%w: there are none in %s", ErrNoRun, place)
	case len(found) == 0 || prefix == "":
		return Record{}, fmt.Errorf("%w: %q is not in %s", ErrNoRun, name, place)
	case len(found) > 1:
		return Record{}, fmt.Errorf("%w: %q is the start of both %s and %s", ErrNoRun, name, found[0].ID, found[1].ID)
	}
	return found[0], nil
}
