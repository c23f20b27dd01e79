package temporal

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/history/v1"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/tool"
)

// queryPatience is how long a reader waits for a worker before it replays the history itself.
const queryPatience = 2 * time.Second

// reader feeds a machine from a run's record.
type reader struct {
	cluster *cluster
	id      string
	player  *replay.Player

	read       int       // How many inputs there have been.
	last       page      // For what it says of the run besides.
	unanswered time.Time // Since when no worker has answered; zero if one did last time.
}

func (c *cluster) Follow(r driver.Record, p *replay.Player) func(replay.Visit) error {
	reader := &reader{cluster: c, id: r.ID, player: p}
	return func(visit replay.Visit) error {
		return reader.advance(func(in planexec.Input, effects []planexec.Effect, _ entry) {
			if visit != nil {
				visit(in, effects)
			}
		})
	}
}

func (r *reader) advance(visit func(_ planexec.Input, _ []planexec.Effect, _ entry)) error {
	for more := true; more; more = r.last.More {
		if err := r.turnPage(); err != nil {
			return err
		}
		first := r.read
		err := r.player.Play(linesOf(r.last.Entries), "", func(in planexec.Input, effects []planexec.Effect) {
			visit(in, effects, r.last.Entries[r.read-first])
			r.read++
		})
		if is[*replay.Misfit](err) {
			return tool.Mark(fmt.Errorf("run %s %w; its workers may be of another version", r.id, err), errBlocked)
		} else if err != nil {
			return tool.Mark(fmt.Errorf("run %s cannot be read: %w", r.id, err), errBlocked)
		}
	}
	return nil
}

func linesOf(entries []entry) (lines [][]byte) {
	for _, e := range entries {
		lines = append(lines, e.Line)
	}
	return lines
}

func (r *reader) turnPage() (err error) {
	asked := time.Now()
	for r.last = (page{}); r.cluster.query(context.Background(), queryPatience, r.id, &r.last, recordQuery, r.read) == nil; r.last = (page{}) {
		// Whoever sees that a step waits may send its signal at once, and should be told that it has got it.
		if r.unanswered = (time.Time{}); !r.last.Joining || time.Since(asked) > queryPatience {
			return nil
		}
		time.Sleep(shortestPause)
	}
	if r.unanswered.IsZero() {
		r.unanswered = asked
	}
	w, err := r.cluster.replayHistory(r.id)
	if err == nil {
		r.last = page{Entries: w.record[min(r.read, len(w.record)):], Quiet: w.quiet(), Said: w.said}
	}
	return err
}

// replayHistory returns a run's workflow as a worker would find it.
func (c *cluster) replayHistory(id string) (*run, error) { return c.replayExecution(id, "") }

// replayExecution is replayHistory for one of a run's histories, which Temporal calls runs.
func (c *cluster) replayExecution(id, execution string) (*run, error) {
	var events []*history.HistoryEvent
	if err := c.eachEvent(id, execution, func(e *history.HistoryEvent) bool {
		events = append(events, e)
		return true
	}); err != nil {
		return nil, err
	}
	w := new(run)
	if decided := decidedPart(events); decided != nil {
		replayer, err := worker.NewWorkflowReplayerWithOptions(worker.WorkflowReplayerOptions{DataConverter: dataConverter, DisableDeadlockDetection: true})
		if err != nil {
			return nil, err
		}
		replayer.RegisterWorkflowWithOptions(w.drive, workflow.RegisterOptions{Name: runWorkflow})
		silent := log.NewStructuredLogger(slog.New(slog.DiscardHandler)) // The error says it all.
		if err = replayer.ReplayWorkflowHistory(silent, &history.History{Events: decided}); w.blocked != nil {
			err = tool.Mark(fmt.Errorf("run %s %w", id, w.blocked), errBlocked)
		}
		return w, err
	}
	err := dataConverter.FromPayloads(events[0].GetWorkflowExecutionStartedEventAttributes().GetInput(), &w.carried)
	if err == nil {
		w.record, err = w.entries()
	}
	return w, err
}

// eachEvent reads one of a run's histories from its start, until visit returns false.
func (c *cluster) eachEvent(id, execution string, visit func(*history.HistoryEvent) bool) error {
	return c.request(func(ctx context.Context) error {
		for all := c.client.GetWorkflowHistory(ctx, id, execution, false, enums.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT); all.HasNext(); {
			if event, err := all.Next(); err != nil || !visit(event) {
				return err
			}
		}
		return nil
	})
}

// commands are the events that a run's workflow task gives rise to.
var commands = []enums.EventType{
	enums.EVENT_TYPE_ACTIVITY_TASK_SCHEDULED, enums.EVENT_TYPE_ACTIVITY_TASK_CANCEL_REQUESTED, enums.EVENT_TYPE_TIMER_STARTED,
	enums.EVENT_TYPE_TIMER_CANCELED, enums.EVENT_TYPE_MARKER_RECORDED, enums.EVENT_TYPE_WORKFLOW_PROPERTIES_MODIFIED,
	enums.EVENT_TYPE_SIGNAL_EXTERNAL_WORKFLOW_EXECUTION_INITIATED, enums.EVENT_TYPE_WORKFLOW_EXECUTION_UPDATE_ACCEPTED,
	enums.EVENT_TYPE_WORKFLOW_EXECUTION_UPDATE_COMPLETED, enums.EVENT_TYPE_WORKFLOW_EXECUTION_COMPLETED, enums.EVENT_TYPE_WORKFLOW_EXECUTION_FAILED,
	enums.EVENT_TYPE_WORKFLOW_EXECUTION_CANCELED, enums.EVENT_TYPE_WORKFLOW_EXECUTION_CONTINUED_AS_NEW,
	enums.EVENT_TYPE_UPSERT_WORKFLOW_SEARCH_ATTRIBUTES, enums.EVENT_TYPE_START_CHILD_WORKFLOW_EXECUTION_INITIATED,
}

// decidedPart returns a history up to the end of its last workflow task, or nil if there is none.
// A replay of what follows would make inputs that a worker has yet to make, and may make otherwise.
func decidedPart(events []*history.HistoryEvent) []*history.HistoryEvent {
	for i, event := range slices.Backward(events) {
		if event.GetEventType() == enums.EVENT_TYPE_WORKFLOW_TASK_COMPLETED {
			for i++; i < len(events) && slices.Contains(commands, events[i].GetEventType()); {
				i++
			}
			return events[:i]
		}
	}
	return nil
}
