package runtime_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

var crashSeeds = flag.Int("crash.seeds", 16, "how many random automations to crash at every commit, plain, with waits and in rounds")

// seedCount is -crash.seeds, but only a few with -short.
func seedCount() int {
	if testing.Short() {
		return min(*crashSeeds, 2)
	}
	return *crashSeeds
}

var errCrash = errors.New("crash")

// crash is where a process dies: at its commit with that number, from 1, before or after it is made.
type crash struct {
	at    int64
	after bool
}

// strike makes the commit with the given number, unless the process has died by then.
func (c crash) strike(number int64, commit func() error) error {
	switch {
	case c.at == 0 || number < c.at:
		return commit()
	case number == c.at && c.after:
		return errors.Join(commit(), errCrash)
	}
	return errCrash
}

func TestCrashAtEveryCommit(t *testing.T) {
	var crashes atomic.Int64
	t.Cleanup(func() { t.Logf("%d crashes", crashes.Load()) })
	var seeds []int
	for seed := range seedCount() {
		seeds = append(seeds, seed, firstWaitingSeed+seed, firstLoopingSeed+seed)
	}
	for _, seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			for point, more := int64(2), true; more && !t.Failed(); point++ {
				synctest.Test(t, func(t *testing.T) {
					s := newSimulation(t, seed, crash{point / 2, point%2 == 1})
					s.play()
					more = s.crashed
					crashes.Add(s.crashes)
				})
			}
		})
	}
}

// simulation is one run, through as many processes as it takes.
type simulation struct {
	world
	t       *testing.T
	person  dice
	dir     string // Empty for most seeds, whose processes share an engine, as the disk is slow.
	engine  *runtime.Engine
	commits atomic.Int64 // Of all the processes.
	first   crash        // Counted through all the processes,
	next    crash        // as is this.
	crashed bool         // The first crash has been reached.
	crashes int64
	story   []string
}

func newSimulation(t *testing.T, seed int, first crash) *simulation {
	s := &simulation{t: t, person: throw(seed, "person", first), first: first, next: first}
	s.world = world{seed: seed, traces: map[deed]*trace{}, keys: map[string]deed{}, stored: s.result}
	s.fail = func(format string, args ...any) {
		t.Errorf("%s\nwith the crash %+v, after %s", fmt.Sprintf(format, args...), first, strings.Join(s.story, "\n"))
	}
	if seed%12 == 0 {
		s.dir = t.TempDir()
	}
	s.boot()
	t.Cleanup(func() { must(t, s.engine.Close()) })
	return s
}

func (s *simulation) boot() {
	restore := func(ctx context.Context, _ runtime.Origin, _ bool) (*runtime.Generation, func(), error) {
		g, err := script(ctx, s.seed, s.call)
		return g, nil, err
	}
	s.engine = runtime.NewEngine(runtime.Options{StateDir: s.dir, Restore: restore, Detach: waits(s.seed) && s.person.oneIn(2)})
	must(s.t, s.engine.Intercept(func(commit func() error) error { return s.next.strike(s.commits.Add(1), commit) }))
}

// result returns the run as the journal has it, or nil if it has not.
func (s *simulation) result() *plan.Result {
	stored, err := s.engine.Result("last")
	s.require(err == nil || errors.Is(err, runtime.ErrNoRun), "the run cannot be read: %v", err)
	return stored
}

func (s *simulation) play() {
	g, err := script(s.t.Context(), s.seed, s.call)
	must(s.t, err)
	s.idle()
	stored := s.await(s.engine.Start(s.t.Context(), g, plan.Intent{}))
	if stored == nil {
		s.require(s.first == crash{at: 1} && len(s.traces) == 0, "the run is not in the journal")
		return
	}
	for s.review(stored); stored.Ended.IsZero() && !s.t.Failed(); s.review(stored) {
		if len(s.story) > 100 {
			s.fail("the run does not end")
		}
		s.idle()
		d := s.decide(stored)
		s.waits.resumed, s.waits.reloaded = time.Now(), s.waits.reloaded || d.Reload
		s.story = append(s.story, fmt.Sprintf("%+v, then %+v", d, s.next))
		stored = s.await(s.engine.Resume(s.t.Context(), stored.Run, d))
	}
	if !s.t.Failed() {
		s.conclude(stored)
		s.concludeWaits(stored)
		s.concludeRounds(stored)
	}
}

// await sees a process to its end, readies the next, and returns what that finds in the journal.
func (s *simulation) await(run *runtime.Run, err error) *plan.Result {
	must(s.t, err)
	stop := s.signalWaiters()
	live, err := run.Wait(s.t.Context())
	stop()
	if s.dir != "" {
		must(s.t, s.engine.Close())
		synctest.Wait()
		s.boot()
	}
	stored := s.result()
	if !errors.Is(err, errCrash) {
		must(s.t, err)
		s.require(reflect.DeepEqual(stored, live), "the run gave\n%+v\nbut its replay gives\n%+v", live, stored)
		return stored
	}
	s.crashed, s.crashes, s.next = true, s.crashes+1, crash{}
	if s.person.oneIn(2) {
		s.next = crash{s.commits.Load() + 1 + s.person.Int64N(4), s.person.oneIn(2)}
	}
	if listed, _, err := s.engine.List(runtime.Filter{}); stored != nil {
		s.require(err == nil && listed[0].Status == stored.Status, "the run is %s, but is listed as %s: %v", stored.Status, listed[0].Status, err)
	}
	return stored
}

// decide is a person's word. Up to the first crash they only approve, so that all its places are reached.
func (s *simulation) decide(stored *plan.Result) (d runtime.Directions) {
	if s.crashed && s.person.oneIn(15) {
		return runtime.Directions{Cancel: true}
	}
	for _, w := range stored.Waiting {
		switch {
		case !w.ForPerson() || !w.Expires.IsZero() && !w.Expires.After(time.Now()):
		case w.Kind != plan.WaitInterrupted:
			d.Request, d.Reject, d.Reply = w.ID, s.crashed && s.person.oneIn(10), nil
			if d.Approve = !d.Reject && w.Kind != plan.WaitAsk; !d.Approve && !d.Reject {
				d.Reply = map[string]any{"n": 1.0}
			}
		case slices.Contains(d.Retry, w.Step) || slices.Contains(d.Skip, w.Step):
		case s.person.oneIn(3):
			d.Skip = append(d.Skip, w.Step)
			if byHand := undoing(stored); byHand.step == w.Step {
				s.undoByHand(byHand)
			}
		default:
			d.Retry = append(d.Retry, w.Step)
			for deed, t := range s.traces {
				t.allowed = t.allowed || deed.step == w.Step
			}
		}
	}
	d.Reload = s.crashed && stored.Status == plan.Waiting && s.person.oneIn(5)
	return d
}
