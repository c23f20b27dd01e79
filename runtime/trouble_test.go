package runtime_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// disk fails a desk's commits while it is full, and collects the service's warnings.
type disk struct {
	full     atomic.Bool
	commits  atomic.Bool // A commit that it fails is made all the same.
	failures atomic.Int64

	mu       sync.Mutex
	warnings []string
}

func withDisk(t *testing.T, s *plan.Step, test func(*desk, *disk)) {
	k := new(disk)
	withDesk(t, runtime.ServiceOptions{MaxActive: 1, Warn: k.warn}, s, func(d *desk) {
		must(d.t, d.engine.Intercept(func(commit func() error) error {
			if !k.full.Load() {
				return commit()
			}
			if k.failures.Add(1); k.commits.Load() {
				return errors.Join(commit(), syscall.ENOSPC)
			}
			return syscall.ENOSPC
		}))
		test(d, k)
	})
}

func (k *disk) warn(err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.warnings = append(k.warnings, err.Error())
}

func (k *disk) warned(t *testing.T, want ...string) {
	t.Helper()
	k.mu.Lock()
	defer k.mu.Unlock()
	if len(k.warnings) != len(want) {
		t.Fatalf("got the warnings %q, want %q", k.warnings, want)
	}
	for i, text := range want {
		equal(t, k.warnings[i]+" says "+text, strings.Contains(k.warnings[i], text), true)
	}
}

func unavailable(t *testing.T, what string, err error) {
	t.Helper()
	if !errors.Is(err, runtime.ErrUnavailable) || !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("%s: got the error %v, want it unavailable, and the cause", what, err)
	}
}

func TestServiceKeepsOutcomesUntilItCanWrite(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes many commits")
	}
	for _, madeAnyway := range []bool{false, true} {
		withDisk(t, step("a", "work"), func(d *desk, k *disk) {
			first, queued := d.submit("1", runtime.Firing{Key: "k"}), d.submit("2", runtime.Firing{})
			d.after(time.Second, "1")
			k.commits.Store(madeAnyway)
			k.full.Store(true)
			d.after(10*time.Minute, "1")
			unavailable(d.t, "the service", d.Trouble())
			equal(d.t, "it tries about once a second", k.failures.Load() < 600, true)
			equal(d.t, "a repeat", d.submit("1", runtime.Firing{Key: "k"}), runtime.Receipt{Run: first.Run, Repeat: true})
			equal(d.t, "the other is queued", d.result(queued.Run).Queued, true)
			k.warned(d.t, "no space")

			k.full.Store(false)
			d.after(5*time.Minute, "1", "2")
			must(d.t, d.Trouble())
			equal(d.t, "the first", d.result(first.Run).Status, plan.Completed)
			equal(d.t, "the second", d.result(queued.Run).Status, plan.Completed)
			k.warned(d.t, "no space", "can be written again")
		})
	}
}

func TestNoCallStartsWhileTheJournalIsInTrouble(t *testing.T) {
	s := step("a", "work")
	s.Timeout, s.Retry = time.Second, &plan.Retry{Attempts: 2}
	withDisk(t, s, func(d *desk, k *disk) {
		d.submit("1", runtime.Firing{})
		d.after(time.Second/2, "1")
		k.full.Store(true)
		d.after(5*time.Minute, "1")
		k.full.Store(false)
		d.after(time.Minute, "1", "1")
	})
}

func TestRefusedRunNeverStarts(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes many commits")
	}
	for _, overlap := range []runtime.Overlap{runtime.OverlapAllow, runtime.OverlapQueue} {
		withDisk(t, step("a", "work"), func(d *desk, k *disk) {
			firing := runtime.Firing{Trigger: "t", Overlap: overlap, Key: "k"}
			k.full.Store(true)
			for _, what := range []string{"the firing that meets the trouble", "a later one"} {
				_, err := d.Submit(d.t.Context(), d.g, plan.Intent{Goal: "refused"}, firing)
				unavailable(d.t, what, err)
			}
			k.full.Store(false)
			d.after(3 * time.Minute)
			equal(d.t, "it is a repeat", d.submit("again", firing).Repeat, false)
			d.after(3*time.Minute, "again")
		})
	}
}

