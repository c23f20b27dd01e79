package main

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
)

// awaitClosed returns once Temporal says that a run's workflow has ended in some way.
func (f *fleet) awaitClosed(run string) {
	f.t.Helper()
	if !eventually(func() bool { return !f.isOpen(run) }) {
		f.t.Fatalf("the workflow of %s does not close", run)
	}
}

func (f *fleet) isOpen(run string) bool {
	return strings.Contains(f.temporal("describe", run), "WORKFLOW_EXECUTION_STATUS_RUNNING")
}

func (f *fleet) runIn(file string) string {
	awaitFile(f.t, f.dir, file)
	return strings.TrimSpace(read(f.dir, file))
}

// The parent continues as new while its children work, and a worker dies with their calls.
func (c *devCluster) familyUnderKills(t *testing.T) {
	f := c.fleet(t, `nexus.step("fan", { match = "parent", each = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 }, parallel = 12, child = "part", inputs = { n = nexus.from("item") } })
nexus.step("fail", { match = "parent", depends_on = "fan", approve = "Go?", sh = "false" })
nexus.step("charge", { match = "part", inputs = { N = nexus.from("n") }, idempotent = true, sh = "echo $NEXUS_RUN > run$N; touch charged.$NEXUS_KEY; await go",
  compensate = { sh = "echo $NEXUS_RUN >> undone" } })`)
	doomed, end := f.worker("one"), f.begin("run", "main.lua", "parent")
	var children []string
	for i := range 12 {
		children = append(children, f.runIn(fmt.Sprint("run", i+1)))
	}
	f.worker("two")
	doomed.stop(t, syscall.SIGKILL)
	write(t, f.dir, "go", "")
	parent := end(3).Run
	same(t, "a completed child stays open for its parent", f.isOpen(children[0]), true)
	same(t, "the children in a list", strings.Count(f.do(0, "runs").Body, `"parent":"`+parent), 12)
	same(t, "the rollback", f.do(1, "approve", parent).Rollback, "done")
	same(t, "what was undone", sortedLines(read(f.dir, "undone")), sortedLines(strings.Join(children, " ")))
	has(t, f.history(parent), "continuedExecutionRunId")
	f.awaitClosed(children[0])
}

func (c *devCluster) terminatedFamily(t *testing.T) {
	f := c.fleet(t, `local items = {}
for i = 1, 20 do items[i] = i end
nexus.step("call", { match = { "short", "long" }, child = "wait", retry = 2, inputs = { file = nexus.from("file") } })
nexus.step("many", { match = "long", each = items, sh = "true" })
nexus.step("ready", { match = "long", depends_on = "many", sh = "touch ready" })
nexus.step("name", { match = "wait", inputs = { FILE = nexus.from("file") }, sh = "echo $NEXUS_RUN > $FILE.new; mv $FILE.new $FILE", compensate = { sh = "true" } })
nexus.step("hear", { match = "wait", depends_on = "name", signal = nexus.from("file") })`)
	f.worker("one")
	long, short := f.begin("run", "main.lua", "long", "file=late"), f.begin("run", "main.lua", "short", "file=early")
	child := f.runIn("early")
	f.temporal("terminate", child)
	has(t, short(1).Error, "child run "+child+" is interrupted: its workflow has been terminated")
	has(t, f.do(2, "rollback", child, "--yes").Error, "neither resumed nor rolled back: its workflow has been terminated")

	awaitFile(t, f.dir, "ready") // The history that started this child has ended.
	f.temporal("terminate", f.runIn("late"))

	f.temporal("terminate", f.do(3, "run", "main.lua", "short", "file=orphan", "--detach").Run)
	f.do(0, "signal", "orphan")
	f.awaitClosed(f.runIn("orphan"))
	same(t, "the child of a terminated parent", f.do(0, "show", f.runIn("orphan")).Status, "completed")

	failed := long(1)
	has(t, failed.Error, "its workflow has been terminated")
	has(t, f.history(failed.Run), "continuedExecutionRunId")
}

