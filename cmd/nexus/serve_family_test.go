package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func serveFamily(t *testing.T, script string) (s *served, dir string) {
	dir = t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/page")))
	return startServer(t, dir, script), dir
}

// asker returns the descendant whose question a run waits for.
func asker(t *testing.T, a answer) string {
	var result struct{ Waiting []struct{ Child string } }
	if check(t, json.Unmarshal([]byte(a.Body), &result)); len(result.Waiting) != 1 || result.Waiting[0].Child == "" {
		t.Fatalf("no child asks: %s", a.Body)
	}
	return result.Waiting[0].Child
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("there is no %s in %s", part, text)
		}
	}
}

func TestServeReachesDescendantsOfAnotherScript(t *testing.T) {
	s, dir := serveFamily(t, "family.lua")
	parent := s.until(s.want(202, "POST /v1/runs", "").Run, "waiting")
	child := asker(t, parent)
	wantIn(t, s.until(child, "waiting").Body, `"parent":"`+parent.Run)
	s.want(202, "POST /v1/runs/"+child+"/approve", "")
	s.until(parent.Run, "completed")
	wantIn(t, s.want(200, "GET /v1/runs/"+child+"/events", "").Body, "event: tool.result", `"child_of"`)
	wantIn(t, s.want(200, "GET /v1/runs/"+parent.Run+"/events", "").Body, "event: step.child")

	var stranger answer
	out, err := nexusIn(dir, "run", "billing.lua", "--yes", "--json").Output()
	check(t, err)
	check(t, json.Unmarshal(out, &stranger))
	s.want(404, "GET /v1/runs/"+stranger.Run, "")
	s.want(404, "POST /v1/runs/"+stranger.Run+"/rollback", "")
}

func TestServeRollsBack(t *testing.T) {
	s, dir := serveFamily(t, "family.lua")
	var runs [2]string
	for i := range runs {
		runs[i] = s.until(s.want(202, "POST /v1/runs", "").Run, "waiting").Run
		s.want(409, "GET /v1/runs/"+runs[i]+"/rollback", "")
		s.want(202, "POST /v1/runs/"+runs[i]+"/approve", "")
		s.until(runs[i], "completed")
	}
	path, warning := "/v1/runs/"+runs[0]+"/rollback", "run "+runs[1]+" of the same script has completed since"
	wantIn(t, s.want(200, "GET "+path, "").Body, `"kept":[{"step":"announce"}]`, `"undo":[{"step":"charge"}]`, warning)
	wantIn(t, s.want(200, "POST "+path+"?wait=true", `{"by": "ann", "reason": "slow"}`).Body, `"rollback":"done"`, "rolled back by ann: slow", warning)
	s.want(409, "POST "+path, "")

	// A command leaves a server's run to the server, and follows it.
	out, err := nexusIn(dir, "rollback", runs[1], "--yes").CombinedOutput()
	if wantIn(t, string(out), "Rolled back"); err != nil {
		t.Error(err)
	}
	if log, _ := os.ReadFile(filepath.Join(dir, "log")); string(log) != "refund\nrefund\n" {
		t.Errorf("the log is %q", log)
	}
}
