package server

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

const (
	signalsPath   = "/v1/signals/"
	largestSignal = 256 << 10 // The engine's limit. Here it only decides the status of the refusal.
)

// escapeSignalName makes one segment of all that follows signalsPath. The mux would otherwise
// redirect "a//b" or "a/../b" to the name of another signal.
func escapeSignalName(u *url.URL) {
	if name, ok := strings.CutPrefix(u.Path, signalsPath); ok {
		u.RawPath = signalsPath + strings.ReplaceAll(url.PathEscape(name), ".", "%2E")
	}
}

func (s *Server) signal(w http.ResponseWriter, r *http.Request) error {
	signal, err := readSignal(r)
	if err == nil && callerOf(r).Scripts != nil {
		err = s.checkWaiters(r, strings.TrimSpace(signal.Name)) // Who waits may change while the body arrives.
	}
	if err != nil {
		return err
	}
	sent, err := s.Engine.Signal(r.Context(), s.secrets(), signal)
	if errors.Is(err, runtime.ErrInput) && len(value.Text(signal.Value)) > largestSignal {
		return failure{http.StatusRequestEntityTooLarge, err}
	} else if err != nil {
		return err
	}
	return reply(w, http.StatusOK, listing.Sent(signal.Name, sent))
}

func readSignal(r *http.Request) (runtime.Signal, error) {
	all, err := queryFlag(r, "all")
	if err = cmp.Or(err, checkQuery(r, "all")); err != nil {
		return runtime.Signal{}, err
	}
	body, err := readBody(r)
	if err != nil {
		return runtime.Signal{}, err
	}
	v, err := decode(body)
	return runtime.Signal{Name: r.PathValue("signal"), Value: v, All: all, Key: r.Header.Get("Idempotency-Key")}, err
}

// checkWaiters lets a token that is limited to some scripts signal only their runs. A signal that
// nobody waits for would be kept, for a run of any script to take.
func (s *Server) checkWaiters(r *http.Request, signal string) error {
	_, waiters, err := s.Engine.Signals(r.Context())
	if err != nil {
		return err
	}
	refusal := failf(http.StatusForbidden, "%s, so it may send %q only while their runs wait for that, and no others", callerOf(r).limit(), signal)
	awaited := false
	for _, w := range waiters {
		if w.Name != signal {
			continue
		}
		if _, err := s.trailOf(r, w.Run); isHidden(err) {
			return refusal
		} else if err != nil {
			return err
		}
		awaited = true
	}
	if !awaited {
		return refusal
	}
	return nil
}

func (s *Server) signals(w http.ResponseWriter, r *http.Request) error {
	query, err := readFilters(r, "outlines", "signal")
	outlined, badFlag := queryFlag(r, "outlines")
	if err = cmp.Or(err, badFlag); err != nil {
		return err
	}
	kept, waiters, err := s.Engine.Signals(r.Context())
	if err != nil {
		return err
	}
	if callerOf(r).Scripts != nil {
		kept = nil // They may be meant for any script.
	}
	runOf := func(w runtime.Waiter) string { return w.Run }
	waiters = hideOthers(s, r, waiters, runOf)
	if query.Has("signal") {
		name := strings.TrimSpace(query.Get("signal"))
		kept = slices.DeleteFunc(kept, func(k runtime.KeptSignal) bool { return k.Name != name })
		waiters = slices.DeleteFunc(waiters, func(w runtime.Waiter) bool { return w.Name != name })
	}
	listed := listing.Signals(kept, waiters)
	if outlined {
		listed["outlines"] = s.outlines(r, appendRuns(nil, waiters, runOf))
	}
	return reply(w, http.StatusOK, secret.Mask(&s.secrets().Secrets, listed)) // A sender with no script has masked nothing.
}

func (s *Server) dropSignals(w http.ResponseWriter, r *http.Request) error {
	if err := checkQuery(r); err != nil {
		return err
	}
	name := r.PathValue("signal")
	dropped, err := s.Engine.DropSignals(r.Context(), name)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, listing.Dropped(name, dropped))
}
