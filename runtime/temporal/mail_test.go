package temporal

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/testsuite"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// testRun drives a plan of waits on a clock that skips ahead. Its mailboxes are slow, as after a time
// without workers: they offer nothing until they are asked again.
type testRun struct {
	sent     map[string]time.Duration // By step, when its signal is sent.
	full     string                   // The step whose mailbox is.
	detached bool
	lock     func(*testsuite.TestWorkflowEnvironment, lockOp) // It plays the workflows of the locks.

	took []string // The signals that it has used up.
}

func (r *testRun) drive(t *testing.T, steps ...*plan.Step) *plan.Result {
	env := newTestEnvironment()
	began, joined, lines := env.Now(), map[int]bool{}, codec.New(nil, nil)
	started, err := lines.Encode(planexec.Input{At: began, Fact: &planexec.Started{Run: "run", Rules: planexec.Latest, Settings: planexec.Settings{MaxParallel: 8}, Queued: true}})
	must(t, err)
	planned, err := lines.Encode(planexec.Input{At: began, Fact: &planexec.Planned{Plan: &plan.Plan{Steps: steps, Parallel: true}}})
	must(t, err)
	env.RegisterActivityWithOptions(func(_ context.Context, req request) (a answer, _ error) {
		if a.Takes = []string{"none"}; req.Effect != 0 {
			a.Facts = append(a.Facts, planned)
		}
		return a, nil
	}, activity.RegisterOptions{Name: performActivity})
	env.RegisterActivityWithOptions(func(_ context.Context, p post) (map[int]standing, error) {
		for _, leave := range p.Leave {
			if leave.Content.Took != "" {
				r.took = append(r.took, leave.Content.Took)
			}
		}
		standings := map[int]standing{}
		for _, check := range p.Check {
			w := check.Content
			standings[w.Effect] = waiting
			if age, sent := r.sent[w.Step]; sent && joined[w.Effect] {
				standings[w.Effect] = promised
				env.SignalWorkflow(offerSignal, []offer{{Mailbox: w.Step, Effect: w.Effect, ID: w.Step, Sent: began.Add(age).UnixMicro()}})
			} else if w.Step == r.full {
				standings[w.Effect] = full
			}
			joined[w.Effect] = true
		}
		return standings, nil
	}, activity.RegisterOptions{Name: postActivity})
	env.RegisterActivityWithOptions(func(_ context.Context, posts []lockPost) error {
		for _, p := range posts {
			for _, op := range p.Ops {
				r.lock(env, op)
			}
		}
		return nil
	}, activity.RegisterOptions{Name: postLockActivity})
	w := new(run)
	env.ExecuteWorkflow(func(ctx workflow.Context) error {
		_, err := w.drive(ctx, carried{Nonce: "NONCE", Sources: []byte("{}"), Started: started, Detached: r.detached})
		return err
	})
	must(t, env.GetWorkflowError())
	slices.Sort(r.took)
	return w.machine.Result()
}

func signalStep(id string, unless ...string) *plan.Step {
	return &plan.Step{ID: id, Await: &plan.Await{Signal: id}, Action: plan.Action{Timeout: time.Hour}, Unless: unless, Optional: true}
}

func TestSignalsAndDeadlinesGoByTheirTimes(t *testing.T) {
	for _, detached := range []bool{false, true} {
		r := testRun{detached: detached, sent: map[string]time.Duration{"timely": time.Minute, "first": 2 * time.Minute, "second": 3 * time.Minute}}
		nap := &plan.Step{ID: "nap", Await: &plan.Await{Sleep: "30m"}, Unless: []string{"first", "second"}}
		var got []string
		for _, s := range r.drive(t, signalStep("timely"), signalStep("never"), signalStep("second", "first", "nap"), signalStep("first", "second", "nap"), nap).Steps {
			got = append(got, s.ID+" "+string(s.Status))
		}
		const want = "[timely completed never failed second skipped first completed nap skipped] [first timely]"
		if got := fmt.Sprint(got, r.took); got != want {
			t.Errorf("detached is %v: the steps and the signals taken are %s, want %s", detached, got, want)
		}
	}
}

func TestAFullMailboxFailsOnlyItsStep(t *testing.T) {
	for _, detached := range []bool{false, true} {
		r := testRun{detached: detached, full: "crowded", sent: map[string]time.Duration{"other": time.Minute}}
		steps := r.drive(t, signalStep("crowded"), signalStep("other")).Steps
		if !strings.Contains(steps[0].Error, `10000 steps wait for the signal "crowded"`) || steps[1].Status != plan.Completed {
			t.Errorf("detached is %v: one step has the error %q, and the other is %s", detached, steps[0].Error, steps[1].Status)
		}
	}
}
