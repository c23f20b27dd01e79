package command

import (
	"errors"
	"strconv"

	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

const (
	exitCompleted = 0
	exitFailed    = 1
	exitMistake   = 2 // In the command, the script or the configuration.
	exitWaiting   = 3
	exitRejected  = 4
	exitNotUndone = 5 // It goes above all the others.
	exitCancelled = 130
)

var errInterrupted = errors.New("interrupted")

// exit ends a command that has already said all there is to say.
type exit int

func (e exit) Error() string { return "exit code " + strconv.Itoa(int(e)) }

// mistake is an error in what the user wrote, as opposed to a failure of the work.
type mistake struct{ error }

func (m mistake) Unwrap() error { return m.error }

// exitCode returns the code for a command's error, and whether the error has yet to be shown.
func exitCode(err error) (code int, show bool) {
	if code, ok := errors.AsType[exit](err); ok || err == nil {
		return int(code), false
	}
	if code, ok := errors.AsType[luaapi.Exit](err); ok {
		return int(code), false
	}
	if errors.Is(err, errInterrupted) {
		return exitCancelled, true
	}
	if _, ok := errors.AsType[mistake](err); ok || errors.Is(err, runtime.ErrInput) || errors.Is(err, runtime.ErrNoRun) || errors.Is(err, runtime.ErrRefused) {
		return exitMistake, true
	}
	return exitFailed, true
}

func exitFor(result *plan.Result) exit {
	switch {
	case result.Rollback == plan.RollbackFailed:
		return exitNotUndone
	case result.Mistake:
		return exitMistake
	case term.RolledBack(result):
		return exitCompleted
	case result.RollbackRequest != nil && result.RollbackRequest.Error != "":
		return exitFailed
	}
	switch result.Status {
	case plan.Completed:
		return exitCompleted
	case plan.Waiting:
		return exitWaiting
	case plan.Rejected:
		return exitRejected
	case plan.Cancelled:
		return exitCancelled
	}
	return exitFailed
}
