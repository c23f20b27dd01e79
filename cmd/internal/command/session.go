package command

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/runtime"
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
	cluster  clusterLink // It is empty on one machine.
	stateDir string

	opening        sync.WaitGroup // It counts the goroutine that opens the journal early, if any.
	rollbackFailed atomic.Bool    // It is set by any run, and decides the exit code.
	following      atomic.Bool    // Another process has the run, so a signal cancels nothing.
}

func newSession(in *invocation, verb command) (*session, error) {
	dir, flags, err := stateDir(in.flags.String("state-dir"), in.Getenv)
	if err != nil && !slices.Contains([]string{"plan", "check", "test", "list", "init", "completion"}, verb.name) {
		return nil, err
	}
	if in.Cluster != nil {
		flags = taskQueueFlags(in)
	}
	s := &session{invocation: in, stateDir: dir, out: newOutput(in, term.Command{Program: in.program(), Flags: flags, Workers: in.Cluster != nil})}
	s.scripts = &loader{session: s, startsRuns: verb.startsRuns}
	s.role = verb.role(s)
	if local := (runtime.Options{StateDir: dir, Restore: s.scripts.restore, Detach: in.flags.Bool("detach")}); in.Cluster == nil {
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
	if s.rollbackFailed.Load() {
		return exitNotUndone
	}
	return code
}
