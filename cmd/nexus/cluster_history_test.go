package main

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
)

var remakeHistories = flag.String("remake-histories", "", "save the histories of TestTemporal/histories in this `folder` of testdata/temporal, which must be of an unreleased version")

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

// histories makes those that package temporal replays, which have each kind of command.
func (c *devCluster) histories(t *testing.T) {
	f := c.fleet(t, `nexus.tool("flaky", { params = { n = "integer" }, run = function(_, ctx) assert(ctx.attempt > 1, "not yet") return nexus.secret("TOKEN") end })
nexus.on("agent.turn.end", function() end)
nexus.step("retried", { tool = "flaky", inputs = { n = "1" }, retry = 2, compensate = { sh = "true" } })
nexus.step("asked", { depends_on = "retried", approve = { question = "Go?", timeout = "1h" }, when = function() return true end, sh = "true" })
nexus.step("nap", { depends_on = "asked", sleep = "100ms" })
nexus.step("poll", { depends_on = "nap", poll = { every = "100ms" }, run = function(_, ctx) return ctx.attempt == 2 end })
nexus.step("size", { depends_on = "poll", ask = { question = "GB?", returns = { gb = "integer" }, timeout = "100ms" }, optional = true })
nexus.step("early", { depends_on = "size", signal = "early" })
nexus.step("paid", { depends_on = "early", signal = "paid", timeout = "1h", unless = "unpaid" })
nexus.step("unpaid", { depends_on = "early", signal = "unpaid", unless = "paid" })
nexus.step("many", { depends_on = "paid", each = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18 }, sh = "true" })
nexus.step("stopped", { depends_on = "many", sh = "touch began; await never" })
nexus.trigger("hook", { webhook = true, key = function() return "k" end, key_ttl = 1 })`)
	f.worker("one")
	s := f.serve()
	run := s.want(200, "POST /hooks/hook?wait=true", "").Run
	s.want(202, "POST /v1/runs/"+run+"/approve", "")
	f.do(0, "signal", "early", "--key", "k")
	f.awaitOutput(`"step":"unpaid"`, "signals")
	f.do(0, "signal", "paid", "n:=1", "--all")
	awaitFile(t, f.dir, "began")
	f.do(130, "cancel", run)
	f.do(0, "store", "set", "s", "brief", "v", "--ttl", "1h")
	f.do(0, "store", "set", "s", "k:=1")
	f.do(0, "store", "delete", "s", "k")
	f.saveHistories("")
}

// familyHistories has a child that asks, a run that a function starts, and the rollback of them when they have closed.
func (c *devCluster) familyHistories(t *testing.T) {
	f := c.fleet(t, `nexus.step("call", { match = "parent", run = function() return nexus.run("called").status end })
nexus.step("child", { match = "parent", depends_on = "call", child = "part", inputs = { token = nexus.secret("TOKEN") } })
nexus.step("called", { match = "called", sh = "true" })
nexus.step("part", { match = "part", approve = "Go?", sh = "echo $NEXUS_RUN > child", compensate = { sh = "true" } })`)
	f.worker("one")
	run := f.do(3, "run", "main.lua", "parent").Run
	f.do(0, "approve", run)
	f.awaitClosed(f.runIn("child"))
	f.do(0, "rollback", run, "--yes")
	f.saveHistories("family-")
}

// roundHistories has three rounds, and a replan within the second.
func (c *devCluster) roundHistories(t *testing.T) {
	f := c.fleet(t, `nexus.step("grow", { sh = "true", compensate = { sh = "true" }, keep = false })
nexus.planner("loop", { approval = "always", plan = function(intent)
  if intent.replan then
    return { more = true, steps = { intent.replan.remaining[2] } }
  end
  local second = { { id = "check", sh = "false" }, "grow", { id = "tell", sh = "true" } }
  return intent.round < 3 and { more = true, steps = intent.round == 1 and { "grow" } or second } or { done = true, answer = "grown" }
end })`)
	f.worker("one")
	run := f.do(3, "run", "main.lua").Run
	f.do(3, "approve", run)
	f.do(3, "approve", run)
	same(t, "the answer", f.do(0, "approve", run).Answer, "grown")
	f.saveHistories("round-")
}

