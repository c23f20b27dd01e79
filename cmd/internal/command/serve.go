package command

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log"
	"net"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/cmd/internal/server"
	"github.com/nexus/nexus/cmd/internal/trigger"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/value"
)

const usualAddress, usualGrace = "127.0.0.1:8420", "30s"

var serveCommand = command{
	name: "serve", args: "SCRIPT", usage: "fire a script's triggers, and serve its HTTP API and its page",
	examples: "nexus serve backup.lua\nNEXUS_TOKEN=… nexus serve deploy.lua --listen :8420 --max-active 4",
	flags: scriptFlags(yesFlag(),
		option("listen", "listen on `ADDRESS` ("+usualAddress+")"),
		option("max-active", "drive at most `N` runs at once (64)"),
		option("max-queued", "let at most `N` runs of each trigger, and of the API, wait for their turn (1000)"),
		graceFlag()),
	action: (*session).serve, traits: traits{role: serving, startsRuns: true},
}

func graceFlag() cli.Flag {
	return option("grace", "on being stopped, let running calls finish for `DURATION` ("+usualGrace+")")
}

func (s *session) serve() error {
	if len(s.args) > 1 {
		return s.usage("it takes one script, and no goal")
	}
	limits, grace, err := s.serveFlags()
	if s.Cluster != nil && (s.flags.Bool("yes") || s.flags.IsSet("max-active")) {
		err = errors.New("on a cluster the workers drive the runs, so serve takes neither --yes nor --max-active")
	}
	if err != nil {
		return mistake{err}
	}
	if err := s.watch(); err != nil {
		return err
	}
	listener, err := listen(cmp.Or(s.flags.String("listen"), usualAddress))
	if err != nil {
		return mistake{fmt.Errorf("--listen: %w", err)}
	}
	defer func() { _ = listener.Close() }() // The server has, unless it never began.
	script, release := s.watcher.Acquire()
	release()
	limits.Script, limits.Warn = script.Origin.Script, func(err error) { s.console.Dated(err.Error()) }
	service, err := s.engine.Serve(limits)
	if err != nil {
		return err
	}
	given := strings.TrimSpace(s.Getenv("NEXUS_TOKEN"))
	web := server.New(server.Options{
		Engine: s.engine, Service: service, Script: limits.Script, Acquire: s.watcher.Acquire, Hub: &s.hub,
		Token: cmp.Or(given, rand.Text()), Getenv: s.Getenv, Log: log.New(s.console.Writer(s.Stderr), "", 0),
	})
	s.greet(listener.Addr().(*net.TCPAddr), web.Token, given == "")
	return s.attend(listener, web, grace)
}

// attend serves until a signal comes, or the listener fails.
func (s *session) attend(listener net.Listener, web *server.Server, grace time.Duration) (err error) {
	ctx, stop := context.WithCancel(s.ctx)
	var working sync.WaitGroup
	working.Go(func() {
		defer stop()
		err = web.Serve(listener)
	})
	working.Go(func() {
		triggers := trigger.Runner{Service: web.Service, Acquire: s.watcher.Acquire, Warn: s.console.Dated}
		triggers.Run(ctx)
	})
	for ctx.Err() == nil {
		select {
		case change, watching := <-s.watcher.Changes():
			if watching {
				web.Reloaded(change)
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

func (s *session) logReload(change luaapi.Change) {
	if change.Err != nil {
		s.console.Dated("The last version that loaded stays in use: " + change.Err.Error())
	} else if !s.flags.Bool("quiet") {
		s.console.Dated("Reloaded " + shortPaths(change.Files))
	}
}

func (s *session) serveFlags() (limits runtime.ServiceOptions, grace time.Duration, err error) {
	if grace, err = value.Duration(cmp.Or(s.flags.String("grace"), usualGrace)); err != nil {
		err = fmt.Errorf("--grace: %w", err)
	}
	count := func(name string) int {
		text := s.flags.String(name)
		n, _ := strconv.Atoi(text)
		if text != "" && n < 1 {
			err = errors.Join(err, fmt.Errorf("--%s: want a whole number, 1 or more; got %q", name, text))
		}
		return n
	}
	limits.MaxActive, limits.MaxQueued = count("max-active"), count("max-queued")
	return limits, grace, err
}

func listen(address string) (net.Listener, error) {
	if _, err := strconv.Atoi(address); err == nil {
		address = "127.0.0.1:" + address
	}
	return net.Listen("tcp", address)
}

// greet says where the server is. A token that the user has set is not repeated.
func (s *session) greet(address *net.TCPAddr, token string, made bool) {
	host := address.String()
	if address.IP.IsUnspecified() {
		host = fmt.Sprintf("127.0.0.1:%d", address.Port)
	}
	data, page := map[string]any{"url": "http://" + host}, "http://"+host+"/"
	if made {
		data["token"], page = token, page+"#token="+token // A fragment reaches no log.
	}
	_, _ = fmt.Fprintf(s.console.Writer(s.Stderr), "Serving %s at %s\n", s.args[0], page)
	if !address.IP.IsLoopback() {
		s.console.Notice("It listens beyond this machine, on " + address.String() + ", with no encryption: put a proxy with TLS in front of it.")
	}
	if s.flags.Bool("json") {
		_ = s.printJSON(data) // Nobody has to be reading.
	}
}
