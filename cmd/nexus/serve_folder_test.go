package main

import (
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// job is a script that answers with a word, at once or after an approval or a signal.
func job(word string) string {
	return fmt.Sprintf(`nexus.step("now", { match = "now", run = function() return %[1]q end })
nexus.step("later", { match = "later", approve = true, run = function() return %[1]q end })
nexus.step("hear", { match = "hear", signal = %[1]q })
nexus.step("keep", { match = "keep", hold = %[1]q })
nexus.trigger("push", { webhook = true, goal = "now" })`, word)
}

// jobsIn makes the folder jobs, with a job of each name, and returns its path.
func jobsIn(t testing.TB, dir string, names ...string) string {
	jobs := filepath.Join(dir, "jobs")
	check(t, os.Mkdir(jobs, 0o700))
	for _, name := range names {
		write(t, jobs, name+".lua", job(name))
	}
	return jobs
}

// untilItServes waits for a list of scripts, such as "a b(error) c(removed)".
func (s *served) untilItServes(want string) {
	s.t.Helper()
	var names []string
	if !eventually(func() bool {
		var list struct{ Scripts []map[string]any }
		check(s.t, json.Unmarshal([]byte(s.want(200, "GET /v1/scripts", "").Body), &list))
		names = nil
		for _, script := range list.Scripts {
			name := script["name"].(string)
			for _, state := range []string{"error", "removed", "loaded"} {
				if script[state] != nil {
					name += "(" + state + ")"
					break
				}
			}
			names = append(names, name)
		}
		return strings.Join(names, " ") == want
	}) {
		s.t.Fatalf("it serves %q, want %q", names, want)
	}
}

func (s *served) runOf(script, goal string, headers ...string) answer {
	s.t.Helper()
	return s.want(200, "POST /v1/runs?wait=true&script="+url.QueryEscape(script), `{"goal": "`+goal+`"}`, headers...)
}

func TestAFolderIsServedAsItChanges(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	jobs := jobsIn(t, dir, "a", "50% off?", "a_test", ".#a")
	write(t, jobs, "broken.lua", "nexus.step(")
	write(t, jobs, "words.lua", `return "b"`)
	write(t, jobs, "b.lua", `nexus.step("now", { run = function() return require("words") end })`)
	s := startServer(t, dir, "jobs")
	s.untilItServes("50% off? a b broken(error)")
	has(t, s.log.String(), "[broken] It is not served until it loads: ")

	same(t, "by the query", s.runOf("50% off?", "now").Answer, "50% off?")
	same(t, "by the body", s.want(200, "POST /v1/runs?wait=true", `{"script": "b", "goal": "now"}`).Answer, "b")
	has(t, s.want(400, "POST /v1/runs", `{"goal": "now"}`).Error, `say which with "script": 50% off?, a, b, broken`)
	has(t, s.want(400, "POST /v1/plan?script=a", `{"script": "b"}`).Error, `the query names the script "a", and the body "b"`)
	has(t, s.want(404, "GET /v1/script?script=brokne", "").Error, `did you mean "broken"`)
	has(t, s.want(503, "POST /v1/runs?script=broken", "").Error, "broken.lua:1")
	has(t, s.want(200, "POST /v1/plan", `{"from": "`+s.runOf("a", "now").Run+`"}`).Body, `"id":"now"`)
	same(t, "all runs", len(s.want(200, "GET /v1/runs", "").Runs), 3)
	has(t, s.want(200, "GET /v1/runs?script=b", "").Body, `"script_name":"b"`)
	same(t, "the runs of one", len(s.want(200, "GET /v1/runs?script=b.lua", "").Runs), 1)

	write(t, jobs, "broken.lua", job("mended"))
	write(t, jobs, "c.lua", job("c")+`nexus.trigger("tick", { cron = "* * * * * *", goal = "now" })`)
	write(t, jobs, "a.lua", "nexus.step(")
	check(t, os.Remove(filepath.Join(jobs, "50% off?.lua")))
	s.untilItServes("a(error) b broken c")
	same(t, "the last version that loaded", s.runOf("a", "now").Answer, "a")
	same(t, "the mended script", s.runOf("broken", "now").Answer, "mended")
	if !eventually(func() bool { return len(s.want(200, "GET /v1/runs?script=c&trigger=tick", "").Runs) > 0 }) {
		t.Error("the schedule of a new script does not fire")
	}
	metrics := s.want(200, "GET /metrics", "").Body
	has(t, metrics, `/jobs/a.lua"} 1`+"\nnexus_reload_failing{")
	has(t, metrics, `/jobs/b.lua",status="completed",trigger=""} 1`)
	has(t, s.log.String(), "[c] Added jobs/c.lua")
	same(t, "a reload of a script that has not changed", strings.Contains(s.log.String(), "[b] Reloaded"), false)
}

func TestRunsOfARemovedScriptAreFinished(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	jobs := jobsIn(t, dir, "a")
	finishRemoved(t, jobs, func() *served { return startServer(t, dir, "jobs") })
}

// finishRemoved takes a folder that has the job "a".
func finishRemoved(t *testing.T, jobs string, start func() *served) {
	s := start()
	first, second, hearing := s.runOf("", "later").Run, s.runOf("a", "later").Run, s.runOf("a", "hear").Run
	check(t, os.Remove(filepath.Join(jobs, "a.lua")))
	s.untilItServes("a(removed)")
	has(t, s.want(404, "POST /v1/runs?script=a", "").Error, "has been removed")
	s.want(202, "POST /v1/runs/"+first+"/approve", "")
	same(t, "the answer", s.until(first, "completed").Answer, "a")

	s.kill()
	s = start()
	s.want(200, "GET /readyz", "")
	s.untilItServes("a(removed)")
	same(t, "its runs", len(s.want(200, "GET /v1/runs?script=a", "").Runs), 3)
	s.want(200, "POST /v1/signals/a", "")
	s.until(hearing, "completed")
	s.want(202, "POST /v1/runs/"+second+"/approve", "")
	s.untilItServes("")
	same(t, "the answer after a restart", s.until(second, "completed").Answer, "a")
	has(t, s.want(404, "POST /v1/runs", "").Error, "there is no script in")

	write(t, jobs, "a.lua", job("again"))
	write(t, jobs, "b.lua", job("b"))
	s.untilItServes("a b")
	s.runOf("b", "later")
	same(t, "the script that has come back", s.runOf("a", "now").Answer, "again")
	if !eventually(func() bool {
		metrics := s.want(200, "GET /metrics", "").Body
		return strings.Contains(metrics, `/a.lua",status="completed",trigger=""} 3`) && strings.Contains(metrics, `/b.lua",trigger=""} 1`)
	}) {
		t.Error("the metrics do not cover both scripts:", s.want(200, "GET /metrics", "").Body)
	}
}

func TestAFolderFollowsItsReleaseLink(t *testing.T) {
	t.Parallel()
	dir, old, next := t.TempDir(), jobsIn(t, t.TempDir(), "a", "b"), jobsIn(t, t.TempDir(), "c")
	write(t, next, "a.lua", job("new"))
	swapLink(t, filepath.Join(dir, "current"), old)
	s := startServer(t, dir, "current")
	waiting := s.runOf("b", "later").Run
	swapLink(t, filepath.Join(dir, "current"), next)
	check(t, os.RemoveAll(old))
	s.untilItServes("a b(removed) c")
	if !eventually(func() bool { return s.runOf("a", "now").Answer == "new" }) {
		t.Error("a script does not follow the link")
	}
	same(t, "the old release's run", s.want(200, "POST /v1/runs/"+waiting+"/approve?wait=true", "").Answer, "b")
}

func TestASlowTopLevelStopsNoOtherScript(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, jobsIn(t, dir, "a"), "slow.lua", `os.execute("until [ -e go ]; do sleep 0.05; done")`+job("slow"))
	s := startServer(t, dir, "jobs")
	s.untilItServes("a slow(loaded)")
	same(t, "the other script", s.runOf("a", "now").Answer, "a")
	has(t, s.want(503, "POST /v1/runs?script=slow", "").Error, "still loading")
	s.want(503, "POST /hooks/push", "") // Both have one.
	has(t, s.log.String(), "[slow] It is not served yet")
	write(t, dir, "go", "")
	s.untilItServes("a slow")
}

