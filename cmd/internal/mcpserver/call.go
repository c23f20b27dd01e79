package mcpserver

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

const (
	mostCalls    = 64 // That go on at once. Each has a Lua state and an engine.
	mostWarnings = 5  // In a reply.
	mostPointed  = 10 // How many other runs a reply gives the commands for.
)

// Command is one of nexus's, with --json and with nobody to answer its questions.
type Command struct {
	Verb   string
	Args   []string
	Flags  map[string]string // They add to the server's own.
	Intent *plan.Intent

	Loaded  func(hasMain bool)
	Observe func(*bus.Event) // It hears the ends of turns, and the messages.
}

// Job is a command that has been started.
type Job struct {
	Engine *runtime.Engine
	Stop   func(reason string) // It does what Ctrl-C would.
	Wait   func() Outcome      // It is called once.
}

// Outcome is how a command has ended.
type Outcome struct {
	Data   any  // What it has printed as JSON, or nil.
	Result bool // That is a run's result.
	Code   int  // Its exit code.
	Failed bool // That says that it has not done what was asked.
}

// call is a command as the server follows it. It may outlive the request that has started it.
type call struct {
	Job
	verb    string
	done    chan struct{}
	outcome Outcome // It is set before done is closed.

	hasMain, stopped atomic.Bool

	mu       sync.Mutex
	rested   []string // The runs whose turns have ended with them waiting, but for child steps'.
	warnings []string
}

func (s *server) begin(command Command) (*call, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopping {
		return nil, errors.New("the server is stopping")
	} else if len(s.calls) >= mostCalls && command.Verb != "cancel" && command.Verb != "runs" {
		return nil, fmt.Errorf("%d calls and runs are going on, which is the limit; wait for one, or cancel it", mostCalls)
	}
	c := &call{verb: command.Verb, done: make(chan struct{})}
	var first sync.Once // The later scripts are children's.
	command.Observe, command.Loaded = c.observe, func(hasMain bool) { first.Do(func() { c.hasMain.Store(hasMain) }) }
	var err error
	if c.Job, err = s.Start(command); err != nil {
		return nil, err
	}
	s.calls[c] = true
	go func() {
		c.outcome = c.Wait()
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.calls, c)
		close(c.done)
	}()
	return c, nil
}

// do carries out a command that starts no run.
func (s *server) do(ctx context.Context, command Command) (*reply, error) {
	c, err := s.begin(command)
	if err != nil {
		return nil, err
	}
	select {
	case <-c.done:
		r := replyOf(c.outcome, command.Verb)
		if c.outcome.Data == nil && !r.failed {
			r.note("The script has called os.exit before there was a result.")
		}
		return r, nil
	case <-ctx.Done():
		c.stop("")
		return nil, context.Cause(ctx)
	case <-s.left:
		return nil, errors.New("the server is stopping")
	}
}

func (c *call) stop(reason string) {
	if !c.stopped.Swap(true) {
		c.Stop(reason)
	}
}

func (c *call) observe(e *bus.Event) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case e.Name == bus.Log && e.Fields["level"] == "warn" && len(c.warnings) < mostWarnings:
		c.warnings = append(c.warnings, "warning: "+value.Text(e.Fields["message"]))
	case e.Name == bus.TurnEnd && e.Fields["status"] == string(plan.Waiting) && e.Fields["child_of"] == nil:
		if len(c.rested) < mostPointed && !slices.Contains(c.rested, e.Run) {
			c.rested = append(c.rested, e.Run)
		}
	}
}

func (c *call) heard() (rested, warnings []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.rested), slices.Clone(c.warnings)
}

// running returns the ids of the runs that the command has going on.
func (c *call) running() (ids []string) {
	for _, run := range c.Engine.Running() {
		ids = append(ids, run.ID)
	}
	slices.Sort(ids)
	return ids
}
