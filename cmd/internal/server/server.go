// Package server is the HTTP side of nexus serve: the API, webhooks and the page.
package server

import (
	"context"
	"errors"
	"log"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/nexus/nexus/runtime"
)

// The timeouts of a connection.
const (
	headerTimeout = 10 * time.Second
	bodyTimeout   = time.Minute
	writeTimeout  = 30 * time.Second // Of each write, so that a stream may go on for as long as it is read.
	idleTimeout   = 2 * time.Minute
)

// Options are what a server is made of.
type Options struct {
	Engine  *runtime.Engine
	Service *runtime.Service // Any one of its scripts', for what they share.
	Folder  string           // The one whose scripts it serves, if any.
	Hub     *Hub
	Token   string
	Getenv  func(string) string
	Log     *log.Logger // For what goes wrong with connections.
}

// Server answers requests about its scripts.
type Server struct {
	Options
	http     http.Server
	previews chan struct{}   // One for each plan that is being previewed.
	closing  context.Context // It ends the requests that wait.
	close    context.CancelFunc
	roster   atomic.Pointer[roster]
	deciding turns       // By run.
	probed   atomic.Bool // Somebody has asked whether it is ready.
	stopping atomic.Bool
}

// New returns a server that is not listening yet, and has no scripts until Publish.
func New(options Options) *Server {
	s := &Server{Options: options, previews: make(chan struct{}, mostPreviews)}
	s.Publish()
	s.closing, s.close = context.WithCancel(context.Background())
	s.http = http.Server{
		Handler: s.handler(), ErrorLog: options.Log, MaxHeaderBytes: 64 << 10,
		ReadHeaderTimeout: headerTimeout, ReadTimeout: bodyTimeout, WriteTimeout: bodyTimeout + writeTimeout, IdleTimeout: idleTimeout,
	}
	return s
}

// Serve answers requests until Shutdown.
func (s *Server) Serve(listener net.Listener) error {
	if err := s.http.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Shutdown takes no more work and calls stopRuns, during which the open requests go on. Those that are
// left are then given a moment to end. A server that has been asked whether it is ready listens until
// the runs have stopped, to say that it is not. Any other frees its port at once, for its successor.
func (s *Server) Shutdown(stopRuns func()) {
	s.stopping.Store(true)
	ctx, giveUp := context.WithCancel(context.Background())
	go func() {
		stopRuns()
		s.close()
		time.AfterFunc(2*time.Second, giveUp)
	}()
	if s.probed.Load() {
		<-s.closing.Done()
	}
	if s.http.Shutdown(ctx) != nil {
		_ = s.http.Close() // The listener's error, if any, has been Serve's.
	}
	<-s.closing.Done()
}
