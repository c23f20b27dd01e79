package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

var remakeHistories = flag.String("remake-histories", "", "save the histories of TestTemporal/histories in this `folder` of testdata/temporal, which must be of an unreleased version")

// histories makes those that package temporal replays.
func (c *devCluster) histories(t *testing.T) {
	refuseReleased(t, filepath.Join(fixtures, "temporal", *remakeHistories))
	claimNeutral(t, neutral)
	for name, recipe := range map[string]func(*testing.T){
		"steps": c.stepHistories, "waiting": c.waitingHistories, "locks": c.lockHistories, "family": c.familyHistories,
		"rounds": c.roundHistories, "sub-agent": c.agentHistories, "mcp": c.agentCallHistories, "triggers": c.triggerHistories,
	} {
		t.Run(name, recipe)
	}
}

// recipe returns a fleet that works in a neutral folder.
func (c *devCluster) recipe(t *testing.T, script string) *fleet {
	f := c.fleet(t, "")
	f.dir = filepath.Join(neutral, path.Base(t.Name()))
	check(t, os.Mkdir(f.dir, 0o755))
	write(t, f.dir, "main.lua", script)
	return f
}

// saveHistories writes all of the fleet's into a file that is named after its recipe, one on each line.
func (f *fleet) saveHistories() {
	t, folder := f.t, filepath.Join(fixtures, "temporal", *remakeHistories)
	check(t, os.MkdirAll(folder, 0o755))
	list := exec.Command("temporal", "workflow", "list", "--query", "TaskQueue STARTS_WITH '"+f.queue+"'", "--output", "jsonl")
	list.Env = f.env(os.Environ(), f.queue)
	time.Sleep(3 * time.Second) // For the last to close, and be listed.
	listed, err := list.Output()
	check(t, err)
	var lines bytes.Buffer
	for _, ids := range regexp.MustCompile(`"execution":\s*\{\s*"workflowId":\s*"(.*?)",\s*"runId":\s*"(.*?)"`).FindAllStringSubmatch(string(listed), -1) {
		check(t, json.Compact(&lines, []byte(f.temporal("show", ids[1], "--run-id", ids[2]))))
		lines.WriteByte('\n')
	}
	host, _ := os.Hostname()
	text := strings.NewReplacer("@"+host, "@example", `"`+host+":", `"example:`).Replace(lines.String())
	writeZipped(t, filepath.Join(folder, filepath.Base(f.dir)+".jsonl.gz"), []byte(text))
}

