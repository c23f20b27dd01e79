package temporal

import (
	"context"
	"log/slog"
	"testing"

	"go.temporal.io/api/serviceerror"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/testsuite"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// heartbeats is a cluster that gives each heartbeat the same answer.
type heartbeats struct {
	client.Client
	answer error
}

func (h heartbeats) RecordActivityHeartbeat(context.Context, []byte, ...any) error { return h.answer }

func TestACallStartsOnlyOnceTheClusterHasConfirmedIt(t *testing.T) {
	for answered, want := range map[error]int{nil: 1, serviceerror.NewNotFound("it has timed out"): 0} {
		calls, g := 0, runtime.NewGeneration()
		must(t, g.AddTool(&tool.Tool{Name: "create", Run: func(context.Context, *tool.Call) (any, error) { calls++; return nil, nil }}))
		must(t, g.Seal(t.Context()))
		engine := NewEngine(runtime.Options{Restore: func(context.Context, runtime.Origin, bool) (*runtime.Generation, func(), error) { return g, nil, nil }}, Options{})
		engine.cluster.client = heartbeats{answer: answered}
		w := &Worker{cluster: engine.cluster, origins: map[string]driver.Origin{"hash": {}}}
		job, err := codec.New(nil, nil).Marshal(work{Invoke: &planexec.Invoke{Call: planexec.Call{Step: "a", Action: plan.Action{Tool: "create"}}}}, lean)
		must(t, err)

		var suite testsuite.WorkflowTestSuite
		suite.SetLogger(log.NewStructuredLogger(slog.New(slog.DiscardHandler)))
		env := suite.NewTestActivityEnvironment().SetDataConverter(dataConverter)
		env.RegisterActivity(w.perform)
		_, err = env.ExecuteActivity(w.perform, request{Sources: "hash", Work: job})
		if must(t, err); calls != want {
			t.Errorf("the heartbeat is answered with %v, and the call is made %d times", answered, calls)
		}
	}
}
