package command

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/cmd/internal/server"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/value"
)

const cancelling = "Cancelling; press Ctrl-C again to stop at once."

// session is one command as it runs.
type session struct {
	Process
	flags    *cli.Context
	args     []string
	ctx      context.Context // It ends at the first signal.
	console  *term.Console
	stdout   io.Writer // Stdout, kept in step with the console.
	engine   *runtime.Engine
	script   *luaapi.Script
	watcher  *luaapi.Watcher // In the place of script, if that is reloaded.
	shelf    *luaapi.Shelf   // In the place of script, on a worker.
	role     role
	hub      server.Hub // Of a server.
	remote   *bus.Bus   // It hears the runs that a cluster drives.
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

func newSession(p Process, flags *cli.Context) (*session, error) {
	dir, stateFlags, err := stateDir(flags.String("state-dir"), p.Getenv)
	if err != nil && !slices.Contains([]string{"plan", "check", "test", "list", "init", "completion"}, flags.Command.Name) {
		return nil, err
	}
	s := &session{Process: p, flags: flags, args: flags.Args().Slice(), stateDir: dir, role: roles[flags.Command.Name]}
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

// perform runs the action, minding signals, and returns the exit code.
func (s *session) perform(action func(*session) error) int {
	defer s.console.Close()
	var interrupt context.CancelCauseFunc
	s.ctx, interrupt = context.WithCancelCause(context.Background())
	defer interrupt(nil)
	done := make(chan int, 1)
	go func() { done <- s.conclude(action(s)) }()
	for {
		select {
		case code := <-done:
			return code
		case signal := <-s.Signals:
			if s.ctx.Err() != nil && signal == syscall.SIGHUP {
				continue // A closing terminal may send several, and none is a person's hurry.
			}
			taken, again := false, s.ctx.Err() != nil
			if signal == syscall.SIGINT && !again {
				taken, again = s.interruptTurn()
			}
			if taken {
				continue
			}
			if again && s.role != attending {
				s.console.Notice("Stopped at once. Running commands are killed; their calls count as interrupted.")
				return exitCancelled
			} else if again {
				notice := "Stopped at once. Running commands are killed, and the rollback may be incomplete."
				if s.Cluster != nil {
					notice = "Stopped at once. The workers go on with the rollback."
				}
				s.console.Notice(notice)
				for _, run := range s.engine.Running() {
					s.console.Notice("To carry on: " + s.again.Line("resume "+run.ID))
				}
				return exitCancelled
			}
			if s.role == attending {
				s.console.Notice(cancelling)
				s.engine.CancelAll("")
			} else {
				s.console.Notice("Stopping once the running calls have finished; signal again to stop at once.")
			}
			interrupt(errInterrupted)
		}
	}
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
