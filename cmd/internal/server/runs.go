package server

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	goruntime "runtime"
	"slices"
	"time"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

const (
	usualPage, largestPage = 100, 1000
	keyTTL                 = 24 * time.Hour
	longestWait            = 10 * time.Minute
)

func readIntent(r *http.Request) (plan.Intent, error) {
	body, err := readFields(r, map[string]string{"goal": "string", "context": "object"})
	return body.intent(), err
}

func (f fields) intent() plan.Intent {
	values, _ := f["context"].(map[string]any)
	return plan.Intent{Goal: f.text("goal"), Context: values}
}

func (s *Server) start(w http.ResponseWriter, r *http.Request) error {
	wait, err := wantsWait(r)
	if err = cmp.Or(err, checkQuery(r, "wait")); err != nil {
		return err
	}
	intent, err := readIntent(r)
	if err != nil {
		return err
	}
	var firing runtime.Firing
	if key := r.Header.Get("Idempotency-Key"); key != "" {
		digest := sha256.Sum256([]byte(value.Text([]any{intent.Goal, intent.Context})))
		firing = runtime.Firing{Key: "request " + key, TTL: keyTTL, Digest: fmt.Sprintf("%x", digest[:8])}
	}
	script, release := s.Acquire()
	receipt, err := s.Service.Submit(traced(r), script.Generation, intent, firing)
	if release(); err != nil {
		return err
	}
	return s.replyWithRun(w, r, http.StatusAccepted, receipt.Run, wait)
}

// replyWithRun replies with an accepted run as it is now or, with wait, once it has ended or is waiting.
func (s *Server) replyWithRun(w http.ResponseWriter, r *http.Request, status int, run string, wait bool, warnings ...string) error {
	if wait && s.awaitStop(r.Context(), run) {
		status = http.StatusOK
	}
	result, err := s.Engine.Result(run)
	if errors.Is(err, runtime.ErrNoRun) {
		return reply(w, status, map[string]any{"run": run}) // This repeats a request whose run has been pruned.
	} else if errors.Is(err, runtime.ErrUnavailable) {
		return failf(http.StatusInternalServerError, "run %s was accepted, but %w", run, err) // A 503 says that nothing was recorded.
	} else if err != nil {
		return err
	}
	w.Header().Set("Location", "/v1/runs/"+run)
	return replyWithResult(w, status, result, warnings...)
}

func replyWithResult(w http.ResponseWriter, status int, result *plan.Result, warnings ...string) error {
	defer goruntime.KeepAlive(result) // The reply's memory counts as a reader's for as long as the result lives.
	data := result.Data()
	if warnings != nil {
		data["warnings"] = value.ListOf(warnings, func(text string) any { return value.Printable(text) })
	}
	return reply(w, status, data)
}

func (s *Server) awaitStop(ctx context.Context, run string) (stopped bool) {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	trail, err := s.Engine.Trail(run)
	if err == nil {
		_ = s.follow(ctx, &reader{trail: trail, statusOnly: true}, func(int, []*bus.Event) bool { // If this fails, so does reading the result.
			stopped = trail.Status() != plan.Running
			return !stopped
		})
	}
	return stopped
}

func (s *Server) readFilter(r *http.Request) (filter runtime.Filter, err error) {
	query, err := readFilters(r, "status", "since", "until", "trigger", "parent", "search", "attention", "limit", "after")
	if err != nil {
		return filter, err
	}
	if filter, err = listing.ReadFilter(query.Get, time.Now()); err != nil {
		return filter, failure{http.StatusBadRequest, err}
	}
	if filter.Attention, err = queryFlag(r, "attention"); err != nil {
		return filter, err
	}
	if filter.Limit, err = readLimit(r, usualPage); err != nil {
		return filter, err
	}
	if filter.After = query.Get("after"); filter.Parent == "" {
		filter.Script = s.Script
	} else {
		_, err = s.trailOf(filter.Parent) // The children of the server's own runs may be of any script.
	}
	return filter, err
}

func (s *Server) list(w http.ResponseWriter, r *http.Request) error {
	filter, err := s.readFilter(r)
	if err != nil {
		return err
	}
	results, next, err := s.Engine.List(filter)
	if err != nil {
		return err
	}
	if wantsExact(r) {
		return replyExactList(w, results, next)
	}
	runs := append([]any{}, value.ListOf(results, listing.Run)...)
	return reply(w, http.StatusOK, value.Fields(map[string]any{"runs": runs, "next": next}))
}

// trail finds the run that a request names. It takes only whole ids, which cannot come to mean another run.
func (s *Server) trail(r *http.Request) (*runtime.Trail, error) {
	return s.trailOf(r.PathValue("id"))
}

func (s *Server) trailOf(id string) (*runtime.Trail, error) {
	trail, err := s.Engine.Trail(id)
	own := false
	if err == nil && trail.Run == id {
		own, err = s.owns(trail)
	}
	if errors.Is(err, runtime.ErrNoRun) || err == nil && !own {
		return nil, failf(http.StatusNotFound, "this script has no run %q", id)
	}
	return trail, err
}

// owns reports whether a run is of the server's script, or below one that is.
func (s *Server) owns(trail *runtime.Trail) (bool, error) {
	if trail.Script == s.Script {
		return true, nil
	}
	ancestors, err := listing.Ancestors(s.Engine, trail.Parent)
	return slices.ContainsFunc(ancestors, func(t *runtime.Trail) bool { return t.Script == s.Script }), err
}

func (s *Server) show(w http.ResponseWriter, r *http.Request) error {
	if wantsExact(r) {
		return s.showExact(w, r)
	}
	trail, err := s.trail(r)
	if err != nil {
		return err
	}
	result, err := s.Engine.Result(trail.Run)
	if err != nil {
		return err
	}
	return replyWithResult(w, http.StatusOK, result)
}
