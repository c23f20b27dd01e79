package runtime_test

import (
	"database/sql"
	"path/filepath"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// varied gives each run a start, a trigger, a parent and 250 bytes of text. What is rare is among the oldest.
const varied = `
UPDATE runs SET started = started - (100000 - seq) * 60000000, script = 'common', fired_by = iif(seq < 10, 'rare', 'common'),
	parent = iif(seq BETWEEN 2 AND 10, (SELECT id FROM runs WHERE seq = 1), iif(seq > 50000, (SELECT id FROM runs WHERE seq = 2), '')),
	attention = iif(seq < 10 OR seq % 10 = 0, 'question', '');
REPLACE INTO run_texts SELECT seq, CAST(format('process order
order_id=a-%d
customer=%s@example.com
trigger=
name=%s
time=2026-03-01t02:30:00z
check-stock
reserve
charge
pack
ship
notify
step "notify" failed: exit code 7: curl: (7) failed to connect to mail.example.com port 25: connection refused
', seq, lower(hex(randomblob(4))), fired_by) AS BLOB) FROM runs`

// BenchmarkFilters lists a page of 100,000 runs, most often with a filter that has to pass over nearly all of them.
func BenchmarkFilters(b *testing.B) {
	dir, oldest := history(b, 100_000)
	db, err := sql.Open("sqlite", filepath.Join(dir, "nexus.db"))
	must(b, err)
	_, err = db.Exec(varied)
	must(b, err)
	var second string
	must(b, db.QueryRow(`SELECT id FROM runs WHERE seq = 2`).Scan(&second))
	must(b, db.Close())
	engine, now := engineIn(b, dir), time.Now()
	longAgo := now.AddDate(-1, 0, 0)
	for _, c := range []struct {
		name   string
		filter runtime.Filter
		want   int
	}{
		{"since/many", runtime.Filter{Since: now.Add(-12 * time.Hour)}, 20},
		{"since/none", runtime.Filter{Since: now}, 0},
		{"until/none", runtime.Filter{Until: longAgo}, 0},
		{"until/none-of-script", runtime.Filter{Until: longAgo, Script: "common"}, 0},
		{"trigger/rare", runtime.Filter{Trigger: "rare", Script: "common"}, 9},
		{"trigger/rare-status", runtime.Filter{Trigger: "common", Status: plan.Failed}, 20},
		{"trigger/none-of-script", runtime.Filter{Trigger: "common", Script: "rare"}, 0},
		{"parent/few", runtime.Filter{Parent: oldest}, 9},
		{"parent/many", runtime.Filter{Parent: second}, 20},
		{"attention/many", runtime.Filter{Attention: true, Script: "common"}, 20},
		{"attention/rare", runtime.Filter{Attention: true, Trigger: "rare"}, 9},
		{"search/many", runtime.Filter{Search: "connection refused"}, 20},
		{"search/none", runtime.Filter{Search: "timed out", Script: "common"}, 0},
		{"search/rare-status", runtime.Filter{Search: "refused", Status: plan.Failed}, 20},
		{"search/rare-trigger", runtime.Filter{Search: "refused", Trigger: "rare"}, 9},
		{"search/none-of-trigger", runtime.Filter{Search: "timed out", Trigger: "common"}, 0},
		{"search/none-of-status", runtime.Filter{Search: "timed out", Status: plan.Completed}, 0},
		{"search/none-since", runtime.Filter{Search: "refused", Since: now}, 0},
		{"search/none-of-recent", runtime.Filter{Search: "timed out", Since: now.Add(-24_000 * time.Minute)}, 0},
		{"search/many-long-ago", runtime.Filter{Search: "refused", Until: now.Add(-74_000 * time.Minute)}, 20},
		{"search/many-on-a-late-page", runtime.Filter{Search: "refused", After: "30000"}, 20},
		{"search/none-of-parent", runtime.Filter{Search: "timed out", Parent: second}, 0},
		{"search/none-in-need", runtime.Filter{Search: "timed out", Attention: true}, 0},
	} {
		b.Run(c.name, func(b *testing.B) {
			c.filter.Limit = 20
			before := processCPU(b)
			for b.Loop() {
				listed, _, err := engine.List(c.filter)
				must(b, err)
				equal(b, "runs", len(listed), c.want)
			}
			b.ReportMetric(float64((processCPU(b)-before).Microseconds())/1000/float64(b.N), "cpu-ms/op")
		})
	}
}

// BenchmarkFirstSearch has a search meet 10,000 runs with no summaries, as those of format 1 are.
func BenchmarkFirstSearch(b *testing.B) {
	dir, _ := history(b, 10_000)
	db, err := sql.Open("sqlite", filepath.Join(dir, "nexus.db"))
	must(b, err)
	engine := engineIn(b, dir)
	for b.Loop() {
		b.StopTimer()
		_, err = db.Exec(`UPDATE runs SET summarized = 0, status = 'completed'; DELETE FROM run_texts`)
		must(b, err)
		b.StartTimer()
		listed, _, err := engine.List(runtime.Filter{Search: "0"})
		must(b, err)
		equal(b, "runs", len(listed), 10_000)
	}
	must(b, db.Close())
}
