package server

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nexus/nexus/cmd/internal/people"
	"github.com/nexus/nexus/runtime"
)

const teamScript = `
nexus.step("done", { match = "done", run = function() end, compensate = function() end })
nexus.step("yes", { match = "approval", approve = "Go?" })
nexus.step("size", { match = "values", ask = { question = "How many?", returns = { n = "integer" } } })
nexus.step("paid", { match = "payment", signal = "paid" })
nexus.step("broken", { match = "failure", run = function() error("no") end })
nexus.trigger("push", { webhook = true, goal = "done", overlap = "allow" })
nexus.trigger("yearly", { cron = "@yearly", zone = "UTC", goal = "done", overlap = "allow" })`

// The callers of the table. Each of the named ones has the role of its name, and "elsewhere" is an admin of another script.
const (
	admins    = "admin NEXUS_TOKEN"
	runners   = "run " + admins
	approvers = "approve " + admins
	ofScript  = "group approve " + runners
	readers   = "elsewhere " + ofScript
	anybody   = "none revoked " + readers
)

// access says who gets through to a route, and with what status. With a goal, {id} is a run of that, which "run" has started.
var access = map[string]struct {
	who        string
	status     int
	goal, body string
}{
	"GET /healthz":                {who: anybody, status: 200},
	"GET /readyz":                 {who: anybody, status: 200},
	"GET /metrics":                {who: readers, status: 200},
	"GET /v1/me":                  {who: readers, status: 200},
	"GET /v1/openapi.json":        {who: readers, status: 200},
	"GET /v1/scripts":             {who: readers, status: 200},
	"GET /v1/runs":                {who: readers, status: 200},
	"GET /v1/locks":               {who: readers, status: 200},
	"GET /v1/signals":             {who: readers, status: 200},
	"GET /v1/script":              {who: ofScript, status: 200},
	"GET /v1/runs/{id}":           {who: ofScript, status: 200, goal: "done"},
	"GET /v1/runs/{id}/family":    {who: ofScript, status: 200, goal: "done"},
	"GET /v1/runs/{id}/plan":      {who: ofScript, status: 200, goal: "done"},
	"GET /v1/runs/{id}/inputs":    {who: ofScript, status: 200, goal: "done"},
	"GET /v1/runs/{id}/events":    {who: ofScript, status: 200, goal: "done"},
	"GET /v1/runs/{id}/logs":      {who: ofScript, status: 200, goal: "done"},
	"GET /v1/runs/{id}/rollback":  {who: ofScript, status: 200, goal: "done"},
	"POST /hooks/{name}":          {who: runners, status: 202},
	"POST /hooks/{script}/{name}": {who: runners, status: 202},
	"POST /v1/plan":               {who: runners, status: 200, body: `{"goal": "done"}`},
	"POST /v1/runs":               {who: runners, status: 202, body: `{"goal": "done"}`},
	"POST /v1/runs/{id}/cancel":   {who: runners, status: 202, goal: "approval"},
	"POST /v1/runs/{id}/resume":   {who: runners, status: 202, goal: "failure"},
	"POST /v1/signals/{signal}":   {who: runners, status: 200, goal: "payment"},
	"POST /v1/runs/{id}/approve":  {who: approvers, status: 202, goal: "approval"},
	"POST /v1/runs/{id}/reject":   {who: approvers, status: 202, goal: "approval"},
	"POST /v1/runs/{id}/reply":    {who: approvers, status: 202, goal: "values", body: `{"n": 1}`},
	"POST /v1/runs/{id}/rollback": {who: admins, status: 202, goal: "done"},
	"POST /v1/locks/release":      {who: admins, status: 409, body: `{"lock": "free"}`},
	"DELETE /v1/signals/{signal}": {who: admins, status: 200},

	"POST /v1/scripts/{script}/triggers/{name}/fire":     {who: runners, status: 202},
	"POST /v1/scripts/{script}/triggers/{name}/backfill": {who: runners, status: 202, body: `{"from": "2020-01-01", "to": "2020-06-01"}`},
	"POST /v1/scripts/{script}/triggers/{name}/pause":    {who: admins, status: 200},
	"POST /v1/scripts/{script}/triggers/{name}/unpause":  {who: admins, status: 200},
}

