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
		switch trail, err := s.trailOf(r, run); {
		case err == nil:
			found[run] = outline(trail.Listed())
		case isHidden(err):
			found[run] = nil
		default:
			return found // The list is of use without them.
		}
	}
	return found
}

// isHidden reports whether an error of trailOf says that the run is not there for the caller.
func isHidden(err error) bool {
	return statusOf(err) == http.StatusNotFound || statusOf(err) == http.StatusForbidden
}

func appendRuns[T any](runs []string, items []T, runOf func(T) string) []string {
	for _, item := range items {
		runs = append(runs, runOf(item))
	}
	return runs
}
