package client

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nexus/nexus/cmd/internal/wire"
	"github.com/nexus/nexus/runtime"
)

func replies(status int, mediaType, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", mediaType)
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func hangsUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// clientOf returns a client whose requests go to each handler in turn, and from then on to the last.
func clientOf(t *testing.T, handlers ...http.HandlerFunc) (_ *Client, requests *atomic.Int32) {
	requests = new(atomic.Int32)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		handlers[min(int(requests.Add(1)), len(handlers))-1](w, r)
	}))
	t.Cleanup(server.Close)
	c, err := New(server.URL, "sesame\r\n")
	if err != nil {
		t.Fatal(err)
	}
	return c, requests
}

func wantError(t *testing.T, err, mark error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) || mark != nil && !errors.Is(err, mark) {
		t.Errorf("got %v, want %q with the mark %v", err, text, mark)
	}
}

func TestAddresses(t *testing.T) {
	for address, want := range map[string]string{
		" HTTPS://example.com/nexus// ": "https://example.com/nexus false",
		"http://LOCALHOST:8080":         "http://LOCALHOST:8080 false",
		"http://127.0.0.2":              "http://127.0.0.2 false",
		"http://[::1]:80/":              "http://[::1]:80 false",
		"http://example.com":            "http://example.com true",
		"http://localhost.example.com":  "http://localhost.example.com true",
		"ftp://example.com":             "want a URL that starts with",
		"http://":                       "names no host",
		"http://example.com:port":       "is no URL",
	} {
		c, err := New(address, "sesame")
		if err != nil {
			wantError(t, err, nil, want)
		} else if got := fmt.Sprint(c.URL, " ", c.Exposed()); got != want {
			t.Errorf("%q: got %q, want %q", address, got, want)
		}
	}
}

func TestRepliesThatAreNoResult(t *testing.T) {
	for _, test := range []struct {
		reply http.HandlerFunc
		mark  error
		text  string
	}{
		{replies(401, plainJSON, `{"error":"the token is wrong"}`), runtime.ErrInput, "does not take NEXUS_TOKEN: the token is wrong"},
		{replies(403, plainJSON, `{"error":"only dba may"}`), runtime.ErrRefused, "only dba may"},
		{replies(200, "text/html", "<h1>Hello</h1>"), runtime.ErrInput, "does not seem to be a nexus server"},
		{replies(404, "text/html", "<h1>Not found</h1>"), runtime.ErrInput, "it replies with 404 Not Found"},
		{replies(404, plainJSON, `{"error":"there is no route /x/v1/runs; see"}`), runtime.ErrInput, "the URL's path is wrong"},
		{replies(200, plainJSON, `{"runs":[]}`), runtime.ErrInput, "a version that this command cannot use"},
		{replies(200, wire.MediaType, `{"runs":[null]}`), runtime.ErrInput, "a version that this command cannot use"},
		{replies(502, "text/html", ""), nil, "replies with 502 Bad Gateway"},
		{hangsUp, nil, "cannot be reached"},
	} {
		c, requests := clientOf(t, test.reply)
		_, err := c.Start(t.Context(), Start{Script: "deploy"})
		if wantError(t, err, test.mark, test.text); requests.Load() != 1 {
			t.Errorf("%s: %d requests, want 1", test.text, requests.Load())
		}
	}
}

func TestTheTokenFollowsNoRedirect(t *testing.T) {
	elsewhere, reached := clientOf(t, replies(200, plainJSON, "{}"))
	c, _ := clientOf(t, http.RedirectHandler(elsewhere.URL+"/v1/me", http.StatusTemporaryRedirect).ServeHTTP)
	_, err := c.Call(t.Context(), Request{Method: http.MethodGet, Path: Path("me")})
	if wantError(t, err, runtime.ErrInput, "redirects to"); reached.Load() > 0 {
		t.Error("the redirect was followed")
	}
}

func TestWhatIsSentAgain(t *testing.T) {
	ok, busy, stopping := replies(200, plainJSON, "{}"), replies(429, plainJSON, `{"error":"full"}`), replies(503, plainJSON, `{"error":"stopping"}`)
	post := Request{Method: http.MethodPost, Path: Path("runs")}

	c, requests := clientOf(t, busy, stopping, ok)
	if _, err := c.Call(t.Context(), post); err != nil || requests.Load() != 3 {
		t.Errorf("what the server has not recorded: %v after %d requests", err, requests.Load())
	}

	c, _ = clientOf(t, busy)
	c.patience = 150 * time.Millisecond
	_, err := c.Call(t.Context(), post)
	wantError(t, err, runtime.ErrBusy, "full")

	c, requests = clientOf(t, busy, replies(504, "text/html", ""), ok)
	_, err = c.Call(t.Context(), post)
	if wantError(t, err, nil, "may or may not have had its effect"); requests.Load() != 2 {
		t.Errorf("a request with no key was sent %d times", requests.Load())
	}
}

func TestFieldsOfALaterVersionArePassedOver(t *testing.T) {
	c, _ := clientOf(t, replies(200, wire.MediaType, `{"result":{"Run":"abc","colour":[1]},"before_logs":true,"more":{}}`))
	if result, err := c.Runs(t.Context()).Result("a"); err != nil || result.Run != "abc" || !result.BeforeLogs {
		t.Errorf("got %+v, %v", result, err)
	}
}
