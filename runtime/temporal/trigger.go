package temporal

import (
	"errors"
	"slices"
	"time"

	"go.temporal.io/api/enums/v1"
	sdk "go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// secondTry is how long a server has to start a firing's run before the firing's workflow does.
const secondTry = 10 * time.Second

// entrant is a firing's run, which is about to be started and to join its lane.
type entrant struct {
	submission
	Latest bool `json:"latest,omitzero"`
}

// firing is the input of the workflow that stands for a key, for as long as that is known.
type firing struct {
	entrant
	TTL     float64 `json:"ttl,omitzero"` // In seconds.
	Forever bool    `json:"forever,omitzero"`
}

type firingMemo struct {
	Run    string `json:"run"`
	Digest string `json:"digest,omitzero"`
}

func runFiring(ctx workflow.Context, f firing) error {
	began, ttl := workflow.GetInfo(ctx).WorkflowStartTime, time.Duration(f.TTL*float64(time.Second))
	sleepUntil := func(age time.Duration) error {
		return workflow.Sleep(ctx, max(0, began.Add(age).Sub(workflow.Now(ctx))))
	}
	if f.Forever {
		ttl = forever
	}
	if err := sleepUntil(min(secondTry, ttl)); err != nil {
		return err
	}
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{StartToCloseTimeout: time.Minute})
	if err := workflow.ExecuteActivity(ctx, submitActivity, f.entrant).Get(ctx, nil); err != nil {
		return err
	}
	return sleepUntil(ttl)
}

// move is the signal by which a run joins or leaves its lane.
type move struct {
	Run    string `json:"run"`
	Leaves bool   `json:"leaves,omitzero"`
	Latest int64  `json:"latest,omitzero"` // When a run was fired, if it waits only until a later one is.
}

type laneMemo struct {
	Head   string `json:"head"`
	Length int    `json:"length"`
	Firing string `json:"firing,omitzero"` // The one that it has been opened for, until that has joined.
}

// waiting does not count the head, whose turn it is.
func (m laneMemo) waiting() int { return max(0, m.Length-1) }

// A lane closes a moment after its last run has ended, so a resume tries it a few times.
const laneTries, lanePause = 4, 250 * time.Millisecond

// leftLane reports whether the run has ended, and so needs its lane again to go on.
func (w *run) leftLane() bool {
	return w.version >= rejoinsLane && w.Lane != "" && w.Listing.Ended != 0
}

// openLane starts the run's lane with the run at its head. That fails if the lane is open, as it is
// while any run of the trigger has not ended.
func (w *run) openLane(ctx workflow.Context) workflow.Future {
	ctx = workflow.WithChildOptions(ctx, workflow.ChildWorkflowOptions{
		WorkflowID: w.Lane, ParentClosePolicy: enums.PARENT_CLOSE_POLICY_ABANDON, StaticSummary: w.Listing.Trigger,
		Memo: map[string]any{memoKey: laneMemo{Head: w.machine.Run, Length: 1}},
	})
	return workflow.ExecuteChildWorkflow(ctx, laneWorkflow, []string{w.machine.Run}).GetChildWorkflowExecution()
}

// rejoinLane gives [driver.ErrOverlap] if another run has the lane.
func (w *run) rejoinLane(ctx workflow.Context) error {
	w.busy++
	defer func() { w.busy-- }()
	for try := 1; ; try++ {
		err := w.openLane(ctx).Get(ctx, nil)
		if _, open := errors.AsType[*sdk.ChildWorkflowExecutionAlreadyStartedError](err); !open {
			w.laneTold = w.laneTold && err != nil
			return err
		} else if try == laneTries {
			return driver.ErrOverlap
		}
		if err := workflow.Sleep(ctx, lanePause); err != nil {
			return err
		}
	}
}

// runLane keeps a trigger's runs from overlapping: it tells the first that has not ended that it is
// its turn. It is open only while there is one. Newest is how the run that a later one would replace has joined.
func runLane(ctx workflow.Context, runs []string, newest move) error {
	moves := workflow.GetSignalChannel(ctx, moveSignal)
	if len(runs) == 0 { // A server may have opened it for a run that it has yet to start.
		if _, err := workflow.AwaitWithTimeout(ctx, 3*secondTry, func() bool { return moves.Len() > 0 }); err != nil {
			return err
		}
	}
	for told := ""; ; {
		for m := (move{}); moves.ReceiveAsync(&m); m = (move{}) {
			if m.Leaves {
				runs = slices.DeleteFunc(runs, func(run string) bool { return run == m.Run })
			} else if !slices.Contains(runs, m.Run) {
				if runs = append(runs, m.Run); m.Latest != 0 {
					newest = keepNewer(ctx, newest, m)
				}
			}
		}
		if len(runs) == 0 {
			return nil
		} else if workflow.GetInfo(ctx).GetContinueAsNewSuggested() && told != "" {
			return workflow.NewContinueAsNewError(ctx, laneWorkflow, runs, newest)
		}
		if err := workflow.UpsertMemo(ctx, map[string]any{memoKey: laneMemo{Head: runs[0], Length: len(runs)}}); err != nil {
			return err
		}
		if newest.Run == runs[0] {
			newest = move{} // It waits no more.
		}
		if told != runs[0] {
			if told = runs[0]; workflow.SignalExternalWorkflow(ctx, told, "", turnSignal, nil).Get(ctx, nil) != nil {
				runs = runs[1:] // Its workflow is closed.
				continue
			}
		}
		moved, err := workflow.AwaitWithTimeout(ctx, 5*time.Minute, func() bool { return moves.Len() > 0 })
		if err != nil {
			return err
		} else if !moved {
			told = "-" // Telling it again finds one that was terminated, and so could not leave.
		}
	}
}

// keepNewer cancels the older of two runs, which then leaves the lane by itself. That may be the one
// that joins, if its server has died halfway.
func keepNewer(ctx workflow.Context, waiting, joining move) move {
	if waiting.Run == "" || workflow.GetVersion(ctx, laneWorkflow, workflow.DefaultVersion, latestVersion) < replacesWaiting {
		return joining
	}
	older, newer := waiting, joining
	if newer.Latest < older.Latest {
		older, newer = newer, older
	}
	_ = workflow.SignalExternalWorkflow(ctx, older.Run, "", cancelSignal, driver.ReplacedBy(newer.Run)).Get(ctx, nil) // It may have ended.
	return newer
}
