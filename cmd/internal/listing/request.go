package listing

import (
	"fmt"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

// PickRequest returns one of the named run's plan requests, counted from 1, or with 0 its last, and how many it has.
func PickRequest(engine *runtime.Engine, run string, number int, secrets *secret.Set) (_ *runtime.PlanRequest, total int, err error) {
	requests, err := engine.PlanRequests(run, secrets)
	switch total = len(requests); {
	case err != nil:
		return nil, 0, err
	case total == 0:
		return nil, 0, tool.Mark(fmt.Errorf("run %s has not asked for a plan", run), runtime.ErrInput)
	case number > total:
		return nil, 0, tool.Mark(fmt.Errorf("run %s has no plan request %d; its last is %d", requests[0].Run, number, total), runtime.ErrInput)
	case number == 0:
		number = total
	}
	return requests[number-1], total, nil
}

// Request says which of a run's plan requests one is, as a plain value. Its secrets are not masked.
func Request(r *runtime.PlanRequest) map[string]any {
	data := map[string]any{"run": r.Run, "request": float64(r.Number), "round": float64(max(r.Round, 1))}
	if replan := r.Replan; replan != nil {
		data["replan"] = map[string]any{"attempt": float64(replan.Attempt), "failed": map[string]any{"id": replan.Failed.ID, "error": replan.Failed.Error}}
	}
	return data
}