func TestEveryRouteWithEveryRole(t *testing.T) {
	if len(access) > len(routes) {
		t.Error("the table has rows of routes that are gone")
	}
	for _, route := range routes {
		t.Run(route.method+" "+route.path, func(t *testing.T) {
			row, listed := access[route.method+" "+route.path]
			if !listed {
				t.Fatal("the table has no row that says who may use this route")
			}
			r := newRig(t, teamScript)
			tokens := map[string]string{
				"NEXUS_TOKEN": token, "run": r.addToken("run", "run", "m*"), "approve": r.addToken("approve", "approve"), "admin": r.addToken("admin", "admin"),
				"group": r.addToken("group", "dba"), "elsewhere": r.addToken("elsewhere", "admin", "other"), "revoked": r.addToken("revoked", "admin"),
			}
			r.revoke("revoked")
			for who := range strings.FieldsSeq(anybody) {
				var run string
				if row.goal != "" {
					run = r.startAs(tokens["run"], row.goal)
				}
				want, trigger := row.status, "yearly"
				switch {
				case slices.Contains(strings.Fields(row.who), who):
				case who == "none" || who == "revoked":
					want = http.StatusUnauthorized
				default:
					want = http.StatusForbidden
				}
				if strings.HasPrefix(route.path, "/hooks") {
					trigger = "push"
				}
				path := strings.NewReplacer("{id}", run, "{script}", "main", "{name}", trigger, "{signal}", "paid").Replace(route.path)
				if status, body := r.sendAs(tokens[who], route.method, path, row.body); status != want {
					t.Errorf("%s gets %d, want %d: %.300s", who, status, want, body)
				}
			}
		})
	}
}

func TestARunnerStopsAndResumesOnlyItsOwnRuns(t *testing.T) {
	r := newRig(t, teamScript)
	ann, bob := r.addToken("ann", "run"), r.addToken("bob", "run,approve")
	for verb, goal := range map[string]string{"cancel": "approval", "resume": "failure"} {
		for starter, cause := range map[string]string{ann: "started by ann", token: "started by no named person"} {
			if status, body := r.sendAs(bob, "POST", "/v1/runs/"+r.startAs(starter, goal)+"/"+verb, `{"by": "ann"}`); status != 403 || !strings.Contains(body, cause) {
				t.Errorf("%s: got %d %s, want 403 and %q", verb, status, body, cause)
			}
		}
	}
}

func TestToSkipAQuestionTakesTheRoleApprove(t *testing.T) {
	for _, step := range []string{
		`ask = { question = "How many?", returns = { n = "integer" }, by = "dba", timeout = "1ms" }`,
		`ask = { question = "How many?", returns = { n = "integer" }, timeout = "1ms" }`,
		`approve = nexus.text("Ship ${built.version}?")`, // It fails, since there is no such field.
	} {
		r := newRig(t, `nexus.step("built", { run = function() return {} end }) nexus.step("asks", { depends_on = "built", `+step+` })`)
		for roles, want := range map[string]int{"run,dba": 403, "run,dba,approve": 202} {
			ann := r.addToken("ann", roles)
			run := r.startAs(ann, "")
			_, err := io.Copy(io.Discard, r.open("GET", "/v1/runs/"+run+"/events", "")) // They end when it has failed.
			r.check(err)
			if status, body := r.sendAs(ann, "POST", "/v1/runs/"+run+"/resume", `{"skip": ["asks"]}`); status != want || status == 403 && !strings.Contains(body, "the role approve") {
				t.Errorf("%s: with %s, got %d %s", step, roles, status, body)
			}
			r.revoke("ann")
		}
	}
}

func TestARunnerMaySkipAStepThatHasBeenApproved(t *testing.T) {
	r := newRig(t, `nexus.step("asks", { approve = "Go?", run = function() error("no") end })`)
	ann := r.addToken("ann", "run")
	run := r.startAs(ann, "")
	r.sendAs(token, "POST", "/v1/runs/"+run+"/approve?wait=true", "")
	if status, body := r.sendAs(ann, "POST", "/v1/runs/"+run+"/resume", `{"skip": ["asks"]}`); status != 202 {
		t.Errorf("got %d %s", status, body)
	}
}

func TestARequestIsJudgedOnceItsBodyHasCome(t *testing.T) {
	r := newRig(t, teamScript)
	for _, path := range []string{"/v1/runs", "/hooks/push", "/v1/signals/early", "/v1/scripts/main/triggers/yearly/fire"} {
		if status := r.sendSlowly(r.addToken("ann", "run"), path, func() { r.revoke("ann") }); status != 401 {
			t.Errorf("%s: a token that has been revoked meanwhile gets %d", path, status)
		}
	}
	runs, _, err := r.Engine.List(runtime.Filter{})
	if r.check(err); len(runs) > 0 {
		t.Errorf("%d runs have been started", len(runs))
	}

	ci := r.addToken("ci", "run", "main")
	run := r.startAs(ci, "payment")
	if status := r.sendSlowly(ci, "/v1/signals/paid", func() { r.sendAs(ci, "POST", "/v1/runs/"+run+"/cancel?wait=true", "") }); status != 403 {
		t.Errorf("a limited token's signal, for which no run waits any more, gets %d", status)
	}
	kept, _, err := r.Engine.Signals(t.Context())
	if r.check(err); len(kept) > 0 {
		t.Errorf("%d signals are kept", len(kept))
	}
}

func TestALimitedTokenLeavesNoSignalToBeKept(t *testing.T) {
	r := newRig(t, teamScript)
	status, body := r.sendAs(r.addToken("ci", "run", "main"), "POST", "/v1/signals/paid", "")
	kept, _, err := r.Engine.Signals(t.Context())
	if r.check(err); status != 403 || kept != nil {
		t.Errorf("got %d %s, and %d kept", status, body, len(kept))
	}
}

