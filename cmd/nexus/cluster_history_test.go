package main

import (
	"encoding/base64"
	"fmt"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

func (c *devCluster) secrets(t *testing.T) {
	f := c.fleet(t, `local token = nexus.secret("TOKEN")
nexus.step("a", { inputs = { T = token }, sh = 'echo "$T" >&2; echo "is $T"' })
nexus.step("b", { run = function(args, ctx)
  nexus.fs.write("seen", args.text .. "|" .. ctx.context.a .. "|" .. nexus.base64.decode(args.given))
  error("about " .. token)
end, inputs = { text = nexus.text("<${a}>"), given = nexus.base64.encode(token) } })
nexus.finally("f", { inputs = { PART = token:sub(1, 4) .. (os.getenv("TOKEN") or ""):len() }, sh = "echo $PART > part" })`)
	f.worker("one")
	failed := f.do(1, "run", "main.lua")
	has(t, failed.Error, "about [secret TOKEN]")
	same(t, "what the step saw", read(f.dir, "seen"), fmt.Sprintf("<is %s>|is %[1]s|%[1]s", workersSecret))
	same(t, "what the finally step saw", read(f.dir, "part"), fmt.Sprintln("only"+fmt.Sprint(len(workersSecret))))
	stored := f.history(failed.Run) + f.temporal("query", failed.Run, "--name", "result") + failed.Body
	has(t, stored, `\u0000s:TOKEN;`)
	for _, part := range []string{"workers/know", base64.StdEncoding.EncodeToString([]byte(workersSecret))} {
		same(t, part+" is stored", strings.Contains(stored, part), false)
	}
	write(t, f.dir, "main.lua", `nexus.secret("TOKEN") nexus.main(function() end)`)
	has(t, f.do(2, "run", "main.lua").Body, "the secret TOKEN is missing") // Its main would run here.
}

// The question's deadline and the first steps' work have to outlive the histories that they began in.
func (c *devCluster) continueAsNew(t *testing.T) {
	f := c.fleet(t, `local items = {}
for i = 1, 40 do items[i] = i end
nexus.step("first", { sh = "echo kept", compensate = { sh = "echo undone >> calls" } })
nexus.step("ask", { approve = { question = "Go?", timeout = "1h" }, sh = "echo asked >> calls" })
nexus.step("many", { depends_on = "first", each = items, parallel = 2, inputs = { I = nexus.from("item") }, sh = "echo $I >> items" })
nexus.step("last", { depends_on = { "many", "ask" }, run = function(_, ctx) error(ctx.context.first .. " " .. #ctx.context.many) end })`)
	w := f.worker("one")
	run := f.do(3, "run", "main.lua").Run
	w.stop(t, syscall.SIGTERM)
	f.worker("two")
	failed := f.do(1, "approve", run)
	has(t, failed.Error, "kept 40")
	has(t, f.history(run), "continuedExecutionRunId")
	same(t, "the items", len(strings.Fields(read(f.dir, "items"))), 40)
	same(t, "the calls", read(f.dir, "calls"), "asked\nundone\n")
	same(t, "its lines in a list", strings.Count(f.do(0, "runs").Body, run), 1)
}

func (c *devCluster) payloads(t *testing.T) {
	f := c.fleet(t, `local function text(mib) return function() return ("<"):rep(mib * 2 ^ 20) end end
nexus.step("huge", { match = "output", retry = 3, run = text(3), compensate = function() end })
nexus.step("large", { match = false, run = text(1.5) })
nexus.step("twice", { match = "input", inputs = { a = nexus.from("large"), b = nexus.from("large") }, run = function() end })
nexus.step("wide", { match = "wide", each = { 1, 2, 3, 4 }, parallel = 4, inputs = { a = nexus.from("large") }, run = function(args) return #args.a end })
nexus.step("copies", { match = "copies", each = { 1, 2, 3 }, run = text(1) })
nexus.finally("count", { run = function(_, ctx) nexus.fs.write("count", ctx.result.status .. #(ctx.context.copies or {})) end })`)
	f.worker("one")
	output := f.do(1, "run", "main.lua", "output")
	has(t, output.Error, `step "huge" failed: its output would take 3.0 MiB, past Temporal's limit of 2 MiB`)
	has(t, output.Body, `"attempts":1,`)
	same(t, "the rollback", output.Rollback, "done")
	has(t, f.do(1, "run", "main.lua", "input").Error, `step "twice" failed: its input would take 3.0 MiB`)
	same(t, "more than one message holds", f.do(0, "run", "main.lua", "wide").Answer, "[1572864,1572864,1572864,1572864]")
	has(t, f.temporal("query", f.do(0, "run", "main.lua", "copies").Run, "--name", "result"), `"status": "completed"`)
	same(t, "a finally step after large outputs", read(f.dir, "count"), "completed3")
	write(t, f.dir, "input.json", `{"a": "`+strings.Repeat("x", 3<<20)+`"}`)
	has(t, f.do(2, "run", "main.lua", "--input", "input.json").Body, "the run's inputs would take 3.0 MiB")
}

// One step is at work all the while, so no moment for a new history comes by itself.
func (c *devCluster) longHistories(t *testing.T) {
	if racing() {
		t.Skip("this moves 50 MiB, which takes the race detector minutes")
	}
	f := c.fleet(t, `local function items(n) local list = {} for i = 1, n do list[i] = i end return list end
nexus.step("random", { match = "random", each = items(40), sh = "head -c 1100000 /dev/urandom | base64", compensate = { sh = "true" } })
nexus.step("plain", { match = "plain", each = items(10), inputs = { I = nexus.from("item") }, sh = 'head -c 1500000 /dev/zero | tr "\\0" x; touch $I' })
nexus.step("long", { match = "plain", sh = "await 6" })
nexus.step("end", { match = "plain", depends_on = { "plain", "long" }, sh = "true" })`)
	f.worker("one")
	has(t, f.history(f.do(0, "run", "main.lua", "plain", "-q").Run), "continuedExecutionRunId")
	has(t, f.do(130, "run", "main.lua", "random", "-q").Error, "nears the limits of a history")
}

// newerRun stands in for a later client, by starting a run's workflow again under later rules.
func (c *devCluster) newerRun(t *testing.T) {
	f := c.fleet(t, `nexus.step("a", { sh = "echo called >> calls" })`)
	f.worker("one").blocks = true
	run := f.do(0, "run", "main.lua").Run
	input := regexp.MustCompile(`(?m)^\{"listing".*`).FindString(f.history(run))
	newer := "0" + run[1:]
	f.temporal("start", newer, "--type", "nexus.run", "--task-queue", f.queue, "--memo", `nexus={"status":"running","resumable":true}`,
		"--input", strings.NewReplacer(run, newer, `"rules":2`, `"rules":99`).Replace(input))
	for _, verb := range []string{"show", "cancel"} {
		has(t, f.do(1, verb, newer).Body, "upgrade nexus")
	}
	history := f.history(newer)
	has(t, history, "upgrade nexus")
	if !eventually(func() bool { return strings.Contains(f.do(0, "runs", "--attention").Body, `"attention":"unresumable"`) }) {
		t.Error("it is not listed as a run that needs a person", f.temporal("describe", newer))
	}
	same(t, "what has been done to it", fmt.Sprint(regexp.MustCompile(`EVENT_TYPE_(ACTIVITY|WORKFLOW_EXECUTION)\w*`).FindAllString(history, -1)), "[EVENT_TYPE_WORKFLOW_EXECUTION_STARTED]")
	same(t, "the calls", read(f.dir, "calls"), "called\n")
}
