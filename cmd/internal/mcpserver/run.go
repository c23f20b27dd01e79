package mcpserver

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

const (
	usualWait = 45 * time.Second // Clients commonly give up on a call after a minute.

	shortestPause, longestPause = 200 * time.Millisecond, 2 * time.Second // Between looks at a run.
)

func longer(pause time.Duration) time.Duration { return min(pause*3/2, longestPause) }

// waitArgs is the argument of the tools that wait for a run.
type waitArgs struct {
	Wait *float64 `json:"wait"`
}

func (a waitArgs) deadline(usual time.Duration) time.Time {
	if a.Wait != nil {
		usual = time.Duration(*a.Wait * float64(time.Second))
	}
	return time.Now().Add(usual)
}

func (s *server) run(ctx context.Context, args runArgs) (*reply, error) {
	c, err := s.begin(Command{Verb: "run", Args: []string{s.Script}, Intent: &args.intent})
	if err != nil {
		return nil, err
	}
	return s.follow(ctx, c, args.deadline(usualWait))
}

func (s *server) cancel(ctx context.Context, args cancelArgs) (*reply, error) {
	deadline := args.deadline(usualWait)
	before, err := s.find(args.Run)
	if err != nil {
		return nil, err
	}
	c, err := s.begin(Command{Verb: "cancel", Args: []string{before.Run}, Flags: map[string]string{"reason": args.Reason}})
	if err != nil {
		return nil, err
	}
	r, err := s.follow(ctx, c, deadline)
	if err != nil || r.data["status"] != string(plan.Running) {
		return r, err
	}
	// Its owner has taken the cancel, and is rolling it back.
	result, err := s.await(ctx, before.Run, deadline)
	if err != nil {
		return nil, err
	}
	r = s.describe(result)
	r.failed = result.Rollback == plan.RollbackFailed
	return r, nil
}

// follow replies with a command's outcome or, once waiting for that is of no more use, with how its run stands.
func (s *server) follow(ctx context.Context, c *call, deadline time.Time) (*reply, error) {
	for pause := shortestPause; ; pause = longer(pause) {
		left := false
		select {
		case <-c.done:
			return s.conclude(c), nil
		case <-ctx.Done():
			// The other cause is the end of the connection, which windDown sees to.
			if errors.Is(context.Cause(ctx), context.Canceled) && c.verb == "run" {
				c.stop("the client has cancelled the call")
			}
			go s.tellLater(c)
			return nil, context.Cause(ctx)
		case <-s.left:
			left = true
		case <-time.After(min(pause, max(time.Until(deadline), shortestPause))):
		}
		result := s.outermost(c)
		if result == nil && left {
			return s.concludeIfDone(c)
		}
		if result != nil && (left || time.Now().After(deadline) || c.standsAsShown(result) && outlasts(result, deadline)) {
			return s.goesOn(c, result), nil
		}
	}
}

// standsAsShown reports whether a run's result tells all: no cancel is on its way to it, and no nexus.main is behind it.
func (c *call) standsAsShown(r *plan.Result) bool {
	if c.verb == "cancel" || c.stopped.Load() {
		return r.Cancel != nil
	}
	return !c.hasMain.Load()
}

func (s *server) concludeIfDone(c *call) (*reply, error) {
	select {
	case <-c.done:
		return s.conclude(c), nil
	default:
		return nil, errors.New("the server is stopping")
	}
}

// outermost returns a run that the command has going on, and that is below no other of those. It may be nil.
func (s *server) outermost(c *call) *plan.Result {
	ids := c.running()
	if ids == nil {
		return nil
	}
	result, err := s.Engine.Result(ids[0])
	for err == nil && slices.Contains(ids, result.Parent) {
		result, err = s.Engine.Result(result.Parent)
	}
	if err != nil || result.Status != plan.Running && result.Status != plan.Waiting { // It is not stored yet, or has just ended.
		return nil
	}
	return result
}

// outlasts reports whether a command stays with a run that, left to itself, does nothing until after the deadline.
func outlasts(r *plan.Result, deadline time.Time) bool {
	endsSoon := func(w plan.Wait) bool {
		timed := w.Kind == plan.WaitSleep || w.Kind == plan.WaitSignal
		return !w.ForPerson() && (!timed || !w.Expires.IsZero() && w.Expires.Before(deadline))
	}
	stays := slices.ContainsFunc(r.Waiting, func(w plan.Wait) bool { return !w.ForPerson() })
	return r.Status == plan.Waiting && stays && !slices.ContainsFunc(r.Waiting, endsSoon)
}

// goesOn is the reply of a command that has not ended.
func (s *server) goesOn(c *call, result *plan.Result) *reply {
	r := s.describe(result)
	if c.verb == "cancel" && result.Cancel == nil {
		r.note("The cancel has yet to reach the run. Call show to learn when it has.")
	} else if c.hasMain.Load() && c.verb == "run" {
		r.note("The script's nexus.main has not returned yet, and this is one of its runs. A later reply will say how it has ended.")
		go s.tellLater(c)
	} else if result.Status == plan.Waiting && !s.Person.Workers {
		r.note("While this server is up, it stays with the run, and carries it on when the wait is over.")
	}
	_, warnings := c.heard()
	r.note(warnings...)
	return r
}

// conclude is the reply of a command that has ended. It points to each run that it has left for a person.
func (s *server) conclude(c *call) *reply {
	r := replyOf(c.outcome, "value")
	others, warnings := c.heard()
	if id, _ := r.data["run"].(string); c.outcome.Result {
		others = slices.DeleteFunc(others, func(other string) bool { return other == id })
		if result, err := s.Engine.Result(id); err == nil { // Otherwise, what the command has printed must do.
			s.pointOnward(r, result)
			for _, step := range result.Steps {
				others = append(others, step.Runs...)
			}
		}
	}
	others = slices.Compact(slices.Sorted(slices.Values(others)))
	for _, id := range others[:min(len(others), mostPointed)] {
		if result, err := s.Engine.Result(id); err == nil && result.Status == plan.Waiting {
			if len(r.data) == 0 { // A nexus.main that returns nothing must not pass for done.
				r.data = result.Data()
			}
			s.pointOnward(r, result)
		}
	}
	if len(r.data) == 0 && !r.failed {
		r.note("The script has ended, and given no result. What it prints outside a step goes to the server's stderr.")
	}
	r.note(warnings...)
	return r
}

// tellLater has a later reply say how a command has ended, since no reply of its own will.
func (s *server) tellLater(c *call) {
	<-c.done
	r := s.conclude(c)
	if c.outcome.Result {
		for field := range r.data {
			if !slices.Contains([]string{"run", "status", "error", "rollback", "answer"}, field) {
				delete(r.data, field)
			}
		}
	}
	data, _ := fit(r.data, longestNote/2)
	news := strings.Join(append([]string{fmt.Sprintf("An earlier call of %s has ended: %s", c.verb, value.Text(data))}, r.notes...), "\n")
	s.Notice(news)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unseen = append(s.unseen, news)
}
