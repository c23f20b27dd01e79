package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// Each run takes two signals. In the race for the second, a short sleep sometimes has it declined.
const takesSignals = `nexus.step("first", { signal = "job" })
nexus.step("second", { signal = "job", depends_on = "first", unless = "bored" })
nexus.step("bored", { sleep = "30ms", depends_on = "first", unless = "second" })`

func TestKillsNeitherLoseNorRepeatASignal(t *testing.T) {
	skipIfShort(t, "it kills real servers")
	t.Parallel()
	const runs, signals, senders = 60, 150, 4
	dir := t.TempDir()
	write(t, dir, "main.lua", takesSignals)
	var server atomic.Pointer[served]
	server.Store(startServer(t, dir, "main.lua"))
	var ids []string
	for range runs {
		ids = append(ids, server.Load().want(200, "POST /v1/runs?wait=true", "").Run)
	}

	var sending sync.WaitGroup
	var next atomic.Int64
	for range senders {
		sending.Go(func() {
			for n := next.Add(1); n <= signals; n = next.Add(1) {
				if !eventually(func() bool {
					response, err := server.Load().send("POST", "/v1/signals/job", fmt.Sprint(n), "Idempotency-Key", fmt.Sprint(n))
					return err == nil && response.Body.Close() == nil && response.StatusCode < 300
				}) {
					t.Errorf("signal %d has not been accepted", n)
					return
				}
				time.Sleep(rand.N(20 * time.Millisecond))
			}
		})
	}
	for sent := int64(0); sent < signals && !t.Failed(); sent = next.Load() {
		for deadline := time.Now().Add(patience); next.Load() < min(sent+10, signals) && time.Now().Before(deadline); {
			time.Sleep(time.Millisecond)
		}
		server.Load().kill()
		server.Store(startServer(t, dir, "main.lua"))
	}
	sending.Wait()

	var found []int
	for _, id := range ids {
		var result struct{ Outputs struct{ First, Second int } }
		check(t, json.Unmarshal([]byte(server.Load().until(id, "completed").Body), &result))
		if found = append(found, result.Outputs.First); result.Outputs.Second != 0 {
			found = append(found, result.Outputs.Second)
		}
	}
	listed, err := nexusIn(dir, "signals", "--json").Output()
	check(t, err)
	var left struct{ Kept []struct{ Value int } }
	check(t, json.Unmarshal(listed, &left))
	for _, kept := range left.Kept {
		found = append(found, kept.Value)
	}
	slices.Sort(found)
	same(t, "the signals that are taken or kept", len(found), signals)
	same(t, "the different ones", len(slices.Compact(found)), signals)
}

const soaks = `nexus.step("go", { signal = "go", timeout = "1h" })
nexus.step("after", { depends_on = "go", sh = "echo after.$WHO >> calls" })`

func TestAKilledForegroundWaitIsNotInterrupted(t *testing.T) {
	s := newSite(t, soaks)
	s.want(202, "POST /v1/runs/"+s.run+"/cancel", "")
	s.until(s.run, "cancelled")
	foreground := s.begin("run", "main.lua")
	var waiting []answer
	if !eventually(func() bool { waiting = s.want(200, "GET /v1/runs?status=waiting", "").Runs; return len(waiting) == 1 }) {
		t.Fatal("the run does not wait")
	}
	run := waiting[0].Run
	has(t, s.begin("resume", run).end(2).Error, `which waits for the signal of step "go"`)
	check(t, foreground.Process.Kill())
	foreground.end(-1)
	same(t, "its status", s.want(200, "GET /v1/runs/"+run, "").Status, "waiting")
	s.begin("signal", "go").end(0)
	s.until(run, "completed")
	s.wantCalls("after.server")
}

func TestAResumeFollowsAServersRunThroughItsWaits(t *testing.T) {
	s := newSite(t, soaks)
	same(t, "with --detach", s.begin("resume", s.run, "--detach").end(3).Status, "waiting")
	left := s.begin("resume", s.run)
	left.awaitText("Resuming run")
	s.term()
	same(t, "when the server has stopped", left.end(3).Status, "waiting")

	s.serve(t)
	follower := s.begin("resume", s.run)
	follower.awaitText("Resuming run")
	s.begin("signal", "go").end(0)
	same(t, "in the end", follower.end(0).Status, "completed")
	s.wantCalls("after.server")
}
