package command

import (
	"context"
	"flag"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/cmd/internal/mcpserver"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
)

// agentCall is the role of a command that a tool of nexus mcp stands for. It is [foreground] with nobody to ask.
type agentCall struct {
	*foreground
	command mcpserver.Command
}

func agentAction(verb string) func(*session) error {
	return map[string]func(*session) error{
		"check": checkScript, "test": runTests, "plan": showPlan, "run": runScript, "runs": listRuns,
		"cancel": func(s *session) error {
			return directRun(s, runtime.Directions{Cancel: true, By: mcpserver.Name, PeopleOnly: true})
		},
	}[verb]
}

// start gives a command a session of its own, whose flags are the server's unless it says otherwise.
func (a agentServer) start(c mcpserver.Command) (mcpserver.Job, error) {
	flags := flag.NewFlagSet(c.Verb, flag.ContinueOnError)
	flags.Bool("json", true, "")
	for name, text := range c.Flags {
		flags.String(name, text, "")
	}
	in := &invocation{Process: a.Process, flags: cli.NewContext(a.flags.App, flags, a.flags), args: c.Args, given: c.Intent}
	in.Stdin, in.Stdout, in.Stderr, in.Signals = strings.NewReader(""), a.out.stderr, a.out.stderr, nil
	s, err := newSession(in, command{name: c.Verb, startsRuns: c.Verb == "run", role: func(s *session) role {
		return agentCall{&foreground{s, func() error { return agentAction(c.Verb)(s) }}, c}
	}})
	if err != nil {
		return mcpserver.Job{}, err
	}
	ctx, interrupt := context.WithCancelCause(context.Background())
	if s.ctx, s.out.kept = ctx, new(mcpserver.Outcome); c.Verb != "test" { // A test's runs are faked, and its handlers are what it tests.
		s.ctx = runtime.WithPeopleOnly(ctx)
	}
	stop := func(reason string) {
		s.engine.CancelAllBy(mcpserver.Name, reason)
		interrupt(errInterrupted)
	}
	wait := func() mcpserver.Outcome {
		defer s.out.close()
		defer interrupt(nil)
		code := s.close(s.role.run())
		s.out.kept.Code = code
		s.out.kept.Failed = code != exitCompleted && code != exitWaiting && (code != exitCancelled || c.Verb != "cancel")
		return *s.out.kept
	}
	return mcpserver.Job{Engine: s.engine, Stop: stop, Wait: wait}, nil
}

func (a agentCall) attach(b *bus.Bus) {
	a.out.showProgress(b)
	a.noteFailedRollbacks(b)
	observe(b, bus.TurnEnd, a.command.Observe)
	observe(b, bus.Log, a.command.Observe)
}

func (a agentCall) adjustScript(options *luaapi.Options) {
	options.Check = func(script *luaapi.Script) error {
		a.command.Loaded(script.HasMain())
		return nil
	}
	a.foreground.adjustScript(options)
}

func (agentCall) keepsEvents() {}
