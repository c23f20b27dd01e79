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
	need         need
}

var routes = []route{
	{"GET", "/healthz", (*Server).health, nothing},
	{"GET", "/readyz", (*Server).ready, nothing},
	{"GET", "/metrics", (*Server).scrape, mayRead},
	{"POST", "/hooks/{name}", (*Server).hook, nothing},
	{"POST", "/hooks/{script}/{name}", (*Server).hook, nothing},
	{"GET", "/v1/me", (*Server).me, mayRead},
	{"GET", "/v1/scripts", (*Server).listScripts, mayRead},
	{"POST", "/v1/scripts/{script}/triggers/{name}/fire", (*Server).fireTrigger, mayRun},
	{"POST", "/v1/scripts/{script}/triggers/{name}/backfill", (*Server).backfill, mayRun},
	{"POST", "/v1/scripts/{script}/triggers/{name}/pause", (*Server).pause, mayAdminister},
	{"POST", "/v1/scripts/{script}/triggers/{name}/unpause", (*Server).unpause, mayAdminister},
	{"GET", "/v1/openapi.json", (*Server).describe, mayRead},
	{"GET", "/v1/script", (*Server).script, mayRead},
	{"POST", "/v1/plan", (*Server).plan, mayRun},
	{"POST", "/v1/runs", (*Server).start, mayRun},
	{"GET", "/v1/runs", (*Server).list, mayRead},
	{"GET", "/v1/runs/{id}", (*Server).show, mayRead},
	{"GET", "/v1/runs/{id}/family", (*Server).family, mayRead},
	{"GET", "/v1/runs/{id}/plan", (*Server).latestPlan, mayRead},
	{"GET", "/v1/runs/{id}/inputs", (*Server).inputs, mayRead},
	{"GET", "/v1/runs/{id}/events", (*Server).events, mayRead},
	{"GET", "/v1/runs/{id}/logs", (*Server).logs, mayRead},
	{"POST", "/v1/runs/{id}/approve", (*Server).approve, mayApprove},
	{"POST", "/v1/runs/{id}/reply", (*Server).answer, mayApprove},
	{"POST", "/v1/runs/{id}/reject", (*Server).reject, mayApprove},
	{"POST", "/v1/runs/{id}/cancel", (*Server).cancel, mayRun},
	{"POST", "/v1/runs/{id}/resume", (*Server).resume, mayRun},
	{"GET", "/v1/runs/{id}/rollback", (*Server).previewRollback, mayRead},
	{"POST", "/v1/runs/{id}/rollback", (*Server).rollback, mayAdminister},
	{"GET", "/v1/locks", (*Server).locks, mayRead},
	{"POST", "/v1/locks/release", (*Server).releaseLock, mayAdministerAll},
	{"GET", "/v1/signals", (*Server).signals, mayRead},
	{"POST", signalsPath + "{signal}", (*Server).signal, mayRun},
	{"DELETE", signalsPath + "{signal}", (*Server).dropSignals, mayAdministerAll},
}

func (s *Server) handler() http.Handler {
	mux, allowed, guests := http.NewServeMux(), map[string][]string{}, &guests{engine: s.Engine, open: map[string]map[*visit]bool{}}
	add := func(pattern string, need need, handle func(*Server, http.ResponseWriter, *http.Request) error) {
		pattern = strings.Replace(pattern, "{signal}", "{signal...}", 1) // OpenAPI has no way to say "the rest of the path".
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			v, r := guests.receive(w, r)
			defer v.end()
			err := s.admit(r, need)
			if err == nil {
				err = handle(s, v, r)
			}
			if err != nil {
				replyError(v, err)
			}
		})
	}
	for _, r := range routes {
		add(r.method+" "+r.path, r.need, r.handle)
		allowed[r.path] = append(allowed[r.path], r.method)
	}
	for path, methods := range allowed {
		add(path, mayRead, func(_ *Server, w http.ResponseWriter, r *http.Request) error {
			w.Header().Set("Allow", strings.Join(methods, ", "))
			return failf(http.StatusMethodNotAllowed, "%s takes %s, not %s", path, strings.Join(methods, " or "), r.Method)
		})
	}
	add("GET /{$}", nothing, (*Server).static)
	add("GET /static/{file}", nothing, (*Server).static)
	add("/", mayRead, func(_ *Server, _ http.ResponseWriter, r *http.Request) error { return noRoute(r) })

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
