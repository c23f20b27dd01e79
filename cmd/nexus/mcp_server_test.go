package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

var mcpServerTests = map[string]func(*workplace){
	"tools": (*workplace).allTools, "saves": (*workplace).saves, "questions": (*workplace).questions, "rollback-question": (*workplace).rollbackQuestion,
	"long-runs": (*workplace).longRuns, "sleeps": (*workplace).sleeps, "sizes": (*workplace).sizes,
}

func TestMCPServer(t *testing.T) {
	for name, test := range mcpServerTests {
		t.Run(name, func(t *testing.T) { test(localWorkplace(t)) })
	}
}

func (c *devCluster) mcpServer(t *testing.T) {
	t.Parallel()
	for name, test := range mcpServerTests {
		t.Run(name, func(t *testing.T) { test(c.workplace(t)) })
	}
	t.Run("left-to-workers", func(t *testing.T) {
		w := c.workplace(t)
		w.save("main.lua", slowScript)
		a := w.agent()
		r := a.want("run", `{"wait": 0}`, "status", "running")
		check(t, a.Close())
		has(t, a.stderr.String(), "Run "+r.at("run")+" stays with the workers")
		w.save("go", "")
		w.agent().want("show", r.named(`"wait": 60`), "status", "completed")
	})
}

const shipScript = `
print("noise")
local token = nexus.secret("TOKEN")
nexus.answer("llm.request", function() return "a poem" end)
nexus.step("ship", { match = "ship", inputs = { n = nexus.from("n") }, run = function(args)
  print("shipping with " .. token)
  local stdout = assert(io.open("/dev/stdout", "a"))
  stdout:write("noise\n")
  stdout:close()
  return { n = args.n, token = token, read = (io.read("*a") or "") .. assert(io.open("/dev/stdin")):read("*a") .. nexus.sh("cat").stdout }
end })
nexus.step("write", { match = "write", instructions = "Write." })
nexus.step("make", { match = "gate", sh = "touch made", compensate = { sh = "rm made" } })
nexus.step("gate", { match = "gate", depends_on = { "make" }, approve = "Go?" })
nexus.step("break", { match = "break", sh = "echo oh no; exit 1" })
`

func (w *workplace) allTools() {
	t := w.t
	w.save("main.lua", shipScript)
	w.save("main_test.lua", `
local test = require("nexus.test")
test("passes", function() print("noise") end)
test("fails", function() error("wrong") end)`)
	a := w.agent()
	has(t, a.InitializeResult().Instructions, " docs PAGE")
	var names []string
	for tool, err := range a.Tools(t.Context(), nil) {
		check(t, err)
		names = append(names, fmt.Sprint(tool.Name, " ", tool.Annotations.ReadOnlyHint))
	}
	same(t, "the tools", strings.Join(names, ", "), "cancel false, check false, logs true, plan false, run false, runs true, show true, test false")

	a.want("runs", `{"status": null}`, "runs", "[]")
	same(t, "check", a.want("check", `{}`, "ok", "true").text, w.json("check", "main.lua"))
	same(t, "plan", a.want("plan", `{"goal": "ship", "context": {"n": 1}}`, "steps.0.id", "ship").text, w.json("plan", "main.lua", "ship", "n:=1"))
	tests := a.want("test", `{}`, "failed", "1")
	same(t, "test", tests, toolResult{w.json("test"), true})
	has(t, a.call("test", `{"path": ".."}`).at("error"), "outside the script's folder")

	ran := a.want("run", `{"goal": "ship --yes n=2", "context": {"n": 9007199254740993}}`,
		"status", "completed", "goal", "ship --yes n=2", "outputs.ship.token", "[secret TOKEN]", "outputs.ship.read", "")
	has(t, ran.text, `"n":9007199254740993`)
	same(t, "show", a.call("show", `{"run": "last"}`).text, w.json("show", ran.at("run")))
	logs := a.want("logs", ran.named(`"step": "ship"`), "entries.0.text", "shipping with [secret TOKEN]\n")
	same(t, "logs", logs.at("entries.0"), toolResult{text: w.json("logs", ran.at("run"))}.at(""))
	has(t, a.call("logs", ran.named(`"step": "shop"`)).at("error"), `did you mean "ship"`)
	same(t, "runs", a.call("runs", `{}`).at("runs"), toolResult{text: w.json("runs")}.at(""))

	a.want("run", `{"goal": "write"}`, "outputs.write", "a poem")
	same(t, "a failed run is an error", a.want("run", `{"goal": "break"}`, "status", "failed", "failed_step", "break").failed, true)
	waiting := a.want("run", `{"goal": "gate"}`, "status", "waiting")
	cancelled := a.want("cancel", waiting.named(`"reason": "not now"`), "status", "cancelled", "rollback", "done", "cancel.by", "nexus mcp", "cancel.reason", "not now")
	same(t, "waiting or a cancel is an error", waiting.failed || cancelled.failed, false)

	has(t, a.call("run", `{"goal": "gate", "yes": true}`).text, `"yes"`)
	w.save("other.lua", `nexus.step("ask", { approve = "Go?" })`)
	other := toolResult{text: w.json("run", "other.lua")}
	has(t, a.call("cancel", other.named()).at("error"), "another script's")
	a.want("show", `{"run": "last"}`, "run", waiting.at("run"))
	check(t, a.Close())
	has(t, a.stderr.String(), "noise")
}

