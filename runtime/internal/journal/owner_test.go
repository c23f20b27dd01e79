package journal

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

func pair(t *testing.T) (a, b *Journal) {
	dir := t.TempDir()
	return open(t, dir), open(t, dir)
}

func owned(t *testing.T, j *Journal) bool {
	t.Helper()
	_, err := j.Claim("r")
	if !errors.Is(err, ErrOwned) {
		must(t, err)
	}
	return err != nil
}

func TestRunIsFreeOnceItsOwnerLetsGo(t *testing.T) {
	for name, c := range map[string]struct {
		letGo func(*Journal, *Log) error
		want  plan.Status
	}{
		"release": {func(_ *Journal, l *Log) error { return l.Release() }, plan.Waiting},
		"abandon": {func(_ *Journal, l *Log) error { l.Abandon(); return nil }, plan.Interrupted},
		"close":   {func(j *Journal, _ *Log) error { return j.Close() }, plan.Interrupted},
		"die":     {func(j *Journal, _ *Log) error { return j.lock.Unlock() }, plan.Interrupted},
	} {
		t.Run(name, func(t *testing.T) {
			a, b := pair(t)
			log := begin(t, a, "r", waiting)
			equal(t, "owned, to its owner", owned(t, a), true)
			equal(t, "owned, to another", owned(t, b), true)
			must(t, c.letGo(a, log))
			listed, err := b.List(driver.Filter{Status: c.want})
			must(t, err)
			equal(t, "runs that are "+string(c.want), len(listed), 1)

			claimed, err := b.Claim("r")
			must(t, err)
			claimed.Abandon()
			equal(t, "after a claim that wrote nothing", find(t, b, "r").Status, c.want)
		})
	}
}

func TestOneOfManyClaimsWins(t *testing.T) {
	a, b := pair(t)
	must(t, begin(t, a, "r", waiting).Release())
	var won, lost atomic.Int64
	var all sync.WaitGroup
	for _, j := range []*Journal{a, b, a, b, a, b} {
		all.Go(func() {
			if _, err := j.Claim("r"); err == nil {
				won.Add(1)
			} else if errors.Is(err, ErrOwned) {
				lost.Add(1)
			}
		})
	}
	all.Wait()
	equal(t, "won and lost", [2]int64{won.Load(), lost.Load()}, [2]int64{1, 5})
}

// A commit can be made and yet be reported as failed.
func TestAbandonDisplacesNobody(t *testing.T) {
	a, b := pair(t)
	log := begin(t, a, "r", waiting)
	a.Intercept = func(commit func() error) error { return errors.Join(commit(), errors.New("in doubt")) }
	refused(t, log.Release(), "in doubt")
	equal(t, "owned after the release", owned(t, b), false)
	log.Abandon()
	equal(t, "owned by the other", owned(t, a), true)
}

func TestNothingIsWrittenAfterAFailure(t *testing.T) {
	j := open(t, "")
	log := begin(t, j, "r", waiting)
	cancel := planexec.Input{At: epoch, Fact: &planexec.Cancelled{}}
	j.Intercept = func(func() error) error { return errors.New("full") }
	log.Append(cancel, running)
	refused(t, log.Sync(), "full")
	j.Intercept = nil
	log.Append(cancel, completed)
	refused(t, log.Release(), "full")
	equal(t, "stored", log.Abandon(), true)
	equal(t, "parts", count(t, j, "inputs"), 3)
	equal(t, "status", find(t, j, "r").Status, plan.Interrupted)
}
