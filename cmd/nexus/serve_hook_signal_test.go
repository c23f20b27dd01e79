package main

import (
	"io"
	"strings"
	"testing"
)

const signallingScript = `
nexus.trigger("pay", {
  webhook = true,
  secret_env = "HOOK_SECRET",
  key = function(payload) return payload.event.id end,
  signal = function(payload)
    if payload.type == "paid" then
      return "paid/" .. payload.order, { amount = payload.amount }
    end
  end,
})
nexus.trigger("plain", { webhook = true, signal = function(payload) return payload.name, payload.value end })
nexus.step("paid", { signal = nexus.text("paid/${order}") })
`

func TestAWebhookSendsSignals(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", signallingScript)
	s := startServer(t, dir, "main.lua")
	deliver := func(status int, hook, body string, headers ...string) string {
		t.Helper()
		response, err := s.send("POST", "/hooks/"+hook, body, headers...)
		check(t, err)
		defer func() { _ = response.Body.Close() }()
		text, err := io.ReadAll(response.Body)
		check(t, err)
		same(t, "the status for "+body, response.StatusCode, status)
		return strings.TrimSpace(string(text))
	}
	pay := func(status int, body string) string { return deliver(status, "pay", body, signature(body)...) }

	run := s.want(200, "POST /v1/runs?wait=true", `{"context": {"order": 7}}`).Run
	paid := `{"type": "paid", "order": 7, "amount": 5, "event": {"id": 1}}`
	has(t, deliver(401, "pay", paid, signature("{}")...), "does not match")
	same(t, "another type", pay(200, `{"type": "ping"}`), `{"ignored":true}`)
	same(t, "the delivery", pay(200, paid), `{"delivered":true,"kept":false,"runs":["`+run+`"],"signal":"paid/7"}`)
	has(t, s.until(run, "completed").Body, `"outputs":{"paid":{"amount":5}}`)
	same(t, "a repeat", pay(200, paid), `{"delivered":true,"kept":false,"repeat":true,"runs":["`+run+`"],"signal":"paid/7"}`)
	has(t, pay(200, `{"type": "paid", "order": 8, "event": {"id": 1}}`), `"repeat":true`)

	for body, cause := range map[string]string{
		`null`:                  "main.lua:12",
		`{"name": " "}`:         "the name is empty",
		`{"name": ["a"]}`:       "want a signal's name, or nil",
		`{"value": "not mine"}`: "not mine",
	} {
		has(t, deliver(422, "plain", body), cause)
	}
	has(t, pay(422, `{"type": "paid", "order": 9}`), "the key of this payload")

	// Keys belong to their webhook, so this one is new. Of all the deliveries, it alone has been kept.
	has(t, deliver(200, "plain", `{"name": "paid/9"}`, "Idempotency-Key", "1"), `"kept":true,"runs"`)
	has(t, deliver(200, "plain", `{"name": "paid/9"}`, "Idempotency-Key", "1"), `"repeat":true`)
	same(t, "the kept signals", strings.Count(s.want(200, "GET /v1/signals", "").Body, `"signal":`), 1)
	has(t, s.until(s.want(202, "POST /v1/runs", `{"context": {"order": 9}}`).Run, "completed").Body, `"outputs":{"paid":true}`)
	same(t, "the runs", len(s.want(200, "GET /v1/runs", "").Runs), 2)
}
