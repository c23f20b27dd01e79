package server

import (
	"fmt"
	"net/http"

	"github.com/nexus/nexus/runtime/plan"
)

const mostOutlines = 100 // On Temporal, each takes a request to the cluster.

// outline returns the little that tells a run from others, in a list that may have thousands.
func outline(result *plan.Result) any {
	all, data := result.Data(), map[string]any{}
	for _, name := range []string{"run", "parent", "status", "queued", "attention", "failed_optional", "failed_items", "started", "ended", "started_by"} {
		if v, has := all[name]; has {
			data[name] = v
		}
	}
	for _, name := range []string{"goal", "error"} {
		if text, has := all[name].(string); has {
			data[name] = fmt.Sprintf("%.200s", text)
		}
	}
	return data
}

// outlines returns those of the first runs by id, with nil for one that the caller cannot open.
func (s *Server) outlines(r *http.Request, runs []string) map[string]any {
	found := map[string]any{}
	for _, run := range runs {
		if _, known := found[run]; known || len(found) == mostOutlines {
			continue
		}
		found[run] = nil
		if trail, err := s.trailOf(r, run); err == nil {
			found[run] = outline(trail.Listed())
		}
	}
	return found
}

func appendRuns[T any](runs []string, items []T, runOf func(T) string) []string {
	for _, item := range items {
		runs = append(runs, runOf(item))
	}
	return runs
}
