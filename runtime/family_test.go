package runtime_test

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// threeDeep returns a family whose innermost run works, takes the step "pause", and works again.
func threeDeep(t *testing.T, pause *plan.Step) *scripts {
	pause.DependsOn = []string{"first"}
	return newScripts(t, map[string]toolFunc{"minute": takesAMinute, "noop": noop}, map[string][]*plan.Step{
		"":        {undoable("top"), childOf("middle", "/middle", "top")},
		"/middle": {childOf("inner", "/inner")},
		"/inner":  {undoable("first"), pause, undoable("second", "pause")},
	})
}

func takesAMinute(ctx context.Context, _ *tool.Call) (any, error) {
	select {
	case <-time.After(time.Minute):
		return nil, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func repeatable(s *plan.Step) *plan.Step {
	s.Idempotent = true
	return s
}

var (
	allDone   = []string{"do top", "do first", "do second"}
	halfDone  = allDone[:2]
	allUndone = []string{"do top", "do first", "undo first", "undo top"}
)

func (s *site) runOf(script string) *plan.Result {
	s.t.Helper()
	runs, _, err := s.List(runtime.Filter{Script: script})
	if must(s.t, err); len(runs) != 1 {
		s.t.Fatalf("%s has %d runs, want one", script, len(runs))
	}
	return runs[0]
}

// stopAtOnce leaves the service's runs interrupted.
func stopAtOnce(t *testing.T, service *runtime.Service) {
	now, end := context.WithCancel(t.Context())
	end()
	service.Stop(now)
}

func TestServedFamilyThatWaitsTakesNoSlot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		family := threeDeep(t, sleepFor("pause", "1m"))
		s := family.site(t, runtime.Options{})
		service := s.serve(1)
		first := s.submit(service)
		equal(t, "the kind of its wait", s.after(time.Second, first, plan.Waiting).Waiting[0].Kind, plan.WaitChild)
		equal(t, "the runs that are driven", len(s.Running()), 0)
		equal(t, "the parent in a list", s.runOf("/inner").Parent, s.runOf("/middle").Run)
		second := s.submit(service)
		s.after(time.Second, second, plan.Waiting)
		s.after(time.Minute, first, plan.Completed)
		s.after(0, second, plan.Completed)
	})
}

func TestParentThatWorksWakesItsDescendants(t *testing.T) {
	for name, options := range map[string]runtime.Options{"served": {}, "detached": {Detach: true}} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				family := newScripts(t, map[string]toolFunc{"minute": takesAMinute}, map[string][]*plan.Step{
					"":        {step("long", "minute"), childOf("middle", "/middle")},
					"/middle": {childOf("inner", "/inner")},
					"/inner":  {sleepFor("nap", "2s")},
				})
				s := family.site(t, options)
				if options.Detach {
					s.start()
				} else {
					s.submit(s.serve(1))
				}
				equal(t, "the runs that are driven", len(s.Running()), 1)
				s.after(3*time.Second, s.runOf("/middle").Run, plan.Completed)
			})
		})
	}
}

func TestDirectionsReachAFamilyThatRests(t *testing.T) {
	for name, test := range map[string]struct {
		to   string
		d    runtime.Directions
		want plan.Status
		done []string
	}{
		"approve the parent": {"", runtime.Directions{Approve: true}, plan.Completed, allDone},
		"approve the child":  {"/inner", runtime.Directions{Approve: true}, plan.Completed, allDone},
		"cancel the parent":  {"", runtime.Directions{Cancel: true}, plan.Cancelled, allUndone},
		"cancel the middle":  {"/middle", runtime.Directions{Cancel: true}, plan.Failed, allUndone},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				family, options := threeDeep(t, approval("pause")), runtime.Options{StateDir: t.TempDir()}
				root := family.site(t, options).detach()
				synctest.Wait()
				s := family.site(t, options)
				equal(t, "who asks", s.after(0, root, plan.Waiting).Waiting[0].Child, s.runOf("/inner").Run)
				to := "last"
				if test.to != "" {
					to = s.runOf(test.to).Run
				}
				_, err := s.Resume(t.Context(), to, test.d)
				must(t, err)
				s.Wait()
				family.wantNoted(test.done...)
				s.after(0, root, test.want)
			})
		})
	}
}