func TestEachScriptHasItsOwnMCPServer(t *testing.T) {
	t.Parallel()
	const script = `nexus.use("mcp.demo", { command = { "mcp-server" } })
nexus.step("first", { tool = "demo.greet", inputs = { name = "Ada" } })
nexus.step("then", { after = "first", approve = true, tool = "demo.greet", inputs = { name = "Bob" } })`
	dir := t.TempDir()
	write(t, dir, "a.lua", script)
	write(t, dir, "b.lua", script)
	s := startServer(t, dir, ".")
	waiting := s.runOf("a", "go").Run
	s.runOf("b", "go")
	write(t, dir, "a.lua", script+"\n-- saved")
	if !eventually(func() bool { return strings.Contains(s.log.String(), "[a] Reloaded") }) {
		t.Fatal("the script does not reload")
	}
	same(t, "the earlier version's run", s.want(200, "POST /v1/runs/"+waiting+"/approve?wait=true", "").Status, "completed")
	starts, err := os.ReadFile(filepath.Join(dir, "starts"))
	check(t, err)
	same(t, "the servers that have started", strings.Count(string(starts), "started"), 2)
}

func TestAScriptMasksAnothersWebhookSecret(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "a.lua", `nexus.step("dump", { sh = "env | grep ^HOOK_SECRET=" })`)
	s := startServer(t, dir, ".")
	write(t, dir, "b.lua", `nexus.trigger("push", { webhook = true, secret_env = "HOOK_SECRET" })`)
	s.untilItServes("a b")
	same(t, "the answer", s.runOf("a", "dump").Answer, "HOOK_SECRET=[secret HOOK_SECRET]")
}

