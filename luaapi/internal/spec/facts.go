package spec

import (
	"maps"
	"slices"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/value"
)

// factNames leads from the fields of a step to names that a model understands without a manual.
var factNames = map[string]string{
	"description": "description",
	"tool":        "tool",
	"sh":          "sh",
	"output":      "output",
	"depends_on":  "depends_on",
	"failures":    "output_of_failed_items",
	"sleep":       "sleeps",
	"signal":      "waits_for_signal",
	"ask":         "asks_a_person",
	"poll":        "repeats_until_true",
	"unless":      "skipped_once_any_completes",
	"child":       "starts_a_run_with_the_goal",
	"script":      "script_of_that_run",
	"hold":        "holds_lock_until_the_run_ends",
	"lock":        "holds_lock_while_it_works",
}

// Facts returns what a model that plans is told of a declared step.
func Facts(r *registry.Registry, step *plan.Step) map[string]any {
	data, facts := step.Data(), map[string]any{}
	for field, name := range factNames {
		facts[name] = data[field]
	}
	if step.Await != nil && step.Await.Kind() == "approve" {
		facts["waits_for_approval"] = data["approve"]
	}
	returned := "returns_the_fields"
	if step.Each != nil {
		returned = "returns_a_list_of_the_fields"
	}
	if fields := shapeOf(returnsOf(r, step)["properties"]); step.Await == nil { // An ask has told its own.
		facts[returned] = value.Strings(slices.Sorted(maps.Keys(fields)))
	}
	return value.Fields(facts)
}