func TestInterruptedFamilyIsCarriedOn(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes many commits")
	}
	for name, test := range map[string]struct {
		carryOn func(s *site, root string)
		want    plan.Status
		done    []string
	}{
		"by a resume":              {func(s *site, root string) { s.resume(root, runtime.Directions{}) }, plan.Completed, allDone},
		"by a resume of the child": {func(s *site, _ string) { s.resume(s.runOf("/inner").Run, runtime.Directions{}) }, plan.Completed, allDone},
		"by a cancel":              {func(s *site, root string) { s.resume(root, runtime.Directions{Cancel: true}) }, plan.Cancelled, allUndone},
		"by a server":              {func(s *site, _ string) { s.serve(1) }, plan.Completed, allDone},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				family, options := threeDeep(t, repeatable(step("pause", "minute"))), runtime.Options{StateDir: t.TempDir()}
				old := family.site(t, options)
				service := old.serve(1)
				root := old.submit(service)
				stopAtOnce(t, service)
				family.wantNoted(halfDone...)
				s := family.site(t, options)
				s.after(0, root, plan.Interrupted)
				test.carryOn(s, root)
				s.after(61*time.Second, root, test.want)
				family.wantNoted(test.done...)
				s.runOf("/inner")
			})
		})
	}
}

func TestLetterReachesAParentInAnotherProcess(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		family := newScripts(t, nil, map[string][]*plan.Step{
			"":       {sleepFor("nap", "1h"), childOf("child", "/child"), step("next", "do", "child")},
			"/child": {approval("pause")},
		})
		options := runtime.Options{StateDir: t.TempDir()}
		family.site(t, options).start()
		other := family.site(t, options)
		other.resume(other.runOf("/child").Run, runtime.Directions{Approve: true})
		time.Sleep(time.Second)
		family.wantNoted("do next")
		withDatabase(t, options.StateDir, func(db *sql.DB) {
			var left int
			must(t, db.QueryRow(`SELECT count(*) FROM letters`).Scan(&left))
			equal(t, "the letters that are left", left, 0)
		})
	})
}

func TestCancelAllGoesThroughTheParent(t *testing.T) {
	for name, pause := range map[string]*plan.Step{"works": step("pause", "minute"), "sleeps": sleepFor("pause", "1h")} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				family := threeDeep(t, pause)
				s := family.site(t, runtime.Options{})
				root := s.start()
				s.CancelAll("")
				s.Wait()
				s.after(0, root, plan.Cancelled)
				family.wantNoted(allUndone...)
			})
		})
	}
}

func TestYesHoldsForChildren(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		family := newScripts(t, nil, map[string][]*plan.Step{
			"":       {approval("ask"), childOf("child", "/child", "ask")},
			"/child": {sleepFor("nap", "10s"), approval("ask", "nap")},
		})
		s := family.site(t, runtime.Options{})
		service := s.serve(1)
		root := s.submit(service)
		must(t, service.Resume(t.Context(), root, runtime.Directions{Approve: true, YesBy: "ada"}))
		s.after(11*time.Second, root, plan.Completed)
	})
}

func TestParentStopsForAChildThatCannotBeTakenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		family := threeDeep(t, approval("pause"))
		s := family.site(t, runtime.Options{})
		root := s.detach()
		synctest.Wait()
		inner := family.swap("/inner", nil)
		run, err := s.Resume(t.Context(), root, runtime.Directions{Approve: true})
		must(t, err)
		if _, err := run.Wait(t.Context()); err == nil || !strings.Contains(err.Error(), "/inner does not load") {
			t.Errorf("got the error %v, want the child's", err)
		}
		s.after(0, root, plan.Interrupted)
		family.swap("/inner", inner)
		s.resume(root, runtime.Directions{})
		s.after(0, root, plan.Completed)
		family.wantNoted(allDone...)
	})
}

func TestFamilyOutlastsAFullDisk(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes many commits")
	}
	for failing := range 12 {
		synctest.Test(t, func(t *testing.T) {
			family := threeDeep(t, step("pause", "noop"))
			s, commits := family.site(t, runtime.Options{}), 0
			must(t, s.Intercept(func(commit func() error) error {
				if commits++; commits == failing+2 {
					return syscall.ENOSPC
				}
				return commit()
			}))
			service, err := s.Serve(runtime.ServiceOptions{MaxActive: 1})
			must(t, err)
			defer service.Stop(t.Context())
			s.after(2*time.Second, s.submit(service), plan.Completed)
			family.wantNoted(allDone...)
		})
	}
}

