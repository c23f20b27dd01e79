package main

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

func sortedLines(text string) string {
	return strings.Join(slices.Sorted(slices.Values(strings.Fields(text))), " ")
}

// Each step waits for the other, and each worker has room for one.
func (c *devCluster) twoWorkers(t *testing.T) {
	f := c.fleet(t, `nexus.step("a", { sh = "echo $WORKER >> workers; touch a; await b" })
nexus.step("b", { sh = "echo $WORKER >> workers; touch b; await a" })`)
	f.worker("one", "--max-active", "1")
	f.worker("two", "--max-active", "1")
	f.do(0, "run", "main.lua")
	same(t, "the workers", sortedLines(read(f.dir, "workers")), "one two")
}

const hanging = `local function hang(id) return "echo " .. id .. ".$WORKER >> calls; touch " .. id .. "; await go" end
nexus.step("first", { sh = "echo first.$WORKER >> calls" })
nexus.step("safe", { depends_on = "first", idempotent = true, sh = hang("safe") })
nexus.step("risky", { depends_on = "first", sh = hang("risky") })
nexus.step("last", { depends_on = { "safe", "risky" }, sh = "echo last.$WORKER >> calls" })`

func (c *devCluster) killedWorker(t *testing.T)  { c.loseWorker(t, syscall.SIGKILL) }
func (c *devCluster) stoppedWorker(t *testing.T) { c.loseWorker(t, syscall.SIGTERM) }

func (c *devCluster) loseWorker(t *testing.T, signal syscall.Signal) {
	f := c.fleet(t, hanging)
	doomed, end := f.worker("one", "--grace", "0"), f.begin("run", "main.lua", "--yes")
	awaitFile(t, f.dir, "safe")
	awaitFile(t, f.dir, "risky")
	f.worker("two")
	doomed.stop(t, signal)
	write(t, f.dir, "go", "")
	waiting := end(3)
	same(t, "the question", waiting.Waiting[0].Kind+" "+waiting.Waiting[0].Step, "interrupted risky")
	same(t, "the calls", sortedLines(read(f.dir, "calls")), "first.one risky.one safe.one safe.two")
	f.do(0, "resume", waiting.Run, "--skip", "risky")
	same(t, "the calls", sortedLines(read(f.dir, "calls")), "first.one last.two risky.one safe.one safe.two")
}

// The cleanup takes longer than a lease, which the heartbeats must go on renewing.
func (c *devCluster) longCleanup(t *testing.T) {
	f := c.fleet(t, `nexus.step("a", { kill_after = "1m", compensate = { sh = "test -e clean" },
  sh = "trap 'sleep 16; touch clean; exit 1' TERM; touch began; sleep 600 & wait" })`)
	f.worker("one")
	end := f.begin("run", "main.lua")
	awaitFile(t, f.dir, "began")
	f.do(130, "cancel", "last")
	same(t, "the rollback", end(130).Rollback, "done")
}

func (c *devCluster) killedWithItsReaper(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the reaper is found through /proc")
	}
	f := c.fleet(t, `nexus.step("a", { idempotent = true, sh = "if [ -e child ]; then gone child; else sh crash.sh child $PPID; fi" })`)
	write(t, f.dir, "crash.sh", fileOfScenario(t, "resume-reaper-killed", "crash.sh"))
	doomed, end := f.worker("one"), f.begin("run", "main.lua")
	_ = doomed.Wait() // Its command kills it.
	f.worker("two")
	end(0)
}

func (c *devCluster) unreadableState(t *testing.T) {
	f := c.fleet(t, `nexus.step("a", { sh = "true" }) nexus.step("b", { sh = "#!/bin/cat" })`)
	w := f.worker("one", "--state-dir", "main.lua/state")
	f.do(0, "run", "main.lua")
	w.stop(t, syscall.SIGTERM)
	same(t, "the warnings", strings.Count(w.log.String(), "cannot look for commands"), 1)
}

