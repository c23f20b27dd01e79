package luaapi_test

import (
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

func TestDefaults(t *testing.T) {
	script := withTriggers(t, `nexus.trigger("t", { webhook = true })`)
	if got := script.Settings; got.MaxParallel != 8 || got.StepTimeout != time.Hour {
		t.Errorf("the settings are %+v", got)
	}
	if got := script.Triggers()[0].Webhook.KeyTTL; got != 24*time.Hour {
		t.Errorf("key_ttl is %s", got)
	}
}

func TestModelPlannersTimeout(t *testing.T) {
	for options, want := range map[string]time.Duration{
		`{}`: 5 * time.Minute, `{ timeout = "10m" }`: 10 * time.Minute, `{ timeout = false }`: plan.Unlimited,
	} {
		for _, id := range []string{"planner.dynamic", "planner.select"} {
			if got := withTriggers(t, `nexus.use("`+id+`", `+options+`)`).Planners()[0].Timeout; got != want {
				t.Errorf("%s with %s: got %s, want %s", id, options, got, want)
			}
		}
	}
}
