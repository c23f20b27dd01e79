package main

import (
	"strings"
	"testing"
)

// holding returns a server with a run of the goal whose command has begun, and waits for the file go.
func holding(t *testing.T, goal string, args ...string) (s *served, dir, run string) {
	t.Parallel()
	dir = servedDir(t)
	s = startServer(t, dir, "main.lua", args...)
	run = s.want(202, "POST /v1/runs", `{"goal": "`+goal+`"}`).Run
	awaitFile(t, dir, "began")
	return s, dir, run
}

// stopGently lets the command finish once the server has stopped listening.
func (s *served) stopGently(dir string) {
	s.term()
	if !eventually(func() bool { _, err := s.try("GET", "/healthz", ""); return err != nil }) {
		s.t.Fatal("the server still listens")
	}
	write(s.t, dir, "go", "")
	check(s.t, s.exited())
}

func TestTermLetsCallsFinishAndARestartCarriesOn(t *testing.T) {
	s, dir, run := holding(t, "hold", "--max-active", "1", "--max-queued", "1")
	queued := s.want(202, "POST /v1/runs", `{"goal": "greet"}`)
	same(t, "queued", queued.Queued, true)
	same(t, "Retry-After", s.want(429, "POST /v1/runs", `{"goal": "greet"}`).Header.Get("Retry-After"), "1")
	s.stopGently(dir)
	same(t, "the calls", read(dir, "calls.txt"), "hold\n")
	listed, err := nexusIn(dir, "runs").Output()
	check(t, err)
	has(t, string(listed), "interrupted")
	has(t, string(listed), "queued")

	s = startServer(t, dir, "main.lua")
	s.until(run, "completed")
	s.until(queued.Run, "completed")
	same(t, "the calls", read(dir, "calls.txt"), "hold\nlater\n")
}

func TestTermLetsAStepsOwnRunFinish(t *testing.T) {
	s, dir, run := holding(t, "outer")
	s.stopGently(dir)
	same(t, "the inner run", startServer(t, dir, "main.lua").until(run, "completed").Answer, "completed")
}

func TestTermPausesARunThatNoStepWaitsFor(t *testing.T) {
	s, dir, run := holding(t, "aside")
	aside, twin := s.until(run, "completed").Answer, startServer(t, dir, "main.lua")
	s.stopGently(dir)
	twin.until(aside, "completed")
	has(t, s.log.String(), aside+" ! interrupted")
}

func TestACallThatOutlastsTheServerWaitsForAPerson(t *testing.T) {
	for name, stop := range map[string]func(*served){"term": func(s *served) { s.term(); check(s.t, s.exited()) }, "kill": (*served).kill} {
		t.Run(name, func(t *testing.T) {
			s, dir, run := holding(t, "hold", "--grace", "0")
			twin := startServer(t, dir, "main.lua")
			stop(s)
			same(t, "the question", twin.until(run, "waiting").Waiting[0].Kind, "interrupted")
			write(t, dir, "go", "")
			same(t, "retried", twin.want(200, "POST /v1/runs/"+run+"/resume?wait=true", `{"retry": ["hold"]}`).Status, "completed")
			same(t, "the calls", read(dir, "calls.txt"), "hold\nlater\n")
		})
	}
}

func TestServeResumesWhatNexusRunLeft(t *testing.T) {
	t.Parallel()
	dir := servedDir(t)
	write(t, dir, "main.lua", strings.Replace(read(dir, "main.lua"), `match = "hold",`, `match = "hold", idempotent = true,`, 1))
	run := nexusIn(dir, "run", "main.lua", "hold")
	check(t, run.Start())
	awaitFile(t, dir, "began")
	check(t, run.Process.Kill())
	_ = run.Wait() // It was killed.
	s := startServer(t, dir, "main.lua")
	write(t, dir, "go", "")
	s.until(s.want(200, "GET /v1/runs", "").Runs[0].Run, "completed")
}
