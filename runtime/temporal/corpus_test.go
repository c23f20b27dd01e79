package temporal

import (
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"io"
	"log/slog"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"go.temporal.io/api/common/v1"
	"go.temporal.io/api/history/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/converter"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"
)

const histories = "../../testdata/temporal/"

// storedHistory is one that a release has made, of the case with that name.
type storedHistory struct {
	name string
	*history.History
}

func (h storedHistory) started() *history.WorkflowExecutionStartedEventAttributes {
	return h.Events[0].GetWorkflowExecutionStartedEventAttributes()
}

func (h storedHistory) replay(t *testing.T, data converter.DataConverter, register func(worker.WorkflowReplayer)) {
	replayer, err := worker.NewWorkflowReplayerWithOptions(worker.WorkflowReplayerOptions{DataConverter: data, DisableDeadlockDetection: true})
	must(t, err)
	register(replayer)
	original := worker.ReplayWorkflowHistoryOptions{OriginalExecution: workflow.Execution{ID: h.started().GetWorkflowId()}}
	must(t, replayer.ReplayWorkflowHistoryWithOptions(log.NewStructuredLogger(slog.New(slog.DiscardHandler)), h.History, original))
}

// readCorpus returns the histories of all releases.
func readCorpus(t *testing.T) (all []storedHistory) {
	zipped, err := os.ReadFile(histories + "corpus-1/histories.bz2")
	must(t, err)
	text, err := io.ReadAll(bzip2.NewReader(bytes.NewReader(zipped)))
	must(t, err)
	for line := range strings.Lines(string(text)) {
		name, events, _ := strings.Cut(line, " ")
		all = append(all, parseHistory(t, name, events))
	}
	for _, file := range glob(t, histories+"version-*/*.jsonl.gz") {
		all = append(all, readHistories(t, file)...)
	}
	return all
}

func readHistories(t *testing.T, file string) (all []storedHistory) {
	for line := range strings.Lines(string(unzip(t, file))) {
		all = append(all, parseHistory(t, strings.TrimSuffix(strings.TrimPrefix(file, histories), ".jsonl.gz"), line))
	}
	return all
}

func parseHistory(t *testing.T, name, events string) storedHistory {
	h, err := client.HistoryFromJSON(strings.NewReader(events), client.HistoryJSONOptions{})
	must(t, err)
	return storedHistory{name, h}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The SDK checks only the kinds of a workflow's commands. This also checks what they carry, so it
// fails if a call gets other arguments or another key, or if a field changes its name. New fields are allowed.
func TestCorpusReplaysWithTheSamePayloads(t *testing.T) {
	for _, h := range readCorpus(t) {
		t.Run(h.name, func(t *testing.T) {
			written := &recorder{DataConverter: dataConverter}
			h.replay(t, written, func(replayer worker.WorkflowReplayer) { registerWorkflows(replayer, nil) })
			var rest []any
			for _, p := range written.payloads {
				rest = append(rest, unpack(t, p))
			}
			for _, event := range h.Events {
				for _, p := range sentIn(event) {
					want := unpack(t, p)
					i := slices.IndexFunc(rest, func(got any) bool { return covers(got, want) })
					if i < 0 {
						t.Fatalf("the replay does not write what event %d, %s, has: %s", event.GetEventId(), event.GetEventType(), p.GetData())
					}
					rest = rest[i+1:]
				}
			}
		})
	}
}

// recorder keeps what a workflow writes.
type recorder struct {
	converter.DataConverter
	payloads []*common.Payload
}

func (r *recorder) ToPayload(v any) (*common.Payload, error) {
	p, err := r.DataConverter.ToPayload(v)
	r.payloads = append(r.payloads, p)
	return p, err
}

func (r *recorder) ToPayloads(values ...any) (*common.Payloads, error) {
	p, err := r.DataConverter.ToPayloads(values...)
	r.payloads = append(r.payloads, p.GetPayloads()...)
	return p, err
}

// sentIn returns the payloads of an event that the workflow has written.
func sentIn(e *history.HistoryEvent) []*common.Payload {
	sent := slices.Concat(
		e.GetActivityTaskScheduledEventAttributes().GetInput().GetPayloads(),
		e.GetSignalExternalWorkflowExecutionInitiatedEventAttributes().GetInput().GetPayloads(),
		e.GetStartChildWorkflowExecutionInitiatedEventAttributes().GetInput().GetPayloads(),
		e.GetWorkflowExecutionContinuedAsNewEventAttributes().GetInput().GetPayloads(),
		e.GetWorkflowExecutionCompletedEventAttributes().GetResult().GetPayloads(),
	)
	for _, memo := range e.GetWorkflowPropertiesModifiedEventAttributes().GetUpsertedMemo().GetFields() {
		sent = append(sent, memo)
	}
	return sent
}

// unpack returns a payload as data, with the inputs that a new history is given as a list.
func unpack(t *testing.T, p *common.Payload) (v any) {
	if len(p.GetData()) > 0 {
		must(t, json.Unmarshal(p.GetData(), &v))
	}
	fields, _ := v.(map[string]any)
	since, ok := fields["since"].(string)
	if !ok {
		return v
	}
	zip, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(since)))
	must(t, err)
	var inputs []any
	for lines := json.NewDecoder(zip); lines.More(); {
		var input any
		must(t, lines.Decode(&input))
		inputs = append(inputs, input)
	}
	fields["since"] = inputs
	return fields
}

// covers is equality, except that an object may have gained fields.
func covers(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		got, ok := got.(map[string]any)
		for name, field := range want {
			today, kept := got[name]
			ok = ok && kept && covers(today, field)
		}
		return ok
	case []any:
		got, ok := got.([]any)
		return ok && slices.EqualFunc(got, want, covers)
	}
	return reflect.DeepEqual(got, want)
}
