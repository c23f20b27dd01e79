package runtime_test

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// copies multiplies the first run. Only the oldest are failed, or of the script "rare", so a query
// with no index would pass all the others.
const copies = `
WITH RECURSIVE numbers(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < %d)
INSERT INTO runs (seq, id, format, sources, script, dir, goal, started, status, error, ended, resumable, fired_by, in_turn, queued, summarized)
SELECT n, lower(hex(randomblob(6))), format, sources, iif(n < 30, 'rare', 'common'), dir, goal, started,
	iif(n BETWEEN 30 AND 60, 'failed', status), error, ended, resumable, '', 0, 0, 1 FROM numbers, runs WHERE seq = 1;
INSERT INTO inputs SELECT ((seq - 1) << 32) + inputs.id, checksum, lines FROM runs, inputs WHERE seq > 1`

// history returns a state folder with so many runs, and the id of the oldest.
func history(b *testing.B, runs int) (dir, id string) {
	dir = b.TempDir()
	engine := engineIn(b, dir)
	id = complete(b, engine, noops(b, 1, false)).Run
	must(b, engine.Close())
	db, err := sql.Open("sqlite", filepath.Join(dir, "nexus.db"))
	must(b, err)
	_, err = db.Exec(fmt.Sprintf(copies, runs))
	must(b, err)
	must(b, db.Close())
	return dir, id
}

func BenchmarkHistory(b *testing.B) {
	for _, runs := range []int{100, 100_000} {
		dir, id := history(b, runs)
		measure := func(name string, do func(*testing.B)) {
			b.Run(fmt.Sprint(name, "/", runs), func(b *testing.B) {
				for b.Loop() {
					do(b)
				}
			})
		}
		measure("open", func(b *testing.B) {
			engine := runtime.NewEngine(runtime.Options{StateDir: dir})
			must(b, engine.Intercept(nil))
			must(b, engine.Close())
		})
		engine, g := engineIn(b, dir), noops(b, 1, false)
		list := func(name string, status plan.Status, script string, want int) {
			measure(name, func(b *testing.B) {
				listed, _, err := engine.List(runtime.Filter{Status: status, Script: script, Limit: 20})
				must(b, err)
				equal(b, "runs", len(listed), want)
			})
		}
		list("list", "", "", 20)
		list("status", plan.Failed, "", 20)
		list("interrupted", plan.Interrupted, "", 0)
		list("script", "", "rare", 20)
		list("interrupted-of-script", plan.Interrupted, "common", 0)
		list("rare-status-of-script", plan.Failed, "common", 20)
		list("status-of-rare-script", plan.Completed, "rare", 20)
		measure("find", func(b *testing.B) {
			_, err := engine.Result(id[:10])
			must(b, err)
		})
		measure("run", func(b *testing.B) { complete(b, engine, g) })
	}
}