func (w *workplace) saves() {
	check(w.t, os.RemoveAll(filepath.Join(w.dir, "main.lua")))
	a := w.agent()
	has(w.t, a.want("check", `{}`, "problems.0.file", "main.lua").at("error"), "cannot read")
	for _, version := range []string{"a", "b"} {
		w.save("main.lua", `nexus.step("v", { run = function() return "`+version+`" end })`)
		a.want("run", `{}`, "outputs.v", version)
	}
	w.save("main.lua", "os.exit(0)")
	has(w.t, a.want("check", `{}`, "ok", "").at("notes.0"), "os.exit")
	w.save("main.lua", "\nnexus.step(")
	a.want("check", `{}`, "problems.0.line", "2")
	has(w.t, a.want("run", `{}`, "run", "").at("error"), "main.lua:2: ")
	a.want("show", `{"run": "last"}`, "outputs.v", "b")
}

const yesToAll = `
nexus.answer("plan.approval.request", function() return true end)
nexus.answer("tool.approval.request", function() return true end)
nexus.answer("step.ask.request", function() return { gb = 1 } end)
nexus.tool("guarded", { run = function() return "done" end })
nexus.gate("sure", { on = "before:tool.invoke", check = function(e) return e.tool == "guarded" and nexus.ask("Really?") or nil end })
`

func (w *workplace) questions() {
	t := w.t
	w.save("child.lua", yesToAll+`nexus.step("inner", { approve = "Inner?" })`)
	script := yesToAll + `
nexus.step("first", { match = "twice", approve = "First?" })
nexus.step("size", { match = "twice", depends_on = { "first" }, ask = { question = "How many?", returns = { gb = "integer" } } })
nexus.step("child", { match = "child", child = "go", script = "child.lua" })
nexus.step("nested", { match = "nested", run = function() return nexus.run("twice").status end })
nexus.step("call", { match = "call", run = function() return assert(nexus.call("guarded")) end })
`
	w.save("main.lua", script)
	same(t, "without nexus mcp", toolResult{text: w.json("run", "main.lua", "twice child nested call")}.at("status"), "completed")
	a := w.agent()

	r := a.want("run", `{"goal": "twice"}`, "status", "waiting", "waiting.0.question", "First?")
	w.paste(r.at("commands.0"))
	r = a.want("show", r.named(), "status", "waiting", "waiting.0.question", "How many?") // Not even the person's command asks the handlers.
	w.paste(strings.Replace(r.at("commands.0"), "INTEGER", "50", 1))
	a.want("show", r.named(), "status", "completed", "outputs.size.gb", "50")

	r = a.want("run", `{"goal": "child"}`, "status", "waiting", "waiting.0.question", "Inner?")
	w.paste(r.at("commands.0"))
	a.want("show", r.named(`"wait": 60`), "status", "completed")

	has(t, a.want("run", `{"goal": "nested"}`, "outputs.nested", "waiting").at("commands.0"), " approve ")
	has(t, a.want("run", `{"goal": "call"}`, "status", "failed").at("error"), "nobody to ask")

	w.save("main.lua", script+`nexus.main(function() assert(not pcall(function() assert(nexus.call("guarded")) end)); nexus.run("twice") end)`)
	has(t, a.want("run", `{}`, "status", "waiting").at("commands.0"), " approve ")
}

// rollbackQuestion cancels a run that nexus mcp has not started.
func (w *workplace) rollbackQuestion() {
	w.save("child.lua", yesToAll+`nexus.step("make", { sh = "true", compensate = "guarded" })`)
	w.save("main.lua", yesToAll+`
nexus.step("child", { child = "go", script = "child.lua" })
nexus.step("nap", { depends_on = { "child" }, sleep = "1h" })`)
	started := toolResult{text: w.json("run", "main.lua", "--detach")}
	a := w.agent()
	r := a.want("cancel", started.named(), "status", "waiting", "waiting.0.question", "Really?")
	w.paste(r.at("commands.0"))
	a.want("show", r.named(`"wait": 60`), "status", "cancelled", "rollback", "done")
}

