package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// takesTurns logs a step and a finally step, both of which its hold must cover.
const takesTurns = `nexus.step("turn", { hold = "host" })
nexus.step("work", { depends_on = "turn", sh = "echo in >> log; sleep 0.05" })
nexus.finally("tidy", { sh = "sleep 0.05; echo out >> log" })`

// tookTurns checks that so many runs of takesTurns have been made in a folder, and that none overlapped.
func tookTurns(t *testing.T, dir string, runs int) {
	t.Helper()
	log, err := os.ReadFile(filepath.Join(dir, "log"))
	check(t, err)
	same(t, "the log", string(log), strings.Repeat("in\nout\n", runs))
}

// runAtOnce runs a script in so many processes, and returns their folder.
func runAtOnce(t *testing.T, script string, processes int) (dir string) {
	t.Helper()
	dir = t.TempDir()
	write(t, dir, "main.lua", script)
	var running sync.WaitGroup
	for range processes {
		running.Go(func() { succeed(t, nexusIn(dir, "run", "main.lua")) })
	}
	running.Wait()
	return dir
}

func TestTwelveProcessesTakeTurns(t *testing.T) {
	skipIfShort(t, "starts many processes")
	t.Parallel()
	dir := runAtOnce(t, takesTurns, 12)
	tookTurns(t, dir, 12)
	awaitQueue(t, dir, 0)
}

// awaitQueue returns the runs of a folder's one lock, the holder first, once there are so many.
func awaitQueue(t *testing.T, dir string, length int) (runs []string) {
	t.Helper()
	if !eventually(func() bool {
		var listed struct {
			Locks []struct{ Holders, Waiters []struct{ Run string } }
		}
		check(t, json.Unmarshal([]byte(succeed(t, nexusIn(dir, "locks", "--json"))), &listed))
		runs = nil
		for _, l := range listed.Locks {
			for _, place := range append(l.Holders, l.Waiters...) {
				runs = append(runs, place.Run)
			}
		}
		return len(runs) == length
	}) {
		t.Fatalf("the lock has the runs %v, want %d", runs, length)
	}
	return runs
}

func TestKilledRunsKeepTheirPlaces(t *testing.T) {
	skipIfShort(t, "kills real processes")
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", `nexus.step("turn", { hold = "host" })
nexus.step("work", { depends_on = "turn", idempotent = true, run = function(_, ctx)
  nexus.sh({ "sh", "-c", "await go; echo $0 >> log", ctx.run })
end })`)
	var processes []*exec.Cmd
	var runs []string
	for i := range 3 {
		processes = append(processes, nexusIn(dir, "run", "main.lua"))
		background(t, processes[i])
		runs = awaitQueue(t, dir, i+1)
	}
	for _, process := range processes[:2] {
		check(t, process.Process.Kill())
		_ = process.Wait() // It reports the kill.
	}
	same(t, "the queue", strings.Join(awaitQueue(t, dir, 3), " "), strings.Join(runs, " "))

	holder := nexusIn(dir, "resume", runs[0])
	background(t, holder)
	write(t, dir, "go", "")
	check(t, holder.Wait())
	same(t, "the next holder", awaitQueue(t, dir, 2)[0], runs[1])
	succeed(t, nexusIn(dir, "resume", runs[1]))
	check(t, processes[2].Wait())
	awaitQueue(t, dir, 0)
	log, err := os.ReadFile(filepath.Join(dir, "log"))
	check(t, err)
	// The killed holder's command may have got there too.
	has(t, string(log), strings.Join(runs, "\n")+"\n")
}

func TestAServedRunRestsUntilItsLockComes(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", takesTurns)
	write(t, dir, "other.lua", `nexus.step("turn", { hold = "host" })
nexus.step("work", { depends_on = "turn", sh = "await go" })`)
	s := startServer(t, dir, "main.lua", "--max-active", "1")
	other := nexusIn(dir, "run", "other.lua")
	background(t, other)
	awaitQueue(t, dir, 1)
	var runs []string
	for range 3 { // Each has had the server's one slot, and has given it up.
		a := s.want(200, "POST /v1/runs?wait=true", `{}`)
		same(t, "what it waits for", a.Waiting[0].Kind, "lock")
		runs = append(runs, a.Run)
	}
	write(t, dir, "go", "")
	check(t, other.Wait())
	for _, run := range runs {
		s.until(run, "completed")
	}
	tookTurns(t, dir, 3)
}
