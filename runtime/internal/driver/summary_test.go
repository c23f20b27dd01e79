package driver

import (
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

func TestLongPartsOfARunHideNoOthers(t *testing.T) {
	var secrets secret.Set
	secrets.Add("TOKEN", "hunter2-swordfish")
	secrets.Add("PIN", "004711")
	items := make([]plan.ItemResult, 10_000)
	for i := range items {
		items[i].Error = "the same error"
	}
	items[len(items)-1].Error = "another error"
	for shift := range 60 { // The cut falls in each place of the secret.
		text := Summarize(&plan.Result{
			Inputs: map[string]any{"body": strings.Repeat("x", mostSearched-shift) + "hunter2-swordfish" + strings.Repeat("y", mostSearched), "pin": 4711.0, "zone": "eu"},
			Steps:  []plan.StepResult{{ID: "load", Items: items}},
			Undo:   []plan.Undo{{Error: "no\n  refund"}},
			Cancel: &plan.Cancel{Error: "before the cancel"},
		}, Masking(&secrets)).Text
		for part, want := range map[string]bool{
			"zone=eu": true, "load": true, "another error": true, "no refund": true, "before the cancel": true, "xh": false, "4711": false,
		} {
			if strings.Contains(text, part) != want {
				t.Fatalf("%q is found: %v", part, !want)
			}
		}
		if len(text) > mostSearched+200 {
			t.Fatalf("the text has %d bytes", len(text))
		}
	}
}