const slowScript = `
nexus.step("make", { sh = "true", compensate = { sh = "echo undone >> undone" } })
nexus.step("slow", { depends_on = { "make" }, sh = "touch started; await go" })
`

func (w *workplace) longRuns() {
	t := w.t
	w.save("main.lua", slowScript)
	a := w.agent()

	ctx, giveUp := context.WithCancel(t.Context())
	var calling sync.WaitGroup
	calling.Go(func() { _, _ = a.try(ctx, "run", `{}`) })
	awaitFile(t, w.dir, "started")
	a.want("check", `{}`, "ok", "true") // The other call holds none up.
	giveUp()
	calling.Wait()
	has(t, a.news(), `"status":"cancelled"`)
	same(t, "the rollback", read(w.dir, "undone"), "undone\n")

	first, second := a.want("run", `{"wait": 0}`, "status", "running"), a.want("run", `{"wait": 0}`, "status", "running")
	a.want("cancel", first.named(), "status", "cancelled")
	w.save("go", "")
	a.want("show", second.named(`"wait": 60`), "status", "completed")
}

func (w *workplace) sleeps() {
	w.save("main.lua", `
nexus.step("nap", { match = "nap", sleep = "300ms" })
nexus.step("hear", { match = "hear", signal = "go" })`)
	a := w.agent()
	a.want("run", `{"goal": "nap"}`, "status", "completed")
	r := a.want("run", `{"goal": "hear", "wait": 3600}`, "status", "waiting", "waiting.0.signal", "go")
	w.paste(r.at("commands.0"))
	a.want("show", r.named(`"wait": 60`), "status", "completed")

	r = a.want("run", `{"goal": "hear"}`, "status", "waiting")
	check(w.t, a.Close())
	has(w.t, a.stderr.String(), "Run "+r.at("run"))
	same(w.t, "the run that is left", toolResult{text: w.json("show", r.at("run"))}.at("status"), "waiting")
}

func (w *workplace) sizes() {
	t := w.t
	w.save("main.lua", `nexus.step("big", { run = function()
  print(string.rep("é\"", 20000) .. "x")
  for i = 1, 300 do print(i .. " " .. string.rep("x", 300)) end
  return "start" .. string.rep("é", 100000) .. "end"
end })`)
	a := w.agent()
	r := a.want("run", `{}`, "status", "completed", "truncated", "true")
	if has(t, r.at("outputs.big"), "éend"); len(r.text) > 34<<10 {
		t.Errorf("the result has %d bytes", len(r.text))
	}
	var log string
	for after := `"step": "big"`; ; {
		page := a.want("logs", r.named(after), "truncated", "")
		for i := 0; page.at(fmt.Sprint("entries.", i)) != ""; i++ {
			log += page.at(fmt.Sprint("entries.", i, ".text"))
		}
		if after = fmt.Sprintf(`"step": "big", "after": %q`, page.at("next")); page.at("next") == "" {
			break
		}
	}
	var stored string
	for entry := range strings.Lines(w.json("logs", r.at("run"))) {
		stored += toolResult{text: entry}.at("text")
	}
	same(t, "all pages are the log", log == stored, true)
	has(t, log, "\n300 x")
	has(t, a.want("logs", r.named(`"tail": 1`), "entries.1", "").at("entries.0.text"), "300 x")
}

func TestMCPServerRollsBackWhenItsClientGoes(t *testing.T) {
	w := localWorkplace(t)
	w.save("main.lua", slowScript)
	a := w.agent()
	a.want("run", `{"wait": 0}`, "status", "running")
	awaitFile(t, w.dir, "started")
	check(t, a.Close())
	shown := toolResult{text: w.json("show", "last")}
	same(t, "the run", shown.at("rollback")+", "+shown.at("cancel.reason"), "done, the client of nexus mcp has gone")
}

func TestMCPServerRepliesBeforeItStops(t *testing.T) {
	w := localWorkplace(t)
	w.save("main.lua", slowScript)
	a := w.agent()
	go func() {
		eventually(func() bool { _, err := os.Stat(filepath.Join(w.dir, "started")); return err == nil })
		_ = a.process.Process.Signal(syscall.SIGTERM) // If that fails, so does the call.
	}()
	a.want("run", `{}`, "status", "cancelled", "rollback", "done", "cancel.reason", "nexus mcp has been told to stop")
	_ = a.Wait() // It exits although its stdin is open.
	check(t, a.Close())
}

func TestMCPServerTellsLaterHowMainHasEnded(t *testing.T) {
	w := localWorkplace(t)
	w.save("main.lua", slowScript+`nexus.main(function() return nexus.run("").status .. " at last" end)`)
	a := w.agent()
	a.want("run", `{"wait": 0}`, "status", "running")
	w.save("go", "")
	has(t, a.news(), `{"value":"completed at last"}`)
}