func TestScriptsShareMaxActive(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	jobs := jobsIn(t, dir, "b")
	write(t, jobs, "a.lua", `nexus.step("block", { sh = "touch begun; until [ -e go ]; do sleep 0.01; done" })`)
	s := startServer(t, dir, "jobs", "--max-active", "1")
	s.want(202, "POST /v1/runs?script=a", `{"goal": "block"}`)
	awaitFile(t, dir, "begun")
	behind := s.want(202, "POST /v1/runs?script=b", `{"goal": "now"}`)
	same(t, "queued behind another script's run", behind.Queued, true)
	write(t, dir, "go", "")
	s.until(behind.Run, "completed")
}

func TestKeepPrunesOnlyTheFoldersRuns(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	jobsIn(t, dir, "a", "b")
	write(t, dir, "other.lua", job("other"))
	s := startServer(t, dir, "jobs", "--keep", "1s")
	check(t, nexusIn(dir, "run", "other.lua", "now").Run())
	s.runOf("a", "now")
	s.runOf("b", "now")
	if !eventually(func() bool { return len(s.want(200, "GET /v1/runs", "").Runs) == 0 }) {
		t.Error("old runs stay")
	}
	listed, err := nexusIn(dir, "runs", "--json").Output()
	check(t, err)
	has(t, string(listed), "other.lua")
}

func TestATokenSeesOnlyItsScripts(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	jobs := jobsIn(t, dir, "mine")
	write(t, jobs, "theirs.lua", job("theirs")+`nexus.secret("HOOK_SECRET")`)
	s := startServer(t, dir, "jobs")
	token, err := nexusIn(dir, "token", "add", "ann", "--role", "admin", "--script", "m*").Output()
	check(t, err)
	ann := []string{"Authorization", "Bearer " + strings.TrimSpace(string(token))}
	theirs := s.runOf("theirs", "keep hear").Run
	s.runOf("", "keep hear", ann...)
	s.want(200, "POST /v1/signals/kept", `"`+hookSecret+`"`)
	has(t, s.want(200, "GET /v1/signals", "").Body, "[secret HOOK_SECRET]")

	for _, path := range []string{"/v1/scripts", "/v1/runs", "/v1/locks", "/v1/signals", "/metrics"} {
		has(t, s.want(200, "GET "+path, "").Body, "theirs")
		if seen := s.want(200, "GET "+path, "", ann...).Body; !strings.Contains(seen, "mine") || strings.Contains(seen, "theirs") {
			t.Errorf("%s shows %s", path, seen)
		}
	}
	for _, request := range []string{
		"GET /v1/script?script=theirs", "GET /v1/runs?script=theirs", "POST /v1/runs?script=theirs", "POST /v1/plan?script=theirs",
		"GET /v1/runs?parent=" + theirs, "GET /v1/runs/" + theirs, "GET /v1/runs/" + theirs + "/logs", "POST /v1/runs/" + theirs + "/cancel",
	} {
		has(t, s.want(403, request, "", ann...).Error, "the token of ann is only for the scripts m*")
	}

	start := func(body string, headers ...string) answer {
		return s.want(202, "POST /v1/runs?script=mine", body, append(headers, "Idempotency-Key", "k")...)
	}
	own := start(`{"goal": "now", "by": "bob"}`, ann...)
	has(t, own.Body, `"started_by":"ann"`)
	same(t, "her repeat", start(`{"goal": "now"}`, ann...).Run, own.Run)
	same(t, "another's request gets her run", start(`{"goal": "now", "by": "ann"}`).Run == own.Run, false)
}

func (c *devCluster) servedFolder(t *testing.T) {
	f, state := c.fleet(t, ""), t.TempDir()
	f.worker("w")
	var s *served
	jobs := jobsIn(t, f.dir, "a")
	finishRemoved(t, jobs, func() *served {
		s = startServerBy(t, f.command(f.dir, f.queue, serveArgs("jobs", "--state-dir", state)...))
		return s
	})

	write(t, jobs, "main.lua", `nexus.trigger("stripe", {
  webhook = true, verify = "stripe", secret_env = "HOOK_SECRET", context = function(payload) return { event = payload.id } end,
})
nexus.step("say", { inputs = { event = nexus.from("event") }, run = function(inputs) return inputs.event end })`)
	s.untilItServes("a b main")
	const body = `{"id": "evt_1"}`
	s.want(401, "POST /hooks/stripe", body, sentBy("stripe", "{}", time.Now())...)
	run := s.deliver(202, "stripe", body).Run
	same(t, "the webhook's answer", s.until(run, "completed").Answer, "evt_1")
	same(t, "the run of a redelivery", s.deliver(200, "stripe", body).Run, run)
}

func TestTheSameDeliverySignalsOnceForEachScript(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	jobs := jobsIn(t, dir)
	for _, name := range []string{"a", "b"} {
		write(t, jobs, name+".lua", fmt.Sprintf(`nexus.trigger("paid", { webhook = true, signal = function() return %q end })`, name))
	}
	s := startServer(t, dir, "jobs")
	for _, repeat := range []bool{false, true} {
		for _, name := range []string{"a", "b"} {
			sent := s.want(200, "POST /hooks/"+name+"/paid", "{}", "Idempotency-Key", "event 1")
			same(t, "a repeat for "+name, strings.Contains(sent.Body, `"repeat":true`), repeat)
		}
	}
}
