package main

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// servedDir returns a folder with testdata/served.lua as main.lua.
func servedDir(t testing.TB) string {
	dir := t.TempDir()
	script, err := os.ReadFile("testdata/served.lua")
	check(t, err)
	write(t, dir, "main.lua", string(script))
	return dir
}

func write(t testing.TB, dir, name, text string) {
	check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
}

func read(dir, name string) string {
	text, _ := os.ReadFile(filepath.Join(dir, name))
	return string(text)
}

func awaitFile(t testing.TB, dir, name string) {
	t.Helper()
	if !eventually(func() bool { _, err := os.Stat(filepath.Join(dir, name)); return err == nil }) {
		t.Fatalf("there is no %s", name)
	}
}

func same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func has(t testing.TB, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%q is not in %s", part, text)
	}
}

func TestServeRuns(t *testing.T) {
	t.Parallel()
	dir := servedDir(t)
	s := startServer(t, dir, "main.lua")
	has(t, s.want(200, "POST /v1/plan", `{"goal": "ship"}`).Body, `"id":"ship"`)
	has(t, s.want(422, "POST /v1/plan", `{"goal": "dance"}`).Error, "no planner has a plan")
	same(t, "an empty list", s.want(200, "GET /v1/runs", "").Body, `{"runs":[]}`+"\n")
	greeted := s.want(200, "POST /v1/runs?wait=true", "\ufeff"+`{"goal": "greet", "context": {"name": "Ann"}}`+"\r\n")
	same(t, "the answer", greeted.Answer, "hello Ann")
	shown, err := nexusIn(dir, "show", greeted.Run, "--json").Output()
	check(t, err)
	same(t, "nexus show", string(shown), greeted.Body)

	first := s.want(202, "POST /v1/runs", `{"goal": "ship"}`, "Idempotency-Key", "k")
	same(t, "a repeat's run", s.want(200, "POST /v1/runs?wait", `{ "goal":"ship" }`, "Idempotency-Key", "k").Run, first.Run)
	has(t, s.want(409, "POST /v1/runs", `{"goal": "greet"}`, "Idempotency-Key", "k").Error, first.Run)
	has(t, s.want(409, "POST /v1/runs/"+first.Run+"/approve", `{"id": "q99"}`).Error, "no open request")
	approved := s.want(200, "POST /v1/runs/"+first.Run+"/approve?wait=true", `{"reason": "fine", "by": "ann"}`)
	same(t, "approved", approved.Answer, "shipped")
	has(t, approved.Body, `"by":"ann"`)
	s.want(409, "POST /v1/runs/"+first.Run+"/approve", "")
	for verb, status := range map[string]string{"reject": "rejected", "cancel": "cancelled"} {
		run := s.want(200, "POST /v1/runs?wait=true", `{"goal": "ship"}`).Run
		s.want(202, "POST /v1/runs/"+run+"/"+verb, "")
		s.until(run, status)
	}

	page := s.want(200, "GET /v1/runs?limit=3", "")
	rest := s.want(200, "GET /v1/runs?limit=3&after="+page.Next, "")
	same(t, "the pages", fmt.Sprint(len(page.Runs), len(rest.Runs), rest.Next, rest.Runs[0].Run), "3 1"+greeted.Run)
	same(t, "the completed", len(s.want(200, "GET /v1/runs?status=completed", "").Runs), 2)
}

func TestServeRefusesBadRequests(t *testing.T) {
	t.Parallel()
	dir := servedDir(t)
	write(t, dir, "other.lua", `nexus.step("a", { sh = "true", approve = "Go?" })`)
	other, _ := nexusIn(dir, "run", "other.lua", "--json").Output()
	_, otherRun, _ := strings.Cut(string(other), `"run":"`)
	otherRun, _, _ = strings.Cut(otherRun, `"`)
	s := startServer(t, dir, "main.lua")
	run := s.want(200, "POST /v1/runs?wait=true", `{"goal": "ship"}`).Run
	approve := "/v1/runs/" + run + "/approve"
	for _, c := range []struct {
		status              int
		request, body, part string
		headers             []string
	}{
		{401, "GET /v1/runs", "", "missing", []string{"Authorization", ""}},
		{401, "GET /v1/nothing", "", "wrong", []string{"Authorization", "Bearer " + s.Token + "x"}},
		{401, "POST " + approve + "?token=" + s.Token, "", "missing", []string{"Authorization", ""}},
		{401, "POST /hooks/plain", "{}", "wrong", []string{"Authorization", "Bearer x"}},
		{403, "POST " + approve, "", "origin", []string{"Origin", "http://example.test"}},
		{403, "POST /hooks/plain", "", "origin", []string{"Sec-Fetch-Site", "same-site"}},
		{405, "GET " + approve, "", "takes POST", nil},
		{404, "GET /v1/nothing", "", "no route", nil},
		{404, "GET /static/nothing.js", "", "no route", nil},
		{404, "POST /hooks/nothing", "", "no webhook", nil},
		{404, "POST /v1/runs/last/approve", "", "no run", nil},
		{404, "POST /v1/runs/" + otherRun + "/approve", "", "no run", nil},
		{400, "POST /v1/runs", "{\n  goal", "line 2, column 3", nil},
		{400, "POST /v1/runs", `["ship"]`, "want an object", nil},
		{400, "POST /v1/runs", `{"gaol": "ship"}`, `did you mean "goal"`, nil},
		{400, "POST /v1/runs", `{"context": 1}`, `"context": want an object`, nil},
		{400, "POST /v1/runs?wait=soon", "", "true or false", nil},
		{400, "GET /v1/runs?staus=failed", "", `did you mean "status"`, nil},
		{400, "GET /v1/runs?limit=0", "", "from 1 to 1000", nil},
		{400, "GET /v1/runs?after=x", "", "cursor", nil},
		{400, "GET /v1/runs/" + run + "/events", "", "Last-Event-ID", []string{"Last-Event-ID", "x"}},
		{413, "POST /v1/runs", strings.Repeat(" ", 8<<20+1), "8 MiB", []string{"Expect", "100-continue"}},
	} {
		has(t, s.want(c.status, c.request, c.body, c.headers...).Error, c.part)
	}
	same(t, "the runs", len(s.want(200, "GET /v1/runs?status=waiting", "").Runs), 1)
	for _, path := range []string{"/healthz", "/", "/static/app.js"} {
		has(t, s.want(200, "GET "+path, "", "Authorization", "").Header.Get("Content-Security-Policy"), "default-src 'none'")
	}
}

