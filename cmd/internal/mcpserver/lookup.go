package mcpserver

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

const usualRuns, mostRuns = 20, 100

// find returns a run of the script, or one below that. The state folder may hold other scripts' too, which are none of the agent's business.
func (s *server) find(name string) (*plan.Result, error) {
	origin, err := luaapi.Locate(s.Script)
	if err != nil {
		return nil, err
	}
	identity, err := s.Engine.IdentityOf(origin.Script, origin.Name())
	if name = strings.TrimSpace(name); err == nil && name == "last" {
		name, err = s.latest(identity)
	}
	if err != nil {
		return nil, err
	}
	result, err := s.Engine.Result(name)
	if errors.Is(err, runtime.ErrNoRun) {
		return nil, fmt.Errorf("%w%s", err, listing.LatestRuns(s.Engine, identity))
	}
	for above := result; err == nil && above.Identity != identity; above, err = s.Engine.Result(above.Parent) {
		if above.Parent == "" {
			return nil, fmt.Errorf("run %s is another script's, and this server has only the runs of %s", result.Run, s.Script)
		}
	}
	return result, err
}

// latest returns the script's newest run that no other has started.
func (s *server) latest(identity string) (string, error) {
	for filter := (runtime.Filter{Script: identity, Limit: mostRuns}); ; {
		results, next, err := s.Engine.List(filter)
		if err != nil {
			return "", err
		}
		if i := slices.IndexFunc(results, func(r *plan.Result) bool { return r.Parent == "" }); i >= 0 {
			return results[i].Run, nil
		}
		if filter.After = next; next == "" {
			return "", fmt.Errorf("%s has no runs yet", s.Script)
		}
	}
}

func (s *server) show(ctx context.Context, args showArgs) (*reply, error) {
	deadline := args.deadline(0)
	result, err := s.find(args.Run)
	if err == nil && time.Now().Before(deadline) {
		result, err = s.await(ctx, result.Run, deadline)
	}
	if err != nil {
		return nil, err
	}
	return s.describe(result), nil
}

// await returns a run once it has ended or waits for a person, or at the deadline.
func (s *server) await(ctx context.Context, run string, deadline time.Time) (*plan.Result, error) {
	for pause := shortestPause; ; pause = longer(pause) {
		result, err := s.Engine.Result(run)
		if err != nil || listing.Ended(result.Status) || asks(result) || !time.Now().Before(deadline) {
			return result, err
		}
		select {
		case <-time.After(min(pause, time.Until(deadline))):
		case <-s.left:
			deadline = time.Now()
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

func asks(r *plan.Result) bool {
	return r.Status == plan.Waiting && slices.ContainsFunc(r.Waiting, plan.Wait.ForPerson)
}

// describe is the reply of show.
func (s *server) describe(result *plan.Result) *reply {
	r := &reply{data: result.Data()}
	if s.pointOnward(r, result); result.Status == plan.Running {
		r.note(fmt.Sprintf("Run %s is still going on. Call show with wait to await its end, logs for its output, or cancel to stop it.", result.Run))
	}
	return r
}

// pointOnward adds what a run waits for, and the commands with which a person carries it on.
func (s *server) pointOnward(r *reply, result *plan.Result) {
	r.whole = s.Person.Line("show " + term.ShellWord(result.Run) + " --json")
	if result.Status != plan.Waiting && result.Attention == "" {
		return
	}
	heading := fmt.Sprintf("Run %s is waiting.", result.Run)
	if result.Attention != "" || asks(result) {
		heading = fmt.Sprintf("Run %s needs a person. No tool here can decide for them, and you must not run these commands yourself: show them this.", result.Run)
	}
	text, commands := term.Onward(result, s.Person)
	r.note(heading + "\n" + strings.TrimRight(text, "\n"))
	r.commands = append(r.commands, commands...)
}

func (s *server) runs(ctx context.Context, args runsArgs) (*reply, error) {
	flags := map[string]string{"script": s.Script, "status": args.Status, "since": args.Since, "search": args.Search, "limit": strconv.Itoa(usualRuns)}
	if args.Limit > 0 {
		flags["limit"] = strconv.Itoa(args.Limit)
	}
	if args.Attention {
		flags["attention"] = "true"
	}
	if args.Parent != "" {
		parent, err := s.find(args.Parent)
		if err != nil {
			return nil, err
		}
		flags["parent"], flags["script"] = parent.Run, "" // Its children may be other scripts'.
	}
	r, err := s.do(ctx, Command{Verb: "runs", Flags: flags})
	if err == nil && len(r.data) == 0 {
		r.data["runs"] = []any{}
	}
	return r, err
}
