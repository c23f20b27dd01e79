package temporal

import (
	"slices"
	"time"

	"go.temporal.io/sdk/workflow"
)

// secondTry is how long a server has to start a firing's run before the firing's workflow does.
const secondTry = 10 * time.Second

// firing is the input of the workflow that stands for a key, for as long as that is known.
type firing struct {
	submission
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
	if err := workflow.ExecuteActivity(ctx, submitActivity, f.submission).Get(ctx, nil); err != nil {
		return err
	}
	return sleepUntil(ttl)
}

// move is the signal by which a run joins or leaves its lane.
type move struct {
	Run    string `json:"run"`
	Leaves bool   `json:"leaves,omitzero"`
}

type laneMemo struct {
	Head   string `json:"head"`
	Length int    `json:"length"`
	Firing string `json:"firing,omitzero"` // The one that it has been opened for, until that has joined.
}

// runLane keeps a trigger's runs from overlapping: it tells the first that has not ended that it is
// its turn. It is open only while there is one.
func runLane(ctx workflow.Context, runs []string) error {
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
				runs = append(runs, m.Run)
			}
		}
		if len(runs) == 0 {
			return nil
		} else if workflow.GetInfo(ctx).GetContinueAsNewSuggested() && told != "" {
			return workflow.NewContinueAsNewError(ctx, laneWorkflow, runs)
		}
		if err := workflow.UpsertMemo(ctx, map[string]any{memoKey: laneMemo{Head: runs[0], Length: len(runs)}}); err != nil {
			return err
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
