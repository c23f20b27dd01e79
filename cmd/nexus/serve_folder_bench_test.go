package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// BenchmarkManyScripts gives the memory of a server of 200 scripts, the share of a core that it takes while idle,
// and how many scripts a save loads. It measures for twenty seconds, whatever -benchtime says.
func BenchmarkManyScripts(b *testing.B) {
	const scripts, span = 200, 20 * time.Second
	source := func(n int) string {
		text := job(fmt.Sprint("job", n)) + `
nexus.trigger("yearly", { cron = "0 3 29 2 *", goal = "now" })
print("top level")`
		if n%10 == 0 {
			text += fmt.Sprintf(` nexus.trigger("drop", { files = "../inbox/%d-*.csv", goal = "now" })`, n)
		}
		return text
	}
	for _, waiting := range []int{0, scripts} {
		b.Run(fmt.Sprint("waiting=", waiting), func(b *testing.B) {
			dir := b.TempDir()
			jobs := jobsIn(b, dir)
			check(b, os.Mkdir(filepath.Join(dir, "inbox"), 0o700))
			for n := range scripts {
				write(b, jobs, fmt.Sprint("job", n, ".lua"), source(n))
			}
			began := time.Now()
			s := startServer(b, dir, "jobs")
			b.ReportMetric(time.Since(began).Seconds(), "s-to-start")
			loads := func() int { return strings.Count(s.log.String(), "top level") }
			for n := range waiting {
				s.runOf(fmt.Sprint("job", n), "later")
			}
			time.Sleep(2 * time.Second)
			same(b, "the loads at the start", loads(), scripts)
			before := s.cpuTime()
			time.Sleep(span)
			b.ReportMetric(100*float64(s.cpuTime()-before)/float64(span), "%core")

			write(b, jobs, "job7.lua", source(7)+" -- saved")
			eventually(func() bool { return strings.Contains(s.log.String(), "[job7] Reloaded") })
			time.Sleep(2 * time.Second)
			same(b, "the loads after a save", loads(), scripts+1)
			b.ReportMetric(float64(loads()-scripts), "loads/save")
			b.ReportMetric(s.peakMiB(), "peak-MiB")
			b.ReportMetric(0, "ns/op")
		})
	}
}
