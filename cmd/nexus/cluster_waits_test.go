package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"
)

// awaitOutput repeats a command until its output has a text.
func (f *fleet) awaitOutput(text string, args ...string) {
	f.t.Helper()
	if !eventually(func() bool { return strings.Contains(f.do(0, args...).Body, text) }) {
		f.t.Fatalf("%v never shows %s", args, text)
	}
}

// statuses returns those of a run's steps, once it has ended.
func (f *fleet) statuses(run string) string {
	var result struct {
		Ended string
		Steps []struct{ ID, Status string }
	}
	if !eventually(func() bool {
		return json.NewDecoder(strings.NewReader(f.do(0, "show", run).Body)).Decode(&result) == nil && result.Ended != ""
	}) {
		f.t.Fatalf("run %s does not end", run)
	}
	return fmt.Sprint(result.Steps)
}

// While there is no worker, a signal is stored and a drop is refused.
func (c *devCluster) lateWorkers(t *testing.T) {
	f := c.fleet(t, `nexus.step("paid", { signal = "paid" })`)
	w := f.worker("one")
	run := f.do(3, "run", "main.lua", "--detach").Run
	f.do(0, "signal", "spare")
	w.stop(t, syscall.SIGTERM)
	dropped := f.begin("signal", "spare", "--drop")
	said := f.do(0, "signal", "paid").Body
	has(t, said, `"kept":false,"pending":true`)
	has(t, said, "no worker has said")
	has(t, dropped(1).Body, "nothing is dropped")
	f.worker("two")
	same(t, "the steps", f.statuses(run), "[{paid completed}]")
	has(t, f.do(0, "signal", "spare", "--drop").Body, `"dropped":1`)
}

// The runs and the mailbox continue as new meanwhile. Every signal is sent twice, with its key.
func (c *devCluster) signalsUnderKills(t *testing.T) {
	const runs, each = 3, 12
	f := c.fleet(t, `nexus.step("take", { each = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 }, parallel = 2, signal = "job" })`)
	w, s := f.worker("one"), f.serve()
	var ids []string
	for range runs {
		ids = append(ids, s.want(200, "POST /v1/runs?wait=true", "{}").Run)
	}
	sent := make(chan int, 2*runs*each)
	for n := range 2 * runs * each {
		go func() {
			time.Sleep(time.Duration(n) * 30 * time.Millisecond)
			reply, _ := s.try("POST", "/v1/signals/job", fmt.Sprintf(`"<%d>"`, n/2), "Idempotency-Key", fmt.Sprint(n/2))
			sent <- reply.Code
		}()
	}
	for n := range 2 * runs * each {
		if same(t, "the status", <-sent, 200); n == 5 {
			w.stop(t, syscall.SIGKILL)
			f.worker("two")
		}
	}
	var taken string
	for _, run := range ids {
		same(t, "the steps", f.statuses(run), "[{take completed}]")
		taken += f.do(0, "show", run).Answer
	}
	for n := range runs * each {
		same(t, fmt.Sprint("the takers of signal ", n), strings.Count(taken, fmt.Sprintf("<%d>", n)), 1)
	}
	f.awaitOutput(`{"kept":[],"waiters":[]}`, "signals")
}

// A signal's wait and a deadline outlive the histories of a poll.
func (c *devCluster) longPoll(t *testing.T) {
	f := c.fleet(t, `nexus.step("paid", { signal = "paid", timeout = "1h" })
nexus.step("poll", { poll = { every = "1ms" }, run = function(_, ctx) return ctx.attempt == 14 end })
nexus.step("pay", { depends_on = "poll", run = function() return nexus.signal("paid", 7).delivered end })
nexus.step("both", { depends_on = { "paid", "pay" }, run = function(_, ctx) return ctx.context.paid .. tostring(ctx.context.pay) end })`)
	f.worker("one", "--max-active", "1")
	done := f.do(0, "run", "main.lua")
	same(t, "the answer", done.Answer, "7true")
	has(t, f.history(done.Run), "continuedExecutionRunId")
}

func (c *devCluster) terminatedWaiter(t *testing.T) {
	f := c.fleet(t, `nexus.step("paid", { signal = "paid" })`)
	f.worker("one")
	var runs []string
	for range 4 {
		runs = append(runs, f.do(3, "run", "main.lua", "--detach").Run)
	}
	f.temporal("terminate", runs[0])
	same(t, "it is listed", strings.Contains(f.do(0, "signals").Body, runs[0]), false)
	has(t, f.do(0, "signal", "paid").Body, fmt.Sprintf(`"runs":[%q]`, runs[1]))
	has(t, f.do(0, "signal", "paid", "--all").Body, fmt.Sprintf(`"runs":[%q,%q]`, runs[2], runs[3]))
	has(t, f.do(0, "signal", "paid", "--all").Body, `"kept":false,"runs":[]`)
}

