package mcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nexus/nexus/runtime/value"
)

// farewell is how long a server has to take note that its session is over.
const farewell = time.Second

// link is the way to a server: a process, or HTTP.
type link interface {
	sdk.Transport
	// finish is called when the connection has ended. It waits for what the link has started, and
	// returns the last that the server has printed.
	finish() (stderr string)
}

// connection is one session with a server. Nothing mends it once it has ended.
type connection struct {
	life    context.Context
	end     context.CancelCauseFunc
	session atomic.Pointer[sdk.ClientSession] // Nil until it is established.
	version atomic.Value                      // Of the protocol, once it is agreed.

	gone   chan struct{} // Closed when all is cleared away.
	stderr string        // Set by then.
}

func newConnection(parent context.Context) *connection {
	c := &connection{gone: make(chan struct{})}
	c.life, c.end = context.WithCancelCause(parent)
	return c
}

// run connects, closes ready, and clears away when the connection ends.
func (c *connection) run(dial func(*connection) (link, error), limit time.Duration, ready chan<- struct{}) {
	defer close(c.gone)
	link, err := dial(c)
	if err != nil {
		c.end(err)
		close(ready)
		return
	}
	timer, closed := c.endAfter(limit), make(chan struct{})
	go func() {
		defer close(closed)
		session, err := newClient().Connect(c.life, &tap{transport: link, version: &c.version}, nil)
		if timer.Stop(); err != nil {
			c.end(err)
			close(ready)
			return
		}
		c.version.Store(session.InitializeResult().ProtocolVersion)
		c.session.Store(session)
		close(ready)
		go func() { c.end(cmp.Or(session.Wait(), errors.New("it closed the connection"))) }()
		<-c.life.Done()
		_ = session.Close() // Nothing more is wanted of the server.
	}()
	<-c.life.Done()
	deadline := time.After(farewell)
	select {
	case <-closed:
	case <-deadline:
	}
	c.stderr = link.finish()
}

func newClient() *sdk.Client {
	version := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		version = strings.Trim(info.Main.Version, "()")
	}
	return sdk.NewClient(&sdk.Implementation{Name: "nexus", Version: cmp.Or(version, "devel")}, &sdk.ClientOptions{
		// By default it would offer an empty list of roots, which a server may take for its own.
		Capabilities:   &sdk.ClientCapabilities{},
		MultiRoundTrip: &sdk.MultiRoundTripOptions{Disabled: true},
	})
}

func (c *connection) endAfter(limit time.Duration) *time.Timer {
	return time.AfterFunc(limit, func() { c.end(fmt.Errorf("it did not answer within %s", value.FormatDuration(limit))) })
}

// failure says why the connection has ended.
func (c *connection) failure() error {
	if <-c.gone; c.stderr == "" {
		return context.Cause(c.life)
	}
	return fmt.Errorf("%w; its stderr ends: %s", context.Cause(c.life), c.stderr)
}

// request returns when send does, or as soon as ctx or the connection ends. The SDK alone would
// not, while it writes to a process that has stopped reading.
func (c *connection) request(ctx context.Context, send func(context.Context, *sdk.ClientSession) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(c.life, cancel)()
	done := make(chan error, 1)
	go func() { done <- send(ctx, c.session.Load()) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// ping ends the connection if nothing comes back in time. A refusal is a sign of life too.
func (c *connection) ping(limit time.Duration) error {
	defer c.endAfter(limit).Stop()
	return c.request(c.life, func(ctx context.Context, session *sdk.ClientSession) error {
		return session.Ping(ctx, nil)
	})
}

// watch pings until stop is called, to tell a slow call from a server that has gone silent.
func (c *connection) watch(p patience) (stop func()) {
	ctx, stop := context.WithCancel(c.life)
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(p.interval):
				_ = c.ping(p.silence) // The call itself meets any other failure.
			}
		}
	}()
	return stop
}

// httpFailure is the code with which the SDK reports a failed HTTP request as a JSON-RPC error.
const httpFailure = -32005

// refusal returns the error with which the server itself has answered, or nil.
func refusal(err error) *jsonrpc.Error {
	if answer, ok := errors.AsType[*jsonrpc.Error](err); ok && answer.Code != httpFailure {
		return answer
	}
	return nil
}

// broken reports whether an error is the connection's, and not just one request's.
func broken(err error) bool {
	return errors.As(err, new(*url.Error)) || err != nil && !errors.As(err, new(*jsonrpc.Error))
}
