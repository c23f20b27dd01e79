package temporal

import (
	"log/slog"
	"path/filepath"
	"strings"
	"testing"

	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/worker"

	"github.com/nexus/nexus/runtime/secret"
)

// TestSavedHistoriesReplay fails if a workflow has come to decide otherwise than it once did.
func TestSavedHistoriesReplay(t *testing.T) {
	files, err := filepath.Glob("../../testdata/temporal/*.json")
	if len(files) == 0 {
		t.Fatal("there are no histories", err)
	}
	replayer, err := worker.NewWorkflowReplayerWithOptions(worker.WorkflowReplayerOptions{DataConverter: dataConverter})
	if err != nil {
		t.Fatal(err)
	}
	registerWorkflows(replayer, nil)
	for _, file := range files {
		if err := replayer.ReplayWorkflowHistoryFromJSONFile(log.NewStructuredLogger(slog.New(slog.DiscardHandler)), file); err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func TestStandInsKeepReferencesApartFromText(t *testing.T) {
	const stored = `["a\u0000s:TOKEN;z\u0000sbase64:A+B;","\u0000x00733a544f4b454e3b;"]`
	nonce := placeholders("NONCE")
	var read []string
	if err := nonce.codec().Unmarshal([]byte(stored), &read); err != nil {
		t.Fatal(err)
	}
	if again, err := nonce.codec().Marshal(read); string(again) != stored {
		t.Errorf("it is written again as %s: %v", again, err)
	}
	want := "a" + secret.Ref{Name: "TOKEN"}.Mask() + "z" + secret.Ref{Name: "A B"}.Mask() + "\x00s:TOKEN;"
	if got := nonce.mask(strings.Join(read, "")); got != want {
		t.Errorf("it is masked as %q", got)
	}
}
