// Package world is what an automation reaches outside itself, so that a test can stand in for it.
// Model providers do not go through it.
package world

import (
	"context"
	"net/http"
	"os"
	"time"

	"github.com/nexus/nexus/runtime/tool"
)

// World is the one way to tools, commands, HTTP, variables and the clock. It is safe for concurrent use.
//
// It may gain methods, so a stand-in embeds another World, such as [Real], and overrides what it needs.
type World interface {
	http.RoundTripper
	Call(ctx context.Context, t *tool.Tool, call *tool.Call) (output any, err error)
	Exec(ctx context.Context, cmd *tool.Command) (code int, err error)
	LookupEnv(name string) (string, bool)
	Now() time.Time
	// Sleep returns the context's cause if that ends first.
	Sleep(ctx context.Context, d time.Duration) error

	embedded()
}

// Real is the machine, its network and its clock.
var Real World = machine{}

type machine struct{}

func (machine) embedded() {}

func (machine) RoundTrip(r *http.Request) (*http.Response, error) {
	return http.DefaultTransport.RoundTrip(r)
}

func (machine) Call(ctx context.Context, t *tool.Tool, call *tool.Call) (any, error) {
	return t.Run(ctx, call)
}

func (machine) Exec(ctx context.Context, cmd *tool.Command) (int, error) { return cmd.Run(ctx) }

func (machine) LookupEnv(name string) (string, bool) { return os.LookupEnv(name) }

func (machine) Now() time.Time { return time.Now() }

func (machine) Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
