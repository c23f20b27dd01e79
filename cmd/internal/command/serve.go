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
	"time"

	"github.com/nexus/nexus/cmd/internal/server"
	"github.com/nexus/nexus/cmd/internal/trigger"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/secret"
)

const usualAddress = "127.0.0.1:8420"

var serveCommand = command{
	name: "serve", args: "SCRIPT|DIR", usage: "fire the triggers of a script or a folder of them, and serve the HTTP API and the page",
	examples: "nexus serve backup.lua\nnexus serve jobs/\nNEXUS_TOKEN=… nexus serve deploy.lua --listen :8420 --max-active 4",
	flags: scriptFlags(yesFlag(),
		option("listen", "listen on `ADDRESS` ("+usualAddress+")"),
		option("max-active", "drive at most `N` runs at once (64)"),
		option("max-queued", "let at most `N` runs of each trigger, and of the API, wait for their turn (1000)"),
		option("keep", "remove the scripts' runs, failed ones too, once they are older than `DURATION`"),
		graceFlag(), logFormatFlag()),
	role: func(s *session) role {
		return &scriptServer{unattended: unattended{s}, roster: &roster{session: s, files: map[string]*scriptFile{}}}
	}, startsRuns: true,
}

// scriptServer is the role that fires its scripts' triggers and answers HTTP requests. It logs its
// runs, and leaves them for its next start when it stops.
type scriptServer struct {
	unattended
	roster *roster
	hub    server.Hub

	hookSecrets secret.Set // Those of all of a folder's scripts, since every command inherits them all.
}

func (s *scriptServer) attach(b *bus.Bus) {
	if s.flags.Bool("yes") {
		addApprover(b, "--yes", approveAll)
	}
	observe(b, "*", s.hub.Observe)
}

func (s *scriptServer) adjustScript(options *luaapi.Options) {
	setup := options.Setup
	options.Setup = func(g *runtime.Generation) error {
		g.Secrets.Guard("NEXUS_TOKEN", s.Getenv("NEXUS_TOKEN"))
		if s.roster.folder != "" {
			g.Secrets.Follow(&s.hookSecrets)
		}
		s.roster.observe(g)
		return setup(g)
	}
	options.Check = s.takeSecrets
	allowWorkersSecrets(s.invocation, options)
	check := options.Check
	options.Check = func(script *luaapi.Script) error {
		err := check(script)
		if err == nil { // It has its identity before anything can fire. If that fails, the roster tries again, and says so.
			_, _ = s.engine.Identify(script.Generation, true)
		}
		return err
	}
}

// takeSecrets checks the secrets of a script's webhooks, and has the other scripts mask them.
func (s *scriptServer) takeSecrets(script *luaapi.Script) error {
	for _, t := range script.Triggers() {
		if t.Webhook != nil {
			s.hookSecrets.Guard(t.Webhook.SecretEnv, s.Getenv(t.Webhook.SecretEnv))
		}
	}
	return server.CheckSecrets(script, s.Getenv)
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
	s.roster.limits = limits
	files, err := s.watchFiles()
	if err != nil {
		return err
	}
	listener, err := listen(cmp.Or(s.flags.String("listen"), usualAddress))
	if err != nil {
		return mistake{fmt.Errorf("--listen: %w", err)}
	}
	defer func() { _ = listener.Close() }() // The HTTP server has closed it, unless it never started.
	given := strings.TrimSpace(s.Getenv("NEXUS_TOKEN"))
	scripts, err := s.roster.start(files.Changes())
	if err != nil {
		return err
	}
	web := server.New(server.Options{
		Engine: s.engine, Service: s.roster.shared, Folder: s.roster.folder, Hub: &s.hub,
		Token: cmp.Or(given, rand.Text()), Getenv: s.Getenv, Log: s.out.plainLogger(slog.LevelWarn),
	})
	web.Publish(scripts...)
	s.announceAddress(listener.Addr().(*net.TCPAddr), web.Token, given == "")
	return s.serve(listener, web, files, grace, keep)
}

// serve fires triggers and answers requests until a signal comes, or the listener fails.
func (s *scriptServer) serve(listener net.Listener, web *server.Server, files servedFiles, grace, keep time.Duration) (err error) {
	ctx, stop := context.WithCancel(s.ctx)
	var working sync.WaitGroup
	working.Go(func() {
		defer stop()
		err = web.Serve(listener)
	})
	working.Go(func() { trigger.RunAll(ctx, func() []*trigger.Runner { return *s.roster.runners.Load() }) })
	if keep > 0 {
		working.Go(func() { s.keepPruning(ctx, keep) })
	}
	s.roster.follow(ctx, files, web)
	web.Shutdown(func() {
		ctx, cancel := context.WithTimeout(context.Background(), grace)
		defer cancel()
		web.Service.Stop(ctx)
	})
	working.Wait()
	return err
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