// stepHistories has each kind of wait, a new history, a key and a store.
func (c *devCluster) stepHistories(t *testing.T) {
	f := c.recipe(t, `nexus.tool("flaky", { params = { n = "integer" }, run = function(_, ctx) assert(ctx.attempt > 1, "not yet") return nexus.secret("TOKEN") end })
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
	f.saveHistories()
}

// familyHistories has a child that asks, a run that a function starts, and the rollback of them when they have closed.
func (c *devCluster) familyHistories(t *testing.T) {
	f := c.recipe(t, `nexus.step("call", { match = "parent", run = function() return nexus.run("called").status end })
nexus.step("child", { match = "parent", depends_on = "call", child = "part", inputs = { token = nexus.secret("TOKEN") } })
nexus.step("called", { match = "called", sh = "true" })
nexus.step("part", { match = "part", approve = "Go?", sh = "echo $NEXUS_RUN > child", compensate = { sh = "true" } })`)
	f.worker("one")
	run := f.do(3, "run", "main.lua", "parent").Run
	f.do(0, "approve", run)
	f.awaitClosed(f.runIn("child"))
	f.do(0, "rollback", run, "--yes")
	f.saveHistories()
}

// roundHistories has three rounds, and a replan within the second.
func (c *devCluster) roundHistories(t *testing.T) {
	f := c.recipe(t, `nexus.step("grow", { sh = "true", compensate = { sh = "true" }, keep = false })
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
	f.saveHistories()
}

// agentHistories has a sub-agent that asks a person, and a gate on their results.
func (c *devCluster) agentHistories(t *testing.T) {
	f := c.recipe(t, `nexus.use("tool.ask", { timeout = "1h" })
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
	f.saveHistories()
}

// agentCallHistories has a run that a coding agent starts, and one that it cancels.
func (c *devCluster) agentCallHistories(t *testing.T) {
	f := c.recipe(t, `nexus.step("child", { match = "parent", child = "part" })
nexus.step("make", { match = "part", sh = "true", compensate = { sh = "true" } })
nexus.step("part", { match = "part", depends_on = "make", approve = "Go?" })`)
	f.worker("one")
	a := (&workplace{t, f.dir, func(args ...string) *exec.Cmd { return f.command(f.dir, f.queue, args...) }}).agent()
	a.want("cancel", fmt.Sprintf(`{"run": %q}`, f.do(3, "run", "main.lua", "parent").Run), "status", "cancelled")
	a.want("run", `{"goal": "parent"}`, "status", "waiting")
	f.saveHistories()
}

// waitingHistories has runs that are still open, each in another wait.
func (c *devCluster) waitingHistories(t *testing.T) {
	f := c.recipe(t, `nexus.step("soak", { match = "asleep", sleep = "36500d" })
nexus.step("paid", { match = "racing", signal = "paid", unless = "overdue" })
nexus.step("overdue", { match = "racing", sleep = "36500d", unless = "paid" })
nexus.step("ready", { match = "polling", sh = "echo false", poll = { every = "1h" } })
nexus.step("turn", { match = "asking", hold = "host" })
nexus.step("size", { match = "asking", depends_on = "turn", ask = { question = "GB?", returns = { gb = "integer" }, by = "ops" } })
nexus.step("dump", { match = "queueing", lock = "host", sh = "true" })
nexus.step("count", { match = "counting", run = function() return nexus.store("s"):update("n", function(n) return (n or 0) + 1 end) end })
nexus.step("child", { match = "counting", depends_on = "count", child = "asleep" })`)
	f.worker("one")
	for _, goal := range []string{"racing", "polling", "asking", "queueing", "counting"} {
		f.do(3, "run", "main.lua", goal, "--detach")
	}
	f.do(0, "signal", "kept", "n:=1")
	f.saveHistories()
}

// triggerHistories has a project's name, a pause, and a lane that replaces a run.
func (c *devCluster) triggerHistories(t *testing.T) {
	f := c.recipe(t, `nexus.trigger("push", { webhook = true, overlap = "latest" })
nexus.step("deploy", { approve = true, sh = "true" })`)
	write(t, f.dir, "nexus.toml", "project.name = 'shop'")
	f.worker("one")
	s := f.serve()
	s.want(200, "POST /hooks/push?wait=true", "")
	replaced := s.want(202, "POST /hooks/push", "").Run
	s.want(202, "POST /hooks/push", "")
	s.until(replaced, "cancelled")
	f.do(0, "trigger", "pause", "main.lua", "push")
	f.saveHistories()
}

// lockHistories has a deadlock, a timeout that is long enough for a look at the holder, and a forced release.
func (c *devCluster) lockHistories(t *testing.T) {
	f := c.recipe(t, `nexus.step("one", { hold = nexus.from("first") })
nexus.step("go", { depends_on = "one", approve = "Go?" })
nexus.step("two", { depends_on = "go", hold = nexus.from("second") })
nexus.step("stay", { depends_on = "two", approve = "Done?" })`)
	write(t, f.dir, "brief.lua", `nexus.step("brief", { lock = { name = "a", timeout = "6s" }, sh = "true" })`)
	f.worker("one")
	one, two := f.do(3, "run", "main.lua", "first=a", "second=b").Run, f.do(3, "run", "main.lua", "first=b", "second=a").Run
	f.do(3, "approve", one, "--detach")
	has(t, f.do(1, "approve", two).Error, "deadlock")
	has(t, f.do(1, "run", "brief.lua").Error, one)
	f.do(0, "locks", "release", "b")
	f.do(0, "approve", one)
	f.saveHistories()
}
