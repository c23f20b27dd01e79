package journal

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// fire queues a run of a script, unless the firing is declined. A queue has room for 10 by default.
func fire(t *testing.T, j *Journal, script string, f driver.Firing) (id string, declined driver.Declined) {
	t.Helper()
	id, now := strings.ToLower(rand.Text()), time.Now()
	f.MaxQueued = cmp.Or(f.MaxQueued, 10)
	sources, err := driver.Pack(driver.Origin{Script: script}, nil)
	must(t, err)
	log, err := j.Create(driver.Record{ID: id, Script: script, Trigger: f.Trigger, Started: now}, sources)
	must(t, err)
	log.Require(&f)
	log.Append(planexec.Input{At: now, Fact: &planexec.Started{Run: id, Queued: true}}, driver.State{Status: plan.Running, Resumable: true, Queued: true, Wake: now})
	err = log.Release()
	if d, ok := errors.AsType[*driver.Declined](err); ok {
		return "", *d
	}
	must(t, err)
	return id, declined
}

func TestFiringIsDeclinedOnlyForItsOwnScript(t *testing.T) {
	for name, c := range map[string]struct {
		firing driver.Firing
		want   func(first string) driver.Declined
	}{
		"repeat": {driver.Firing{Key: driver.Key{Name: "k"}}, func(first string) driver.Declined { return driver.Declined{Repeat: true, Run: first} }},
		"skip":   {driver.Firing{Trigger: "t", Alone: true}, func(first string) driver.Declined { return driver.Declined{Skipped: true, Run: first} }},
		"full":   {driver.Firing{Trigger: "t", MaxQueued: 1}, func(string) driver.Declined { return driver.Declined{Full: true} }},
	} {
		t.Run(name, func(t *testing.T) {
			j := open(t, "")
			for _, script := range []string{"/a.lua", "/b.lua"} {
				first, declined := fire(t, j, script, c.firing)
				equal(t, "the first of "+script, declined, driver.Declined{})
				_, declined = fire(t, j, script, c.firing)
				equal(t, "the second of "+script, declined, c.want(first))
			}
		})
	}
}

func TestKeyIsRecalledOnlyForItsOwnScript(t *testing.T) {
	j := open(t, "")
	fire(t, j, "/a", driver.Firing{Key: driver.Key{Name: "bc"}})
	equal(t, "its own", j.Recall("/a", "bc") != nil, true)
	equal(t, "another script", j.Recall("/b", "bc"), nil)
	equal(t, "the same letters, split elsewhere", j.Recall("/ab", "c"), nil)
}

// Keys and marks outlast an upgrade only if their stored form stays.
func TestStoredFormOfAKey(t *testing.T) {
	equal(t, "the key", fmt.Sprintf("%x", scoped("/a.lua", "k")), "e1cfab22e79f1e3e1c26ebdee782700c6e3519db360d0a6463e517cd6488de64")
}

func TestEachScriptHasItsOwnMarks(t *testing.T) {
	j := open(t, "")
	want := map[string]time.Time{"/a.lua": epoch, "/b.lua": epoch.Add(time.Hour)}
	for script, at := range want {
		fire(t, j, script, driver.Firing{Mark: driver.Mark{Series: "nightly", Time: at}})
	}
	for script, at := range want {
		mark, err := j.Mark(script, "nightly")
		must(t, err)
		equal(t, "the mark of "+script, mark, at)
	}
}

func TestQueueGivesAScriptItsOwnRunsInOrder(t *testing.T) {
	j := open(t, "")
	inTurn := driver.Firing{Trigger: "t", InTurn: true}
	fire(t, j, "/other.lua", inTurn)
	fire(t, j, "/other.lua", driver.Firing{})
	first, _ := fire(t, j, "/a.lua", inTurn)
	fire(t, j, "/a.lua", inTurn)
	second, _ := fire(t, j, "/a.lua", driver.Firing{})
	due, err := j.Due(func(script string) bool { return script == "/a.lua" }, func(string) bool { return false })
	must(t, err)
	equal(t, "the runs that are due", fmt.Sprint(due), fmt.Sprint([]string{first, second}))
}

func TestPruneRemovesOnlyExpiredKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j := open(t, "")
		for name, ttl := range map[string]time.Duration{"expired": time.Minute, "live": 2 * time.Hour, "for ever": 0} {
			fire(t, j, "/a.lua", driver.Firing{Key: driver.Key{Name: name, TTL: ttl}})
		}
		time.Sleep(time.Hour)
		_, _, err := j.Prune(t.Context(), driver.PruneOptions{Before: time.Now().Add(24 * time.Hour)}, func(string) {}) // That time is for runs alone.
		must(t, err)
		equal(t, "keys", count(t, j, "firings"), 2)
		for _, name := range []string{"live", "for ever"} {
			_, declined := fire(t, j, "/a.lua", driver.Firing{Key: driver.Key{Name: name}})
			equal(t, "a repeat of the key "+name, declined.Repeat, true)
		}
	})
}
