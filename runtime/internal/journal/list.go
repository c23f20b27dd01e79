package journal

import (
	"bytes"
	"database/sql"
	sqldriver "database/sql/driver"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"
	"modernc.org/sqlite"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// The conditions of the indexes runs_driven and runs_in_need.
const (
	driven = `status IN ('running', 'waiting') AND (status = 'running' OR owner IS NOT NULL) AND NOT asleep`
	inNeed = `(attention <> '' OR unresumable <> '')`
)

// contains is an SQL function of two blobs. It takes about half as long as SQLite's instr.
var contains = &sqlite.FunctionImpl{
	NArgs: 2, Deterministic: true, VolatileArgs: true,
	Scalar: func(_ *sqlite.FunctionContext, args []sqldriver.Value) (sqldriver.Value, error) {
		text, _ := args[0].([]byte)
		part, _ := args[1].([]byte)
		return bytes.Contains(text, part), nil
	},
}

// Cursor returns the run's place in a list. It holds even if the run is pruned.
func (r *Row) Cursor() string { return strconv.FormatInt(r.seq, 10) }

// List returns runs, the newest first.
func (j *Journal) List(f driver.Filter) ([]Row, error) {
	where, args, err := conditionOf(f)
	switch {
	case err != nil:
	case f.Search != "":
		err = j.summarizeOldRuns(`1`)
	case f.Attention:
		err = j.summarizeOldRuns(`resumable`)
	}
	if err != nil {
		return nil, err
	}
	var rows []Row
	if f.Search != "" {
		rows, err = j.search(f, where, args)
	} else {
		rows, err = j.rows(f, indexOf(f)+` WHERE `+where+` ORDER BY seq DESC`, args...)
	}
	if err == nil {
		_ = j.summarize(rows) // The rows have their summaries, even if those cannot be stored.
	}
	return rows, err
}

// conditionOf returns what selects a filter's runs, but for its search. Some may turn out to have a live owner.
func conditionOf(f driver.Filter) (where string, args []any, err error) {
	where = `1`
	require := func(wanted bool, condition string, values ...any) {
		if wanted {
			where, args = where+` AND `+condition, append(args, values...)
		}
	}
	var after int64
	if f.After != "" {
		if after, err = strconv.ParseInt(f.After, 10, 64); err != nil {
			return "", nil, fmt.Errorf("%w: %q", driver.ErrCursor, f.After)
		}
	}
	require(f.After != "", `seq < ?`, after)
	require(f.Status == plan.Interrupted, driven)
	require(f.Status != plan.Interrupted && f.Status != "", `status = ?`, f.Status)
	require(f.Script != "", `script = ?`, f.Script)
	if f.Scripts != nil { // The plus keeps SQLite from the index of scripts, after which it would sort all of their runs.
		require(true, `+script IN (`+strings.TrimSuffix(strings.Repeat(`?,`, len(*f.Scripts)), `,`)+`)`, value.Strings(*f.Scripts)...)
	}
	require(f.Trigger != "", `fired_by = ? AND fired_by <> ''`, f.Trigger)
	require(f.Parent != "", `parent = ? AND parent <> ''`, f.Parent)
	if f.Parents != nil {
		parents, _ := json.Marshal(*f.Parents) // Strings always encode.
		require(true, `parent IN (SELECT value FROM json_each(?)) AND parent <> ''`, string(parents))
	}
	require(!f.Since.IsZero(), `started >= ?`, f.Since.UnixMicro())
	require(!f.Until.IsZero(), `started < ?`, f.Until.UnixMicro())
	require(f.Attention, `seq IN (SELECT seq FROM runs INDEXED BY runs_in_need WHERE `+inNeed+`
		UNION ALL SELECT seq FROM runs INDEXED BY runs_driven WHERE `+driven+` AND NOT queued)`)
	return where, args, nil
}

// indexOf chooses the way to a filter's runs, since SQLite does not know which of its conditions few runs meet.
// A scan of all rows takes a quarter as long as looking them all up from an index.
func indexOf(f driver.Filter) string {
	switch {
	case f.Attention: // Its condition has indexes of its own.
		return ` NOT INDEXED`
	case f.Status == plan.Interrupted:
		return ` INDEXED BY runs_driven`
	case f.Parent != "", f.Parents != nil:
		return ` INDEXED BY runs_by_parent`
	case f.Search != "", !f.Since.IsZero(), !f.Until.IsZero(), f.Trigger != "" && f.Status != "":
		return ` NOT INDEXED`
	case f.Trigger != "" && f.Script != "":
		return ` INDEXED BY runs_by_script_and_trigger`
	case f.Trigger != "":
		return ` INDEXED BY runs_by_trigger`
	}
	return ""
}

// manyRuns is from how many runs on it is quicker to scan all texts than to look theirs up.
const manyRuns = 25_000

// search returns the runs that meet a filter's other conditions, and whose texts hold what it searches for.
func (j *Journal) search(f driver.Filter, where string, args []any) ([]Row, error) {
	var count, oldest, newest int64
	if err := j.each(func(rows *sql.Rows) (bool, error) { return false, rows.Scan(&count, &oldest, &newest) },
		`SELECT count(*), coalesce(min(seq), 0), coalesce(max(seq), 0) FROM (SELECT seq FROM runs`+indexOf(f)+` WHERE `+where+` ORDER BY seq DESC LIMIT ?)`, append(args, manyRuns)...); err != nil {
		return nil, err
	}
	tables := `runs` + indexOf(f) + ` CROSS JOIN run_texts`
	if count == manyRuns {
		tables, oldest = `run_texts CROSS JOIN runs`, 0
	}
	query := selectFrom + tables + ` USING (seq) WHERE ` + where + ` AND seq BETWEEN ? AND ? AND contains(text, ?) ORDER BY seq DESC`
	scan := func(found *[]Row, from, to int64) (err error) {
		*found, err = j.rowsOf(f, query, slices.Concat(args, []any{from, to, []byte(driver.Fold(f.Search))})...)
		return err
	}
	// SQLite gives a query one core, so each half of the runs has a query of its own.
	var newer, older []Row
	var halves errgroup.Group
	middle := (oldest + newest) / 2
	halves.Go(func() error { return scan(&newer, middle+1, newest) })
	halves.Go(func() error { return scan(&older, oldest, middle) })
	err := halves.Wait()
	found := append(newer, older...)
	if f.Limit > 0 {
		found = found[:min(len(found), f.Limit)]
	}
	return found, err
}
