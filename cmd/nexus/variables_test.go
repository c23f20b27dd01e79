package main

import (
	"strings"
	"syscall"
	"testing"
)

const (
	changedWorker = "WORKER has another value"
	readsWorker   = `os.getenv("WORKER")
local function note(id) return "echo " .. id .. ".$WORKER >> calls" end
nexus.step("a", { sh = note("a"), compensate = { sh = note("undo") } })
nexus.step("b", { depends_on = "a", approve = true, sh = note("b") })
nexus.step("c", { depends_on = "b", sh = note("c") })`
	pinEnv = "\nnexus.use('agent.planexec', { pin_env = true })"
)

func serveAs(t *testing.T, dir, worker string) *served {
	cmd := nexusIn(dir, serveArgs("main.lua", "--quiet")...)
	cmd.Env = append(cmd.Env, "WORKER="+worker)
	return startServerBy(t, cmd)
}

func (s *served) awaitLog(text string) {
	s.t.Helper()
	if !eventually(func() bool { return strings.Contains(s.log.String(), text) }) {
		s.t.Fatalf("the log does not say %q", text)
	}
}

// restarted returns a server with other variables than the one that began the waiting run.
func restarted(t *testing.T, script string) (s *served, dir, run string) {
	t.Parallel()
	dir = t.TempDir()
	write(t, dir, "main.lua", script)
	first := serveAs(t, dir, "one")
	run = first.want(200, "POST /v1/runs?wait=true", "").Run
	first.kill()
	return serveAs(t, dir, "two"), dir, run
}

func TestAServerWarnsOfAChangedVariable(t *testing.T) {
	s, _, run := restarted(t, readsWorker)
	has(t, s.want(200, "POST /v1/runs/"+run+"/approve?wait=true", "").Body, changedWorker+`"]`)
	s.awaitLog(changedWorker)

	own := s.want(200, "POST /v1/runs?wait=true", "").Run
	same(t, "a warning about its own run", strings.Contains(s.want(202, "POST /v1/runs/"+own+"/approve", "").Body, "warnings"), false)
}

func TestAServerRefusesAPinnedVariable(t *testing.T) {
	s, dir, run := restarted(t, readsWorker+pinEnv)
	has(t, s.want(409, "POST /v1/runs/"+run+"/approve", "").Error, changedWorker)
	s.want(200, "POST /v1/runs/"+run+"/approve?wait=true", `{"accept_env": true}`)
	same(t, "the calls", sortedLines(read(dir, "calls")), "a.one b.two c.two")
}

func TestAPinnedVariableNeedsAPersonUntilTheRunIsCancelled(t *testing.T) {
	s, dir, run := restarted(t, paging+readsWorker+pinEnv)
	s.want(409, "POST /v1/runs/"+run+"/approve", "")
	s.want(409, "POST /v1/runs/"+run+"/cancel", "")
	has(t, s.want(200, "GET /v1/runs?attention", "").Body, `"attention":"unresumable"`)
	s.want(200, "POST /v1/runs/"+run+"/cancel?wait=true", `{"accept_env": true}`)
	same(t, "the runs that need a person", len(s.listed("attention")), 0)
	same(t, "a mark in its result", strings.Contains(s.want(200, "GET /v1/runs/"+run, "").Body, "unresumable"), false)
	s.term()
	check(t, s.exited())
	pages := paged(t, dir, 1, "run.attention - unresumable", run)
	same(t, "pages", len(pages), 1)
	has(t, pages[0], changedWorker)
}

func TestAServerChecksTheRunsThatItTakesUp(t *testing.T) {
	t.Parallel()
	const script = `os.getenv("WORKER") nexus.step("a", { idempotent = true, sh = "touch $WORKER; await go" })`
	for more, status := range map[string]string{"": "completed", pinEnv: "interrupted"} {
		dir := t.TempDir()
		write(t, dir, "main.lua", script+more)
		first := serveAs(t, dir, "one")
		run := first.want(202, "POST /v1/runs", "").Run
		awaitFile(t, dir, "one")
		first.kill()
		write(t, dir, "go", "")
		second := serveAs(t, dir, "two")
		second.awaitLog(changedWorker)
		second.until(run, status)
	}
}

// The client has no WORKER at all, which is no change.
func (c *devCluster) changedVariable(t *testing.T) {
	f := c.fleet(t, readsWorker)
	one := f.worker("one")
	same(t, "a warning on the same worker", strings.Contains(f.do(3, "run", "main.lua").Body+f.do(0, "approve", "last").Body, "warning"), false)
	byCommand, byAPI := f.do(3, "run", "main.lua").Run, f.do(3, "run", "main.lua").Run
	one.stop(t, syscall.SIGTERM)
	two := f.worker("two")
	same(t, "the warnings", strings.Count(f.do(0, "approve", byCommand, "--quiet").Body, changedWorker), 1)
	has(t, two.log.String(), changedWorker)
	has(t, f.serve().want(200, "POST /v1/runs/"+byAPI+"/approve?wait=true", "").Body, changedWorker+`"]`)
}

func (c *devCluster) pinnedVariable(t *testing.T) {
	f := c.fleet(t, readsWorker+pinEnv)
	one := f.worker("one")
	run, other := f.do(3, "run", "main.lua").Run, f.do(3, "run", "main.lua").Run
	one.stop(t, syscall.SIGTERM)
	f.worker("two")
	has(t, f.do(2, "approve", run).Error, changedWorker)
	has(t, f.do(2, "cancel", run).Error, changedWorker)
	same(t, "the calls", sortedLines(read(f.dir, "calls")), "a.one a.one")
	f.do(0, "approve", run, "--accept-env")
	f.do(130, "cancel", other, "--accept-env")
	same(t, "the calls", sortedLines(read(f.dir, "calls")), "a.one a.one b.two c.two undo.two")
}

// A run moves to another worker with no resume.
func (c *devCluster) movedVariable(t *testing.T) {
	f := c.fleet(t, `os.getenv("WORKER") nexus.step("a", { idempotent = true, sh = "touch $WORKER; await two" })`)
	one, end := f.worker("one", "--grace", "0"), f.begin("run", "main.lua")
	awaitFile(t, f.dir, "one")
	one.stop(t, syscall.SIGTERM)
	f.worker("two")
	same(t, "the warnings", strings.Count(end(0).Body, changedWorker), 1)
}
