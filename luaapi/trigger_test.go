package luaapi_test

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/value"
)

func withTriggers(t *testing.T, source string) *luaapi.Script {
	t.Helper()
	script, err := luaapi.Load(t.Context(), write(t, map[string]string{"main.lua": source}), luaapi.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return script
}

func TestTriggerMistakes(t *testing.T) {
	for spec, want := range map[string]string{
		`{}`:                                      "it needs a source",
		`{ webhook = false }`:                     "it needs a source",
		`{ cron = "@daily", files = "*" }`:        "only one source, but has cron and files",
		`{ corn = "@daily" }`:                     `unknown field "corn"`,
		`{ cron = "" }`:                           "cron: want five fields",
		`{ cron = "@daily", zone = "Berlin" }`:    `zone: unknown time zone "Berlin"`,
		`{ cron = "@daily", missed = "never" }`:   "missed: want one of once, skip, all",
		`{ cron = "@daily", settle = 1 }`:         "settle goes with files",
		`{ webhook = true, zone = "UTC" }`:        "zone goes with cron",
		`{ files = "*", key = print }`:            "key goes with webhook",
		`{ webhook = true, key_ttl = 1 }`:         "key_ttl goes with key",
		`{ webhook = true, secret_env = "" }`:     "secret_env: want the name",
		`{ webhook = true, secret_env = "$A" }`:   "secret_env: want the name",
		`{ files = "in/[" }`:                      "malformed",
		`{ files = "in/" }`:                       "want a pattern for files",
		`{ files = "*", context = { path = 1 } }`: `context: "path" is the trigger's own`,

		`{ webhook = true, verify = "github" }`:             "verify goes with secret_env",
		`{ webhook = true, verify = "strip" }`:              `did you mean "stripe"?`,
		`{ files = "*", headers = "A" }`:                    "headers goes with webhook",
		`{ files = "*", context = print }`:                  "only a webhook's can be a function",
		`{ webhook = true, context = 1 }`:                   "context: want a table of fields",
		`{ webhook = true, headers = { "A: b" } }`:          "headers: want a header's name",
		`{ webhook = true, headers = "x-gitlab-TOKEN" }`:    "x-gitlab-TOKEN carries a secret",
		`{ webhook = true, signal = print, headers = "A" }`: "so it has no headers",

		`{ webhook = true, context = print }) nexus.inputs({ trigger = "string" }`: `input "trigger": want a string`,

		`{ webhook = true, key = print, key_ttl = 0 }`:           "key_ttl: want more than zero",
		`{ files = "*", context = { a = { nexus.from("b") } } }`: "context: a: want plain data",
		`{ files = "*", context = { a = print } }`:               "context: a: want plain data, got a function",
		`{ files = "*" }) nexus.inputs({ a = "string" }`:         `context: missing input "a"`,
		`{ files = "*" }) nexus.inputs({ trigger = "string" }`:   `input "trigger": want a string`,
		`{ files = "*", context = { b = 1 } }) nexus.inputs({}`:  `context: unknown input "b"`,
		`{ files = "*" }) nexus.step("path", { sh = "true" }`:    `also the output of step "path"`,
		`{ files = "*" }) nexus.trigger("t", { files = "*" }`:    "the name is taken, at main.lua:2",
	} {
		_, err := luaapi.Load(t.Context(), write(t, map[string]string{"main.lua": "\n" + `nexus.trigger("t", ` + spec + ")"}), luaapi.Options{})
		if err == nil || !strings.HasPrefix(err.Error(), `main.lua:2: trigger "t": `) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", spec, err, want)
		}
	}
	for _, name := range []string{"", "..", "a/b", "a b", "é"} {
		_, err := luaapi.Load(t.Context(), write(t, map[string]string{"main.lua": `nexus.trigger("` + name + `", { webhook = true })`}), luaapi.Options{})
		if err == nil || !strings.Contains(err.Error(), "URL") {
			t.Errorf("the name %q: got %v", name, err)
		}
	}
}

func TestFiringPassesTheInputs(t *testing.T) {
	script := withTriggers(t, `
		nexus.trigger("push", { webhook = true, goal = "ship", context = { env = "prod" } })
		nexus.inputs({ env = "string" })
		nexus.step("ship", { sh = { "echo", nexus.from("payload.ref"), nexus.from("trigger.time") } })`)
	intent := script.Triggers()[0].Intent(time.Unix(0, 0).UTC(), map[string]any{"payload": map[string]any{"ref": "main"}})
	want := `{"goal":"ship","context":{"env":"prod","payload":{"ref":"main"},"trigger":{"name":"push","time":"1970-01-01T00:00:00Z"}}}`
	if got := value.Text(intent); got != want {
		t.Errorf("got %s", got)
	}
	if _, err := script.Plan(t.Context(), intent, nil); err != nil {
		t.Error(err)
	}
	if got := strings.Join(script.Inputs.Names(), " "); got != "env payload trigger" {
		t.Errorf("the inputs are %s", got)
	}
}

func TestWebhookKey(t *testing.T) {
	hook := withTriggers(t, `nexus.trigger("t", { webhook = true, key = function(p) return p.id end })`).Triggers()[0].Webhook
	for body, want := range map[string]string{
		`{"id":"a"}`: "a", `{"id":12}`: "12", `{"id":9007199254740993}`: "9007199254740993", `{}`: "", `{"id":null}`: "",
		`{"id":[]}`: "error", `7`: "error",
	} {
		payload, _ := value.Decode([]byte(body))
		got, err := hook.Key(t.Context(), payload)
		if err != nil {
			got = "error"
		}
		if got != want {
			t.Errorf("%s: got %q (%v), want %q", body, got, err, want)
		}
	}
}

func TestWebhookKeyTimesOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hook := withTriggers(t, `nexus.trigger("t", { webhook = true, key = function() nexus.sleep("1h") end })`).Triggers()[0].Webhook
		if _, err := hook.Key(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "timed out after 10s") {
			t.Errorf("got %v", err)
		}
	})
}

func TestAKeyOutlastsItsSendersRedeliveries(t *testing.T) {
	for fields, days := range map[string]time.Duration{
		``: 1, `verify = "bearer"`: 1, `verify = "GitHub"`: 7, `verify = "stripe"`: 30, `verify = "stripe", key_ttl = "2d"`: 2,
	} {
		hook := withTriggers(t, `nexus.trigger("t", { webhook = true, secret_env = "A", `+fields+` })`).Triggers()[0].Webhook
		if hook.KeyTTL != days*24*time.Hour {
			t.Errorf("%s: got %s", fields, hook.KeyTTL)
		}
	}
}

func TestCheckFailsTheLoad(t *testing.T) {
	refusal := errors.New("refused")
	_, err := luaapi.Load(t.Context(), write(t, map[string]string{"main.lua": ""}), luaapi.Options{Check: func(*luaapi.Script) error { return refusal }})
	if !errors.Is(err, refusal) {
		t.Errorf("got %v", err)
	}
}
