package server

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	goruntime "runtime"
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

func (f fields) intent() plan.Intent {
	values, _ := f["context"].(map[string]any)
	return plan.Intent{Goal: f.text("goal"), Context: values}
}

func (s *Server) start(w http.ResponseWriter, r *http.Request) error {
	wait, err := wantsWait(r)
	if err = cmp.Or(err, checkQuery(r, "wait", "script")); err != nil {
		return err
	}
	body, err := readFields(r, map[string]string{"goal": "string", "context": "object", "script": "string", "version": "string", "by": "string"})
	if err != nil {
		return err
	}
	served, err := s.namedIn(r, body)
	if err != nil {
		return err
	}
	intent, who := body.intent(), callerOf(r)
	firing := runtime.Firing{By: who.name(body.text("by"))}
	if key := r.Header.Get("Idempotency-Key"); key != "" {
		firing.Key, firing.TTL, firing.Digest = requestKey(who.Name, firing.By, key), keyTTL, digestOf([]any{intent.Goal, intent.Context})
	}
	run, err := submit(r, served, body, firing)
	if err != nil {
		return err
	}
	return s.replyWithRun(w, r, http.StatusAccepted, run, wait)
}

func submit(r *http.Request, served *Served, body fields, firing runtime.Firing) (run string, _ error) {
	script, release := served.Acquire()
	defer release()
	if err := checkVersion(body, script); err != nil {
		// A client that has missed the reply must learn of its run, whatever has been saved since.
		if run := served.Service.Triggers().Repeated(firing); run != "" {
			return run, nil
		}
		return "", err
	}
	receipt, err := served.Service.Submit(traced(r), script.Generation, body.intent(), firing)
	return receipt.Run, err
}

// digestOf tells a repeat from another request under the same key.
func digestOf(request any) string {
	digest := sha256.Sum256([]byte(value.Text(request)))
	return fmt.Sprintf("%x", digest[:8])
}

// requestKey keeps each person's keys apart, and a name that is only claimed from the same one proven.
func requestKey(proven, by, key string) string {
	if by == "" {
		return "request " + key
	}
	return fmt.Sprintf("request-by %q %q %s", proven, by, key)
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
	if w.Header().Set(revisionHeader, revisionOf(result)); warnings != nil {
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
	query, err := readFilters(r, "status", "since", "until", "trigger", "parent", "search", "attention", "limit", "after", "script")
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
	if filter.After = query.Get("after"); filter.Parent != "" {
		if _, err = s.trailOf(r, filter.Parent); err != nil || query.Get("script") == "" {
			return filter, err // The children of the server's own runs may be of any script.
		}
	}
	scripts, err := s.allNamed(r, query.Get("script"))
	var identities []string
	for _, served := range scripts {
		if served.Service != nil {
			identities = append(identities, served.Identity)
		}
	}
	if len(identities) == 1 {
		filter.Script = identities[0] // One script has indexes of its own.
	} else {
		filter.Scripts = &identities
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
	runs := append([]any{}, value.ListOf(results, s.listedRun)...)
	return reply(w, http.StatusOK, value.Fields(map[string]any{"runs": runs, "next": next}))
}

// listedRun adds the name of the run's script, if the server has a folder of them.
func (s *Server) listedRun(result *plan.Result) any {
	data := listing.Run(result).(map[string]any)
	if served := s.roster.Load().byIdentity[result.Identity]; served != nil && s.Folder != "" {
		data["script_name"] = value.Printable(served.Name)
	}
	return data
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
