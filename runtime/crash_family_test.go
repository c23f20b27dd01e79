package runtime_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// Families make many commits, so it takes -crash.seeds=32 or more to crash them before and after each.
func TestFamiliesCrash(t *testing.T) {
	stride := int64(1)
	if seedCount() < 8 {
		stride = 29
	} else if seedCount() < 32 {
		stride = 7
	}
	for seed := range max(seedCount()/8, 1) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			point := int64(2)
			for more := true; more && !t.Failed(); point += stride {
				synctest.Test(t, func(t *testing.T) {
					s := newFamilySimulation(t, seed, crash{point / 2, point%2 == 1})
					s.play()
					more = s.crashed
				})
			}
			t.Logf("%d commits", point/2)
		})
	}
}

// familySimulation is two families that share locks, through as many processes as it takes. One that
// completes is then rolled back.
type familySimulation struct {
	t       *testing.T
	seed    int
	person  dice
	meddles string // What else the person may do to a run that has not ended.
	engine  *runtime.Engine
	commits atomic.Int64
	first   crash
	next    atomic.Pointer[crash] // Nil if the process is to live.
	crashed bool

	mu     sync.Mutex
	done   map[string]bool // By step.
	undone map[string]bool
	users  map[string]int // Of each lock, now.
}

func newFamilySimulation(t *testing.T, seed int, first crash) *familySimulation {
	s := &familySimulation{
		t: t, seed: seed, person: throw(seed, "person", first), first: first, done: map[string]bool{}, undone: map[string]bool{}, users: map[string]int{},
	}
	s.meddles = []string{"", "cancel", "reload"}[s.person.IntN(3)]
	s.next.Store(&first)
	s.engine = runtime.NewEngine(runtime.Options{Detach: true, Restore: func(ctx context.Context, _ runtime.Origin, _ bool) (*runtime.Generation, func(), error) {
		g, err := s.script(ctx)
		return g, nil, err
	}})
	t.Cleanup(func() { must(t, s.engine.Close()) })
	must(t, s.engine.Intercept(func(commit func() error) error {
		switch n, next := s.commits.Add(1), s.next.Load(); {
		case next == nil || n < next.at:
			return commit()
		case n == next.at && next.after:
			return errors.Join(commit(), errCrash)
		}
		return errCrash
	}))
	return s
}

func (s *familySimulation) require(holds bool, format string, args ...any) {
	if !holds {
		s.t.Errorf("with the crash %+v and the meddling %q: %s", s.first, s.meddles, fmt.Sprintf(format, args...))
	}
}

