package mcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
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
	life     context.Context
	end      context.CancelCauseFunc
	patience patience
	older    bool                              // It leaves out the newer handshake.
	session  atomic.Pointer[sdk.ClientSession] // Nil until it is established.
	version  atomic.Value                      // Of the protocol, once it is agreed.
	greeter  greeter
	users    users
	strays

	gone   chan struct{} // Closed when all is cleared away.
	stderr string        // Set by then.
}

func newConnection(parent context.Context, p patience) *connection {
	c := &connection{patience: p, gone: make(chan struct{})}
	c.warnings = make(chan string, mostStrays+1)
	c.life, c.end = context.WithCancelCause(parent)
	return c
}

// run connects, closes ready, and clears away when the connection ends.
func (c *connection) run(dial func(*connection) (link, error), ready chan<- struct{}) {
	defer close(c.gone)
	link, err := dial(c)
	if err != nil {
		c.end(err)
		close(ready)
		return
	}
	timer, closed := c.endAfter(c.patience.connect), make(chan struct{})
	go func() {
		defer close(closed)
		session, err := c.connect(link)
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

// silence is the time in which a server has not answered.
type silence time.Duration

func (s silence) Error() string {
	return "it did not answer within " + value.FormatDuration(time.Duration(s))
}

func (c *connection) endAfter(limit time.Duration) *time.Timer {
	return time.AfterFunc(limit, func() { c.end(silence(limit)) })
}

// failure says why the connection has ended.
func (c *connection) failure() error {
	<-c.gone
	err := context.Cause(c.life)
	if rejected, ok := errors.AsType[*rejection](err); ok {
		err = rejected // The SDK's words around it add nothing.
	}
	if line := c.firstStray.Load(); line != nil && c.session.Load() == nil {
		err = fmt.Errorf("%w; it %s", err, *line)
	}
	if c.stderr != "" {
		err = fmt.Errorf("%w; its stderr ends: %s", err, c.stderr)
	}
	return err
}

// request returns when send does, or as soon as ctx or the connection ends. The SDK alone would
// not, while it writes to a process that has stopped reading. Meanwhile warn, unless it is nil, hears
// of what the server prints out of turn.
func (c *connection) request(ctx context.Context, warn func(string), send func(context.Context, *sdk.ClientSession) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(c.life, cancel)()
	done := make(chan error, 1)
	go func() { done <- send(ctx, c.session.Load()) }()
	var warnings <-chan string
	if warn != nil {
		warnings = c.warnings
		defer c.drain(warn)
	}
	for {
		select {
		case message := <-warnings:
			warn(message)
		case err := <-done:
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// ping ends the connection if nothing comes back in time. A refusal is a sign of life too.
func (c *connection) ping(limit time.Duration) error {
	defer c.endAfter(limit).Stop()
	err := c.request(c.life, nil, func(ctx context.Context, session *sdk.ClientSession) error {
		if session.InitializeResult().ProtocolVersion >= firstStatelessVersion {
			return c.greeter.discoverAgain(ctx) // This version has no ping.
		}
		return session.Ping(ctx, nil)
	})
	if rejected, ok := errors.AsType[*rejection](err); ok && rejected.forgotten {
		c.end(rejected) // No call that it has open will be answered.
	}
	return err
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
	if errors.As(err, new(*rejection)) {
		return false
	}
	return errors.As(err, new(*url.Error)) || err != nil && !errors.As(err, new(*jsonrpc.Error))
}
