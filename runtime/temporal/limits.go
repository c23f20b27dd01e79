package temporal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/nexus/nexus/runtime/plan"
)

// maxPayload is Temporal's 2 MiB, less room for what goes with the data.
const maxPayload = 2<<20 - 2*mostSaid - 8<<10

func tooLarge(what string, size int) string {
	return fmt.Sprintf("%s would take %.1f MiB, past Temporal's limit of 2 MiB for a payload", what, float64(size)/(1<<20))
}

func sizeOf(v any) int {
	data, _ := json.Marshal(v) // What does not encode fails when it is sent.
	return len(data)
}

// mostSaid is how much of what an activity says goes into the history. Its log takes as much again.
const mostSaid = 32 << 10

// lastOf returns the end of what has been said.
func lastOf(said []jsontext.Value) []jsontext.Value {
	size := 0
	for i, event := range slices.Backward(said) {
		if size += len(event); size > mostSaid {
			return said[i+1:]
		}
	}
	return said
}

// slim returns a result without what can make it large.
func slim(result *plan.Result) *plan.Result {
	less := *result
	less.Plan, less.Inputs, less.Outputs, less.Answer, less.Steps = nil, nil, nil, "", slices.Clone(less.Steps)
	for i := range less.Steps {
		s := &less.Steps[i]
		s.Step, s.Output, s.Items, s.Calls = nil, nil, nil, nil
	}
	return &less
}

// clip cuts text that is only shown to at most so many bytes.
func clip(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most-len("…")], "") + "…"
}
