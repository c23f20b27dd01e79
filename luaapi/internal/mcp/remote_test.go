package mcp

import (
	"errors"
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/nexus/nexus/runtime/tool"
)

func TestEveryRequestHasTheHeaders(t *testing.T) {
	t.Setenv("TOKEN", "open-sesame")
	serve := handler(t.TempDir(), nil)
	web := listen(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer open-sesame" {
			http.Error(w, "who?", http.StatusUnauthorized)
			return
		}
		if r.Header.Get("Mcp-Session-Id") != "" && r.Header.Get(versionHeader) == "" {
			t.Error("a request in a session names no version")
		}
		serve.ServeHTTP(w, r)
	})
	s := open(t, table{"url": web.URL, "headers": table{"Authorization": "Bearer ${TOKEN}"}})
	wantText(t, mustCall(t, s, "echo", nil), "{}")
	_, err := open(t, table{"url": web.URL}).Tools(t.Context())
	wantError(t, err, "is not available", "Unauthorized")
}

func TestRedirectsStayOnTheHost(t *testing.T) {
	other := listen(t, func(http.ResponseWriter, *http.Request) { t.Error("the other host was contacted") })
	routes := http.NewServeMux()
	routes.Handle("/away", http.RedirectHandler(other.URL, http.StatusTemporaryRedirect))
	routes.Handle("/old", http.RedirectHandler("/new", http.StatusTemporaryRedirect))
	routes.Handle("/new", handler(t.TempDir(), nil))
	web := listen(t, routes.ServeHTTP)

	wantText(t, mustCall(t, open(t, table{"url": web.URL + "/old"}), "echo", nil), "{}")
	_, err := open(t, table{"url": web.URL + "/away"}).Tools(t.Context())
	wantError(t, err, "it redirects to "+other.URL)
}

func TestRestartDuringACall(t *testing.T) {
	dir := t.TempDir()
	var serve atomic.Value
	serve.Store(handler(dir, nil))
	web := listen(t, func(w http.ResponseWriter, r *http.Request) { serve.Load().(http.Handler).ServeHTTP(w, r) })
	s := open(t, table{"url": web.URL})
	go func() {
		eventually(func() bool { return exists(dir, "waiting") })
		serve.Store(handler(dir, nil)) // It knows no session.
		web.CloseClientConnections()
	}()
	_, err := s.call(t.Context(), "wait", nil)
	if wantError(t, err, "failed during the call"); !errors.Is(err, tool.ErrUncertain) {
		t.Error("the outcome counts as certain")
	}
	wantText(t, mustCall(t, s, "echo", nil), "{}")
}