func fileOfScenario(t *testing.T, scenario, name string) string {
	archive, err := txtar.ParseFile(filepath.Join(scenarios, scenario+".txtar"))
	check(t, err)
	return string(archive.Files[slices.IndexFunc(archive.Files, func(f txtar.File) bool { return f.Name == name })].Data)
}

func (c *devCluster) orphan(t *testing.T) {
	f := c.fleet(t, `nexus.step("outer", { match = "outer", run = function() nexus.run("inner") end })
nexus.step("first", { match = "inner", sh = "echo $NEXUS_RUN > inner", compensate = { sh = "true" } })
nexus.step("wait", { match = "inner", depends_on = "first", idempotent = true, sh = "touch began; await never" })`)
	doomed, end := f.worker("one"), f.begin("run", "main.lua", "outer")
	awaitFile(t, f.dir, "began")
	doomed.stop(t, syscall.SIGKILL)
	f.worker("two")
	end(3)
	if !eventually(func() bool { return f.do(0, "show", strings.TrimSpace(read(f.dir, "inner"))).Rollback == "done" }) {
		t.Error("the inner run is not rolled back")
	}
}

// The second item is in the task queue when the only worker stops.
func (c *devCluster) cancelledMeanwhile(t *testing.T) {
	f := c.fleet(t, `nexus.step("a", { each = { 1, 2 }, parallel = 2, sh = "echo a >> calls; await go" })`)
	w, end := f.worker("one", "--max-active", "1"), f.begin("run", "main.lua")
	awaitFile(t, f.dir, "calls")
	check(t, w.Process.Signal(syscall.SIGTERM))
	eventually(func() bool { return strings.Contains(w.log.String(), "Stopping") })
	write(t, f.dir, "go", "")
	check(t, w.Wait())
	run := f.do(0, "show", "last").Run
	f.temporal("signal", run, "--name", "cancel", "--input", `"enough"`)
	f.worker("two")
	has(t, end(130).Error, "enough")
	same(t, "the calls", read(f.dir, "calls"), "a\n")
}

const asking = `nexus.step("a", { sh = "echo a >> calls", compensate = { sh = "echo undo >> calls" } })
nexus.step("b", { depends_on = "a", approve = "Go?", sh = "echo b >> calls" })`

func (c *devCluster) noWorkers(t *testing.T) {
	f := c.fleet(t, asking)
	end := f.begin("run", "main.lua")
	if !eventually(func() bool { return strings.Contains(f.do(0, "runs").Body, `"queued":true`) }) {
		t.Fatal("the run is not listed")
	}
	same(t, "before any worker, it is queued", f.do(0, "show", "last").Queued, true)
	one, two := f.worker("one"), f.worker("two")
	approved, cancelled := end(3).Run, f.do(3, "run", "main.lua").Run
	one.stop(t, syscall.SIGKILL)
	two.stop(t, syscall.SIGKILL)

	same(t, "shown with no worker", f.do(0, "show", approved).Waiting[0].Step, "b")
	has(t, f.do(2, "approve", approved, "--id", "q99").Body, "no open request")
	approval, cancel := f.begin("approve", approved), f.begin("cancel", cancelled)
	f.worker("three")
	approval(0)
	same(t, "the rollback", cancel(130).Rollback, "done")
	same(t, "the calls", sortedLines(read(f.dir, "calls")), "a a b undo")
}

func (c *devCluster) unreachable(t *testing.T) {
	f := c.fleet(t, asking)
	f.devCluster = &devCluster{address: freeAddress(t), bin: c.bin}
	for _, command := range []string{"run main.lua", "runs", "show last", "approve abc", "worker", "serve main.lua --listen 0"} {
		has(t, f.do(1, strings.Fields(command)...).Body, "cannot reach Temporal at "+f.address)
	}
	f.do(0, "plan", "main.lua")
}