// agentHistories has a sub-agent that asks a person, and a gate on their results.
func (c *devCluster) agentHistories(t *testing.T) {
	f := c.fleet(t, `nexus.use("tool.ask", { timeout = "1h" })
nexus.use("gate.content_safety", { patterns = { "Ritz" } })
nexus.tool("book", { run = function() end, compensate = { sh = "echo unbook-${NEXUS_KEY#*-} >> log" } })
nexus.tool("agent", { instructions = "Book a hotel.", tools = { "book", "ask_user" } })
nexus.step("trip", { instructions = "Plan a trip.", tools = "agent" })
nexus.answer("llm.request", function(request)
  local calls = request.agent and { { name = "book" }, { name = "ask_user", args = { question = "Which?" } } } or { { name = "agent" } }
  local first = request.purpose == "step" and request.iteration == 1
  return first and { tool_calls = calls, usage = { input_tokens = 9, cached_tokens = 4, cost = 0.5 } } or request.messages[#request.messages].content
end)`)
	f.worker("one")
	has(t, f.do(0, "reply", f.do(3, "run", "main.lua").Run, "answer=Ritz").Answer, "[redacted]")
	f.saveHistories("agent-")
}

// triggerHistories has a project's name, a pause, and a lane that replaces a run.
func (c *devCluster) triggerHistories(t *testing.T) {
	f := c.fleet(t, `nexus.trigger("push", { webhook = true, overlap = "latest" })
nexus.step("deploy", { approve = true, sh = "true" })`)
	write(t, f.dir, "nexus.toml", "project.name = 'shop'")
	f.worker("one")
	s := f.serve()
	s.want(200, "POST /hooks/push?wait=true", "")
	replaced := s.want(202, "POST /hooks/push", "").Run
	s.want(202, "POST /hooks/push", "")
	s.until(replaced, "cancelled")
	f.do(0, "trigger", "pause", "main.lua", "push")
	f.saveHistories("trigger-")
}

// saveHistories writes all of the fleet's into files whose names have a prefix.
func (f *fleet) saveHistories(prefix string) {
	t, folder := f.t, filepath.Join(fixtures, "temporal", *remakeHistories)
	refuseReleased(t, folder)
	check(t, os.MkdirAll(folder, 0o755))
	list := exec.Command("temporal", "workflow", "list", "--query", "TaskQueue STARTS_WITH '"+f.queue+"'", "--output", "jsonl")
	list.Env = f.env(os.Environ(), f.queue)
	time.Sleep(3 * time.Second) // For the last to close, and be listed.
	listed, err := list.Output()
	check(t, err)
	host, _ := os.Hostname()
	for i, ids := range regexp.MustCompile(`"workflowId":\s*"(.*?)",\s*"runId":\s*"(.*?)".*?"name":\s*"nexus\.([\w-]+)"`).FindAllStringSubmatch(string(listed), -1) {
		var compact bytes.Buffer
		check(t, json.Compact(&compact, []byte(f.temporal("show", ids[1], "--run-id", ids[2]))))
		text := regexp.MustCompile(`"data":"[^"]*"`).ReplaceAllStringFunc(compact.String(), func(field string) string {
			data, _ := base64.StdEncoding.DecodeString(field[len(`"data":"`) : len(field)-1])
			return `"data":"` + base64.StdEncoding.EncodeToString(bytes.ReplaceAll(data, []byte(f.dir), []byte(neutral))) + `"`
		})
		text = strings.NewReplacer("@"+host, "@example", `"`+host+":", `"example:`, `{"eventId"`, "\n"+`{"eventId"`).Replace(text)
		write(t, folder, fmt.Sprintf("%s%s-%d.json", prefix, ids[3], i), text+"\n")
	}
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
