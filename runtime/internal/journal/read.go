package journal

import (
	"database/sql"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/plan"
)

// Row is a run's record, with what only the journal keeps.
type Row struct {
	driver.Record
	Owner string

	seq     int64
	format  int
	sources []byte
	stored  driver.State
}

const selectRuns = `SELECT seq, id, format, sources, script, dir, goal, started, status, error, ended, resumable, coalesce(owner, ''),
	fired_by, queued, wake, served, asleep, alarm, yes_by, asking FROM runs`

func (j *Journal) scan(row interface{ Scan(...any) error }) (r Row, err error) {
	var started int64
	var ended, wake, alarm sql.NullInt64
	if err := row.Scan(&r.seq, &r.ID, &r.format, &r.sources, &r.Script, &r.Dir, &r.Goal, &started, &r.Status, &r.Error, &ended, &r.Resumable, &r.Owner,
		&r.Trigger, &r.Queued, &wake, &r.Served, &r.Asleep, &alarm, &r.YesBy, &r.Asking); err != nil {
		return r, err
	}
	r.Started, r.Ended, r.Wake, r.Alarm = time.UnixMicro(started), timeOf(ended), timeOf(wake), timeOf(alarm)
	r.stored, r.Live = r.State, j.owned(&r)
	if !r.Live && !r.Queued && !r.Asleep && (r.Status == plan.Running || r.Status == plan.Waiting && r.Owner != "") {
		r.Status = plan.Interrupted
	}
	return r, nil
}

// each calls visit with the rows of a query until it returns false.
func (j *Journal) each(visit func(*sql.Rows) (bool, error), query string, args ...any) error {
	if err := j.unreadableNow(); err != nil {
		return err
	}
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

// Cursor returns the run's place in a list. It holds even if the run is pruned.
func (r *Row) Cursor() string { return strconv.FormatInt(r.seq, 10) }

// List returns runs, the newest first.
func (j *Journal) List(f driver.Filter) ([]Row, error) {
	index, where, args := "", "1", []any(nil)
	switch f.Status {
	case "":
	case plan.Interrupted:
		index, where = ` INDEXED BY runs_driven`, `status IN ('running', 'waiting') AND (status = 'running' OR owner IS NOT NULL) AND NOT asleep`
	default:
		where, args = `status = ?`, []any{f.Status}
	}
	if f.Script != "" {
		where, args = where+` AND script = ?`, append(args, f.Script)
	}
	if f.After != "" {
		seq, err := strconv.ParseInt(f.After, 10, 64)
		if err != nil {
			return nil, fmt.Errorf("%w: %q", driver.ErrCursor, f.After)
		}
		where, args = where+` AND seq < ?`, append(args, seq)
	}
	return j.rows(f, index+` WHERE `+where+` ORDER BY seq DESC`, args...)
}

func (j *Journal) rows(f driver.Filter, clauses string, args ...any) (records []Row, err error) {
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
func (j *Journal) Find(name string) (Row, error) {
	prefix := strings.ToLower(strings.TrimSpace(name))
	found, err := j.rows(driver.Filter{Limit: 2}, ` WHERE id >= ? AND id < ?`, prefix, prefix+"\x7f")
	if prefix == "last" {
		found, err = j.List(driver.Filter{Limit: 1})
	}
	if err != nil {
		return Row{}, err
	}
	var records []driver.Record
	for _, r := range found {
		records = append(records, r.Record)
	}
	if _, err := driver.Only(records, name, j.dir); err != nil {
		return Row{}, err
	}
	return found[0], nil
}