func (c *devCluster) childPayloads(t *testing.T) {
	f := c.fleet(t, `nexus.step("large", { match = "large", child = "large", script = "other.lua" })
nexus.step("secret", { match = "secret", child = "echo", script = "other.lua", inputs = { given = nexus.secret("TOKEN") } })
nexus.step("back", { match = "secret", depends_on = "secret", inputs = { T = nexus.from("secret.answer") }, sh = 'printf %s "$T" > seen' })`)
	write(t, f.dir, "other.lua", `nexus.step("copies", { match = "large", each = { 1, 2, 3 }, run = function() return ("x"):rep(2 ^ 20) end, compensate = { sh = "echo undo >> calls" } })
nexus.step("echo", { match = "echo", inputs = { T = nexus.from("given") }, sh = 'echo $NEXUS_RUN > child; echo "is $T"' })`)
	f.worker("one")
	has(t, f.do(1, "run", "main.lua", "large").Error, "has completed, but its answer and outputs would take")
	same(t, "the calls", read(f.dir, "calls"), "undo\nundo\nundo\n")
	parent := f.do(0, "run", "main.lua", "secret")
	same(t, "what came back", read(f.dir, "seen"), "is "+workersSecret)
	same(t, "the secret is stored", strings.Contains(f.history(parent.Run)+f.history(f.runIn("child"))+parent.Body, "workers/know"), false)
}

// Several people roll back one run whose workflow has closed, as has its child's.
func (c *devCluster) reopened(t *testing.T) {
	f := c.fleet(t, `nexus.step("own", { match = "parent", sh = "true", compensate = { sh = "echo own >> calls" } })
nexus.step("call", { match = "parent", depends_on = "own", child = "part" })
nexus.step("part", { match = "part", sh = "echo $NEXUS_RUN > child", compensate = { sh = "echo part >> calls" } })`)
	f.worker("one")
	f.worker("two")
	run := f.do(0, "run", "main.lua", "parent").Run
	f.awaitClosed(f.runIn("child"))
	codes := make(chan string)
	for range 4 {
		go func() {
			cmd := f.command(f.dir, f.queue, "rollback", run, "--yes")
			_ = cmd.Run() // Its exit code says it all.
			codes <- fmt.Sprint(cmd.ProcessState.ExitCode(), " ")
		}()
	}
	same(t, "the exit codes", sortedLines(<-codes+<-codes+<-codes+<-codes), "0 2 2 2")
	same(t, "the calls", read(f.dir, "calls"), "part\nown\n")
	f.awaitClosed(run)
	shown := f.do(0, "show", run)
	same(t, "the run", shown.Status+" "+shown.Rollback, "cancelled done")
	listed := f.do(0, "runs").Body
	same(t, "its lines in a list", strings.Count(listed, `"run":"`+run), 1)
	same(t, "a list has it as completed", strings.Contains(listed, "completed"), false)
	until := f.serve().listen(run)
	has(t, fmt.Sprint(until("agent.turn.end")), `"status":"completed"`)
	has(t, fmt.Sprint(until("")), `"rollback":"done"`)
}

func (c *devCluster) runsOfKilledWorker(t *testing.T)  { c.attachRuns(t, syscall.SIGKILL) }
func (c *devCluster) runsOfStoppedWorker(t *testing.T) { c.attachRuns(t, syscall.SIGTERM) }

// A repeatable call finds its runs again. Any other has its unfinished run rolled back, and a retry starts that anew.
func (c *devCluster) attachRuns(t *testing.T, signal syscall.Signal) {
	f := c.fleet(t, `local function both(name)
  return function() return nexus.run("quick", { name = name }).status .. " " .. nexus.run("slow", { name = name }).status end
end
nexus.step("safe", { match = "safe", idempotent = true, run = both("safe") })
nexus.step("risky", { match = "risky", run = both("risky") })
local name = { NAME = nexus.from("name") }
nexus.step("one", { match = "quick", inputs = name, sh = "echo quick >> $NAME" })
nexus.step("two", { match = "slow", inputs = name, sh = "echo slow >> $NAME", compensate = { sh = "echo undo >> $NAME" } })
nexus.step("wait", { match = "slow", depends_on = "two", inputs = name, idempotent = true, sh = "touch $NAME.began; await $NAME.go" })`)
	doomed := f.worker("one", "--grace", "0")
	safe, risky := f.begin("run", "main.lua", "safe"), f.begin("run", "main.lua", "risky")
	awaitFile(t, f.dir, "safe.began")
	awaitFile(t, f.dir, "risky.began")
	f.worker("two")
	doomed.stop(t, signal)
	write(t, f.dir, "safe.go", "")
	same(t, "the repeated call", safe(0).Answer+" "+read(f.dir, "safe"), "completed completed quick\nslow\n")
	waiting := risky(3).Run
	eventually(func() bool { return strings.Contains(read(f.dir, "risky"), "undo") })
	write(t, f.dir, "risky.go", "")
	retried := f.do(0, "resume", waiting, "--retry", "risky")
	same(t, "the retried call", retried.Answer+" "+read(f.dir, "risky"), "completed completed quick\nslow\nundo\nslow\n")
}
