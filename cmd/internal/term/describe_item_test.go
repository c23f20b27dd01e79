package term

import (
	"testing"

	"github.com/nexus/nexus/runtime/plan"
)

func TestItemsAreKnownByTheirNames(t *testing.T) {
	for text, want := range map[string]string{
		`{"cluster":"a cluster with a long name","name":"web1"}`: "web1",
		`{"cents":80000,"id":90002911}`:                          "90002911",
		`web 1`:                                                  `"web 1"`,
		`1.30`:                                                   "1.30",
	} {
		if got := itemTextLabel(text); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestOnlyASchedulesRunIsForATime(t *testing.T) {
	firing := map[string]any{"time": "2026-10-26T02:00:00+01:00"}
	run := &plan.Result{Trigger: "nightly", Inputs: map[string]any{"trigger": firing}}
	if got := scheduledFor(run); got != "" {
		t.Errorf("a webhook's run is %s", got)
	}
	firing["previous"] = "2026-10-25T02:00:00+02:00"
	if got := scheduledFor(run); got != "for 2026-10-26T02:00:00+01:00" {
		t.Errorf("got %q", got)
	}
}
