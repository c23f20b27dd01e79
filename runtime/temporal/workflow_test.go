package temporal

import (
	"bytes"
	"log/slog"
	"testing"
	"time"

	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/testsuite"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

// newTestEnvironment is more patient than the SDK's, whose limits of a few seconds a busy machine can pass.
func newTestEnvironment() *testsuite.TestWorkflowEnvironment {
	var suite testsuite.WorkflowTestSuite
	suite.SetLogger(log.NewStructuredLogger(slog.New(slog.DiscardHandler)))
	env := suite.NewTestWorkflowEnvironment()
	return env.SetWorkerOptions(worker.Options{DeadlockDetectionTimeout: time.Minute}).SetTestTimeout(time.Minute).SetDataConverter(dataConverter)
}

func TestTheRecordNamesASecretThatCameWithARefusedInput(t *testing.T) {
	var c carried
	first, _ := todaysHistories(t)
	must(t, dataConverter.FromPayload(inputOf(first), &c))

	w, env := new(run), newTestEnvironment()
	env.ExecuteWorkflow(func(ctx workflow.Context) error {
		w.prepare(ctx, c)
		in, err := w.lines.Decode([]byte(`{"at":1,"secrets":["LATE"],"returned":{}}`))
		if err == nil {
			w.apply(999, in.Fact)           // Nothing awaits it.
			w.apply(0, &planexec.Resumed{}) // The run is queued, so this begins it.
		}
		return err
	})
	must(t, env.GetWorkflowError())
	if len(w.record) != 2 {
		t.Fatalf("the record has %d inputs, where the start and the resume are due", len(w.record))
	}
	if line := w.record[1].Line; !bytes.Contains(line, []byte(`"LATE"`)) {
		t.Errorf("the secret is not named in %s", line)
	}
}