func TestARevokedTokenEndsItsOpenRequests(t *testing.T) {
	r := newRig(t, teamScript+`nexus.step("slow", { match = "slow", run = function() nexus.sleep("1h") end })`)
	defer r.Engine.CancelAll("")
	ann, bob := r.addToken("ann", "run"), r.addToken("bob", "run")
	run := r.startAs(ann, "approval")
	_, events := r.openAs(ann, "GET", "/v1/runs/"+run+"/events", "")
	_, log := r.openAs(ann, "GET", "/v1/runs/"+run+"/logs?follow", "")
	_, others := r.openAs(bob, "GET", "/v1/runs/"+run+"/events", "")
	go func() {
		for t.Context().Err() == nil {
			if runs, _, _ := r.Engine.List(runtime.Filter{}); len(runs) > 1 {
				r.revoke("ann")
				return
			}
			time.Sleep(time.Millisecond)
		}
	}()
	if status, body := r.sendAs(ann, "POST", "/v1/runs?wait=true", `{"goal": "slow"}`); status != 401 || strings.Contains(body, "slow") {
		t.Errorf("the request that waited has got %d %s", status, body)
	}
	for _, stream := range []io.Reader{events, log} {
		_, err := io.ReadAll(stream)
		r.check(err)
	}
	r.open("POST", "/v1/runs/"+run+"/approve", "")
	r.readUntil(others, "tool.approval.response")
}

func TestAStreamTellsNothingOfWhatFollowsTheRevocation(t *testing.T) {
	r := newRig(t, teamScript)
	ann := r.addToken("ann", "run")
	run := r.startAs(ann, "approval")
	_, events := r.openAs(ann, "GET", "/v1/runs/"+run+"/events", "")
	r.revoke("ann")
	r.open("POST", "/v1/runs/"+run+"/approve", "")
	told, err := io.ReadAll(events)
	if r.check(err); !strings.Contains(string(told), "tool.approval.request") || strings.Contains(string(told), "tool.approval.response") {
		t.Errorf("the stream has told:\n%s", told)
	}
}

func TestANamedTokenIsNoAdminAsTheServersOwn(t *testing.T) {
	r := newRig(t, teamScript)
	r.Token = r.addToken("ann", "dba", "a*", "b")
	if _, body := r.sendAs(r.Token, "GET", "/v1/me", ""); body != `{"name":"ann","roles":["dba"],"scripts":["a*","b"]}`+"\n" {
		t.Errorf("the caller is %s", body)
	}
	r.revoke("ann")
	if status, body := r.sendAs(r.Token, "GET", "/v1/me", ""); status != 401 {
		t.Errorf("once it is revoked, it gets %d %s", status, body)
	}
}

func (r *rig) addToken(name, roles string, scripts ...string) string {
	tokens, err := r.Engine.Tokens()
	r.check(err)
	token := people.NewToken()
	_, err = tokens.Add(runtime.Token{Hash: people.Hash(token), Name: name, Roles: strings.Split(roles, ","), Scripts: scripts})
	r.check(err)
	return token
}

func (r *rig) revoke(name string) {
	tokens, err := r.Engine.Tokens()
	r.check(err)
	_, err = tokens.Remove(name)
	r.check(err)
}

func (r *rig) openAs(token, method, path, body string) (status int, reply io.Reader) {
	request, err := http.NewRequest(method, r.url+path, strings.NewReader(body))
	if r.check(err); token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := (&http.Client{Timeout: time.Minute}).Do(request)
	r.check(err)
	r.Cleanup(func() { _ = response.Body.Close() })
	return response.StatusCode, response.Body
}

// sendSlowly calls meanwhile once the server has begun to read the body.
func (r *rig) sendSlowly(token, path string, meanwhile func()) (status int) {
	body, upload := io.Pipe()
	request, reply, done := httptest.NewRequest("POST", path, body), httptest.NewRecorder(), make(chan struct{})
	request.Header.Set("Authorization", "Bearer "+token)
	go func() {
		defer close(done)
		r.http.Handler.ServeHTTP(reply, request)
		_ = body.Close()
	}()
	_, err := io.WriteString(upload, "{}")
	r.check(err)
	meanwhile()
	r.check(upload.Close())
	<-done
	return reply.Code
}

func (r *rig) sendAs(token, method, path, body string) (status int, reply string) {
	status, stream := r.openAs(token, method, path, body)
	text, err := io.ReadAll(stream)
	r.check(err)
	return status, string(text)
}

// startAs returns once the run has ended or waits.
func (r *rig) startAs(token, goal string) (run string) {
	var rested struct{ Run string }
	status, body := r.sendAs(token, "POST", "/v1/runs?wait=true", `{"goal": "`+goal+`"}`)
	if r.check(json.Unmarshal([]byte(body), &rested)); status != http.StatusOK {
		r.Fatalf("the goal %q: %d %s", goal, status, body)
	}
	return rested.Run
}
