package main

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const sendersScript = `
for _, name in ipairs({ "gitlab", "slack", "stripe", "bearer" }) do
  nexus.trigger(name, { webhook = true, verify = name, secret_env = "HOOK_SECRET" })
end
nexus.trigger("standard", { webhook = true, verify = "standard", secret_env = "STANDARD_SECRET" })
nexus.trigger("github", {
  webhook = true, verify = "github", secret_env = "HOOK_SECRET", headers = { "X-GitHub-Event" },
  context = function(payload) return payload.ref ~= "other" and { ref = payload.ref } or nil end,
})
nexus.trigger("unnamed", { webhook = true, secret_env = "HOOK_SECRET" })
nexus.trigger("signals", { webhook = true, signal = function() return "go" end })
nexus.inputs({ ref = "string?" })
nexus.step("say", { inputs = { trigger = nexus.from("trigger") }, run = function(inputs) return inputs.trigger.headers end })
`

func hookMAC(text string) []byte {
	mac := hmac.New(sha256.New, []byte(hookSecret))
	mac.Write([]byte(text))
	return mac.Sum(nil)
}

// sentBy returns the headers with which a sender delivers a body at a time. Those that name their deliveries call it "1".
func sentBy(sender, body string, at time.Time) []string {
	stamp := fmt.Sprint(at.Unix())
	return append([]string{"Authorization", "", "Content-Type", "application/x-www-form-urlencoded"}, map[string][]string{
		"github": append(signature(body), "X-GitHub-Delivery", "1", "X-GitHub-Event", "push"),
		"gitlab": {"X-Gitlab-Token", hookSecret, "Idempotency-Key", "1"},
		"bearer": {"Authorization", "Bearer " + hookSecret, "Idempotency-Key", "1"},
		"slack":  {"X-Slack-Request-Timestamp", stamp, "X-Slack-Signature", fmt.Sprintf("v0=%x", hookMAC("v0:"+stamp+":"+body))},
		"stripe": {"Stripe-Signature", fmt.Sprintf("t=%s,v1=%x", stamp, hookMAC(stamp+"."+body))},
		"standard": {"Webhook-Id", "1", "Webhook-Timestamp", stamp,
			"Webhook-Signature", "v1," + base64.StdEncoding.EncodeToString(hookMAC("1."+stamp+"."+body))},
	}[sender]...)
}

func serveSenders(t *testing.T) *served {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", sendersScript)
	process := nexusIn(dir, serveArgs("main.lua")...)
	process.Env = append(process.Env, "STANDARD_SECRET=whsec_"+base64.StdEncoding.EncodeToString([]byte(hookSecret)))
	return startServerBy(t, process)
}

// deliver sends a body as the sender does, to the webhook of its name.
func (s *served) deliver(status int, sender, body string, more ...string) answer {
	s.t.Helper()
	return s.want(status, "POST /hooks/main/"+sender, body, append(sentBy(sender, body, time.Now()), more...)...)
}

func TestARedeliveryStartsNothing(t *testing.T) {
	s := serveSenders(t)
	body := `{"id": "evt_1", "type": "event_callback", "event_id": "Ev1"}`
	for _, sender := range []string{"slack", "stripe", "standard"} {
		has(t, s.want(401, "POST /hooks/"+sender, body, sentBy(sender, body, time.Now().Add(-time.Hour))...).Error, "stale")
	}
	for sender, status := range map[string]int{"github": 202, "gitlab": 202, "slack": 200, "stripe": 202, "standard": 202, "bearer": 202} {
		s.want(401, "POST /hooks/"+sender, body) // The server's token is not the webhook's secret.
		run := s.deliver(status, sender, body).Run
		again := s.deliver(200, sender, body)
		same(t, "the run of "+sender, s.until(again.Run, "completed").Run, run)
		same(t, "whether "+sender+" is shown the result", again.Status != "", sender == "bearer")
	}
	same(t, "the runs", len(s.want(200, "GET /v1/runs", "").Runs), 6)

	for range 2 { // With no sender named, GitHub's headers mean nothing.
		s.want(202, "POST /hooks/unnamed", body, append(sentBy("github", body, time.Now()), "X-GitHub-Event", "ping")...)
	}
}

