package temporal

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"

	"go.temporal.io/api/common/v1"
	"go.temporal.io/api/history/v1"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"
)

// todaysHistories returns a run's first history, and the one that it continued in.
func todaysHistories(t *testing.T) (first, continued *history.History) {
	for _, h := range readHistories(t, histories+"version-2/steps.jsonl.gz") {
		switch started := h.started(); {
		case started.GetWorkflowType().GetName() != runWorkflow:
		case started.GetContinuedExecutionRunId() == "":
			first = h.History
		default:
			continued = h.History
		}
	}
	if first == nil || continued == nil {
		t.Fatal("there should be a run that has continued as new")
	}
	return first, continued
}

func inputOf(h *history.History) *common.Payload {
	return h.Events[0].GetWorkflowExecutionStartedEventAttributes().GetInput().GetPayloads()[0]
}

func TestAHistoryThatDoesNotFitIsBlocked(t *testing.T) {
	replace := func(p *common.Payload, old, new string) { p.Data = bytes.Replace(p.Data, []byte(old), []byte(new), 1) }
	for name, c := range map[string]struct {
		continued bool
		edit      func(*history.History)
		want      string
	}{
		"later rules": {want: "upgrade nexus", edit: func(h *history.History) { replace(inputOf(h), `"rules":2`, `"rules":99,"novel":1`) }},
		"a later workflow": {want: "upgrade nexus", edit: func(h *history.History) {
			for _, e := range h.Events {
				for _, p := range e.GetMarkerRecordedEventAttributes().GetDetails()["version"].GetPayloads() {
					p.Data = []byte("99")
				}
			}
		}},
		"another step's answer": {want: `answers the gates of step "many", where this nexus expects an answer to the gates of step "retried"`, edit: func(h *history.History) {
			for _, e := range h.Events {
				for _, p := range e.GetActivityTaskCompletedEventAttributes().GetResult().GetPayloads() {
					replace(p, `"step":"retried"`, `"step":"many"`)
				}
			}
		}},
		"an input that is refused": {continued: true, want: "does not replay: its input 4 is not", edit: func(h *history.History) {
			var c carried
			must(t, dataConverter.FromPayload(inputOf(h), &c))
			entries, err := c.entries()
			must(t, err)
			entries[3].Line = []byte(`{"at":1,"effect":999,"woke":{}}`)
			c.Since = compress(entries[1:])
			edited, err := dataConverter.ToPayload(c)
			must(t, err)
			inputOf(h).Data = edited.Data
		}},
	} {
		t.Run(name, func(t *testing.T) {
			h, continued := todaysHistories(t)
			if c.continued {
				h = continued
			}
			c.edit(h)
			w := new(run)
			replayer, err := worker.NewWorkflowReplayerWithOptions(worker.WorkflowReplayerOptions{DataConverter: dataConverter})
			must(t, err)
			replayer.RegisterWorkflowWithOptions(w.drive, workflow.RegisterOptions{Name: runWorkflow})
			err = replayer.ReplayWorkflowHistory(log.NewStructuredLogger(slog.New(slog.DiscardHandler)), h)
			if err == nil || w.blocked == nil || !strings.Contains(w.blocked.Error(), c.want) {
				t.Errorf("it is blocked by %v, and the replay gives %v", w.blocked, err)
			}
		})
	}
}
