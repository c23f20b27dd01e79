package journal

import (
	"database/sql"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/plan"
)

// Row is a run's record, with what only the journal keeps.
type Row struct {
	driver.Record
	Owner   string
	Lineage Lineage

	rootScript string // That of the outermost run above it, if any.
	seq        int64
	format     int
	sources    []byte
	stored     driver.State
	summarized bool
}

const selectRuns = selectFrom + `runs`

const selectFrom = `SELECT seq, id, format, sources, script, dir, goal, started, status, error, ended, resumable, coalesce(owner, ''),
	fired_by, queued, wake, served, asleep, alarm, yes_by, asking, parent, called, lineage, root_script,
	attention, unresumable, failed_optional, failed_items, summarized, path, started_by FROM `

func (j *Journal) scan(row interface{ Scan(...any) error }) (r Row, err error) {
	var started int64
	var ended, wake, alarm sql.NullInt64
	if err := row.Scan(&r.seq, &r.ID, &r.format, &r.sources, &r.Script, &r.Dir, &r.Goal, &started, &r.Status, &r.Error, &ended, &r.Resumable, &r.Owner,
		&r.Trigger, &r.Queued, &wake, &r.Served, &r.Asleep, &alarm, &r.YesBy, &r.Asking, &r.Parent, &r.Called, &r.Lineage, &r.rootScript,
		&r.Attention, &r.Unresumable, &r.Failures.Optional, &r.Failures.Items, &r.summarized, &r.Path, &r.StartedBy); err != nil {
		return r, err
	}
	r.Started, r.Ended, r.Wake, r.Alarm = time.UnixMicro(started), timeOf(ended), timeOf(wake), timeOf(alarm)
	r.stored, r.Live = r.State, j.owned(&r)
	if !r.Live && !r.Queued && !r.Asleep && (r.Status == plan.Running || r.Status == plan.Waiting && r.Owner != "") {
		r.Status = plan.Interrupted
	}
	r.SettleAttention()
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

func (j *Journal) rows(f driver.Filter, clauses string, args ...any) ([]Row, error) {
	return j.rowsOf(f, selectRuns+clauses, args...)
}

func (j *Journal) rowsOf(f driver.Filter, query string, args ...any) (records []Row, err error) {
	err = j.each(func(rows *sql.Rows) (bool, error) {
		r, err := j.scan(rows)
		if err == nil && f.Takes(r.Record) {
			records = append(records, r)
		}
		return f.Limit <= 0 || len(records) < f.Limit, err
	}, query, args...)
	return records, err
}

// Has reports whether there is a run with an id.
func (j *Journal) Has(id string) (has bool, err error) {
	err = j.each(func(rows *sql.Rows) (bool, error) { return false, rows.Scan(&has) }, `SELECT 1 FROM runs WHERE id = ?`, id)
	return has, err
}

// Find returns the run with an id, or with the only id that starts so; or "last", the newest that is
// not the child of a step.
func (j *Journal) Find(name string) (Row, error) {
	prefix := strings.ToLower(strings.TrimSpace(name))
	found, err := j.rows(driver.Filter{Limit: 2}, ` WHERE id >= ? AND id < ?`, prefix, prefix+"\x7f")
	if prefix == "last" {
		found, err = j.rows(driver.Filter{Limit: 1}, ` WHERE parent = '' OR called ORDER BY seq DESC`)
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
