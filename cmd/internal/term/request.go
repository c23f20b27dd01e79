package term

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// LaterRequest names a request by its round and its replan. A run's first has no name.
func LaterRequest(r *plan.Request) string {
	var parts []string
	if r.Round > 1 {
		parts = append(parts, fmt.Sprint("round ", r.Round))
	}
	if r.Replan != nil {
		parts = append(parts, fmt.Sprint("replan ", r.Replan.Attempt))
	}
	return strings.Join(parts, ", ")
}

// StoredRequest says which of a run's requests is being planned again, and why the run made it.
func StoredRequest(r *runtime.PlanRequest, total int, secrets *secret.Set) string {
	text := fmt.Sprintf("Request %d of %d in run %s: %s", r.Number, total, r.Run, cmp.Or(LaterRequest(&r.Request), "the first plan"))
	if r.Replan != nil {
		text += fmt.Sprintf(", after step %s failed: %s", visible(secrets.Text(r.Replan.Failed.ID)), clean(secrets.Text(r.Replan.Failed.Error)))
	}
	return text
}
