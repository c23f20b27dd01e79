package command

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/cmd/internal/server"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/value"
)

// session is one command as it runs.
type session struct {
	Process
	traits
	flags    *cli.Context
	args     []string
	ctx      context.Context // It ends at the first signal.
	console  *term.Console
	stdout   io.Writer // Stdout, kept in step with the console.
	engine   *runtime.Engine
	script   *luaapi.Script
	watcher  *luaapi.Watcher // In the place of script, if that is reloaded.
	shelf    *luaapi.Shelf   // In the place of script, on a worker.
	hub      server.Hub      // Of a server.
	remote   *bus.Bus        // It hears the runs that a cluster drives.
	work     Work
	events   *eventFile
	opening  sync.WaitGroup
	stateDir string
	drawing  *term.Printer
	history  history // Of a chat, as is turn.
	turn     turn

	again     term.Command // What finds this one's runs.
	notUndone atomic.Bool  // Some run's rollback failed.
}

func newSession(p Process, flags *cli.Context, t traits) (*session, error) {
	dir, stateFlags, err := stateDir(flags.String("state-dir"), p.Getenv)
	if err != nil && !slices.Contains([]string{"plan", "check", "test", "list", "init", "completion"}, flags.Command.Name) {
		return nil, err
	}
	s := &session{Process: p, flags: flags, args: flags.Args().Slice(), stateDir: dir, traits: t}
	if s.again = (term.Command{Program: p.program(), Flags: stateFlags}); p.Cluster != nil {
		s.again.Flags = s.clusterFlags()
	}
	options := term.Options{
		In: p.Stdin, Out: p.Stderr, Getenv: p.Getenv, Quiet: flags.Bool("quiet"), Verbose: flags.Bool("verbose"), Command: s.again,
	}
	if !flags.Bool("json") {
		options.Answers = p.Stdout
	}
	s.console = term.New(options)
	s.stdout = s.console.Writer(p.Stdout)
	if local := (runtime.Options{StateDir: dir, Restore: s.restore}); p.Cluster == nil {
		s.engine = runtime.NewEngine(local)
	} else {
		s.joinCluster(local)
	}
	return s, nil
}

// finish waits for the runs that are left, and has the script write all that it has printed.
func (s *session) finish() error {
	s.engine.Wait()
	if s.watcher != nil {
		return s.watcher.Close()
	} else if s.shelf != nil {
		return s.shelf.Close()
	}
	if script := s.script; script != nil {
		s.script = nil
		return script.Close()
	}
	return nil
}

func (s *session) conclude(err error) int {
	s.opening.Wait()
	if failure := errors.Join(s.finish(), s.engine.Close(), s.events.close()); failure != nil {
		s.console.Error(failure)
	}
	code := s.explain(err)
	if s.notUndone.Load() {
		return exitNotUndone
	}
	return code
}

// explain shows an error unless that has been done, and returns its exit code.
func (s *session) explain(err error) int {
	code, show := exitCode(err)
	if show {
		s.console.Error(err)
	}
	if show && s.flags.Bool("json") {
		_ = s.printJSON(errorData(err)) // The error has been shown.
	}
	return code
}

// errorData is what --json prints when there is no result.
func errorData(err error) map[string]any {
	return map[string]any{"error": value.Printable(err.Error())}
}

func (s *session) printJSON(v any) error {
	line, err := value.Encode(v)
	if err == nil {
		_, err = s.stdout.Write(append(line, '\n'))
	}
	return err
}

// printer draws on stdout, once the console has written all that it holds.
func (s *session) printer() *term.Printer {
	if s.drawing == nil {
		s.console.Close()
		s.drawing = term.NewPrinter(s.Stdout, s.Getenv)
		s.drawing.Command = s.again
	}
	return s.drawing
}

// usage is the error of a command that was given the wrong arguments.
func (s *session) usage(problem string) error {
	return mistake{errors.New(problem + "; usage: " + s.flags.Command.UsageText)}
}
