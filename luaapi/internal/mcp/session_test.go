package mcp

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nexus/nexus/runtime/tool"
)

// asks reports whether a request's body has the text, and leaves it to be read.
func asks(r *http.Request, text string) bool {
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	return bytes.Contains(body, []byte(text))
}

func TestOnlyACallInAForgottenSessionIsRepeated(t *testing.T) {
	for _, c := range []struct {
		status     int
		body, want string // With no error wanted, the call is repeated.
		uncertain  bool
	}{
		{status: 404},
		{status: 404, body: `{"jsonrpc":"2.0","id":null,"error":{"code":-32001,"message":"Session not found"}}`},
		{status: 404, body: `{"jsonrpc":"2.0","id":3,"error":{"code":-32001,"message":"Session not found"}}`},
		{status: 400, body: `{"jsonrpc":"2.0","id":"server-error","error":{"code":-32600,"message":"No valid session ID provided"}}`},
		{status: 404, body: `{"jsonrpc":"2.0","id":3,"error":{"code":1,"message":"no such row"}}`, want: "refused the call: no such row"},
		{status: 400, body: `{"jsonrpc":"2.0","id":3,"error":{"code":1,"message":"no browser session"}}`, want: "refused the call: no browser session"},
		{status: 401, body: "who?", want: "refused the call: HTTP 401 Unauthorized: who?"},
		{status: 429, want: "refused the call: HTTP 429 Too Many Requests"},
		{status: 502, body: "no session", want: "Bad Gateway", uncertain: true},
	} {
		var calls atomic.Int32
		serve := handler(t.TempDir(), nil)
		s := open(t, table{"url": listen(t, func(w http.ResponseWriter, r *http.Request) {
			if asks(r, "tools/call") && calls.Add(1) == 1 {
				http.Error(w, c.body, c.status)
				return
			}
			serve.ServeHTTP(w, r)
		}).URL})
		_, err := s.call(t.Context(), "echo", nil)
		if c.want != "" {
			wantError(t, err, c.want)
		}
		if repeated := calls.Load() == 2; repeated != (c.want == "") || repeated != (err == nil) || errors.Is(err, tool.ErrUncertain) != c.uncertain {
			t.Errorf("%v: %d calls, and %v", c, calls.Load(), err)
		}
		mustCall(t, s, "echo", nil)
	}
}

func TestSessionsAreNotStartedForEver(t *testing.T) {
	var calls atomic.Int32
	serve := handler(t.TempDir(), nil)
	s := open(t, table{"url": listen(t, func(w http.ResponseWriter, r *http.Request) {
		if asks(r, "tools/call") {
			calls.Add(1)
			r.Header.Set(sessionHeader, "another")
		}
		serve.ServeHTTP(w, r)
	}).URL})
	_, err := s.call(t.Context(), "echo", nil)
	if wantError(t, err, "refused the call: HTTP 404"); calls.Load() != mostSessions {
		t.Error("calls:", calls.Load())
	}
}

// restartable serves the fixture, and forgets all sessions at a restart without breaking any stream.
func restartable(t *testing.T) (s *Server, restart func(), waits *atomic.Int32) {
	dir, waits := t.TempDir(), new(atomic.Int32)
	var serve atomic.Value
	restart = func() { serve.Store(handler(dir, nil)) }
	restart()
	s = open(t, table{"url": listen(t, func(w http.ResponseWriter, r *http.Request) {
		if asks(r, `"wait"`) {
			waits.Add(1)
		}
		serve.Load().(http.Handler).ServeHTTP(w, r)
	}).URL})
	s.config.Dir = dir
	return s, restart, waits
}

func TestNewSessionSparesCallsUnderWay(t *testing.T) {
	s, restart, waits := restartable(t)
	var slow, quick sync.WaitGroup
	slow.Go(func() {
		if output, err := s.call(t.Context(), "wait", nil); err != nil || output != "done" || waits.Load() != 1 {
			t.Error(output, err, waits.Load())
		}
	})
	<-cancelledAt(t, s, "waiting").Done()
	first, _, _ := s.latest()
	restart()
	for range 8 {
		quick.Go(func() {
			if _, err := s.call(t.Context(), "echo", nil); err != nil {
				t.Error(err)
			}
		})
	}
	quick.Wait()
	_ = os.WriteFile(filepath.Join(s.config.Dir, "go"), nil, 0o600)
	if slow.Wait(); first.life.Err() == nil {
		t.Error("the old connection is kept")
	}
	restart()
	if _, err := s.Tools(t.Context()); err != nil {
		t.Error(err)
	}
}

func TestCallIsNotRepeatedWhenAPingFindsItsSessionGone(t *testing.T) {
	s, restart, waits := restartable(t)
	s.patience.interval = time.Millisecond
	go func() {
		<-cancelledAt(t, s, "waiting").Done()
		restart()
	}()
	_, err := s.call(t.Context(), "wait", nil)
	if !errors.Is(err, tool.ErrUncertain) || waits.Load() != 1 {
		t.Error(err, waits.Load())
	}
	_ = os.WriteFile(filepath.Join(s.config.Dir, "go"), nil, 0o600)
}

func TestCallToAServerThatIsDownIsCertain(t *testing.T) {
	serve := handler(t.TempDir(), &sdk.StreamableHTTPOptions{JSONResponse: true})
	web := listen(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Connection", "close")
		serve.ServeHTTP(w, r)
	})
	s := open(t, table{"url": web.URL})
	mustCall(t, s, "echo", nil)
	web.Close()
	_, err := s.call(t.Context(), "echo", nil)
	if wantError(t, err, "is not available: dial"); errors.Is(err, tool.ErrUncertain) {
		t.Error("the outcome counts as uncertain")
	}
}

func TestOlderHandshakeOverHTTP(t *testing.T) {
	for name, ignore := range map[string]http.HandlerFunc{
		"it never answers": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		"it only accepts":  func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusAccepted) },
	} {
		t.Run(name, func(t *testing.T) {
			serve := handler(t.TempDir(), nil)
			s := open(t, table{"url": listen(t, func(w http.ResponseWriter, r *http.Request) {
				if asks(r, "server/discover") {
					ignore(w, r)
				} else {
					serve.ServeHTTP(w, r)
				}
			}).URL})
			s.patience.discover = 10 * time.Millisecond
			wantText(t, mustCall(t, s, "echo", nil), "{}")
		})
	}
}

func TestArgumentsGoInHeadersOnANewConnection(t *testing.T) {
	server := sdk.NewServer(&sdk.Implementation{Name: "regional"}, nil)
	schema := table{"type": "object", "properties": table{"region": table{"type": "string", "x-mcp-header": "Region"}}}
	server.AddTool(&sdk.Tool{Name: "where", InputSchema: schema}, func(_ context.Context, r *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: strings.ToUpper(r.Extra.Header.Get("Mcp-Param-Region"))}}}, nil
	})
	serve := sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return server }, &sdk.StreamableHTTPOptions{Stateless: true})
	s := open(t, table{"url": listen(t, serve.ServeHTTP).URL})
	wantText(t, mustCall(t, s, "where", table{"region": "eu"}), "EU")
}