func signature(body string) []string {
	mac := hmac.New(sha256.New, []byte(hookSecret))
	mac.Write([]byte(body))
	return []string{"X-Hub-Signature-256", fmt.Sprintf("sha256=%x", mac.Sum(nil)), "Authorization", ""}
}

func TestWebhooks(t *testing.T) {
	t.Parallel()
	dir := servedDir(t)
	s, twin := startServer(t, dir, "main.lua"), startServer(t, dir, "main.lua")
	body := `{"id": 7, "text": "hi"}`
	s.want(401, "POST /hooks/signed", body) // The token is no signature.
	s.want(401, "POST /hooks/signed", body+" ", signature(body)...)
	s.want(400, "POST /hooks/signed", "hi", signature("hi")...)
	s.want(422, "POST /hooks/signed", "7", signature("7")...)
	run := s.want(202, "POST /hooks/signed", body, signature(body)...).Run
	same(t, "a repeat at another server", twin.want(200, "POST /hooks/signed", body, signature(body)...).Run, run)
	done := s.until(run, "completed")
	same(t, "the run", done.Trigger+": "+done.Answer, "signed: signed hi")

	same(t, "a secret", s.want(200, "POST /v1/runs?wait=true", `{"goal": "env"}`).Answer, "[secret HOOK_SECRET]")

	ahead, behind := s.want(200, "POST /hooks/plain?wait=true", ""), twin.want(202, "POST /hooks/plain", "")
	single := s.want(200, "POST /hooks/single?wait=true", "")
	skipped := twin.want(200, "POST /hooks/single", "")
	same(t, "skipped, for", fmt.Sprint(skipped.Skipped, skipped.Run), "true"+single.Run)
	same(t, "behind a run that waits, it is queued", s.want(200, "GET /v1/runs/"+behind.Run, "").Queued, true)
	if !eventually(func() bool { return strings.Contains(twin.log.String(), "is queued behind "+ahead.Run) }) {
		t.Error("the log does not say what holds it up")
	}
	twin.kill()
	check(t, nexusIn(dir, "approve", ahead.Run).Run())
	s.until(behind.Run, "waiting")

	unset := nexusIn(dir, "serve", "main.lua", "--listen", "127.0.0.1:0")
	unset.Env = append(unset.Env, "HOOK_SECRET=")
	output, _ := unset.CombinedOutput()
	has(t, string(output), "the secret HOOK_SECRET is missing")
	same(t, "the exit code", unset.ProcessState.ExitCode(), 2)
}

func TestServeReloads(t *testing.T) {
	t.Parallel()
	dir := servedDir(t)
	s, script := startServer(t, dir, "main.lua"), read(dir, "main.lua")
	waiting := s.want(200, "POST /v1/runs?wait=true", `{"goal": "ship"}`).Run
	save := func(text, outcome string) {
		write(t, dir, "main.lua", text)
		if !eventually(func() bool { return strings.Contains(s.want(200, "GET /v1/script", "").Body, outcome) }) {
			t.Fatalf("the server never says %s", outcome)
		}
	}
	save(script+"oops(", `"error":"main.lua:`)
	same(t, "after a bad save", s.want(200, "POST /v1/runs?wait=true", `{"goal": "greet"}`).Answer, "hello you")
	save(strings.NewReplacer("shipped", "changed", "hello", "ahoy").Replace(script), `"reload":{"files"`)
	same(t, "a new run", s.want(200, "POST /v1/runs?wait=true", `{"goal": "greet"}`).Answer, "ahoy you")
	same(t, "an old run", s.want(200, "POST /v1/runs/"+waiting+"/approve?wait=true", "").Answer, "shipped")
}

func TestServeTakesAGivenToken(t *testing.T) {
	const token = "a-token-of-my-own"
	dir := t.TempDir()
	write(t, dir, "main.lua", `nexus.step("tell", { sh = "echo $NEXUS_TOKEN" })`)
	process := nexusIn(dir, serveArgs("main.lua", "--verbose")...)
	process.Env = append(process.Env, "NEXUS_TOKEN="+token)
	s := startServerBy(t, process)
	same(t, "the printed token", s.Token, "")
	s.want(401, "GET /v1/runs", "")

	s.Token = token
	same(t, "the answer", s.want(200, "POST /v1/runs?wait=true", "{}").Answer, "[secret NEXUS_TOKEN]")
	s.kill()
	same(t, "the log has the token", strings.Contains(s.log.String(), token), false)
}
