package runtime_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// sharedState is a state folder, with a command's engine that can drive nothing.
type sharedState struct {
	t       *testing.T
	dir     string
	g       *runtime.Generation
	command *runtime.Engine
	run     string // A server has started it, has brought it to rest, and has stopped.
}

func newSharedState(t *testing.T, work toolFunc, steps []*plan.Step) *sharedState {
	s := &sharedState{t: t, dir: t.TempDir(), g: generation(t, map[string]toolFunc{"work": work}, steps...)}
	s.command = engineIn(t, s.dir)
	service, stop := s.serve()
	defer stop()
	receipt, err := service.Submit(t.Context(), s.g, plan.Intent{}, runtime.Firing{})
	must(t, err)
	s.run = receipt.Run
	s.awaitOtherThan(plan.Running)
	return s
}

func (s *sharedState) awaitOtherThan(statuses ...plan.Status) *plan.Result {
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		result, err := s.command.Result(s.run)
		if must(s.t, err); !slices.Contains(statuses, result.Status) || time.Now().After(deadline) {
			return result
		}
	}
}

func (s *sharedState) engine() *runtime.Engine {
	return runtime.NewEngine(runtime.Options{StateDir: s.dir, Restore: func(context.Context, runtime.Origin, bool) (*runtime.Generation, func(), error) {
		return s.g, nil, nil
	}})
}

func (s *sharedState) serve() (_ *runtime.Service, stop func()) {
	engine := s.engine()
	service, err := engine.Serve(runtime.ServiceOptions{})
	must(s.t, err)
	return service, func() {
		service.Stop(s.t.Context())
		must(s.t, engine.Close())
	}
}

// leave hands directions to a server that is live and never looks, as one that is suspended.
func (s *sharedState) leave(d runtime.Directions) {
	j, err := journal.Open(s.dir)
	must(s.t, err)
	must(s.t, j.AddServer(""))
	_, _, err = s.command.HandOver(s.t.Context(), s.run, d, new(bus.Bus))
	if err == nil || !strings.Contains(err.Error(), "does not respond") {
		s.t.Errorf("got the error %v", err)
	}
	must(s.t, j.Close())
}

// afterServing lets a server do all that it can, and returns the result. It is for a synctest bubble.
func (s *sharedState) afterServing() *plan.Result {
	_, stop := s.serve()
	defer stop()
	time.Sleep(5 * time.Second)
	return s.awaitOtherThan(plan.Running)
}

func twoQuestions() []*plan.Step {
	a, b := step("a", "work"), step("b", "work", "a")
	a.Approve, b.Approve = &plan.Question{Text: "A?"}, &plan.Question{Text: "B?"}
	return []*plan.Step{a, b}
}

func TestApprovalsThatWaitAnswerNoLaterQuestion(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSharedState(t, noop, twoQuestions())
		s.leave(runtime.Directions{Approve: true})
		s.leave(runtime.Directions{Approve: true})
		result := s.afterServing()
		equal(s.t, "the status", result.Status, plan.Waiting)
		equal(s.t, "the approvals", len(result.Approvals), 1)
	})
}

func TestAResumeThatWaitsDoesNotRepeatAnother(t *testing.T) {
	var calls atomic.Int64
	fail := func(context.Context, *tool.Call) (any, error) {
		calls.Add(1)
		return nil, errors.New("no")
	}
	synctest.Test(t, func(t *testing.T) {
		s := newSharedState(t, fail, []*plan.Step{step("a", "work")})
		s.leave(runtime.Directions{})
		s.leave(runtime.Directions{})
		equal(s.t, "the status", s.afterServing().Status, plan.Failed)
		equal(s.t, "the calls", calls.Load(), 2)
	})
}

// This is in real time: a wait for another journal's lock would stop a bubble's clock.
func TestALaterAnswerWaitsForTheNextServer(t *testing.T) {
	s := newSharedState(t, noop, twoQuestions())
	_, stop := s.serve()
	var terminal bus.Bus
	terminal.Add(bus.Handler{Mode: bus.Answer, Pattern: bus.ToolApprovalRequest, Func: func(context.Context, *bus.Event) (any, error) {
		stop()
		return plan.Decision{Approved: true}, nil
	}})
	result, taken, err := s.command.HandOver(t.Context(), s.run, runtime.Directions{Approve: true}, &terminal)
	must(t, err)
	equal(t, "taken", taken, true)
	equal(t, "as the command leaves it", result.Status, plan.Waiting)
	_, stopNext := s.serve()
	defer stopNext()
	equal(t, "with the next server", s.awaitOtherThan(plan.Waiting, plan.Running).Status, plan.Completed)
}

