package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestServeWaitsForItsStateFolderToComeBack(t *testing.T) {
	s, dir, run := holding(t, "hold")
	state := filepath.Join(dir, ".state")
	check(t, os.Rename(state, state+".away"))
	for _, request := range []string{"GET /healthz", "POST /v1/runs", "POST /hooks/plain", "POST /v1/runs/" + run + "/cancel"} {
		refusal := s.want(503, request, "")
		has(t, refusal.Error, "removed or replaced")
		same(t, "Retry-After", refusal.Header.Get("Retry-After"), "5")
	}
	same(t, "what a stranger is told", s.want(503, "GET /healthz", "", "Authorization", "").Error, "the journal cannot be written")
	write(t, dir, "go", "")
	if !eventually(func() bool {
		return read(dir, "calls.txt") != "" && strings.Contains(s.log.String(), "removed or replaced")
	}) {
		t.Fatal("the step has not finished, or the log says nothing")
	}

	check(t, os.Rename(state+".away", state))
	if !eventually(func() bool { a, _ := s.try("GET", "/healthz", ""); return a.Code == 200 }) {
		t.Fatal("the server has not recovered")
	}
	s.until(run, "completed")
	same(t, "the calls", read(dir, "calls.txt"), "hold\nlater\n")
	same(t, "the runs", len(s.all()), 1)
}

func TestServeAddsToItsEventsFile(t *testing.T) {
	dir := servedDir(t)
	const cut = `{"name": "cut sh`
	write(t, dir, "events.jsonl", cut)
	var runs []string
	for range 2 {
		s := startServer(t, dir, "main.lua", "--events", "events.jsonl")
		runs = append(runs, s.want(200, "POST /v1/runs?wait=true", `{"goal": "greet"}`).Run)
		s.term()
		check(t, s.exited())
	}
	first, rest, _ := strings.Cut(read(dir, "events.jsonl"), "\n")
	same(t, "the first line", first, cut)
	for line := range strings.Lines(rest) {
		same(t, line+" is JSON", json.Valid([]byte(line)), true)
	}
	has(t, rest, runs[0])
	has(t, rest, runs[1])
}

func TestStreamFollowsARunThatAnotherProcessDrives(t *testing.T) {
	dir := servedDir(t)
	a, b := startServer(t, dir, "main.lua"), startServer(t, dir, "main.lua")
	run := a.want(200, "POST /v1/runs?wait=true", `{"goal": "ship"}`).Run
	until := b.listen(run)
	until("agent.turn.end")
	a.want(202, "POST /v1/runs/"+run+"/approve", "")
	events := until("")
	has(t, events[len(events)-1].data, `"completed"`)
}