func TestRollbackUndoesAFamily(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		family := threeDeep(t, step("pause", "noop"))
		s := family.site(t, runtime.Options{})
		root := s.detach()
		synctest.Wait()

		inner := family.swap("/inner", nil)
		s.resume(root, runtime.Directions{Rollback: true, By: "ada"})
		failed := s.after(0, root, plan.Cancelled)
		equal(t, "the rollback", failed.Rollback, plan.RollbackFailed)
		equal(t, failed.Undo[0].Error+" names the cause", strings.Contains(failed.Undo[0].Error, "/inner does not load"), true)

		family.swap("/inner", inner)
		s.resume(root, runtime.Directions{})
		equal(t, "the rollback", s.after(0, root, plan.Cancelled).Rollback, plan.RollbackDone)
		family.wantNoted(append(allDone, "undo top", "undo second", "undo first")...)
		_, err := s.Resume(t.Context(), root, runtime.Directions{Rollback: true})
		equal(t, "another is refused", errors.Is(err, runtime.ErrRefused), true)
	})
}

func TestRollbackIsHandedToAServer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		family, options := threeDeep(t, step("pause", "noop")), runtime.Options{StateDir: t.TempDir()}
		server := family.site(t, options)
		root := server.submit(server.serve(1))
		command := engineIn(t, options.StateDir) // It can load nothing.
		result, taken, err := command.HandOver(t.Context(), root, runtime.Directions{Rollback: true, By: "ada", Reason: "bad"}, &runtime.NewGeneration().Bus)
		must(t, err)
		equal(t, "taken", taken, true)
		equal(t, "the error", result.Error, "the run was rolled back by ada: bad")
		family.wantNoted(append(allDone, "undo second", "undo first", "undo top")...)
	})
}

func TestRollbackHeedsOverlap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		family := newScripts(t, nil, map[string][]*plan.Step{"": {approval("ask"), undoable("work", "ask")}})
		s := family.site(t, runtime.Options{})
		service := s.serve(2)
		fire := func() string {
			receipt, err := service.Submit(t.Context(), s.g, plan.Intent{}, runtime.Firing{Trigger: "push", Overlap: runtime.OverlapQueue})
			must(t, err)
			s.after(time.Second, receipt.Run, plan.Waiting)
			return receipt.Run
		}
		old := fire()
		s.resume(old, runtime.Directions{Approve: true})
		later := fire()
		err := service.Resume(t.Context(), old, runtime.Directions{Rollback: true})
		equal(t, "beside a later run, it is refused", errors.Is(err, runtime.ErrRefused), true)
		s.after(0, old, plan.Completed)
		s.resume(later, runtime.Directions{Cancel: true})
		must(t, service.Resume(t.Context(), old, runtime.Directions{Rollback: true}))
		s.after(0, old, plan.Cancelled)
		family.wantNoted("do work", "undo work")
	})
}

func TestPruneSparesTheChildrenOfAKeptRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		family := newScripts(t, nil, map[string][]*plan.Step{
			"":        {childOf("middle", "/middle"), approval("ask", "middle")},
			"/middle": {childOf("inner", "/inner")},
			"/inner":  {undoable("work")},
		})
		s := family.site(t, runtime.Options{})
		root := s.start()
		prune := func(want int) {
			removed, _, err := s.Prune(time.Now().Add(time.Second))
			must(t, err)
			equal(t, "the runs that are removed", removed, want)
		}
		prune(0)
		s.resume(root, runtime.Directions{Cancel: true})
		family.wantNoted("do work", "undo work")
		prune(3)
	})
}

func TestSecretsPassBetweenScriptsByName(t *testing.T) {
	t.Setenv("DOWN", "from-the-parent")
	t.Setenv("UP", "from-the-child")
	synctest.Test(t, func(t *testing.T) {
		var family *scripts
		child := childOf("child", "/child")
		child.Inputs = map[string]any{"token": "from-the-parent"}
		family = newScripts(t, map[string]toolFunc{
			"read": func(context.Context, *tool.Call) (any, error) { return family.byName["/child"].Secrets.Read("UP") },
			"use": func(_ context.Context, c *tool.Call) (any, error) {
				output, _ := c.Context.Get("child")
				family.note(output.(map[string]any)["outputs"].(map[string]any)["read"].(string))
				return nil, nil
			},
		}, map[string][]*plan.Step{"": {child, step("use", "use", "child")}, "/child": {step("read", "read")}})
		s := family.site(t, runtime.Options{StateDir: t.TempDir()})
		_, err := s.g.Secrets.Read("DOWN")
		must(t, err)
		s.after(0, s.start(), plan.Completed)
		family.wantNoted("from-the-child")
		s.wantOnDisk("from-the-", false)
	})
}
