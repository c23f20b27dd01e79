package runtime_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

func TestServersStopIsNoFailureOfAChildsUndo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		family := newScripts(t, nil, map[string][]*plan.Step{"": {childOf("child", "/child")}, "/child": {undoable("work")}})
		options := runtime.Options{StateDir: t.TempDir()}
		dying, commits := family.site(t, options), 0
		root := dying.start()
		must(t, dying.Intercept(func(commit func() error) error {
			if commits++; commits == 1 { // It has the order to undo.
				return errors.Join(commit(), errCrash)
			}
			return errCrash
		}))
		dying.resume(root, runtime.Directions{Rollback: true})

		slow := options
		slow.Restore = func(ctx context.Context, origin runtime.Origin, reload bool) (*runtime.Generation, func(), error) {
			if _, err := takesAMinute(ctx, nil); err != nil {
				return nil, nil, err
			}
			return family.restore(ctx, origin, reload)
		}
		service := newSite(t, slow, nil).serve(2)
		synctest.Wait()
		stopAtOnce(t, service)

		s := family.site(t, options)
		s.resume(root, runtime.Directions{})
		equal(t, "the rollback", s.after(0, root, plan.Cancelled).Rollback, plan.RollbackDone)
		family.wantNoted("do work", "undo work")
	})
}

func TestPruneSparesARunThatARepeatedCallWouldStartAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var family *scripts
		var s *site
		family = newScripts(t, map[string]toolFunc{"start": func(ctx context.Context, c *tool.Call) (any, error) {
			if _, err := s.Start(ctx, family.byName["/child"], plan.Intent{}); err != nil {
				return nil, err
			}
			return takesAMinute(ctx, c)
		}}, map[string][]*plan.Step{"": {repeatable(step("call", "start"))}, "/child": {step("charge", "do")}})
		options := runtime.Options{StateDir: t.TempDir()}
		s = family.site(t, options)
		service := s.serve(1)
		root := s.submit(service)
		stopAtOnce(t, service)

		s = family.site(t, options)
		_, _, err := s.Prune(time.Now().Add(time.Second))
		must(t, err)
		s.resume(root, runtime.Directions{})
		s.after(61*time.Second, root, plan.Completed)
		family.wantNoted("do charge")
	})
}

func TestResumeCarriesOnTheRollbackOfACalledRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var family *scripts
		var s *site
		work := step("work", "do")
		work.Compensate = &plan.Action{Tool: "minute", Idempotent: true}
		family = newScripts(t, map[string]toolFunc{"minute": takesAMinute, "call": func(ctx context.Context, _ *tool.Call) (any, error) {
			_, err := s.Run(ctx, family.byName["/child"], plan.Intent{})
			return nil, err
		}}, map[string][]*plan.Step{"": {step("call", "call")}, "/child": {work, step("pause", "minute", "work")}})
		options := runtime.Options{StateDir: t.TempDir()}
		s = family.site(t, options)
		service := s.serve(1)
		root := s.submit(service)
		stopAtOnce(t, service)

		s = family.site(t, options)
		service = s.serve(1)
		synctest.Wait()
		must(t, service.Resume(t.Context(), root, runtime.Directions{Cancel: true}))
		s.after(time.Second, s.runOf("/child").Run, plan.Running)
		stopAtOnce(t, service)

		s = family.site(t, options)
		s.resume(root, runtime.Directions{})
		s.after(61*time.Second, root, plan.Cancelled)
	})
}
