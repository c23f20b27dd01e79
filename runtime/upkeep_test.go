package runtime_test

import (
	"context"
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime"
)

// BenchmarkUpkeep is what an operator has done to 100,000 stored runs. The last part removes them all,
// and reports the longest that a run has taken meanwhile.
func BenchmarkUpkeep(b *testing.B) {
	dir, _ := history(b, 100_000)
	engine, began := engineIn(b, dir), time.Now()
	service, err := engine.Serve(runtime.ServiceOptions{Script: "common"})
	must(b, err)
	defer service.Stop(context.Background())
	b.Run("stats", func(b *testing.B) {
		for b.Loop() {
			_, err := service.Stats([]string{"nightly", "hourly"})
			must(b, err)
		}
	})
	b.Run("backup", func(b *testing.B) {
		for i, folder := 0, b.TempDir(); b.Loop(); i++ {
			_, err := engine.Backup(b.Context(), filepath.Join(folder, fmt.Sprint(i)))
			must(b, err)
		}
	})
	b.Run("prune-none", func(b *testing.B) {
		for b.Loop() {
			_, _, err := engine.Prune(began.Add(-time.Hour))
			must(b, err)
		}
	})
	b.Run("run-during-prune", func(b *testing.B) {
		g, pruned, longest := noops(b, 1, false), make(chan error, 1), time.Duration(0)
		go func() {
			_, _, err := engine.Prune(began)
			pruned <- err
		}()
		for b.Loop() {
			start := time.Now()
			complete(b, engine, g)
			longest = max(longest, time.Since(start))
		}
		must(b, <-pruned)
		b.ReportMetric(longest.Seconds()*1000, "longest-ms")
	})
}
