package main

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const waitingScript = `
nexus.step("paid", { match = "pay", signal = nexus.from("name") })
nexus.step("size", { match = "size", ask = { question = "How many GB?", returns = { gb = { type = "integer", max = 100 } } } })
local tries = 0
nexus.step("flaky", { match = "flaky", retry = { attempts = 2, delay = "300ms" }, run = function()
  tries = tries + 1
  assert(tries > 1, "not yet")
end })
local polls = 0
nexus.step("ready", { match = "poll", poll = { every = "200ms" }, run = function()
  polls = polls + 1
  return polls == 4
end })
`

func serveWaits(t *testing.T) *served {
	skipIfShort(t, "starts a server")
	t.Parallel()
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "main.lua"), []byte(waitingScript), 0o600))
	return startServer(t, dir, "main.lua")
}

func (s *served) waiter(name string) (run string) {
	s.t.Helper()
	a := s.want(200, "POST /v1/runs?wait=true", fmt.Sprintf(`{"goal": "pay", "context": {"name": %q}}`, name))
	a.has(s.t, `"status":"waiting"`)
	return a.Run
}

func (a answer) has(t testing.TB, part string) {
	t.Helper()
	if !strings.Contains(a.Body, part) {
		t.Errorf("%s is not in %s", part, a.Body)
	}
}

func TestSignalNamesSurviveThePath(t *testing.T) {
	s := serveWaits(t)
	for _, name := range []string{"paid/42", "a//b/", "a/../b", "..", "/", "50% ?#é"} {
		escaped := url.PathEscape(name)
		for _, path := range []string{escaped, strings.ReplaceAll(escaped, "%2F", "/")} {
			run := s.waiter(name)
			s.want(200, "POST /v1/signals/"+path, "[1]").has(t, `"runs":["`+run+`"]`)
			s.until(run, "completed").has(t, `"paid":[1]`)
		}
	}
}

func TestSignalRoutes(t *testing.T) {
	s := serveWaits(t)
	first, second := s.waiter("go"), s.waiter("go")
	events := s.listen(first)
	events("step.wait")
	s.want(200, "GET /v1/signals", "").has(t, `"run":"`+second+`"`)
	s.want(200, "POST /v1/signals/go?all=true", "").has(t, fmt.Sprintf(`"runs":[%q,%q]`, first, second))
	events("agent.turn.start") // The stream has outlasted the rest.
	s.until(second, "completed").has(t, `"paid":true`)

	s.want(200, "POST /v1/signals/early", "1", "Idempotency-Key", "k").has(t, `"kept":true`)
	s.want(200, "POST /v1/signals/early", "1", "Idempotency-Key", "k").has(t, `"repeat":true`)
	s.want(409, "POST /v1/signals/early", "2", "Idempotency-Key", "k")
	s.want(200, "DELETE /v1/signals/early", "").has(t, `"dropped":1`)
	s.want(200, "GET /v1/signals", "").has(t, `{"kept":[],"waiters":[]}`)

	s.want(400, "POST /v1/signals/", "").has(t, "the name is empty")
	s.want(400, "POST /v1/signals/a%0Ab", "").has(t, "not one line")
	s.want(400, "POST /v1/signals/a", "{")
	s.want(400, "POST /v1/signals/a?al=true", "")
	s.want(405, "GET /v1/signals/a", "")
	s.want(401, "POST /v1/signals/a", "", "Authorization", "Bearer wrong")
	s.want(200, "POST /v1/signals/a", `"`+strings.Repeat("x", 256<<10)+`"`)
	s.want(413, "POST /v1/signals/a", `"`+strings.Repeat("x", 256<<10+1)+`"`).has(t, "256 KiB")
}

func TestListedSignalsAreMasked(t *testing.T) {
	skipIfShort(t, "starts a server")
	t.Parallel()
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "main.lua"), []byte(`nexus.secret("HOOK_SECRET")`+waitingScript), 0o600))
	check(t, nexusIn(dir, "signal", "early", "key="+hookSecret).Run())
	startServer(t, dir, "main.lua").want(200, "GET /v1/signals", "").has(t, `"value":{"key":"[secret HOOK_SECRET]"}`)
}

func TestReplyRoute(t *testing.T) {
	s := serveWaits(t)
	path := "POST /v1/runs/" + s.want(200, "POST /v1/runs?wait=true", `{"goal": "size"}`).Run
	s.want(400, path+"/reply", `{"values": {"gb": 500}}`).has(t, `field \"gb\"`)
	s.want(400, path+"/reply", "").has(t, `missing field \"gb\"`)
	s.want(400, path+"/reply", `{"gb": 5, "tb": 1}`).has(t, `unknown field \"tb\"`)
	s.want(400, path+"/reply", `{"values": {}, "gb": 5}`).has(t, `unknown field \"gb\"`)
	s.want(409, path+"/approve", "")
	done := s.want(200, path+"/reply?wait=true", `{"values": {"gb": 5}, "by": "ann"}`)
	done.has(t, `"size":{"gb":5}`)
	done.has(t, `"by":"ann"`)
	s.want(409, path+"/reply", `{"values": {"gb": 5}}`)

	path = "POST /v1/runs/" + s.want(200, "POST /v1/runs?wait=true", `{"goal": "size"}`).Run
	done = s.want(200, path+"/reply?wait=true", `{"gb": 7, "by": "bo"}`)
	done.has(t, `"size":{"gb":7}`)
	done.has(t, `"by":"bo"`)
}

func TestAWaitOutlastsARetrysDelay(t *testing.T) {
	serveWaits(t).want(200, "POST /v1/runs?wait=true", `{"goal": "flaky"}`).has(t, `"status":"completed"`)
}

func TestAPollIsLoggedOnce(t *testing.T) {
	s := serveWaits(t)
	s.until(s.want(202, "POST /v1/runs", `{"goal": "poll"}`).Run, "completed")
	eventually(func() bool { return strings.Contains(s.log.String(), "completed") })
	if log := s.log.String(); strings.Count(log, "waiting: ready: not ready") != 1 || strings.Contains(log, "resumed") {
		t.Errorf("the log is:\n%s", log)
	}
}
