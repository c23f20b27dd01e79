package main

import (
	"io"
	"os/exec"
	"strings"
	"testing"
)

const peopleScript = `
nexus.step("migrate", { match = "migrate", approve = { question = "Migrate?", by = "dba", not_starter = true }, sh = "true" })
nexus.step("parent", { match = "parent", child = "migrate" })
nexus.step("size", { match = "size", ask = { question = "How large?", returns = { gb = "integer" }, by = "dba" } })
nexus.step("flaky", { match = "flaky", sh = "test -e mended" })`

func TestServePeople(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", peopleScript)
	checkPeople(t, dir, []string{"--yes"}, func(args ...string) *exec.Cmd { return nexusIn(dir, args...) })
}

func (c *devCluster) people(t *testing.T) {
	f := c.fleet(t, peopleScript)
	f.worker("one")
	checkPeople(t, f.dir, nil, func(args ...string) *exec.Cmd { return f.command(f.dir, f.queue, args...) })
}

func checkPeople(t *testing.T, dir string, flags []string, nexus func(...string) *exec.Cmd) {
	s := startServerBy(t, nexus(serveArgs("main.lua", flags...)...))
	do := func(code int, args ...string) string {
		t.Helper()
		cmd := nexus(args...)
		output, _ := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != code {
			t.Fatalf("%v exits with %d, want %d\n%s", args, cmd.ProcessState.ExitCode(), code, output)
		}
		return string(output)
	}
	add := func(name, roles string) []string {
		return []string{"Authorization", "Bearer " + strings.TrimSpace(do(0, "token", "add", name, "--role", roles))}
	}
	ann, bob, root := add("ann", "run,approve,dba"), add("bob", "approve,DBA"), add("root", "admin")
	same(t, "the holder of NEXUS_TOKEN", s.want(200, "GET /v1/me", "").Body, `{"roles":["admin"]}`+"\n")

	var runs []string
	for _, goal := range []string{"migrate", "parent"} {
		run := s.want(202, "POST /v1/runs", `{"goal": "`+goal+`", "by": "bob"}`, ann...).Run
		has(t, s.until(run, "waiting").Body, `"deciders":{"by":["dba"],"not_starter":true,"starter":"ann"}`)
		has(t, do(2, "approve", run), "with a named token") // It would be handed over to the server.
		runs = append(runs, run)
	}
	s.kill()
	first := s
	s = startServerBy(t, nexus(serveArgs("main.lua", flags...)...))
	for _, run := range runs {
		for _, verb := range []string{"/approve", "/reject"} {
			has(t, s.want(403, "POST /v1/runs/"+run+verb, `{"by": "bob"}`, ann...).Error, "ann has started the run")
			has(t, s.want(403, "POST /v1/runs/"+run+verb, "", root...).Error, "root is not among them")
			has(t, s.want(403, "POST /v1/runs/"+run+verb, `{"by": "bob"}`).Error, "with a named token")
		}
		s.want(202, "POST /v1/runs/"+run+"/approve", `{"by": "eve"}`, bob...)
		has(t, s.until(run, "completed").Body, `"by":"bob"`)
	}

	run := s.want(200, "POST /v1/runs?wait=true", `{"goal": "size"}`, ann...).Run
	s.want(403, "POST /v1/runs/"+run+"/reply", `{"gb": 5}`, root...)
	has(t, s.want(200, "POST /v1/runs/"+run+"/reply?wait=true", `{"gb": 5}`, ann...).Body, `"by":"ann"`)

	run = s.want(200, "POST /v1/runs?wait=true", `{"goal": "flaky"}`, ann...).Run
	write(t, dir, "mended", "")
	s.want(202, "POST /v1/runs/"+run+"/resume", `{"by": "eve"}`, root...)
	has(t, s.until(run, "completed").Body, `"resumes":[{"by":"root"`)
	if !eventually(func() bool { return strings.Contains(s.want(200, "GET /v1/runs", "").Body, `"started_by":"ann"`) }) {
		t.Error("the list does not say who has started the runs")
	}
	has(t, do(0, "runs"), "  ann  ")
	shown := do(0, "show", run)
	has(t, shown, " · by ann\n")
	has(t, shown, " · by root\n")

	run = s.want(200, "POST /v1/runs?wait=true", `{"goal": "migrate"}`, ann...).Run
	events, err := s.send("GET", "/v1/runs/"+run+"/events", "", bob...)
	check(t, err)
	defer func() { _ = events.Body.Close() }()
	do(0, "token", "revoke", "bob")
	s.want(401, "POST /v1/runs/"+run+"/approve", "", bob...)
	_, err = io.ReadAll(events.Body)
	check(t, err)
	has(t, s.want(200, "POST /v1/runs/"+run+"/cancel?wait=true", `{"by": "eve"}`, ann...).Body, `"cancel":{"by":"ann"`)
	same(t, "whether a token is logged", strings.Contains(first.log.String()+s.log.String(), "nxt_"), false)
}
