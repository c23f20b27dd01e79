package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestServeIsNotReadyInTroubleOrWhileItStops(t *testing.T) {
	s, dir, run := holding(t, "hold")
	s.want(200, "GET /readyz", "", "Authorization", "")
	state := filepath.Join(dir, ".state")
	check(t, os.Rename(state, state+".away"))
	same(t, "what a stranger is told", s.want(503, "GET /readyz", "", "Authorization", "").Body, `{"error":"the server is not ready","ok":false}`+"\n")
	has(t, s.want(503, "GET /readyz", "").Error, "removed or replaced")
	check(t, os.Rename(state+".away", state))
	s.untilReadiness(200)

	s.term()
	same(t, "the cause", s.untilReadiness(503).Error, "the server is stopping")
	s.want(200, "GET /healthz", "")
	s.want(200, "GET /v1/runs/"+run, "")
	has(t, s.want(503, "POST /v1/runs", `{"goal": "greet"}`).Error, "stopping")
	has(t, s.want(503, "POST /hooks/plain", "").Error, "stopping")
	write(t, dir, "go", "")
	check(t, s.exited())
	same(t, "the calls", read(dir, "calls.txt"), "hold\n")
}

func (s *served) untilReadiness(code int) (a answer) {
	s.t.Helper()
	if !eventually(func() bool { a, _ = s.try("GET", "/readyz", ""); return a.Code == code }) {
		s.t.Fatalf("/readyz gives %d %s, want %d", a.Code, a.Body, code)
	}
	return a
}

const failingHook = `
nexus.step("fail", { match = "fail", sh = "echo why; false" })
nexus.trigger("failing", { webhook = true, goal = "fail" })`

func TestServePrunesOnlyItsOwnOldRuns(t *testing.T) {
	t.Parallel()
	dir := servedDir(t)
	write(t, dir, "main.lua", read(dir, "main.lua")+failingHook)
	write(t, dir, "other.lua", read(dir, "main.lua"))
	check(t, nexusIn(dir, "run", "other.lua", "greet").Run())
	s := startServer(t, dir, "main.lua", "--keep", "1s")
	waiting := s.want(200, "POST /hooks/plain?wait=true", "").Run
	s.want(202, "POST /v1/runs", `{"goal": "env"}`)
	s.want(202, "POST /hooks/failing", "")
	if !eventually(func() bool { return len(s.all()) == 1 && strings.Contains(s.log.String(), "Runs removed") }) {
		t.Fatalf("the runs that are left: %v", s.all())
	}
	s.until(waiting, "waiting")
	if logs := filepath.Join(dir, ".state", "logs"); !eventually(func() bool { left, err := os.ReadDir(logs); return err == nil && len(left) == 0 }) {
		t.Error("the logs are still there")
	}
	left, err := nexusIn(dir, "runs", "--json").Output()
	check(t, err)
	has(t, string(left), "other.lua")
}

// record is a line of a log in JSON.
type record struct {
	Level, Message, Event, Run, Step, Trigger, Stream, Status string
}

func recordsOf(t *testing.T, log string) map[record]bool {
	t.Helper()
	records := map[record]bool{}
	for line := range strings.Lines(log) {
		var r struct {
			Time time.Time
			record
		}
		if err := json.Unmarshal([]byte(line), &r); err != nil || r.Time.IsZero() || r.Level == "" || r.Message == "" {
			t.Errorf("%q is not a record: %v", line, err)
		}
		if r.Status != "" {
			r.Message, _, _ = strings.Cut(r.Message, " in ") // The rest has a duration.
		}
		records[r.record] = true
	}
	return records
}

const talkative = `
local secret = nexus.secret("HOOK_SECRET")
print("loaded\nwith " .. secret)
io.stderr:write("no end")
nexus.step("talk", { match = "talk", run = function() nexus.log.warn('two "lines"\n' .. secret) end })
nexus.step("fail", { match = "talk", depends_on = "talk", sh = "echo why; false" })
nexus.trigger("hook", { webhook = true, goal = "talk" })
nexus.step("ask", { match = "ask", approve = true })
nexus.trigger("single", { webhook = true, goal = "ask", overlap = "skip" })`

func TestServeLogsInJSON(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", talkative)
	s := startServer(t, dir, "main.lua", "--log-format", "json", "--verbose")
	run := s.want(200, "POST /hooks/hook?wait=true", "").Run
	asking := s.want(200, "POST /hooks/single?wait=true", "").Run
	s.want(200, "POST /hooks/single", "")
	write(t, dir, "main.lua", "not Lua")
	eventually(func() bool { return strings.Contains(s.log.String(), `"level":"WARN","message":"The last version`) })
	s.term()
	check(t, s.exited())
	records := recordsOf(t, s.log.String())
	for _, want := range []record{
		{Level: "INFO", Message: "loaded", Stream: "stdout"},
		{Level: "INFO", Message: "with [secret HOOK_SECRET]", Stream: "stdout"},
		{Level: "INFO", Message: "no end", Stream: "stderr"},
		{Level: "INFO", Message: "started by hook: talk", Event: "io.input", Run: run, Trigger: "hook"},
		{Level: "WARN", Message: "two \"lines\"\n[secret HOOK_SECRET]", Event: "io.log", Run: run, Trigger: "hook", Step: "talk"},
		{Level: "WARN", Message: `trigger "single": skipped a request, since run ` + asking + " has not ended", Trigger: "single"},
		{Level: "DEBUG", Message: "why", Event: "step.output", Run: run, Trigger: "hook", Step: "fail", Stream: "stdout"},
		{Level: "ERROR", Message: "failed", Event: "agent.turn.end", Run: run, Trigger: "hook", Status: "failed"},
	} {
		if !records[want] {
			t.Errorf("the log lacks %+v", want)
		}
	}
	has(t, s.log.String(), `"level":"WARN","message":"The last version`)

	for _, mistake := range []string{"--grace=soon", "--no-such-flag", "--quiet"} { // The script does not load either.
		log, _ := nexusIn(dir, "serve", "main.lua", "--log-format", "json", mistake).CombinedOutput()
		same(t, "the records of "+mistake, len(recordsOf(t, string(log))), 1)
		has(t, string(log), `"level":"ERROR"`)
	}
	log, _ := nexusIn(dir, "serve", "main.lua", "--log-format", "xml").CombinedOutput()
	has(t, string(log), "--log-format: want text or json")
}
