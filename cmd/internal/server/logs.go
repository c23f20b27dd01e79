package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

func (s *Server) logs(w http.ResponseWriter, r *http.Request) error {
	query, follow, err := readLogQuery(r)
	if err != nil {
		return err
	}
	trail, err := s.trail(r)
	if statusOf(err) == http.StatusNotFound {
		if only, several := s.named(r, ""); several == nil {
			return fmt.Errorf("%w%s", err, listing.LatestRuns(s.Engine, only.Identity))
		}
	}
	if err != nil {
		return err
	}
	if follow {
		return s.followLog(r.Context(), w, trail.Run, query)
	}
	page, err := s.Engine.Logs(trail.Run, query)
	if err != nil {
		return err
	}
	if wantsExact(r) {
		return replyExact(w, page)
	}
	data := logData(page)
	if data["cursor"] = page.Next; page.More {
		data["next"] = page.Next
	}
	if query.After == "" {
		if err := s.explainLog(data, trail.Run, query, page, false); err != nil {
			return err
		}
	}
	return reply(w, http.StatusOK, data)
}

// logData marks the entries that carry on a message, which their times are too coarse to tell in JSON.
func logData(page plan.LogPage) map[string]any {
	data := listing.LogPage(page)
	entries := data["entries"].([]any)
	for i := 1; i < len(entries); i++ {
		if a, b := page.Entries[i-1], page.Entries[i]; b.Stream.OfModel() && a.Stream == b.Stream && a.Role == b.Role && a.Time.Equal(b.Time) {
			entries[i].(map[string]any)["continues"] = true
		}
	}
	if page.Deferred {
		data["deferred"] = true
	}
	return data
}

func readLogQuery(r *http.Request) (query plan.LogQuery, follow bool, err error) {
	given, err := readFilters(r, "step", "own", "item", "attempt", "llm", "limit", "after", "follow")
	if err != nil {
		return query, false, err
	}
	query.Step, query.After = given.Get("step"), cmp.Or(r.Header.Get("Last-Event-ID"), given.Get("after"))
	if query.Item, err = listing.ParseLogNumber(given.Get("item")); err != nil {
		return query, false, failf(http.StatusBadRequest, "item: %w", err)
	}
	if query.Attempt, err = listing.ParseLogNumber(given.Get("attempt")); err != nil {
		return query, false, failf(http.StatusBadRequest, "attempt: %w", err)
	}
	if query.Limit, err = readLimit(r, largestPage); err != nil {
		return query, false, err
	}
	if query.LLM, err = queryFlag(r, "llm"); err != nil {
		return query, false, err
	}
	if query.Own, err = queryFlag(r, "own"); err != nil {
		return query, false, err
	}
	if query.Own && (query.Step != "" || query.Item > 0 || query.Attempt > 0) {
		return query, false, failf(http.StatusBadRequest, "own asks for what belongs to no step, so it cannot go with step, item or attempt")
	}
	follow, err = queryFlag(r, "follow")
	return query, follow, err
}

func (s *Server) explainLog(data map[string]any, run string, query plan.LogQuery, page plan.LogPage, follow bool) error {
	result, err := s.Engine.Result(run)
	if err != nil {
		return err
	}
	return listing.ExplainLog(data, result, query, page, follow)
}

// followLog sends each page as an event, whose id is the cursor after it.
func (s *Server) followLog(ctx context.Context, w http.ResponseWriter, run string, query plan.LogQuery) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	defer context.AfterFunc(s.closing, stop)()
	out, status := stream{w: w}, plan.Status("")
	err := listing.ReadLog(ctx, s.Engine, run, query, true, func(page plan.LogPage) error {
		data, first := logData(page), out.wrote.IsZero()
		if first && query.After == "" {
			if err := s.explainLog(data, run, query, page, true); err != nil {
				return err
			}
		} else if first && len(page.Entries) == 0 && !page.More && listing.Ended(page.Status) {
			w.WriteHeader(http.StatusNoContent) // This alone keeps a browser from coming back.
			return nil
		}
		if out.keepOpen(); len(page.Entries) > 0 || page.Status != status {
			status = page.Status
			out.printf("id: %s\nevent: log\ndata: %s\n\n", page.Next, value.Text(data))
		}
		return out.flush()
	})
	if errors.Is(err, context.Canceled) && out.wrote.IsZero() {
		return failf(http.StatusServiceUnavailable, "the server is stopping")
	} else if !out.wrote.IsZero() {
		return nil // It is too late for a status; the client gets it when it rejoins.
	}
	return err
}
