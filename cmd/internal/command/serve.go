package command

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nexus/nexus/cmd/internal/metrics"
	"github.com/nexus/nexus/cmd/internal/server"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/cmd/internal/trigger"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
)

const usualAddress = "127.0.0.1:8420"

var serveCommand = command{
	name: "serve", args: "SCRIPT", usage: "fire a script's triggers, and serve its HTTP API and its page",
	examples: "nexus serve backup.lua\nNEXUS_TOKEN=… nexus serve deploy.lua --listen :8420 --max-active 4",
	flags: scriptFlags(yesFlag(),
		option("listen", "listen on `ADDRESS` ("+usualAddress+")"),
		option("max-active", "drive at most `N` runs at once (64)"),
		option("max-queued", "let at most `N` runs of each trigger, and of the API, wait for their turn (1000)"),
		option("keep", "remove the script's runs, failed ones too, once they are older than `DURATION`"),
		graceFlag(), logFormatFlag()),
	role: func(s *session) role { return &scriptServer{unattended: unattended{s}} }, startsRuns: true,
}

// scriptServer is the role that fires a script's triggers and answers HTTP requests. It logs its
// runs, and leaves them for its next start when it stops.
type scriptServer struct {
	unattended
	watcher *luaapi.Watcher
	hub     server.Hub
	metrics atomic.Pointer[metrics.Metrics] // It is nil until the script has loaded.
}

func (s *scriptServer) attach(b *bus.Bus) {
	switch {
	case !s.flags.Bool("verbose"):
		s.out.show(b, term.RunEvents, s.out.console.Brief)
	case s.out.jsonLog != nil:
		s.out.show(b, term.VerboseEvents, s.out.console.Brief)
	default:
		s.out.showProgress(b)
	}
	if s.flags.Bool("yes") {
		addApprover(b, "--yes", approveAll)
	}
	observe(b, "*", s.hub.Observe)
	for _, name := range metrics.Events {
		observe(b, name, func(e *bus.Event) {
			if m := s.metrics.Load(); m != nil {
				m.Observe(e)
			}
		})
	}
}

func (s *scriptServer) adjustScript(options *luaapi.Options) {
	setup := options.Setup
	options.Setup = func(g *runtime.Generation) error {
		g.Secrets.Guard("NEXUS_TOKEN", s.Getenv("NEXUS_TOKEN"))
		return setup(g)
	}
	options.Check = func(script *luaapi.Script) error { return server.CheckSecrets(script, s.Getenv) }
	allowWorkersSecrets(s.invocation, options)
}

func (s *scriptServer) adjustCluster(*ClusterOptions) {}

func (s *scriptServer) run() error {
	if err := s.refuseGoal(); err != nil {
		return err
	}
	limits, grace, err := s.limits()
	if s.Cluster != nil && (s.flags.Bool("yes") || s.flags.IsSet("max-active")) {
		err = errors.New("on a cluster the workers drive the runs, so serve takes neither --yes nor --max-active")
	}
	if err != nil {
		return mistake{err}
	}
	keep, err := s.keep()
	if err != nil {
		return err
	}
	if s.watcher, err = s.scripts.watch(); err != nil {
		return err
	}
	listener, err := listen(cmp.Or(s.flags.String("listen"), usualAddress))
	if err != nil {
		return mistake{fmt.Errorf("--listen: %w", err)}
	}
	defer func() { _ = listener.Close() }() // The HTTP server has closed it, unless it never started.
	script, release := s.watcher.Acquire()
	release()
	limits.Script, limits.Warn = script.Origin.Script, func(err error) { s.out.console.DatedWarning(err.Error()) }
	limits.Current = func() (*runtime.Generation, func()) {
		current, release := s.watcher.Acquire()
		return current.Generation, release
	}
	s.metrics.Store(metrics.New(limits.Script))
	service, err := s.engine.Serve(limits)
	if err != nil {
		return err
	}
	given := strings.TrimSpace(s.Getenv("NEXUS_TOKEN"))
	web := server.New(server.Options{
		Engine: s.engine, Service: service, Script: limits.Script, Acquire: s.watcher.Acquire, Hub: &s.hub, Metrics: s.metrics.Load(),
		Token: cmp.Or(given, rand.Text()), Getenv: s.Getenv, Log: s.out.plainLogger(slog.LevelWarn), Warn: s.out.console.DatedWarning,
	})
	s.announceAddress(listener.Addr().(*net.TCPAddr), web.Token, given == "")
	return s.serve(listener, web, grace, keep)
}

// serve fires triggers and answers requests until a signal comes, or the listener fails.
func (s *scriptServer) serve(listener net.Listener, web *server.Server, grace, keep time.Duration) (err error) {
	ctx, stop := context.WithCancel(s.ctx)
	var working sync.WaitGroup
	working.Go(func() {
		defer stop()
		err = web.Serve(listener)
	})
	working.Go(func() {
		triggers := trigger.Runner{Service: web.Service, Acquire: s.watcher.Acquire, Warn: s.out.console.DatedWarning}
		triggers.Run(ctx)
	})
	if keep > 0 {
		working.Go(func() { s.keepPruning(ctx, web.Script, keep) })
	}
	for ctx.Err() == nil {
		select {
		case change, watching := <-s.watcher.Changes():
			if watching {
				web.Reloaded(change)
				web.Metrics.Reloaded(change.Err)
				s.logReload(change)
			}
		case <-ctx.Done():
		}
	}
	web.Shutdown(func() {
		ctx, cancel := context.WithTimeout(context.Background(), grace)
		defer cancel()
		web.Service.Stop(ctx)
	})
	working.Wait()
	return err
}

func (s *scriptServer) logReload(change luaapi.Change) {
	if change.Err != nil {
		s.out.console.DatedWarning("The last version that loaded stays in use: " + change.Err.Error())
	} else if !s.out.quiet {
		s.out.console.Dated("Reloaded " + shortPaths(change.Files))
	}
}

func listen(address string) (net.Listener, error) {
	if _, err := strconv.Atoi(address); err == nil {
		address = "127.0.0.1:" + address
	}
	return net.Listen("tcp", address)
}

// announceAddress says where the server is. A token that the user has set is not repeated.
func (s *scriptServer) announceAddress(address *net.TCPAddr, token string, tokenIsNew bool) {
	host := address.String()
	if address.IP.IsUnspecified() {
		host = fmt.Sprintf("127.0.0.1:%d", address.Port)
	}
	data, page := map[string]any{"url": "http://" + host}, "http://"+host+"/"
	if tokenIsNew {
		data["token"], page = token, page+"#token="+token // A fragment reaches no log.
	}
	s.out.plainLogger(slog.LevelInfo).Printf("Serving %s at %s", s.args[0], page)
	if !address.IP.IsLoopback() {
		s.out.console.Notice("It listens beyond this machine, on " + address.String() + ", with no encryption: put a proxy with TLS in front of it.")
	}
	if s.out.json {
		_ = s.out.printJSON(data) // Nobody has to be reading.
	}
}
