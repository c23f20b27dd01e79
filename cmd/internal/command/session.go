package command

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/nexus/nexus/cmd/internal/client"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// session holds what one command has open. It opens these parts before the command's work, and
// closes them in the right order after it.
type session struct {
	*invocation
	ctx      context.Context // It ends at the first signal.
	role     role
	out      *output
	scripts  *loader
	engine   *runtime.Engine
	cluster  clusterLink    // It is empty on one machine.
	server   *client.Client // It is nil without --server.
	stateDir string

	opening        sync.WaitGroup // It counts the goroutine that opens the journal early, if any.
	rollbackFailed sync.Map       // Its keys are the runs, but for child steps', whose failed rollback decides the exit code.
	following      atomic.Bool    // Another process has the run, so a signal cancels nothing.
	confirming     atomic.Bool    // No run has been touched yet, so neither does a signal now.
}

func newSession(in *invocation, verb command) (*session, error) {
	if in.flags.IsSet("server") {
		return newRemoteSession(in, verb)
	}
	dir, flags, err := stateDir(in.flags.String("state-dir"), in.Getenv)
	if err != nil && !slices.Contains([]string{"plan", "check", "test", "list", "init", "docs", "completion"}, verb.name) {
		return nil, err
	}
	if in.Cluster != nil {
		flags = taskQueueFlags(in)
	}
	s := &session{invocation: in, stateDir: dir, out: newOutput(in, term.Command{Program: in.program(), Flags: flags, Workers: in.Cluster != nil})}
	s.scripts = &loader{session: s, startsRuns: verb.startsRuns}
	s.role = verb.role(s)
	tracing := runtime.Tracing{Getenv: in.Getenv, Warn: func(message string) { s.out.console.Warn(message) }}
	if local := (runtime.Options{StateDir: dir, Restore: s.scripts.restore, Detach: in.flags.Bool("detach"), Tracing: tracing}); in.Cluster == nil {
		s.engine = runtime.NewEngine(local)
	} else {
		s.engine, s.cluster = joinCluster(s, local)
	}
	return s, nil
}

// finishRuns waits for the runs that are left, and has the script write all that it has printed.
func (s *session) finishRuns() error {
	s.engine.Wait()
	return s.scripts.close()
}

// close takes the error of the command's work, and returns the exit code.
func (s *session) close(err error) int {
	s.opening.Wait()
	if failure := errors.Join(s.finishRuns(), s.engine.Close(), s.out.events.close()); failure != nil {
		s.out.console.Error(failure)
	}
	code := s.out.reportError(err)
	if s.anyRollbackFailed() {
		return exitNotUndone
	}
	return code
}

func (s *session) anyRollbackFailed() bool {
	for range s.rollbackFailed.Range {
		return true
	}
	return false
}

// excuseAncestors keeps the runs above the one that a command names from deciding its exit code.
func (s *session) excuseAncestors(of *plan.Result) {
	for of != nil && of.Parent != "" && s.anyRollbackFailed() {
		s.rollbackFailed.Delete(of.Parent)
		of, _ = s.engine.Result(of.Parent) // One that cannot be read has not been carried on here.
	}
}
