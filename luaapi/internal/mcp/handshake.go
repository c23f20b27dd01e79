package mcp

import (
	"cmp"
	"context"
	"errors"
	"runtime/debug"
	"strings"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nexus/nexus/runtime/tool"
)

// lastStatefulVersion is the last that starts with initialize. Later ones start with server/discover.
const lastStatefulVersion = "2025-11-25"

// connect shakes hands with the server.
func (c *connection) connect(link link) (*sdk.ClientSession, error) {
	version := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		version = strings.Trim(info.Main.Version, "()")
	}
	us := &sdk.InitializeParams{
		ProtocolVersion: lastStatefulVersion,
		ClientInfo:      &sdk.Implementation{Name: "nexus", Version: cmp.Or(version, "devel")},
		// By default the SDK would offer an empty list of roots, which a server may take for its own.
		Capabilities: &sdk.ClientCapabilities{},
	}
	client := sdk.NewClient(us.ClientInfo, &sdk.ClientOptions{Capabilities: us.Capabilities, MultiRoundTrip: &sdk.MultiRoundTripOptions{Disabled: true}})

	ctx, cancel := context.WithCancel(context.WithValue(c.life, handshakeKey{}, true))
	defer cancel()
	c.greeter = greeter{ctx: ctx, us: us, wait: c.patience.discover, agree: func(version string) { c.version.Store(version) }}
	client.AddSendingMiddleware(c.greeter.intercept)
	options := &sdk.ClientSessionOptions{}
	if c.older {
		options.ProtocolVersion = lastStatefulVersion
	}
	return client.Connect(c.life, &tap{transport: link, version: &c.version}, options)
}

// mayBeOlder reports whether the connection has ended as that of a server would which exits or
// breaks off at a request that it does not know, and so deserves a try without the newer handshake.
func (c *connection) mayBeOlder() bool {
	cause := context.Cause(c.life)
	return cause != nil && !c.older && c.session.Load() == nil && refusal(cause) == nil &&
		!errors.Is(cause, tool.ErrPermanent) && !errors.As(cause, new(silence)) && !errors.As(cause, new(*rejection))
}

type handshakeKey struct{}

func inHandshake(ctx context.Context) bool { return ctx.Value(handshakeKey{}) != nil }

// greeter keeps the SDK from waiting for a server that ignores the newer handshake. Such a server
// cannot be told from one that is slow to start, so it is sent both, and the first to succeed counts.
type greeter struct {
	ctx   context.Context // Ends with the handshake.
	us    *sdk.InitializeParams
	wait  time.Duration
	agree func(version string)

	send      sdk.MethodHandler
	discovery sdk.Request
	older     *pending // Nil until initialize is sent.
}

// pending is a request whose answer is known once done is closed.
type pending struct {
	done   chan struct{}
	result sdk.Result
	err    error
}

func (p *pending) doneWithin(limit time.Duration) bool {
	select {
	case <-p.done:
		return true
	case <-time.After(limit):
		return false
	}
}

func (g *greeter) start(ctx context.Context, method string, request sdk.Request) *pending {
	p := &pending{done: make(chan struct{})}
	go func() {
		defer close(p.done)
		p.result, p.err = g.send(ctx, method, request)
	}()
	return p
}

func (g *greeter) intercept(next sdk.MethodHandler) sdk.MethodHandler {
	g.send = next
	return func(ctx context.Context, method string, request sdk.Request) (sdk.Result, error) {
		switch method {
		case "server/discover":
			return g.discover(request)
		case "initialize":
			older := g.initialize(request.GetSession())
			<-older.done
			if agreed, ok := older.result.(*sdk.InitializeResult); ok {
				g.agree(agreed.ProtocolVersion)
			}
			return older.result, older.err
		}
		return next(ctx, method, request)
	}
}

func (g *greeter) initialize(session sdk.Session) *pending {
	if g.older == nil {
		g.older = g.start(g.ctx, "initialize", &sdk.InitializeRequest{Session: session.(*sdk.ClientSession), Params: g.us})
	}
	return g.older
}

// discover fails if the older handshake is the one to go on with.
func (g *greeter) discover(request sdk.Request) (sdk.Result, error) {
	ctx, cancel := context.WithCancel(g.ctx)
	defer cancel()
	g.discovery = request
	newer := g.start(ctx, "server/discover", request)
	if newer.doneWithin(g.wait) {
		return newer.result, newer.err
	}
	older := g.initialize(request.GetSession())
	select {
	case <-newer.done:
	case <-older.done:
		if older.err == nil || !newer.doneWithin(g.wait) { // A newer server may answer out of order.
			return nil, errors.ErrUnsupported
		}
	}
	return newer.result, newer.err
}

func (g *greeter) discoverAgain(ctx context.Context) error {
	_, err := g.send(ctx, "server/discover", g.discovery)
	return err
}
