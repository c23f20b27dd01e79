package main

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

var (
	sleepers = flag.Int("sleepers", 100_000, "how many runs BenchmarkSleepingRuns starts through the API")
	copies   = flag.Int("copies", 0, "how many copies of one of those it adds to the journal")
)

// BenchmarkSleepingRuns gives the memory and the share of a core of a server whose runs sleep. It
// then gives how late a thousand more wake over ten seconds, and how long a thousand take that are due at once.
func BenchmarkSleepingRuns(b *testing.B) {
	const idle = 20 * time.Second
	dir := b.TempDir()
	write(b, dir, "main.lua", `nexus.step("nap", { sleep = nexus.from("until") })`)
	s := startServer(b, dir, "main.lua", "--quiet")
	tomorrow := time.Now().Add(24 * time.Hour)
	runs := s.putToSleep(*sleepers, func(int) time.Time { return tomorrow })
	if *copies > 0 {
		s.kill()
		copyRun(b, dir, runs[0], *copies)
		began := time.Now()
		s = startServer(b, dir, "main.lua", "--quiet")
		b.ReportMetric(time.Since(began).Seconds(), "start-s")
	}
	client.CloseIdleConnections()
	time.Sleep(2 * time.Second)
	before := s.cpuTime()
	time.Sleep(idle)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*float64(s.cpuTime()-before)/float64(idle), "%core")

	late := s.lateness(10 * time.Millisecond)
	b.ReportMetric(late[len(late)/2], "median-ms-late")
	b.ReportMetric(late[len(late)*99/100], "p99-ms-late")
	b.ReportMetric(slices.Max(s.lateness(0)), "burst-ms")
	b.ReportMetric(s.peakMiB(), "peak-MiB")
	journal, err := os.Stat(filepath.Join(dir, ".state", "nexus.db"))
	check(b, err)
	b.ReportMetric(float64(journal.Size()>>20), "journal-MiB")
}

// putToSleep starts runs, and returns their ids when all rest.
func (s *served) putToSleep(n int, until func(i int) time.Time) []string {
	runs := make([]string, n)
	var working sync.WaitGroup
	var sent atomic.Int64
	for range clients {
		working.Go(func() {
			for i := int(sent.Add(1)) - 1; i < n; i = int(sent.Add(1)) - 1 {
				a, err := s.try("POST", "/v1/runs?wait=true", fmt.Sprintf(`{"context": {"until": %q}}`, until(i).Format(time.RFC3339Nano)))
				if runs[i] = a.Run; a.Status != "waiting" {
					s.t.Errorf("%d %s %v", a.Code, a.Body, err)
					return
				}
			}
		})
	}
	if working.Wait(); s.t.Failed() {
		s.t.FailNow()
	}
	return runs
}

// lateness has a thousand runs wake some time apart, and returns how many milliseconds after its time each has ended, in order.
func (s *served) lateness(apart time.Duration) (late []float64) {
	const n = 1000
	first := time.Now().Add(25 * time.Second) // All must be asleep by then.
	until := func(i int) time.Time { return first.Add(time.Duration(i) * apart) }
	runs := s.putToSleep(n, until)
	time.Sleep(time.Until(until(n)) + 5*time.Second)
	for i, run := range runs {
		var result struct{ Ended time.Time }
		check(s.t, json.Unmarshal([]byte(s.until(run, "completed").Body), &result))
		late = append(late, result.Ended.Sub(until(i)).Seconds()*1000)
	}
	slices.Sort(late)
	return late
}

func (s *served) peakMiB() (peak float64) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	if err != nil {
		s.t.Skip("this needs Linux: ", err)
	}
	_, after, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(after, &peak)
	check(s.t, err)
	return peak / 1024
}

// copyRun stores a run n times more, under new ids, which is much quicker than starting as many.
func copyRun(t testing.TB, dir, run string, n int) {
	db, err := sql.Open("sqlite", filepath.Join(dir, ".state", "nexus.db"))
	check(t, err)
	defer func() { check(t, db.Close()) }()
	tx, err := db.Begin()
	check(t, err)
	var last int64
	var lines []byte
	check(t, tx.QueryRow(`SELECT (SELECT max(seq) FROM runs), group_concat(lines, '' ORDER BY inputs.id)
		FROM runs, inputs WHERE runs.id = ? AND inputs.id BETWEEN seq << 32 AND (seq << 32) + 99`, run).Scan(&last, &lines))
	var columns string
	check(t, tx.QueryRow(`SELECT group_concat(name) FROM pragma_table_info('runs') WHERE name NOT IN ('seq', 'id')`).Scan(&columns))
	_, err = tx.Exec(`WITH RECURSIVE copy(n) AS (SELECT ?1 + 1 UNION ALL SELECT n + 1 FROM copy WHERE n < ?1 + ?2)
		INSERT INTO runs (seq, id, `+columns+`) SELECT n, format('copy%08d', n), `+columns+` FROM copy, runs WHERE id = ?3`, last, n, run)
	check(t, err)
	insert, err := tx.Prepare(`INSERT INTO inputs VALUES (?, ?, ?)`)
	check(t, err)
	for seq := last + 1; seq <= last+int64(n); seq++ {
		own := bytes.ReplaceAll(lines, []byte(run), fmt.Appendf(nil, "copy%08d", seq))
		_, err = insert.Exec(seq<<32, crc32.ChecksumIEEE(own), own)
		check(t, err)
	}
	check(t, tx.Commit())
}
