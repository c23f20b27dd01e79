// Package mcp makes tools of those that a Model Context Protocol server has.
package mcp

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

// maxMessage has room for the largest value twice, as text and as structure, with escapes.
const maxMessage = 4 * value.MaxSize

// mostSessions is how many sessions one request is tried in.
const mostSessions = 3

var (
	errClosed  = errors.New("the script has been closed")
	errRetired = errors.New("its session has been replaced")
)

// patience is how long a server may take.
type patience struct {
	connect  time.Duration // To start, and again to list its tools.
	discover time.Duration // To answer the newer handshake, before it is sent the older one too.
	interval time.Duration // Between pings during a call.
	silence  time.Duration // To answer one. It is long, as some servers do one thing at a time.
	recovery time.Duration // To answer a ping after a call was cancelled.
	exit     time.Duration // To exit at the end of its input.
}

// Server connects when it is first needed, and again after it has lost the connection.
// It is safe for concurrent use.
type Server struct {
	config   Config
	secrets  *secret.Set
	warn     func(ctx context.Context, message string)
	patience patience

	life context.Context
	end  context.CancelCauseFunc
	open sync.WaitGroup // The connections that have not been cleared away.

	mu      sync.Mutex
	current *connection
	ready   chan struct{} // Closed once current is known to be good or bad.
}

// New returns a server that has not been contacted yet, and must be closed.
func New(config Config, secrets *secret.Set, warn func(ctx context.Context, message string)) *Server {
	s := &Server{config: config, secrets: secrets, warn: warn}
	s.patience = patience{
		connect: time.Minute, discover: 2 * time.Second, interval: 30 * time.Second,
		silence: 5 * time.Minute, recovery: 10 * time.Second, exit: 2 * time.Second,
	}
	s.life, s.end = context.WithCancelCause(context.Background())
	return s
}

// Close ends the connection and the server's processes, in little more than four seconds at worst.
func (s *Server) Close() error {
	s.mu.Lock()
	s.end(errClosed)
	s.mu.Unlock()
	s.open.Wait()
	return nil
}

// use calls do with a connection. If the server turns it away for a session that it has forgotten,
// it has done nothing, so do is called again in a new one.
func (s *Server) use(ctx context.Context, do func(*connection) error) error {
	for sessions := 0; ; {
		c, err := s.connection(ctx)
		if err != nil {
			return err
		}
		if !c.users.enter() {
			continue
		}
		err = do(c)
		rejected, ok := errors.AsType[*rejection](err)
		if ok && rejected.spoilsSession() {
			c.users.retire()
		}
		if c.users.leave() {
			c.end(errRetired)
		}
		if sessions++; !ok || !rejected.forgotten || sessions == mostSessions {
			return err
		}
	}
}

// warner returns what passes on a warning about the server.
func (s *Server) warner(ctx context.Context) func(string) {
	return func(message string) { s.warn(ctx, "the MCP server "+s.config.Name+" "+message) }
}

// connection returns one that is good as far as anybody knows. Callers share an attempt to
// connect, so it does not end with the context of any of them.
func (s *Server) connection(ctx context.Context) (*connection, error) {
	for {
		c, ready, established := s.latest()
		if c == nil {
			return nil, s.errorf("is gone: %w", errClosed)
		}
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-ready:
		}
		if c.life.Err() == nil {
			return c, nil
		}
		if !established && !c.mayBeOlder() {
			return nil, s.errorf("is not available: %w", c.failure())
		}
	}
}

// latest starts to connect if need be. The connection is nil after Close.
func (s *Server) latest() (_ *connection, ready <-chan struct{}, established bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.life.Err() != nil {
		return nil, nil, false
	}
	if s.current == nil || s.current.life.Err() != nil || s.current.users.retired() {
		previous, c, ready := s.current, newConnection(s.life, s.patience), make(chan struct{})
		c.older = previous != nil && previous.mayBeOlder()
		s.current, s.ready = c, ready
		s.open.Go(func() {
			if previous != nil && s.config.Command != nil {
				<-previous.gone // Its process may hold a lock or a port.
			}
			c.run(s.dial, ready)
		})
	}
	return s.current, s.ready, s.current.session.Load() != nil
}

func (s *Server) dial(c *connection) (link, error) {
	if s.config.Command != nil {
		return startProcess(c, s.config, s.secrets, c.patience.exit)
	}
	return newRemote(c, s.config, s.secrets)
}

// holdUntilPing holds further calls back until the server has shown that it still answers.
func (s *Server) holdUntilPing(c *connection) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c != s.current {
		return
	}
	ready := make(chan struct{})
	s.ready = ready
	go func() {
		defer close(ready)
		if err := c.ping(s.patience.recovery); broken(err) {
			c.end(err)
		}
	}()
}

func (s *Server) errorf(format string, args ...any) error {
	return fmt.Errorf("the MCP server %s %w", s.config.Name, fmt.Errorf(format, args...))
}
