package main

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
)

func (c *devCluster) servedLogs(t *testing.T) {
	f := c.fleet(t, loggedScript)
	f.worker("one")
	checkServedLogs(t, f.serve(), true)
}

// The run continues as new, closes, and is opened again for its rollback.
func (c *devCluster) logsOfManyHistories(t *testing.T) {
	f := c.fleet(t, `local items = {}
for i = 1, 40 do items[i] = i end
nexus.step("first", { sh = "echo first", compensate = { sh = "echo undone" } })
nexus.step("many", { depends_on = "first", each = items, parallel = 1, inputs = { I = nexus.from("item") }, sh = "echo $I" })`)
	w := f.worker("one")
	run := f.do(0, "run", "main.lua").Run
	has(t, f.history(run), "continuedExecutionRunId")
	f.awaitClosed(run)
	f.do(0, "rollback", run, "--yes")
	w.stop(t, syscall.SIGTERM)
	want := "first\n"
	for i := range 40 {
		want += fmt.Sprintln(i + 1)
	}
	same(t, "the log with no worker", strings.Join(f.serve().logPages(run, "limit=21"), ""), want+"undone\n")
	has(t, f.do(0, "logs", run, "many", "--item", "40").Body, `"text":"40\n"`)
}

func (c *devCluster) logOfKilledWorker(t *testing.T) {
	f := c.fleet(t, `nexus.step("a", { sh = "seq 3000 >&2; echo last words >&2; await never" })`)
	doomed, end := f.worker("one"), f.begin("run", "main.lua")
	beaten := func() bool {
		runs := f.do(0, "runs").Body
		_, id, listed := strings.Cut(runs, `"run":"`)
		return listed && strings.Contains(decodePayloads(f.temporal("describe", id[:strings.Index(id, `"`)])), "last words")
	}
	same(t, "a heartbeat has the output", eventually(beaten), true)
	f.worker("two")
	doomed.stop(t, syscall.SIGKILL)
	log := f.do(0, "logs", end(3).Run).Body
	for _, part := range []string{"bytes are missing here", `2999\n3000\n`, "last words", "its worker has been lost"} {
		has(t, log, part)
	}
}

func (c *devCluster) storedOutput(t *testing.T) {
	const parrot = `nexus.answer("llm.request", function(e) return { content = e.messages[#e.messages].content } end)
`
	f := c.fleet(t, parrot+`nexus.step("plain", { sh = "echo shown | tr a-z A-Z >&2" })
nexus.tool("echo", { params = { text = "string" }, run = function(args) return args.text end })
nexus.step("private", { log = false, run = function()
  nexus.log.info(("hushed"):upper())
  nexus.sh("echo hushed | tr a-z A-Z >&2")
  nexus.call("echo", { text = ("hushed"):upper() })
  nexus.llm({ prompt = ("hushed"):upper() })
end })`)
	write(t, f.dir, "gated.lua", parrot+`nexus.gate("any", { on = "before:tool.result", check = function() end })
nexus.step("gated", { sh = "echo unseen | tr a-z A-Z >&2" })
nexus.step("function", { run = function()
  nexus.log.info(("unseen"):upper())
  nexus.llm({ prompt = ("unseen"):upper() })
end })`)
	f.worker("one")
	ran := f.do(0, "run", "main.lua")
	has(t, ran.Body, "[plain] SHOWN")
	stored := f.history(ran.Run) + f.history(f.do(0, "run", "gated.lua").Run)
	for text, times := range map[string]int{"SHOWN": 1, "HUSHED": 0, "UNSEEN": 0} {
		same(t, "the copies of "+text, strings.Count(stored, text), times)
	}
}
