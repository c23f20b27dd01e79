package mcp

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

type table = map[string]any

func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "serve" {
		_ = fixture(".").Run(context.Background(), &sdk.StdioTransport{})
		return
	}
	m.Run()
}

// fixture is a server that leaves and awaits signs as files in dir.
func fixture(dir string) *sdk.Server {
	server := sdk.NewServer(&sdk.Implementation{Name: "fixture"}, &sdk.ServerOptions{PageSize: 2})
	sign := func(name string) { _ = os.WriteFile(filepath.Join(dir, name), nil, 0o600) }
	add := func(name string, run func(context.Context, json.RawMessage) any) {
		t := &sdk.Tool{Name: name, InputSchema: table{"type": "object"}, Annotations: &sdk.ToolAnnotations{ReadOnlyHint: true}}
		if name == "echo" {
			t.Description = "Returns its arguments."
			t.InputSchema = table{"type": "object", "properties": table{"id": table{"type": "integer"}}}
			t.OutputSchema = t.InputSchema
		}
		server.AddTool(t, func(ctx context.Context, r *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
			switch output := run(ctx, r.Params.Arguments).(type) {
			case error:
				return nil, output
			case *sdk.CallToolResult:
				return output, nil
			case string:
				return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: output}}}, nil
			default:
				return &sdk.CallToolResult{StructuredContent: output}, nil
			}
		})
	}
	simple := func(name string, run func() any) {
		add(name, func(context.Context, json.RawMessage) any { return run() })
	}
	add("echo", func(_ context.Context, args json.RawMessage) any { return args })
	add("wait", func(ctx context.Context, _ json.RawMessage) any {
		sign("waiting")
		eventually(func() bool { return ctx.Err() != nil || exists(dir, "go") })
		if ctx.Err() != nil {
			sign("cancelled")
		}
		return "done"
	})
	simple("pid", func() any { return os.Getpid() })
	simple("env", func() any { return os.Environ() })
	simple("huge", func() any { return strings.Repeat("x", value.MaxSize+1) })
	simple("refuse", func() any { return fmt.Errorf("not today") })
	simple("fail", func() any {
		return &sdk.CallToolResult{IsError: true, Content: []sdk.Content{&sdk.TextContent{Text: "no such row"}}}
	})
	simple("die", func() any {
		fmt.Fprintln(os.Stderr, "out of luck")
		os.Exit(3)
		return nil
	})
	simple("freeze", func() any {
		_ = syscall.Kill(os.Getpid(), syscall.SIGSTOP)
		time.Sleep(time.Hour)
		return nil
	})
	simple("spawn", func() any {
		signal.Ignore(syscall.SIGTERM) // The child inherits that.
		child := exec.Command("sleep", "600")
		if err := child.Start(); err != nil {
			return err
		}
		return child.Process.Pid
	})
	return server
}

func open(t *testing.T, settings table) *Server {
	t.Helper()
	config, err := Parse("it", settings)
	if err != nil {
		t.Fatal(err)
	}
	config.Dir = t.TempDir()
	s := New(config, new(secret.Set), func(_ context.Context, message string) { t.Error("warned:", message) })
	s.patience.exit = 10 * time.Millisecond
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func overStdio(t *testing.T, settings table) *Server {
	t.Helper()
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	settings["command"] = []any{program, "serve"}
	return open(t, settings)
}

func handler(dir string, options *sdk.StreamableHTTPOptions) http.Handler {
	server := fixture(dir)
	return sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return server }, options)
}

func listen(t *testing.T, serve http.HandlerFunc) *httptest.Server {
	web := httptest.NewServer(serve)
	t.Cleanup(web.Close)
	return web
}

// eachTransport covers both generations of the protocol: only a stateless server has the newer.
func eachTransport(t *testing.T, test func(*testing.T, *Server)) {
	t.Run("stdio", func(t *testing.T) { test(t, overStdio(t, table{})) })
	for name, options := range map[string]*sdk.StreamableHTTPOptions{
		"http": nil, "json": {JSONResponse: true}, "stateless": {Stateless: true, PropagateRequestCancellation: true},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			s := open(t, table{"url": listen(t, handler(dir, options).ServeHTTP).URL})
			s.config.Dir = dir
			test(t, s)
		})
	}
}

func mustCall(t *testing.T, s *Server, name string, args table) any {
	t.Helper()
	output, err := s.call(t.Context(), name, args)
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("want an error with %q, got %v", part, err)
		}
	}
}

func wantText(t *testing.T, got any, want string) {
	t.Helper()
	if value.Text(got) != want {
		t.Errorf("want %s, got %s", want, value.Text(got))
	}
}

func exists(dir, name string) bool {
	_, err := os.Stat(filepath.Join(dir, name))
	return err == nil
}

// eventually has a limit only to keep a broken test from hanging.
func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// cancelledAt returns a context that ends when the server has left the sign.
func cancelledAt(t *testing.T, s *Server, sign string) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		eventually(func() bool { return exists(s.config.Dir, sign) })
	}()
	return ctx
}
