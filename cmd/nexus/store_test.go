package main

import (
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

const countsTo50 = `nexus.step("count", { run = function()
  for _ = 1, 50 do nexus.store("s"):update("n", function(n) return (n or 0) + 1 end) end
end })`

func succeed(t *testing.T, cmd *exec.Cmd) string {
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Errorf("%v: %v\n%s", cmd.Args, err, output)
	}
	return strings.TrimSpace(string(output))
}

func TestEightProcessesLoseNoUpdate(t *testing.T) {
	skipIfShort(t, "starts many processes")
	t.Parallel()
	dir := runAtOnce(t, countsTo50, 8)
	same(t, "the count", succeed(t, nexusIn(dir, "store", "get", "s", "n")), "400")
}

// The quick step goes on until the slow one has ended, so that would never win a plain race.
func TestASlowUpdateGetsItsTurn(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", `local s, ended = nexus.store("s"), false
nexus.step("quick", { run = function()
  while not ended do s:update("n", function(n) return (n or 0) + 1 end) end
end })
nexus.step("slow", { run = function()
  local ok, err = pcall(s.update, s, "n", function() nexus.sleep("50ms") return -1e6 end)
  ended = true
  assert(ok, err)
end })`)
	succeed(t, nexusIn(dir, "run", "main.lua"))
	has(t, succeed(t, nexusIn(dir, "store", "get", "s", "n")), "-")
}

func TestAServersPreviewDropsItsWrites(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", `local s = nexus.store("s")
nexus.planner("counts", { plan = function()
  s:update("n", function(n) return (n or 0) + 1 end)
  return { { id = "plan-" .. s:get("n"), sh = "true" } }
end })`)
	s := startServer(t, dir, "main.lua")
	has(t, s.want(200, "POST /v1/plan", `{}`).Body, "plan-1")
	has(t, s.want(200, "POST /v1/runs?wait=true", `{}`).Body, "plan-1")
	has(t, s.want(200, "POST /v1/plan", `{}`).Body, "plan-2")
	has(t, s.want(200, "POST /v1/plan", `{}`).Body, "plan-2")
}

// The dev server has the store continue as new many times on the way.
func (c *devCluster) storeUpdates(t *testing.T) {
	f := c.fleet(t, countsTo50)
	f.worker("one")
	f.worker("two")
	var ends []func(int) answer
	for range 8 {
		ends = append(ends, f.begin("run", "main.lua"))
	}
	for _, end := range ends {
		end(0)
	}
	same(t, "the count", f.do(0, "store", "get", "s", "n").Body, "400\n")
}

func (c *devCluster) storeLimits(t *testing.T) {
	f := c.fleet(t, `nexus.step("fill", { run = function()
  nexus.store("s"):set(nexus.secret("TOKEN"), nexus.secret("TOKEN"))
  for i = 1, 5 do nexus.store("s"):set(i, ("x"):rep(250000)) end
end })`)
	f.do(1, "store", "get", "s", "early") // A store that has never been written needs no worker.
	has(t, f.do(0, "store", "set", "s", "early", "kept").Body, "no worker has answered in time")
	w := f.worker("one")
	has(t, f.do(1, "run", "main.lua").Body, "the store would pass its limit of 1 MiB")
	has(t, f.do(0, "store", "get", "s", "[secret TOKEN]").Body, `"[secret TOKEN]"`)
	has(t, f.do(0, "store", "get", "s", "early").Body, "kept")
	f.do(1, "store", "get", "s", "5")
	f.do(0, "store", "set", "s", "4", "small")
	f.do(0, "store", "set", "s", "5", strings.Repeat("x", 100_000))
	w.stop(t, syscall.SIGTERM)
	has(t, f.do(1, "store", "get", "s", "early").Body, "no worker has answered in time")
}
