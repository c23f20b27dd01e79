package term

import (
	"testing"

	"github.com/nexus/nexus/runtime/plan"
)

func TestItemsAreKnownByTheirNames(t *testing.T) {
	for want, item := range map[string]any{
		"web1":     map[string]any{"cluster": "a cluster with a long name", "name": "web1"},
		"90002911": map[string]any{"cents": 80000.0, "id": 90002911.0},
		"7":        map[string]any{"name": "", "id": 7.0},
		"4":        map[string]any{"name": false, "id": 4.0},
		`"web 1"`:  "web 1",
	} {
		if got := itemLabel(item); got != want {
			t.Errorf("%v: got %s, want %s", item, got, want)
		}
	}
}

func TestAQuestionShowsTheFieldsOfItsItem(t *testing.T) {
	const item = `{"cluster":"a cluster with a long name","host":"prod-1","name":"web"}`
	if got := askedItem(item); got != item {
		t.Errorf("got %s", got)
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
