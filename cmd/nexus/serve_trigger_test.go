package main

import (
	"fmt"
	"strings"
	"testing"
)

const byHand = `nexus.trigger("nightly", { cron = "30 2 * * *", zone = "Europe/Berlin", goal = "note", overlap = "latest" })
nexus.trigger("tick", { cron = "@every 1s", goal = "tick", overlap = "allow" })
nexus.trigger("push", { webhook = true, goal = "deploy", overlap = "latest" })
nexus.trigger("inbox", { files = "*.csv", goal = "import", settle = 0 })
local function note(file, text) return { "sh", "-c", 'echo "$0" >> ' .. file, nexus.text(text) } end
nexus.step("note", { match = "note", sh = note("notes", "${trigger.previous} ${trigger.time} ${trigger.backfill}") })
nexus.step("tick", { match = "tick", sh = note("ticks", "${trigger.previous} ${trigger.time}") })
nexus.step("import", { match = "import", sh = note("imports", "${path}") })
nexus.step("deploy", { match = "deploy", approve = true, sh = note("deploys", "${payload}") })`

func TestTriggersByHand(t *testing.T) {
	t.Parallel()
	s := &site{served: &served{t: t}, dir: t.TempDir()}
	write(t, s.dir, "main.lua", byHand)
	useTriggers(t, s.dir, func(code int, args ...string) answer { return s.begin(args...).end(code) }, func() *served {
		s.serve(t)
		return s.served
	})
}

func (c *devCluster) triggersByHand(t *testing.T) {
	f := c.fleet(t, byHand)
	useTriggers(t, f.dir, f.do, func() *served {
		f.worker("one")
		return f.serve()
	})
}

func useTriggers(t *testing.T, dir string, do func(code int, args ...string) answer, serve func() *served) {
	skipIfShort(t, "it starts a real server")
	const routes = "POST /v1/scripts/main/triggers/"
	holds := func(file string, lines int) string {
		t.Helper()
		if !eventually(func() bool { return strings.Count(read(dir, file), "\n") >= lines }) {
			t.Fatalf("%s has only %q", file, read(dir, file))
		}
		return read(dir, file)
	}

	// All of this is stored before anything could run it.
	has(t, do(0, "trigger", "pause", "main.lua", "tick", "--reason", "too loud").Body, `"reason":"too loud"`)
	do(0, "trigger", "pause", "main.lua", "inbox")
	write(t, dir, "a.csv", "")
	has(t, do(0, "trigger", "backfill", "main.lua", "nightly", "--from", "2026-03-28", "--to", "2026-03-30 02:30").Body, "so nothing starts until")
	stale := do(0, "trigger", "fire", "main.lua", "push", "payload=stale").Run
	first := do(0, "trigger", "fire", "main.lua", "push", "payload=first").Run

	s := serve()
	same(t, "the backfill", holds("notes", 3), `2026-03-27T02:30:00+01:00 2026-03-28T02:30:00+01:00 true
2026-03-28T02:30:00+01:00 2026-03-29T03:00:00+02:00 true
2026-03-29T03:00:00+02:00 2026-03-30T02:30:00+02:00 true
`)
	again := s.want(202, routes+"nightly/backfill", `{"from": "2026-03-28", "to": "2026-03-31 12:00"}`)
	has(t, again.Body, `"already":3`)
	same(t, "the runs of a longer range", len(again.Runs), 1)
	has(t, s.want(400, routes+"tick/backfill", `{"from": "2020-01-01T00:00:00Z", "to": "2021-01-01T00:00:00Z"}`).Error, "31622401 runs")

	has(t, s.until(stale, "cancelled").Error, "replaced in the queue by run "+first)
	s.until(first, "waiting")
	replaced := s.want(202, routes+"push/fire", `{"context": {"payload": "replaced"}, "by": "ann"}`)
	has(t, replaced.Body, `"started_by":"ann"`)
	last := s.want(202, routes+"push/fire", `{"context": {"payload": "last"}}`).Run
	s.until(replaced.Run, "cancelled")
	do(0, "approve", first)
	s.until(last, "waiting")
	do(0, "approve", last)
	same(t, "the deploys", read(dir, "deploys"), "first\nlast\n")

	keyed := func(status int, body string) string {
		return s.want(status, routes+"push/fire", body, "Idempotency-Key", "1").Run
	}
	anns := keyed(202, `{"context": {"payload": 1}, "by": "ann"}`)
	same(t, "the run of a repeat", keyed(200, `{"context": {"payload": 1}, "by": "ann"}`), anns)
	keyed(409, `{"context": {"payload": 2}, "by": "ann"}`)
	keyed(202, `{"context": {"payload": 1}, "by": "bob"}`)

	eventually(func() bool { return strings.Count(s.log.String(), "it is paused") == 2 })
	same(t, "what has run while paused", read(dir, "ticks")+read(dir, "imports"), "")
	has(t, s.want(200, "GET /v1/script", "").Body, `"reason":"too loud"`)
	s.want(200, routes+"inbox/unpause", "")
	has(t, holds("imports", 1), "a.csv")
	s.want(202, routes+"inbox/fire", `{"context": {"path": "b.txt"}}`)
	has(t, holds("imports", 2), "/b.txt")
	do(0, "trigger", "unpause", "main.lua", "tick")
	var previous, tick string
	_, err := fmt.Sscan(holds("ticks", 1), &previous, &tick)
	check(t, err)
	s.want(200, routes+"tick/pause", "")
	has(t, do(0, "trigger", "backfill", "main.lua", "tick", "--from", tick, "--to", tick).Body, `{"already":1,"runs":[]}`)
}
