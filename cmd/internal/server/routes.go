package server

import (
	"net/http"
	"strings"
)

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// route is one operation of openapi.json.
type route struct {
	method, path string
	handle       func(*Server, http.ResponseWriter, *http.Request) error
	open         bool // It needs no token, or sees to that itself.
}

var routes = []route{
	{"GET", "/healthz", (*Server).health, true},
	{"GET", "/readyz", (*Server).ready, true},
	{"GET", "/metrics", (*Server).scrape, false},
	{"POST", "/hooks/{name}", (*Server).hook, true},
	{"POST", "/hooks/{script}/{name}", (*Server).hook, true},
	{"GET", "/v1/me", (*Server).me, false},
	{"GET", "/v1/scripts", (*Server).listScripts, false},
	{"POST", "/v1/scripts/{script}/triggers/{name}/fire", (*Server).fireTrigger, false},
	{"POST", "/v1/scripts/{script}/triggers/{name}/backfill", (*Server).backfill, false},
	{"POST", "/v1/scripts/{script}/triggers/{name}/pause", (*Server).pause, false},
	{"POST", "/v1/scripts/{script}/triggers/{name}/unpause", (*Server).unpause, false},
	{"GET", "/v1/openapi.json", (*Server).describe, false},
	{"GET", "/v1/script", (*Server).script, false},
	{"POST", "/v1/plan", (*Server).plan, false},
	{"POST", "/v1/runs", (*Server).start, false},
	{"GET", "/v1/runs", (*Server).list, false},
	{"GET", "/v1/runs/{id}", (*Server).show, false},
	{"GET", "/v1/runs/{id}/events", (*Server).events, false},
	{"GET", "/v1/runs/{id}/logs", (*Server).logs, false},
	{"POST", "/v1/runs/{id}/approve", (*Server).approve, false},
	{"POST", "/v1/runs/{id}/reply", (*Server).answer, false},
	{"POST", "/v1/runs/{id}/reject", (*Server).reject, false},
	{"POST", "/v1/runs/{id}/cancel", (*Server).cancel, false},
	{"POST", "/v1/runs/{id}/resume", (*Server).resume, false},
	{"GET", "/v1/runs/{id}/rollback", (*Server).previewRollback, false},
	{"POST", "/v1/runs/{id}/rollback", (*Server).rollback, false},
	{"GET", "/v1/locks", (*Server).locks, false},
	{"POST", "/v1/locks/release", (*Server).releaseLock, false},
	{"GET", "/v1/signals", (*Server).signals, false},
	{"POST", signalsPath + "{signal}", (*Server).signal, false},
	{"DELETE", signalsPath + "{signal}", (*Server).dropSignals, false},
}

func (s *Server) handler() http.Handler {
	mux, allowed := http.NewServeMux(), map[string][]string{}
	add := func(pattern string, open bool, handle func(*Server, http.ResponseWriter, *http.Request) error) {
		pattern = strings.Replace(pattern, "{signal}", "{signal...}", 1) // OpenAPI has no way to say "the rest of the path".
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			err := s.admit(r, open)
			if err == nil {
				err = handle(s, w, r)
			}
			if err != nil {
				replyError(w, err)
			}
		})
	}
	for _, r := range routes {
		add(r.method+" "+r.path, r.open, r.handle)
		allowed[r.path] = append(allowed[r.path], r.method)
	}
	for path, methods := range allowed {
		add(path, false, func(_ *Server, w http.ResponseWriter, r *http.Request) error {
			w.Header().Set("Allow", strings.Join(methods, ", "))
			return failf(http.StatusMethodNotAllowed, "%s takes %s, not %s", path, strings.Join(methods, " or "), r.Method)
		})
	}
	add("GET /{$}", true, (*Server).static)
	add("GET /static/{file}", true, (*Server).static)
	add("/", false, func(_ *Server, _ http.ResponseWriter, r *http.Request) error { return noRoute(r) })

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cache-Control", "no-store")
		r.Body = http.MaxBytesReader(w, r.Body, maxBody)
		escapeSignalName(r.URL)
		mux.ServeHTTP(w, r)
	})
}

func noRoute(r *http.Request) error {
	return failf(http.StatusNotFound, "there is no route %s; /v1/openapi.json lists them", r.URL.EscapedPath())
}
