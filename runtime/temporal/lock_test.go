package temporal

import (
	"fmt"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"go.temporal.io/sdk/testsuite"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

func TestARequestThatArrivesAfterItsReleaseIsReleasedAgain(t *testing.T) {
	for _, late := range []planexec.LockState{planexec.LockGranted, planexec.LockQueued} {
		var heard []string
		r := testRun{lock: func(env *testsuite.TestWorkflowEnvironment, op lockOp) {
			tell := func(ticket string, state planexec.LockState) {
				encoded, _ := json.Marshal(planexec.Letter{Lock: &planexec.LockNews{Ticket: ticket, State: state}}) // It is only text.
				env.SignalWorkflow(lettersSignal, parcel{Lock: "x", Letters: []jsontext.Value{encoded}})
			}
			if op.Acquire != nil {
				heard = append(heard, "acquire")
				tell(op.Acquire.Ticket, planexec.LockGranted)
			} else if heard = append(heard, "release"); len(heard) == 2 {
				tell(op.Release, late)
			}
		}}
		r.drive(t, &plan.Step{ID: "nap", Await: &plan.Await{Sleep: "1m"}, Lock: &plan.Lock{Name: "x"}}, signalStep("never"))
		if got, want := fmt.Sprint(heard), "[acquire release release]"; got != want {
			t.Errorf("the late request is %s: the lock hears %s, want %s", late, got, want)
		}
	}
}
