package server

import (
	"context"
	"net/http"
	"sync"

	"github.com/nexus/nexus/runtime/plan"
)

// revisionHeader goes with each result, whose body stays that of nexus show --json.
const revisionHeader = "Nexus-Revision"

// revisionOf stands for all that a cancel, a resume or a rollback is chosen by. Steps and answers are no part of it,
// or a busy run could never be cancelled.
func revisionOf(r *plan.Result) string {
	state := []any{r.Ended.UTC().String(), r.Status == plan.Interrupted, r.Rollback, float64(len(r.Resumes)), r.Cancel != nil}
	if request := r.RollbackRequest; request != nil {
		state = append(state, request.Time.UTC().String())
	}
	for _, w := range r.Waiting {
		if w.Kind == plan.WaitInterrupted {
			state = append(state, w.ID)
		}
	}
	for _, p := range r.Pending {
		if p.Action == "cancel" || p.Action == "resume" || p.Action == "rollback" {
			state = append(state, p.Action)
		}
	}
	return digestOf(state)
}

// ifRevision calls act, unless a revision is given and the run has another. Such requests take turns for
// a run, so that the second of two sees what the first has done.
func (s *Server) ifRevision(ctx context.Context, run, revision string, act func() error) error {
	if revision == "" {
		return act()
	}
	done, err := s.deciding.take(ctx, run)
	if err != nil {
		return err
	}
	defer done()
	result, err := s.Engine.Result(run)
	if err != nil {
		return err
	}
	if revisionOf(result) != revision {
		return failf(http.StatusConflict, "run %s has changed since revision %q, so nothing was done; look at it again", run, revision)
	}
	return act()
}

// turns lets one request at a time have a name.
type turns struct {
	taken sync.Map // By name, a channel that is closed when the turn ends.
}

func (t *turns) take(ctx context.Context, name string) (done func(), err error) {
	mine := make(chan struct{})
	for {
		other, taken := t.taken.LoadOrStore(name, mine)
		if !taken {
			return func() { t.taken.Delete(name); close(mine) }, nil
		}
		select {
		case <-other.(chan struct{}):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
