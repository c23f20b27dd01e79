package runtime_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// interruptCaller leaves a run interrupted in a function that has waited for one run, started another, and
// waits for a third. It returns an engine of the next process.
func interruptCaller(t *testing.T, idempotent bool) (family *scripts, s *site, root string) {
	caller := step("caller", "caller")
	caller.Idempotent = idempotent
	family = newScripts(t, map[string]toolFunc{
		"minute": takesAMinute,
		"caller": func(ctx context.Context, _ *tool.Call) (any, error) {
			quick, err := s.Run(ctx, family.byName["/quick"], plan.Intent{})
			if err != nil {
				return nil, err
			}
			if _, err := s.Start(ctx, family.byName["/started"], plan.Intent{}); err != nil {
				return nil, err
			}
			slow, err := s.Run(ctx, family.byName["/slow"], plan.Intent{})
			if err != nil {
				return nil, err
			}
			return []any{quick.Outputs["quick"], string(slow.Status)}, nil
		},
	}, map[string][]*plan.Step{
		"":         {caller},
		"/quick":   {step("quick", "do")},
		"/started": {sleepFor("nap", "1h")},
		"/slow":    {undoable("charge"), repeatable(step("wait", "minute", "charge"))},
	})
	options := runtime.Options{StateDir: t.TempDir(), Detach: true}
	s = family.site(t, options)
	service := s.serve(1)
	root = s.submit(service)
	stopAtOnce(t, service)
	s = family.site(t, options)
	return family, s, root
}

func TestRepeatedCallFindsItsRuns(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes many commits")
	}
	for name, carryOn := range map[string]func(s *site, root string){
		"resumed":          func(s *site, root string) { s.resume(root, runtime.Directions{}) },
		"served":           func(s *site, _ string) { s.serve(8) },
		"served in a slot": func(s *site, _ string) { s.serve(1) },
		"the child resumed": func(s *site, root string) {
			s.resume(s.runOf("/slow").Run, runtime.Directions{})
			s.resume(root, runtime.Directions{})
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				family, s, root := interruptCaller(t, true)
				carryOn(s, root)
				result := s.after(61*time.Second, root, plan.Completed)
				output := result.Outputs["caller"].([]any)
				equal(t, "the output of the run that had ended", output[0], "quick")
				equal(t, "the status of the other", output[1], "completed")
				family.wantNoted("do quick", "do charge")
				equal(t, "the parent", s.runOf("/started").Parent, root)
				equal(t, "the step's runs", len(result.Steps[0].Runs), 3)
			})
		})
	}
}

func TestCancelAfterACrashReachesOnlyTheAwaitedRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		family, s, root := interruptCaller(t, false)
		s.resume(root, runtime.Directions{Cancel: true})
		s.after(0, root, plan.Cancelled)
		family.wantNoted("do quick", "do charge", "undo charge")
		equal(t, "the awaited run", s.runOf("/slow").Status, plan.Cancelled)
		equal(t, "the started run", s.runOf("/started").Status, plan.Waiting)
	})
}

func TestCancelReachesARepeatedCallsRunThatAnotherDrives(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		family, s, root := interruptCaller(t, true)
		other := family.site(t, runtime.Options{StateDir: s.dir})
		other.resume(s.runOf("/slow").Run, runtime.Directions{})
		s.resume(root, runtime.Directions{})
		s.resume(root, runtime.Directions{Cancel: true})
		s.after(5*time.Second, root, plan.Cancelled)
		family.wantNoted("do quick", "do charge", "undo charge")
	})
}