func (c *devCluster) secretSignals(t *testing.T) {
	f := c.fleet(t, `local token = nexus.secret("TOKEN")
nexus.step("name", { match = false, run = function() return "for/" .. token end })
nexus.step("wait", { match = false, signal = nexus.from("name") })
nexus.step("use", { match = "wait", inputs = { V = nexus.from("wait.v") }, sh = 'echo "$V" >> seen' })
nexus.step("send", { match = "send", run = function() nexus.signal("for/" .. token, { v = "is " .. token }) end })`)
	f.worker("one")
	sender := f.do(0, "run", "main.lua", "send")
	f.awaitOutput(`"signal":"for/[secret TOKEN]","value":{"v":"is [secret TOKEN]"}`, "signals")
	first, second := f.do(0, "run", "main.lua", "wait"), f.do(3, "run", "main.lua", "wait", "--detach")
	has(t, f.do(0, "signal", "for/"+workersSecret, "v=plain").Body, second.Run) // This sender knows of no secret.
	f.statuses(second.Run)
	same(t, "what the steps saw", read(f.dir, "seen"), "is "+workersSecret+"\nplain\n")
	stored := f.history(sender.Run) + f.history(first.Run) + f.history(second.Run)
	_, mailbox, _ := strings.Cut(stored, `"mailbox":"`)
	mailbox, _, _ = strings.Cut(mailbox, `"`)
	same(t, "the secret is stored", strings.Contains(stored+f.history(mailbox), "workers/know"), false)
}

func (c *devCluster) keptSignals(t *testing.T) {
	f := c.fleet(t, `nexus.step("a", { signal = "large" })`)
	f.worker("one")
	s := f.serve()
	large := `"` + strings.Repeat("x", 250<<10) + `"`
	for n := range 4 {
		s.want(200, "POST /v1/signals/large", large, "Idempotency-Key", fmt.Sprint(n))
	}
	has(t, s.want(429, "POST /v1/signals/large", large).Error, "limit of 1 MiB")
	has(t, s.want(200, "POST /v1/signals/large", large, "Idempotency-Key", "0").Body, `"kept":true,"repeat":true`)
	has(t, f.do(2, "signal", "other", "--key", "0").Body, "used for another")
	same(t, "the value's size", len(f.do(0, "run", "main.lua", "--detach").Answer), 250<<10)
	has(t, f.do(0, "signal", "large", "--drop").Body, `"dropped":3`)
	has(t, f.do(0, "signal", "none", "--drop").Body, `"dropped":0`)
	s.want(200, "POST /v1/signals/large", large)
}

const turns = `local function note(e) nexus.fs.append("events", e.name:match("%a+$") .. " ") end
for _, name in ipairs({ "agent.turn.start", "agent.turn.end", "step.wait" }) do nexus.on(name, note) end
nexus.step("paid", { signal = "paid" })
nexus.step("size", { depends_on = "paid", ask = { question = "GB?", returns = { gb = { type = "integer", max = 100 } } } })
nexus.step("nap", { depends_on = "size", sleep = "1h" })`

func (c *devCluster) servedWaits(t *testing.T) {
	f := c.fleet(t, turns)
	f.worker("one")
	s := f.serve()
	run := s.want(200, "POST /v1/runs?wait=true", "{}")
	same(t, "the run", run.Status+" "+run.Waiting[0].Kind, "waiting signal")
	f.awaitOutput(run.Run, "runs", "--status", "waiting")
	has(t, f.do(0, "signal", "paid").Body, run.Run)
	f.awaitOutput(`"kind":"ask"`, "show", run.Run)
	has(t, f.do(2, "reply", run.Run, "gb=101").Body, "gb")
	same(t, "it waits for", f.do(3, "reply", run.Run, "gb=5", "--detach").Waiting[0].Kind, "sleep")
	f.do(130, "cancel", run.Run)
	same(t, "the events", read(f.dir, "events"), "start wait end start end start wait end start end ")
}

func (c *devCluster) awaitedWaits(t *testing.T) {
	f := c.fleet(t, `nexus.step("inner", { match = "inner", sleep = "100ms" })
nexus.step("outer", { match = "outer", run = function() return nexus.run("inner").status end })`)
	f.worker("one")
	same(t, "the inner run", f.do(0, "run", "main.lua", "outer", "--detach").Answer, "completed")
}

// A run goes on waiting when its client has died, and a resume says again what for.
func (c *devCluster) leftWaiting(t *testing.T) {
	f := c.fleet(t, `nexus.step("paid", { signal = "paid" })`)
	f.worker("one")
	first := f.command(f.dir, f.queue, "run", "main.lua")
	background(t, first)
	f.awaitOutput(`"step":"paid"`, "signals")
	check(t, first.Process.Kill())
	same(t, "it waits for", f.do(3, "resume", "last", "--detach").Waiting[0].Kind, "signal")
	end := f.begin("resume", "last", "--events", "events")
	if !eventually(func() bool { return strings.Contains(read(f.dir, "events"), `"step.wait"`) }) {
		t.Fatal("the wait is not shown")
	}
	f.do(0, "signal", "paid", "n:=1")
	same(t, "the answer", end(0).Answer, `{"n":1}`)
}
