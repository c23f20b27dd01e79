package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

// version returns the one that a request is answered with.
func (s *served) version(request, body string) string {
	s.t.Helper()
	var reply struct{ Version string }
	check(s.t, json.Unmarshal([]byte(s.want(200, request, body).Body), &reply))
	return reply.Version
}

// save writes a file that the script has read, and waits until the new version is in use.
func (s *served) save(t *testing.T, dir, name, text string) {
	t.Helper()
	old := s.version("GET /v1/script", "")
	write(t, dir, name, text)
	if !eventually(func() bool { return s.version("GET /v1/script", "") != old }) {
		t.Fatal("the version never changes")
	}
}

func TestServeVersionsAndInputs(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	serve := func() *served { return startServer(t, dir, "main.lua") }
	checkVersions(t, dir, serve)
	checkInputs(t, dir, serve)
	checkSecretDefault(t, dir, serve)
}

func (c *devCluster) versionsAndInputs(t *testing.T) {
	f := c.fleet(t, "")
	f.worker("one")
	checkVersions(t, f.dir, f.serve)
	checkInputs(t, f.dir, f.serve)
	checkSecretDefault(t, f.dir, f.serve)
}

func checkVersions(t *testing.T, dir string, serve func() *served) {
	write(t, dir, "main.lua", `nexus.step("greet", { run = require("greet") })`)
	write(t, dir, "greet.lua", `return function() return "hello" end`)
	s := serve()
	version := s.version("POST /v1/plan", `{}`)
	same(t, "the script's version", s.version("GET /v1/script", ""), version)
	body := fmt.Sprintf(`{"version": %q}`, version)

	s.kill()
	s = serve()
	defer s.kill()
	first := s.want(200, "POST /v1/runs?wait=true", body, "Idempotency-Key", "one")
	same(t, "the answer after a restart", first.Answer, "hello")

	s.save(t, dir, "greet.lua", `return function() return "ahoy" end`)
	has(t, s.want(409, "POST /v1/plan", body).Error, "the script has changed")
	has(t, s.want(409, "POST /v1/runs", body).Error, "the script has changed")
	s.want(409, "POST /v1/runs", body, "Idempotency-Key", "two")
	s.want(409, "POST /v1/runs", strings.Replace(body, "{", `{"goal": "other", `, 1), "Idempotency-Key", "one")
	same(t, "a repeat's run", s.want(202, "POST /v1/runs", body, "Idempotency-Key", "one").Run, first.Run)
	if runs := s.want(200, "GET /v1/runs", "").Runs; len(runs) > 1 { // On Temporal, a list may lag.
		t.Error("the runs are", runs)
	}
}

func checkInputs(t *testing.T, dir string, serve func() *served) {
	write(t, dir, "main.lua", `nexus.inputs({ n = "integer", key = { type = "string", default = nexus.secret("HOOK_SECRET") } })
nexus.step("go", { run = function() end })`)
	s := serve()
	defer s.kill()
	const body, context = `{"goal": "go", "context": {"n": "7"}}`, `"context":{"key":"[secret HOOK_SECRET]","n":7}`
	has(t, s.want(200, "POST /v1/plan", body).Body, context)
	run := s.want(200, "POST /v1/runs?wait=true", body).Run

	s.save(t, dir, "main.lua", `nexus.step("go", { run = function() end })`) // It knows of no secret.
	got := strings.TrimSpace(s.want(200, "GET /v1/runs/"+run+"/inputs", "").Body)
	same(t, "the inputs", got, `{`+context+`,"defaulted":["key"],"goal":"go","run":"`+run+`","script":"main"}`)
}

// checkSecretDefault replies to a run that is still at work, and so is not resumed but told.
func checkSecretDefault(t *testing.T, dir string, serve func() *served) {
	write(t, dir, "main.lua", `nexus.step("busy", { sh = "until [ -e got ]; do sleep 0.05; done", timeout = "1m" })
nexus.step("login", { ask = { question = "Key?", returns = { key = { type = "string", default = nexus.secret("HOOK_SECRET") } } } })
nexus.step("use", { inputs = { key = nexus.from("login.key") }, run = function(args) nexus.fs.write("got", args.key) end })`)
	s := serve()
	run := s.want(202, "POST /v1/runs", `{}`).Run
	if !eventually(func() bool { return len(s.want(200, "GET /v1/runs/"+run, "").Waiting) > 0 }) {
		t.Fatal("it never asks")
	}
	s.want(202, "POST /v1/runs/"+run+"/reply", `{"values": {}}`)
	s.until(run, "completed")
	same(t, "the key", read(dir, "got"), hookSecret)
}
