package journal

import (
	"fmt"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// So many runs that a search scans their texts, unless its other filters leave few.
const numbered = `WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
	INSERT INTO runs (seq, id, format, sources, script, dir, goal, started, status, error, resumable, fired_by, in_turn, queued, summarized)
	SELECT n, n, 2, '', '', '', '', n, 'completed', '', 0, iif(n % 2, 'odd', ''), 0, 0, 1 FROM numbers;
	INSERT INTO run_texts SELECT seq, CAST(seq || ';' AS BLOB) FROM runs`

func TestSearchAmongManyRuns(t *testing.T) {
	j := open(t, "")
	exec(t, j, numbered, manyRuns+1000)
	for want, f := range map[string]driver.Filter{
		"[25999 24999]": {Search: "999;", Limit: 2},
		"[24999 23999]": {Search: "999;", Limit: 2, After: "25999"},
		"[24600]":       {Search: "600;", Limit: 1, Until: time.UnixMicro(25600)},
		"[25991 25891]": {Search: "91;", Limit: 2, Trigger: "odd"},
		"[20000 10000]": {Search: "0000;", Limit: 2}, // One is in each half.
		"[20000]":       {Search: "0000;", Limit: 1},
		"[1]":           {Search: "1;", Until: time.UnixMicro(2)},
		"[]":            {Search: "2;", Trigger: "odd"},
	} {
		rows, err := j.List(f)
		must(t, err)
		ids := []string{}
		for _, r := range rows {
			ids = append(ids, r.ID)
		}
		equal(t, "runs", fmt.Sprint(ids), want)
	}
}

func TestPruneRemovesTexts(t *testing.T) {
	j := open(t, "")
	must(t, begin(t, j, "done", completed).Release())
	must(t, begin(t, j, "waiting", waiting).Release())
	exec(t, j, `UPDATE runs SET summarized = 0`)
	found, err := j.List(driver.Filter{Search: "a"})
	must(t, err)
	equal(t, "found", len(found), 2)
	_, _, err = j.Prune(t.Context(), driver.PruneOptions{Before: epoch.Add(time.Hour)}, func(string) {})
	must(t, err)
	equal(t, "texts", count(t, j, "run_texts"), 1)
}