func (c *devCluster) edits(t *testing.T) {
	const script = `print("loaded")
nexus.step("a", { run = function() return "old" end })`
	f := c.fleet(t, script)
	w := f.worker("one")
	same(t, "the first", f.do(0, "run", "main.lua").Answer+f.do(0, "run", "main.lua").Answer, "oldold")
	write(t, f.dir, "main.lua", strings.Replace(script, "old", "new", 1))
	same(t, "after an edit", f.do(0, "run", "main.lua").Answer, "new")
	w.stop(t, syscall.SIGTERM)
	same(t, "the worker's loads", strings.Count(w.log.String(), "loaded"), 2)
}

// ownTools has Temporal's own tool query, cancel and terminate runs.
func (c *devCluster) ownTools(t *testing.T) {
	f := c.fleet(t, asking)
	f.worker("one")
	cancelled, terminated := f.do(3, "run", "main.lua").Run, f.do(3, "run", "main.lua").Run
	has(t, f.temporal("query", cancelled, "--name", "result"), `"status": "waiting"`)
	has(t, f.history(cancelled), "\n\"a\"\n") // The summary of the step's activity.
	f.temporal("cancel", cancelled)
	f.temporal("terminate", terminated)
	if !eventually(func() bool { return f.do(0, "show", cancelled).Status == "cancelled" }) {
		t.Error("the run is not cancelled")
	}
	same(t, "the calls", sortedLines(read(f.dir, "calls")), "a a undo")
	same(t, "a terminated run", f.do(0, "show", terminated).Status, "interrupted")
	f.do(2, "approve", terminated)
}

func (c *devCluster) servers(t *testing.T) {
	f := c.fleet(t, read("testdata", "served.lua")+`
nexus.step("tick", { match = "tick", sh = "echo $AT >> ticks", inputs = { AT = nexus.from("trigger.time") } })
nexus.trigger("tick", { cron = "@every 2s", goal = "tick", overlap = "allow" })`)
	f.worker("one")
	s, twin := f.serve(), f.serve()
	body := `{"id": 7, "text": "hi"}`
	run := s.want(202, "POST /hooks/signed", body, signature(body)...).Run
	same(t, "a repeat at another server", twin.want(200, "POST /hooks/signed", body, signature(body)...).Run, run)
	same(t, "the answer", twin.until(run, "completed").Answer, "signed hi")
	has(t, twin.listen(run)("agent.turn.end")[0].data, `"goal":"echo"`)

	ahead, behind := s.want(200, "POST /hooks/plain?wait=true", ""), twin.want(202, "POST /hooks/plain", "")
	burst := make(chan answer)
	for _, server := range []*served{s, twin, s, twin} {
		go func() {
			a, _ := server.try("POST", "/hooks/single", "")
			burst <- a
		}()
	}
	single := <-burst
	for range 3 {
		same(t, "the run of firings that may not overlap", (<-burst).Run, single.Run)
	}
	s.until(single.Run, "waiting")
	same(t, "behind a run that waits, it is queued", s.want(200, "GET /v1/runs/"+behind.Run, "").Queued, true)
	has(t, s.want(409, "POST /v1/runs/"+behind.Run+"/resume", "").Error, "earlier runs")
	same(t, "approved", twin.want(200, "POST /v1/runs/"+ahead.Run+"/approve?wait=true", "").Answer, "shipped")
	s.until(behind.Run, "waiting")

	eventually(func() bool { return strings.Count(read(f.dir, "ticks"), "\n") >= 3 })
	ticks := strings.Fields(sortedLines(read(f.dir, "ticks")))
	same(t, "the ticks that are not repeats", len(slices.Compact(slices.Clone(ticks))), max(3, len(ticks)))
	first := s.want(200, "GET /v1/runs?limit=2", "")
	second := s.want(200, "GET /v1/runs?limit=2&after="+first.Next, "")
	same(t, "the pages overlap", strings.Contains(second.Body, first.Runs[1].Run) || len(second.Runs) != 2, false)
}
