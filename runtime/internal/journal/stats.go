package journal

import (
	"database/sql"
	"errors"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// Stats counts a script's runs. It reads only those that have not ended, or need a person.
func (j *Journal) Stats(script string, triggers []string) (*driver.Stats, error) {
	stats := driver.NewStats(triggers)
	if err := j.each(func(rows *sql.Rows) (bool, error) {
		var oldest driver.Record
		var started int64
		var n int
		err := rows.Scan(&oldest.Trigger, &oldest.Status, &oldest.Queued, &started, &n)
		oldest.Started = time.UnixMicro(started)
		stats.Count(oldest, n)
		return true, err
	}, `SELECT fired_by, status, queued, min(started), count(*) FROM runs INDEXED BY runs_by_both
		WHERE script = ? AND status IN ('running', 'waiting') GROUP BY 1, 2, 3`, script); err != nil {
		return nil, err
	}
	inNeed, err := j.List(driver.Filter{Script: script, Attention: true})
	if err != nil {
		return nil, err
	}
	for _, r := range inNeed {
		stats.Attention[r.Attention]++
	}
	for _, name := range triggers {
		at, err := j.LastSuccess(script, name)
		if err != nil {
			return nil, err
		}
		stats.NoteSuccess(name, at)
	}
	return stats, nil
}

// LastSuccess returns when a run of a trigger last completed, or zero. It looks through the runs only
// once, and only for a trigger with no mark, as after an upgrade.
func (j *Journal) LastSuccess(script, trigger string) (time.Time, error) {
	var at int64
	err := j.db.QueryRow(selectMark, scoped(script, driver.Success(trigger, time.Time{}).Series)).Scan(&at)
	if errors.Is(err, sql.ErrNoRows) {
		const query = `SELECT coalesce(max(ended), 0) FROM runs INDEXED BY runs_by_both WHERE script = ? AND status = 'completed' AND fired_by = ?`
		if err = j.db.QueryRow(query, script, trigger).Scan(&at); err == nil {
			_ = j.MoveMark(script, driver.Success(trigger, time.UnixMicro(at))) // If not, it looks again the next time.
		}
	}
	if at == 0 {
		return time.Time{}, j.explain(err)
	}
	return time.UnixMicro(at), nil
}