func TestDeliveriesThatStartNothing(t *testing.T) {
	s := serveSenders(t)
	has(t, s.deliver(200, "github", `{"zen": "hi"}`, "X-GitHub-Event", "ping").Body, `"ping":true`)
	s.want(401, "POST /hooks/github", "{}", "X-GitHub-Event", "ping")
	has(t, s.deliver(200, "slack", `{"type": "url_verification", "challenge": "abc"}`).Body, `{"challenge":"abc"}`)
	s.want(200, "POST /hooks/slack", "ssl_check=1&token=a")
	has(t, s.deliver(200, "github", `{"ref": "other"}`).Body, `{"ignored":true}`)
	has(t, s.deliver(422, "github", `{"ref": []}`).Error, `the context of this payload: input "ref"`)
	has(t, s.deliver(422, "github", `7`).Error, "main.lua:8")
	s.deliver(400, "github", `{"ref": "a=b"`)
	s.want(404, "POST /hooks/other/github", "")
	same(t, "the runs", len(s.want(200, "GET /v1/runs", "").Runs), 0)
}

func TestFormsFromSenders(t *testing.T) {
	s := serveSenders(t)
	run := s.deliver(202, "github", "payload="+url.QueryEscape(`{"ref": "a b"}`)).Run
	has(t, s.until(run, "completed").Body, `"say":{"X-GitHub-Event":"push"}`)

	command := s.deliver(200, "slack", "command=%2Fdeploy&trigger_id=1.2")
	run = strings.TrimPrefix(command.Header.Get("Location"), "/v1/runs/")
	has(t, command.Body, `{"response_type":"ephemeral","text":"Started run `+run+`."}`)
	has(t, s.deliver(200, "slack", "command=%2Fdeploy&trigger_id=1.2").Body, run)
	same(t, "the reply to a dialog", s.deliver(200, "slack", "payload="+url.QueryEscape(`{"type": "view_submission"}`)).Body, "")
	same(t, "the runs", len(s.want(200, "GET /v1/runs", "").Runs), 3)
}

func TestAPausedWebhookRecordsNothing(t *testing.T) {
	s := serveSenders(t)
	for _, name := range []string{"stripe", "gitlab", "signals"} {
		s.want(200, "POST /v1/scripts/main/triggers/"+name+"/pause", "")
	}
	has(t, s.deliver(503, "stripe", `{"id": "evt_1"}`).Body, `"paused":true`)
	has(t, s.deliver(200, "gitlab", `{}`).Body, `"paused":true`)
	s.want(503, "POST /hooks/signals", "")
	same(t, "the kept signals", strings.Count(s.want(200, "GET /v1/signals", "").Body, `"signal":`), 0)
	s.want(200, "POST /v1/scripts/main/triggers/stripe/unpause", "")
	s.deliver(202, "stripe", `{"id": "evt_1"}`)
	same(t, "the runs", len(s.want(200, "GET /v1/runs", "").Runs), 1)
}

func TestWebhooksOfSeveralScripts(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	const script = `for _, name in ipairs({ "both", "%s" }) do
  nexus.trigger(name, { webhook = true, verify = "github", secret_env = "HOOK_SECRET" })
end
nexus.step("say", { run = function() return "%[1]s" end })`
	write(t, dir, "north.lua", fmt.Sprintf(script, "cold"))
	write(t, dir, "south.lua", fmt.Sprintf(script, "warm"))
	write(t, dir, "broken.lua", `nexus.trigger("cold", { webhook = true }) error("a private cause")`)
	s, signed := startServer(t, dir, "."), sentBy("github", "{}", time.Now())
	for path, answer := range map[string]string{"north/both": "cold", "south/both": "warm", "warm": "warm"} { // All have one delivery id.
		same(t, path, s.want(200, "POST /hooks/"+path+"?wait=true", "{}", signed...).Answer, answer)
	}
	for path, status := range map[string]int{"both": 404, "north/warm": 404, "none": 503, "broken/both": 503, "cold": 503} {
		if told := s.want(status, "POST /hooks/"+path, "{}", signed...).Error; strings.Contains(told, "south") || strings.Contains(told, "private") {
			t.Errorf("a stranger is told: %s", told)
		}
	}
	has(t, s.want(200, "GET /v1/scripts", "").Body, `"source":"/hooks/south/both"`)
	has(t, s.want(200, "POST /v1/scripts/north.lua/triggers/both/pause", "").Body, `"source":"/hooks/north/both"`)
	for query, shown := range map[string]bool{"": true, "?pauses_of=north": true, "?pauses_of=south": false, "?pauses_of=": false} {
		same(t, "whether the list"+query+" has the pause", strings.Contains(s.want(200, "GET /v1/scripts"+query, "").Body, `"paused"`), shown)
	}

	check(t, os.Remove(filepath.Join(dir, "broken.lua")))
	s.untilItServes("north south")
	s.want(404, "POST /hooks/none", "{}", signed...)
	s.want(202, "POST /hooks/cold", "{}", signed...)
}
