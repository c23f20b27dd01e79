package command

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync/atomic"

	"github.com/nexus/nexus/cmd/internal/client"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// remoteRuns are those of the server that --server names.
type remoteRuns struct {
	client.Runs
	session *session
}

func (r remoteRuns) carryOn(before *plan.Result, d runtime.Directions) (_ *plan.Result, err error) {
	s := r.session
	if before.Status == plan.Running && !before.Queued {
		warnings, err := s.server.Direct(s.ctx, before.Run, d)
		s.out.console.Warn(warnings...)
		return nil, err
	}
	var shown []string
	if d.Rollback {
		if shown, err = r.RollbackWarnings(before); err != nil {
			return nil, err
		}
	}
	follower, err := newFollower(s)
	if err != nil {
		return nil, err
	}
	follower.Run = before.Run
	if err := follower.SkipPast(s.ctx); err != nil {
		return nil, err
	}
	warnings, err := s.server.Direct(s.ctx, before.Run, d)
	if err != nil {
		return nil, err
	}
	for _, warning := range warnings {
		if !slices.Contains(shown, warning) {
			follower.Warn(warning)
		}
	}
	result, err := follower.Wait(s.ctx)
	return result, stoppedFollowing(s, before.Run, err)
}

// newFollower returns one that has yet to be given its run.
func newFollower(s *session) (f *client.Follower, err error) {
	f = &client.Follower{Client: s.server, Bus: new(bus.Bus), Detach: s.flags.Bool("detach")}
	if s.flags.Bool("yes") || s.out.console.CanAsk() {
		if f.Answerer, err = s.server.Caller(s.ctx); err != nil {
			return nil, err
		}
		s.out.console.AskOnly(f.Answerer.Admit)
	}
	f.Printed, _ = s.out.scriptStreams(s.out.json)
	s.role.attach(f.Bus)
	return f, nil
}

// stoppedFollowing adds to an error, if any, that the run is none the worse for it.
func stoppedFollowing(s *session, run string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w\nRun %s stays with the server. To see how it stands: %s", err, run, s.out.nextCommand.Line("show "+term.ShellWord(run)))
}

// remoteRunner is the role of run --server. As with a local run, a signal cancels it.
type remoteRunner struct {
	*foreground
	stopper atomic.Value // Who has sent the signal.
}

func newRemoteRunner(s *session) role { return &remoteRunner{foreground: &foreground{session: s}} }

func (r *remoteRunner) run() error {
	if len(r.args) == 0 {
		return r.usage("no script was given")
	}
	asked, err := r.request()
	if err == nil {
		err = r.scripts.prepare()
	}
	if err != nil {
		return err
	}
	intent, err := asked.intentOnServer(r.session, r.args[0])
	if err != nil {
		return err
	}
	follower, err := newFollower(r.session)
	if err != nil {
		return err
	}
	follower.Run, err = r.server.Start(r.ctx, client.Start{Script: r.args[0], Intent: intent, By: term.User(), TraceParent: r.Getenv("TRACEPARENT")})
	if err != nil {
		return err
	}
	result, err := follower.Wait(r.ctx)
	if err != nil && r.ctx.Err() != nil {
		result, err = r.cancel(follower)
	}
	return r.out.printOutcome(luaapi.Outcome{Result: result}, stoppedFollowing(r.session, follower.Run, err))
}

func (r *remoteRunner) cancel(follower *client.Follower) (*plan.Result, error) {
	ctx := context.WithoutCancel(r.ctx)
	by, _ := r.stopper.Load().(string)
	_, err := r.server.Direct(ctx, follower.Run, runtime.Directions{Cancel: true, By: by})
	if endedFirst := errors.Is(err, runtime.ErrRefused) && !errors.Is(err, runtime.ErrForbidden); err != nil && !endedFirst {
		return nil, fmt.Errorf("the run has not been cancelled: %w", err)
	}
	return follower.Wait(ctx)
}

func (r *remoteRunner) signalled(signal os.Signal, stopping bool) reaction {
	if stopping {
		r.out.console.Notice("Stopped at once. The server goes on with the rollback, if the cancel has reached it.")
		return stopAtOnce
	}
	r.stopper.Store(sender(signal))
	r.out.console.Notice(cancelling)
	return stopGently
}
