package main

import (
	"fmt"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

const noLocks = `{"locks":[]}`

// The dev server has the lock continue as new on the way.
func (c *devCluster) lockTurns(t *testing.T) {
	f := c.fleet(t, takesTurns)
	write(t, f.dir, "first.lua", `nexus.step("turn", { hold = "host" })
nexus.step("go", { depends_on = "turn", approve = "Go?" })`)
	f.worker("one")
	f.worker("two")
	first := f.do(3, "run", "first.lua").Run
	var ends []func(int) answer
	for range 12 {
		ends = append(ends, f.begin("run", "main.lua"))
	}
	if !eventually(func() bool { return strings.Count(f.do(0, "locks").Body, `"run"`) == 13 }) {
		t.Fatal("the runs do not all wait")
	}
	f.do(0, "approve", first)
	for _, end := range ends {
		end(0)
	}
	tookTurns(t, f.dir, 12)
	has(t, f.do(0, "locks").Body, noLocks)
	has(t, f.history(f.lockOf(first)), "continuedExecutionRunId")
}

// lockOf returns the id of the first lock that has sent a run news.
func (f *fleet) lockOf(run string) string {
	return regexp.MustCompile(`nexus\.lock-\w+`).FindString(f.history(run))
}

const holdsASecret = `nexus.step("name", { run = function() return "for/" .. nexus.secret("TOKEN") end })
nexus.step("turn", { hold = nexus.from("name") })
nexus.step("go", { depends_on = "turn", approve = "Go?" })`

// The queue outlives its worker, and a lock gets over a holder and a waiter that have been terminated.
func (c *devCluster) lockLosses(t *testing.T) {
	f := c.fleet(t, holdsASecret)
	w := f.worker("one")
	var runs []string
	for range 4 {
		runs = append(runs, f.do(3, "run", "main.lua", "--detach").Run)
	}
	w.stop(t, syscall.SIGKILL)
	listed, released := f.begin("locks"), f.begin("locks", "release", "for/"+workersSecret)
	f.temporal("terminate", runs[0])
	f.temporal("terminate", runs[1])
	has(t, listed(1).Body, "listing locks needs a worker")
	has(t, released(1).Body, "nothing is released")

	f.worker("two")
	f.awaitOutput(`"question":"Go?"`, "show", runs[2])
	has(t, f.do(0, "locks").Body, `"lock":"for/[secret TOKEN]"`)
	has(t, f.do(0, "locks", "release", "for/[secret TOKEN]", "--reason", "it hangs").Body, runs[2])
	has(t, f.do(0, "approve", runs[2]).Body, `"reason":"it hangs"`)
	f.awaitOutput(`"question":"Go?"`, "show", runs[3])
	same(t, "the secret is stored", strings.Contains(f.history(runs[3])+f.history(f.lockOf(runs[3])), "workers/know"), false)
	f.temporal("terminate", runs[3])
	has(t, f.do(0, "locks").Body, noLocks)
}

// One signal has all the runs of a circle ask for their second locks at the same moment.
func (c *devCluster) lockCircle(t *testing.T) {
	const size = 3
	f := c.fleet(t, `nexus.inputs({ first = "string", second = "string" })
nexus.step("one", { hold = nexus.from("first") })
nexus.step("go", { depends_on = "one", signal = "go" })
nexus.step("two", { depends_on = "go", hold = nexus.from("second") })`)
	f.worker("one")
	f.worker("two")
	var runs []string
	for i := range size {
		runs = append(runs, f.do(3, "run", "main.lua", "--detach", fmt.Sprint("first=l", i), fmt.Sprint("second=l", (i+1)%size)).Run)
	}
	f.do(0, "signal", "go", "--all")
	var failures []string
	for _, run := range runs {
		if strings.Contains(f.statuses(run), "{two failed}") {
			failures = append(failures, f.do(0, "show", run).Error)
		}
	}
	if len(failures) != 1 {
		t.Fatalf("the failures are %q, want one", failures)
	}
	for i, run := range runs {
		has(t, failures[0], fmt.Sprintf(`waits for the lock "l%d", which run %s has`, i, run))
	}
}