// counted has two questions, and counts the calls that they lead to.
func counted(t *testing.T) (*sharedState, *atomic.Int64) {
	calls := new(atomic.Int64)
	return newSharedState(t, func(context.Context, *tool.Call) (any, error) { return calls.Add(1), nil }, twoQuestions()), calls
}

// resumeAlone carries the run on with no server.
func (s *sharedState) resumeAlone(d runtime.Directions) (*plan.Result, error) {
	engine := s.engine()
	defer func() { must(s.t, engine.Close()) }()
	run, err := engine.Resume(s.t.Context(), s.run, d)
	if err != nil {
		return nil, err
	}
	return run.Wait(s.t.Context())
}

func TestARecordedDecisionIsNotOvertaken(t *testing.T) {
	type directions = runtime.Directions
	approve, reject, cancel := directions{Approve: true, By: "al"}, directions{Reject: true, By: "al"}, directions{Cancel: true, By: "al"}
	for name, c := range map[string]struct {
		recorded, given directions
		refusal         string
		status          plan.Status
		calls           int64
	}{
		"a cancel by an approval":    {recorded: cancel, given: approve, refusal: "al's decision to cancel"},
		"a cancel by a rejection":    {recorded: cancel, given: reject, refusal: "al's decision to cancel"},
		"a rejection by an approval": {recorded: reject, given: approve, refusal: "al's decision to reject"},
		"an approval by a reload":    {recorded: approve, given: directions{Reload: true}, refusal: "al's decision to approve"},
		"a resume applies it":        {recorded: cancel, status: plan.Cancelled},
		"a repeat applies it":        {recorded: approve, given: approve, status: plan.Waiting, calls: 1},
		"a cancel goes ahead":        {recorded: approve, given: cancel, status: plan.Cancelled},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s, calls := counted(t)
				s.leave(c.recorded)
				equal(t, "pending before", len(s.awaitOtherThan().Pending), 1)
				result, err := s.resumeAlone(c.given)
				if c.refusal == "" {
					must(t, err)
					equal(t, "the status", result.Status, c.status)
					equal(t, "pending afterwards", len(s.awaitOtherThan().Pending), 0)
				} else if !errors.Is(err, runtime.ErrRefused) || !strings.Contains(err.Error(), c.refusal) {
					t.Errorf("got the error %v", err)
				}
				equal(t, "the calls", calls.Load(), c.calls)
			})
		})
	}
}

func TestADecisionThatNoLongerFitsHoldsNothingUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, calls := counted(t)
		s.leave(runtime.Directions{Approve: true})
		s.leave(runtime.Directions{Approve: true})
		for range 2 {
			_, err := s.resumeAlone(runtime.Directions{Approve: true})
			must(t, err)
		}
		equal(t, "the calls", calls.Load(), 2)
	})
}

func TestAServerKeepsDecisionsInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, calls := counted(t)
		s.leave(runtime.Directions{Cancel: true})
		s.leave(runtime.Directions{Approve: true})
		result := s.afterServing()
		equal(t, "the status", result.Status, plan.Cancelled)
		equal(t, "the calls", calls.Load(), 0)
	})
}

func TestAServerThatTakesARunUpAppliesTheDecisionThatWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var calls atomic.Int64
		steps := twoQuestions()
		steps[1].Approve = nil
		s := newSharedState(t, func(context.Context, *tool.Call) (any, error) {
			time.Sleep(time.Second)
			return calls.Add(1), nil
		}, steps)
		service, stop := s.serve()
		must(t, service.Resume(t.Context(), s.run, runtime.Directions{Approve: true}))
		synctest.Wait()
		stop()
		equal(t, "between the steps", s.awaitOtherThan().Status, plan.Interrupted)
		s.leave(runtime.Directions{Cancel: true})
		equal(t, "the status", s.afterServing().Status, plan.Cancelled)
		equal(t, "the calls", calls.Load(), 1)
	})
}
