package main

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

const clients = 64

const loadScript = `-- version %d
nexus.step("a", { idempotent = true, run = function() return 1 end })
nexus.step("b", { idempotent = true, depends_on = "a", run = function() return 2 end })
nexus.step("c", { idempotent = true, depends_on = "b", run = function() return 3 end })`

func TestServeUnderLoad(t *testing.T) {
	skipIfShort(t, "keeps the machine busy for seconds")
	load(t, time.Second)
}

// BenchmarkServeLoad holds its load for ten seconds, whatever -benchtime says.
func BenchmarkServeLoad(b *testing.B) {
	const span = 10 * time.Second
	accepted, refused := load(b, span)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(accepted)/span.Seconds(), "accepted/s")
	b.ReportMetric(float64(refused), "429s")
}

// load has clients start runs while the script is saved ten times a second, and the server is killed
// halfway. A request that gets no reply is sent again under its key. Each must end as one run.
func load(t testing.TB, span time.Duration) (accepted int, refused int64) {
	dir := t.TempDir()
	write(t, dir, "main.lua", fmt.Sprintf(loadScript, 0))
	var server atomic.Pointer[served]
	server.Store(startServer(t, dir, "main.lua"))
	var runs sync.Map // By goal.
	var working sync.WaitGroup
	end := time.Now().Add(span)
	for c := range clients {
		working.Go(func() {
			for n := 0; time.Now().Before(end); n++ {
				goal := fmt.Sprint(c, "-", n)
				if !eventually(func() bool {
					a, err := server.Load().try("POST", "/v1/runs", `{"goal": "`+goal+`"}`, "Idempotency-Key", goal)
					if err == nil && a.Code == 202 {
						runs.Store(goal, a.Run)
					} else if a.Code == 429 {
						atomic.AddInt64(&refused, 1)
						time.Sleep(100 * time.Millisecond)
					} else if err == nil {
						t.Errorf("%s: %d %s", goal, a.Code, a.Body)
					}
					return err == nil && a.Code != 429
				}) {
					t.Errorf("%s is never accepted", goal)
				}
			}
		})
	}
	saves := int(span / (100 * time.Millisecond))
	for version := 1; version <= saves; version++ {
		time.Sleep(100 * time.Millisecond)
		if write(t, dir, "main.lua", fmt.Sprintf(loadScript, version)); version == saves/2 {
			server.Load().kill()
			server.Store(startServer(t, dir, "main.lua"))
		}
	}
	working.Wait()
	s := server.Load()
	eventually(func() bool {
		return len(s.want(200, "GET /v1/runs?limit=1&status=interrupted", "").Runs)+len(s.want(200, "GET /v1/runs?limit=1&status=running", "").Runs) == 0
	})
	for _, run := range s.all() {
		id, _ := runs.LoadAndDelete(run.Goal)
		if accepted++; id != run.Run || s.until(run.Run, "completed").Answer != "3" {
			t.Fatalf("%s was accepted as %v, and is stored as %+v", run.Goal, id, run)
		}
	}
	for goal := range runs.Range {
		t.Errorf("%s was accepted, and is lost", goal)
	}
	has(t, s.log.String(), "Reloaded main.lua")
	return accepted, refused
}

func (s *served) all() (runs []answer) {
	for page := (answer{}); runs == nil || page.Next != ""; runs = append(runs, page.Runs...) {
		if page = s.want(200, "GET /v1/runs?limit=1000&after="+page.Next, ""); len(page.Runs) == 0 {
			s.t.Fatal("there are no runs")
		}
	}
	return runs
}

// BenchmarkWaitingRuns gives the memory and the goroutines of a server in which 10,000 runs have come to wait.
func BenchmarkWaitingRuns(b *testing.B) {
	const runs = 10_000
	s := startServer(b, servedDir(b), "main.lua", "--quiet")
	var working sync.WaitGroup
	var sent atomic.Int64
	for range clients {
		working.Go(func() {
			for sent.Add(1) <= runs {
				if a, err := s.try("POST", "/v1/runs?wait=true", `{"goal": "ship"}`); a.Status != "waiting" {
					b.Errorf("%d %s %v", a.Code, a.Body, err)
				}
			}
		})
	}
	working.Wait()
	same(b, "the runs", len(s.all()), runs)
	client.CloseIdleConnections()
	peak := s.peakMiB()
	s.want(200, "GET /healthz", "")
	check(b, s.process.Process.Signal(syscall.SIGQUIT)) // It lists its goroutines as it dies.
	_ = s.exited()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(peak, "peak-MiB")
	b.ReportMetric(float64(strings.Count(s.log.String(), "\ngoroutine ")), "goroutines")
}