// act is a step's work, or its undo.
func (s *familySimulation) act(_ context.Context, c *tool.Call) (any, error) {
	luck := throw(s.seed, c.Step, c.Undoing)
	lock, _ := c.Args["lock"].(string)
	if lock != "" && !c.Undoing {
		s.use(lock, +1)
		defer s.use(lock, -1)
	}
	s.checkHold(c.Step)
	time.Sleep(time.Duration(1 + luck.Int64N(int64(time.Second))))
	if !c.Undoing && luck.oneIn(14) {
		return nil, tool.Mark(errors.New("broken"), tool.ErrPermanent)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.require(!s.undone[c.Step] && (c.Undoing || !s.done[c.Step]), "%s is repeated (undoing: %t)", c.Step, c.Undoing)
	s.undone[c.Step], s.done[c.Step] = c.Undoing, s.done[c.Step] || !c.Undoing
	return nil, nil
}

func (s *familySimulation) use(lock string, change int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.users[lock] += change
	s.require(s.users[lock] <= lockSlots[lock], "%d steps use the lock %s", s.users[lock], lock)
}

// checkHold checks that the journal has the step's root as the one holder of the host, if it is to be.
func (s *familySimulation) checkHold(step string) {
	if !holdsHost(s.seed, step[:1]) || strings.Contains(step, calledMark) {
		return
	}
	locks, err := s.engine.Locks(s.t.Context())
	var holders []string
	for _, l := range locks {
		for _, h := range l.Holders {
			if l.Name == "host" && h.Lender == "" {
				holders = append(holders, h.Run)
			}
		}
	}
	s.require(err == nil && slices.Equal(holders, []string{s.runs()[step[:1]].Run}), "%s acts while %v have the host: %v", step, holders, err)
}

// runs returns those in the journal, by goal.
func (s *familySimulation) runs() map[string]*plan.Result {
	listed, _, err := s.engine.List(runtime.Filter{})
	s.require(err == nil, "the runs cannot be listed: %v", err)
	runs := map[string]*plan.Result{}
	for _, r := range listed {
		s.require(runs[r.Goal] == nil, "the run %s has been started twice", r.Goal)
		runs[r.Goal] = r
	}
	return runs
}

func (s *familySimulation) play() {
	for round := 0; !s.t.Failed() && s.process(); round++ {
		s.require(round < 60, "the runs do not end")
	}
	undoFailed := map[string]bool{} // By root. A cancel gives up an undo that was interrupted.
	for goal, r := range s.runs() {
		s.require(!r.Ended.IsZero(), "the run %s is left %s", goal, r.Status)
		stored, err := s.engine.Result(r.Run)
		must(s.t, err)
		undoFailed[goal] = s.meddles == "cancel" && stored.Rollback == plan.RollbackFailed
	}
	locks, err := s.engine.Locks(s.t.Context())
	s.require(err == nil && len(locks) == 0, "the locks %+v are left behind: %v", locks, err)
	for step, done := range s.done {
		s.require(!done || s.undone[step] || undoFailed[step[:1]] || strings.Contains(step, calledMark), "%s is left in effect", step)
	}
}

// process carries on the runs that no step has started, until all rest or it dies. It reports whether there were any.
func (s *familySimulation) process() (worked bool) {
	ctx, runs := s.t.Context(), s.runs()
	note := func(_ *runtime.Run, err error) {
		worked = true
		// A relative may have carried a run on since it was looked at.
		s.require(err == nil || errors.Is(err, errCrash) || errors.Is(err, runtime.ErrRefused), "a run cannot be driven: %v", err)
	}
	for _, goal := range rootGoals {
		if runs[goal] == nil {
			g, err := s.script(ctx)
			must(s.t, err)
			note(s.engine.Start(ctx, g, plan.Intent{Goal: goal}))
		}
	}
	for _, goal := range slices.Sorted(maps.Keys(runs)) {
		if len(goal) == 1 || strings.HasSuffix(goal, calledMark) {
			if d, wanted := s.decide(runs[goal]); wanted {
				note(s.engine.Resume(ctx, runs[goal].Run, d))
			}
		}
	}
	s.engine.Wait()
	synctest.Wait()
	s.engine.Wait()
	if next := s.next.Load(); next != nil && s.commits.Load() >= next.at {
		s.crashed = true
		if s.next.Store(nil); s.person.oneIn(3) {
			s.next.Store(&crash{s.commits.Load() + 1 + s.person.Int64N(12), s.person.oneIn(2)})
		}
	}
	return worked
}

// decide is a person's word. They look at the world to tell whether an interrupted call has taken effect.
func (s *familySimulation) decide(listed *plan.Result) (d runtime.Directions, wanted bool) {
	if !listed.Ended.IsZero() {
		_, err := s.engine.PreviewRollback(listed.Run)
		return runtime.Directions{Rollback: true}, err == nil && len(listed.Goal) == 1
	}
	stored, err := s.engine.Result(listed.Run)
	must(s.t, err)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, w := range stored.Waiting {
		undoing := strings.Contains(w.Question, "compensation")
		switch {
		case w.Kind == plan.WaitTool:
			d.Approve, d.Request = true, w.ID
		case w.Kind != plan.WaitInterrupted:
		case s.undone[w.Step] || s.done[w.Step] && !undoing:
			d.Skip = append(d.Skip, w.Step)
		default:
			d.Retry = append(d.Retry, w.Step)
		}
	}
	switch {
	case s.meddles == "cancel" && s.person.oneIn(2):
		return runtime.Directions{Cancel: true}, true
	case s.meddles == "reload" && s.person.oneIn(2):
		d.Reload = true
	}
	return d, true
}