func TestRunThatWasStoredIsNotRefused(t *testing.T) {
	withDisk(t, step("a", "work"), func(d *desk, k *disk) {
		k.commits.Store(true)
		k.full.Store(true)
		receipt := d.submit("1", runtime.Firing{})
		k.full.Store(false)
		d.after(3*time.Minute, "1")
		equal(d.t, "the run", d.result(receipt.Run).Status, plan.Completed)
	})
}

func TestRefusedDecisionChangesNothing(t *testing.T) {
	s := step("a", "work")
	s.Approve = &plan.Question{Text: "Go?"}
	withDisk(t, s, func(d *desk, k *disk) {
		run := d.submit("1", runtime.Firing{}).Run
		refuse := func(directions runtime.Directions, want plan.Status, began ...string) {
			d.after(time.Second, began...)
			k.full.Store(true)
			unavailable(d.t, "the decision that meets the trouble", d.Resume(d.t.Context(), run, directions))
			unavailable(d.t, "a later one", d.Resume(d.t.Context(), run, directions))
			k.full.Store(false)
			d.after(10*time.Second, began...)
			equal(d.t, "the run", d.result(run).Status, want)
		}
		refuse(runtime.Directions{Approve: true}, plan.Waiting)
		must(d.t, d.Resume(d.t.Context(), run, runtime.Directions{Approve: true}))
		refuse(runtime.Directions{Cancel: true}, plan.Running, "1")
		d.after(3*time.Minute, "1")
		equal(d.t, "the run", d.result(run).Status, plan.Completed)
	})
}

func TestStopInTroubleEndsWithItsGrace(t *testing.T) {
	for _, recovers := range []bool{false, true} {
		withDisk(t, step("a", "work"), func(d *desk, k *disk) {
			run := d.submit("1", runtime.Firing{}).Run
			d.after(time.Second, "1")
			k.full.Store(true)
			d.after(2*time.Minute, "1")
			time.AfterFunc(10*time.Second, func() { k.full.Store(!recovers) })
			grace, cancel := context.WithTimeout(d.t.Context(), 30*time.Second)
			defer cancel()
			began := time.Now()
			d.Stop(grace)
			equal(d.t, "it has stopped within the grace", time.Since(began) <= 30*time.Second, true)
			equal(d.t, "the outcome is stored", d.result(run).Status == plan.Completed, recovers)
		})
	}
}

func TestRunThatCanNeverBeStoredIsTriedRarely(t *testing.T) {
	k := new(disk)
	withDesk(t, runtime.ServiceOptions{Warn: k.warn}, step("a", "work"), func(d *desk) {
		must(d.t, d.engine.Intercept(func(commit func() error) error {
			if !k.full.Load() {
				return commit()
			}
			k.failures.Add(1)
			return errors.New("damaged")
		}))
		d.submit("1", runtime.Firing{})
		d.after(time.Second, "1")
		k.full.Store(true)
		d.after(90*time.Second, "1")
		equal(d.t, "it has been tried a few times", k.failures.Load() < 20, true)
		must(d.t, d.Trouble())
	})
}

func TestTrailIsNotifiedOnlyOfItsOwnRun(t *testing.T) {
	s := step("a", "work")
	s.Approve = &plan.Question{Text: "Go?"}
	withDesk(t, runtime.ServiceOptions{}, s, func(d *desk) {
		run := d.submit("1", runtime.Firing{}).Run
		trail, err := d.engine.Trail(run)
		must(d.t, err)
		wake, other := make(chan struct{}, 100), make(chan struct{}, 1)
		defer trail.Notify(wake)()
		trail.Notify(other)()
		d.after(time.Second)
		before := len(wake)
		d.submit("2", runtime.Firing{})
		d.after(time.Minute)
		equal(d.t, "notices while it rests", len(wake)-before, 0)
		must(d.t, d.Resume(d.t.Context(), run, runtime.Directions{Approve: true}))
		d.after(time.Second, "1")
		equal(d.t, "notices of the approval", len(wake)-before, 1)
		equal(d.t, "notices after a stop", len(other), 0)
	})
}
