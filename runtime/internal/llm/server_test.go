package llm

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/value"
)

const testKey = "key-of-the-test"

// realSleep is for the few tests that put it back.
var realSleep = sleep

// TestMain keeps every test from waiting, and from leaving this machine, through a proxy or otherwise.
func TestMain(m *testing.M) {
	sleep = func(context.Context, time.Duration) {}
	httpClient.Transport = &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		if host, _, _ := net.SplitHostPort(address); host != "127.0.0.1" {
			return nil, fmt.Errorf("a test tried to reach %s", address)
		}
		return new(net.Dialer).DialContext(ctx, network, address)
	}}
	os.Exit(m.Run())
}

func swap[T any](t *testing.T, variable *T, v T) {
	old := *variable
	*variable = v
	t.Cleanup(func() { *variable = old })
}

// server plays a provider. It gives its answers in turn, and the last one from then on.
type server struct {
	t      *testing.T
	config model.Config
	waits  []time.Duration
	chunks []string

	mu       sync.Mutex
	requests []received
}

type received struct {
	url    string
	header http.Header
	body   any
}

func serve(t *testing.T, provider string, answers ...http.HandlerFunc) *server {
	learned.Clear() // An earlier server may have had the same port.
	s := &server{t: t}
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var body any
		if err := decode(r.Body, &body); err != nil {
			t.Errorf("the request is not JSON: %v", err)
		}
		s.mu.Lock()
		answer := answers[min(len(s.requests), len(answers)-1)]
		s.requests = append(s.requests, received{r.URL.String(), r.Header, body})
		s.mu.Unlock()
		answer(w, r)
	}))
	t.Cleanup(listener.Close)
	s.config = model.Config{Provider: provider, Model: "m", BaseURL: listener.URL}
	if variable, _ := Key(s.config); variable != "" {
		t.Setenv(variable, testKey)
	}
	return s
}

// ask completes r, which says hello if it has no messages.
func (s *server) ask(r Request) (Reply, error) {
	if r.Messages == nil {
		r.Messages = []model.Message{user("hello")}
	}
	r.Retrying = func(_ error, wait time.Duration) { s.waits = append(s.waits, wait) }
	return Complete(s.t.Context(), s.config, r)
}

func (s *server) reply(r Request) Reply {
	s.t.Helper()
	reply, err := s.ask(r)
	if err != nil {
		s.t.Fatal(err)
	}
	return reply
}

func (s *server) streaming() Request {
	return Request{Stream: func(text string) { s.chunks = append(s.chunks, text) }}
}

func (s *server) seen() []received {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requests
}

func (s *server) last() received { return s.seen()[len(s.seen())-1] }

// sent returns a field of the last request.
func (s *server) sent(keys ...string) any { return as[any](s.last().body, keys...) }

func (s *server) wantRequests(n int) {
	s.t.Helper()
	if got := len(s.seen()); got != n {
		s.t.Errorf("%d requests, want %d", got, n)
	}
}

func user(text string) model.Message { return model.Message{Role: model.User, Content: text} }

func result(id, text string) model.Message {
	return model.Message{Role: model.ToolRole, ToolCallID: id, Content: text}
}

// journaled returns m as it would be after a resume.
func journaled(t *testing.T, m model.Message) model.Message {
	t.Helper()
	extra, err := value.Decode([]byte(value.Text(m.Extra)))
	if err != nil {
		t.Fatal(err)
	}
	m.Extra = as[object](extra)
	return m
}

// wantJSON compares got with JSON text, whatever the order of keys, and with exact numbers.
func wantJSON(t *testing.T, got any, want string) {
	t.Helper()
	canonical := func(text string) string {
		var v any
		if err := decode(strings.NewReader(text), &v); err != nil {
			t.Fatalf("%v in %s", err, text)
		}
		return string(encode(v))
	}
	if got, want := canonical(string(encode(got))), canonical(want); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("the error is %v, want one with %q", err, part)
	}
}
