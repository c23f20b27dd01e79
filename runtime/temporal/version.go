package temporal

import (
	"errors"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// The versions of a run's workflow. Each history keeps the one that it began with, so what the
// workflow does otherwise from some version on is guarded by `w.version >= thatVersion`.
// The first is [workflow.DefaultVersion].
const (
	namesSubjects   workflow.Version = 1 // A request says what it is about.
	namesSecrets    workflow.Version = 1 // Requests and the record name the run's secrets.
	omitsLongPast   workflow.Version = 1 // A request for a plan leaves a long past for the planner to ask for.
	rejoinsLane     workflow.Version = 1 // A trigger's run that has ended goes on only if its lane is free.
	wakesUnattended workflow.Version = 1 // A deadline wakes a run without asking its other questions again.
	recordsRuns     workflow.Version = 1 // A call that is repeated finds the runs that it has started.
	replacesWaiting workflow.Version = 1 // A lane cancels the run that a later firing replaces.

	latestVersion workflow.Version = 1
)

// errBlocked marks why a run cannot be driven or shown by this nexus.
var errBlocked = errors.New("blocked")

// block fails the workflow's task, so that nothing which it has decided is performed. Returning
// an error would end the workflow, whereas Temporal offers the task again until a worker can do it.
func (w *run) block(why error) {
	w.blocked = why
	panic(fmt.Errorf("the run %w", why))
}

// checkVersions blocks a run that a newer nexus has started or carried on.
func (w *run) checkVersions() {
	if err := codec.CheckRules(w.Started); err != nil {
		w.block(fmt.Errorf("cannot be read: %w", err))
	}
	defer func() {
		if recover() != nil { // It is how the SDK says that the history has a later version.
			w.block(errors.New("cannot be read: its workflow is newer than this nexus knows, and has been left as it is; upgrade nexus"))
		}
	}()
	w.version = workflow.GetVersion(w.ctx, runWorkflow, workflow.DefaultVersion, latestVersion)
}

// checkSubject blocks a run whose history answers another request than the one that it now makes.
// The SDK matches them by a count alone.
func (w *run) checkSubject(asked, answered jsontext.Value) {
	var awaited, named planexec.Subject
	if answered == nil {
		return
	}
	_, _ = w.codec.Unmarshal(asked, &awaited), w.codec.Unmarshal(answered, &named) // What is missing names nothing.
	if named != awaited {
		w.block(fmt.Errorf("does not replay: its history answers %s, where this nexus expects an answer to %s", named, awaited))
	}
}
