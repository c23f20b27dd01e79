package command

import (
	"context"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// storedRuns is what the commands that take --server need. It is met by this process's engine, and by a server's API.
type storedRuns interface {
	listing.Lister
	listing.LogReader
	listing.RollbackPreviewer
	Result(name string) (*plan.Result, error)
	RollbackWarnings(*plan.Result) ([]string, error)
	Signal(context.Context, *runtime.Generation, runtime.Signal) (runtime.Sent, error)
	DropSignals(ctx context.Context, name string) (int, error)
	// carryOn gives a run its directions, and shows it until it stops. There is no result if it was being driven already.
	carryOn(before *plan.Result, d runtime.Directions) (*plan.Result, error)
}

func (s *session) runs() storedRuns {
	if s.server != nil {
		return remoteRuns{s.server.Runs(s.ctx), s}
	}
	return localRuns{s.engine, s}
}

type localRuns struct {
	*runtime.Engine
	session *session
}

func (l localRuns) RollbackWarnings(of *plan.Result) ([]string, error) {
	return listing.RollbackWarnings(l.Engine, of)
}

func (l localRuns) carryOn(before *plan.Result, d runtime.Directions) (*plan.Result, error) {
	result, taken, err := handOver(l.session, before.Run, d)
	if err == nil && !taken {
		return resumeHere(l.session, before.Run, d)
	}
	return result, err
}
