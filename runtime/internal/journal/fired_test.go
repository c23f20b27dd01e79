package journal

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
)

func TestNotedTimesAreExactInAnyOrder(t *testing.T) {
	j, random, noted := open(t, ""), rand.New(rand.NewPCG(1, 2)), map[int64]bool{}
	for range 40 {
		at, step := random.Int64N(500), 1+random.Int64N(9)
		for range random.IntN(6) {
			must(t, j.NoteFired("s", "t", time.Unix(at, 0)))
			noted[at], at = true, at+step
		}
		in := driver.Seconds{From: random.Int64N(250), To: 250 + random.Int64N(250)}
		got, err := j.NotedTimes("s", "t", in)
		must(t, err)
		want := slices.DeleteFunc(slices.Sorted(maps.Keys(noted)), func(at int64) bool { return !in.Has(at) })
		equal(t, fmt.Sprint("the times in ", in), fmt.Sprint(slices.Sorted(slices.Values(got))), fmt.Sprint(want))
	}
}

func TestARegularScheduleTakesOneRow(t *testing.T) {
	j := open(t, "")
	for hour := range 24 {
		fire(t, j, "s", driver.Firing{Trigger: "t", Due: epoch.Add(time.Duration(hour) * time.Hour), MaxQueued: 100})
	}
	equal(t, "the rows", count(t, j, "fired_times"), 1)
	exec(t, j, `DELETE FROM runs`)
	_, declined := fire(t, j, "s", driver.Firing{Trigger: "t", Due: epoch.Add(time.Hour)})
	equal(t, "a time with no key and no run", declined, driver.Declined{Repeat: true})
}
