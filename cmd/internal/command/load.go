package command

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/nexus/nexus/cmd/internal/server"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// load loads the script that the first argument names.
func (s *session) load() (*luaapi.Script, error) {
	options, err := s.loadOptions()
	if err != nil {
		return nil, err
	}
	if s.script, err = luaapi.Load(s.ctx, s.args[0], options); err != nil {
		return nil, mistake{err}
	}
	return s.script, nil
}

// loadOptions gets ready to load that script.
func (s *session) loadOptions() (luaapi.Options, error) {
	if len(s.args) == 0 {
		return luaapi.Options{}, s.usage("no script was given")
	}
	options := s.scriptOptions(nil)
	if name := s.flags.Command.Name; name == "run" || name == "chat" || name == "serve" {
		options.Engine = s.engine
	}
	if s.hub != nil {
		options.Stdin = nil
		options.Check = func(script *luaapi.Script) error { return server.CheckSecrets(script, s.Getenv) }
	}
	return options, s.prepare()
}

// prepare applies the flags that have to be in force before any Lua runs.
func (s *session) prepare() error {
	err := s.limitMemory()
	if err == nil {
		s.events, err = s.openEvents(s.flags.String("events"))
	}
	if err != nil {
		return mistake{err}
	}
	return nil
}

func (s *session) scriptOptions(engine *runtime.Engine) luaapi.Options {
	options := luaapi.Options{Config: s.flags.String("config"), Planners: s.flags.StringSlice("planner"), Setup: s.attach, Engine: engine}
	options.Model = cmp.Or(s.flags.String("model"), s.Getenv("NEXUS_MODEL"))
	options.Stdin, options.Stdout, options.Stderr = s.Stdin, s.stdout, s.console.Writer(s.Stderr)
	if s.flags.Bool("json") || s.flags.IsSet("format") {
		options.Stdout = options.Stderr
	}
	return options
}

func (s *session) limitMemory() error {
	const least = 32 << 20
	text := s.flags.String("max-memory")
	if text == "" {
		return nil
	}
	bytes, err := humanize.ParseBytes(text)
	if err != nil || bytes < least || bytes > math.MaxInt64 {
		return fmt.Errorf("--max-memory: want a size of 32MiB or more, such as 512MiB or 4GB; got %q", text)
	}
	luaapi.LimitMemory(int64(bytes))
	return nil
}

// loadOnly is load for a command that takes nothing after the script.
func (s *session) loadOnly() (*luaapi.Script, error) {
	if len(s.args) > 1 {
		return nil, s.usage("it takes one script, and no goal")
	}
	return s.load()
}

// attach puts the terminal, the event file and --yes on a generation's bus. They hear an event
// before the script's handlers do, and are asked for approval after them.
func (s *session) attach(g *runtime.Generation) error {
	observe := func(pattern string, observer func(*bus.Event)) {
		g.Bus.Add(bus.Handler{Pattern: pattern, Priority: math.MaxInt, Func: func(_ context.Context, e *bus.Event) (any, error) {
			observer(e)
			return nil, nil
		}})
	}
	for _, name := range bus.Events(bus.Observe) {
		switch brief := s.hub != nil && !s.flags.Bool("verbose"); {
		case brief && slices.Contains(term.BriefEvents, name):
			observe(name, s.console.Brief)
		case !brief && s.console.Hears(name):
			observe(name, s.console.Observe)
		}
	}
	if s.hub != nil {
		observe("*", s.hub.Observe)
		g.Secrets.Guard("NEXUS_TOKEN", s.Getenv("NEXUS_TOKEN"))
	}
	if s.events != nil {
		observe("*", s.events.write)
	}
	observe(bus.MemoryCompacted, s.history.replace)
	observe(bus.TurnEnd, func(e *bus.Event) {
		if e.Fields["rollback"] == plan.RollbackFailed {
			s.notUndone.Store(true)
		}
	})

	approver := bus.Handler{Name: "the terminal", Mode: bus.Answer, Pattern: "*.approval.request", Priority: math.MinInt, Func: s.console.Ask}
	if s.flags.Bool("yes") {
		approver.Name = "--yes"
		approver.Func = func(context.Context, *bus.Event) (any, error) { return plan.Decision{Approved: true}, nil }
	} else if s.hub != nil {
		return nil // A server's questions wait for its API.
	}
	g.Bus.Add(approver)
	return nil
}
