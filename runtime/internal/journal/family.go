package journal

import (
	"database/sql"
	"strings"
	"time"
)

// Lineage is the ids of the runs that wait for a run, directly or not: the outermost first, each with
// a slash after it. A run's descendants are those whose lineages begin with its own and its id.
type Lineage string

// Below returns the lineage of a child that the run waits for.
func (r *Row) Below() Lineage { return r.Lineage + Lineage(r.ID) + "/" }

// Runs returns the ids, the outermost first.
func (l Lineage) Runs() []string {
	return strings.FieldsFunc(string(l), func(c rune) bool { return c == '/' })
}

// OfStep reports whether a child step has started the run.
func (r *Row) OfStep() bool { return r.Parent != "" && !r.Called }

// Server returns the script whose servers carry the run on.
func (r *Row) Server() string {
	if r.Parent == "" {
		return r.Script
	}
	return r.rootScript
}

// SetParent makes a new run the child of another. It must come before Append.
func (l *Log) SetParent(parent Row, called, awaited bool) {
	r := &l.record
	if r.Parent, r.Called, r.rootScript = parent.ID, called, parent.Server(); awaited {
		r.Lineage = parent.Below()
	}
}

// Unattended returns the descendants of a run that need a driver and have none, with only their ids and
// lineages. A function's run that was interrupted is left to that function, unless it has a letter.
func (j *Journal) Unattended(r Row) (found []Row, err error) {
	self, err := j.self()
	if err != nil {
		return nil, err
	}
	const query = `SELECT id, lineage, coalesce(owner, '') FROM runs INDEXED BY runs_below
		WHERE lineage >= ?1 AND lineage < ?1 || '~' AND lineage <> '' AND (ended IS NULL OR alarm IS NOT NULL) AND owner IS NOT ?2
		AND (alarm <= ?3 OR (status = 'running' OR owner IS NOT NULL) AND NOT asleep AND (NOT called OR EXISTS (SELECT 1 FROM letters WHERE run = runs.id)))`
	lives := map[string]bool{"": false}
	err = j.each(func(rows *sql.Rows) (bool, error) {
		var d Row
		err := rows.Scan(&d.ID, &d.Lineage, &d.Owner)
		if _, known := lives[d.Owner]; !known {
			lives[d.Owner] = j.lives(d.Owner)
		}
		if !lives[d.Owner] {
			found = append(found, d)
		}
		return true, err
	}, query, string(r.Below()), self, time.Now().UnixMicro())
	return found, err
}

// EndedBelow returns the descendants that steps have started, and that have nothing left to do.
func (j *Journal) EndedBelow(id string) (ids []string, err error) {
	const query = `WITH RECURSIVE below(id) AS (
		SELECT ? UNION ALL SELECT runs.id FROM below CROSS JOIN runs ON parent = below.id WHERE parent <> '' AND NOT called AND NOT resumable
	) SELECT id FROM below LIMIT -1 OFFSET 1`
	err = j.each(func(rows *sql.Rows) (bool, error) {
		var id string
		err := rows.Scan(&id)
		ids = append(ids, id)
		return true, err
	}, query, id)
	return ids, err
}
