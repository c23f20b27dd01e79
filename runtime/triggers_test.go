package runtime_test

import (
	"testing"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

func TestOnlyTheLatestFiringWaits(t *testing.T) {
	withDesk(t, runtime.ServiceOptions{MaxQueued: 2}, step("a", "work"), func(d *desk) {
		latest := func(goal string) runtime.Receipt {
			return d.submit(goal, runtime.Firing{Trigger: "t", Overlap: runtime.OverlapLatest, Key: goal})
		}
		latest("running")
		d.after(time.Second, "running")
		d.submit("backfilled", runtime.Firing{Trigger: "t", Overlap: runtime.OverlapQueue})
		first, second := latest("first"), latest("second") // The queue is full by now.
		latest("third")
		equal(t, "a repeat of a replaced firing", latest("first"), runtime.Receipt{Run: first.Run, Repeat: true})
		d.after(time.Second, "running")
		equal(t, "the replaced run", d.result(first.Run).Status, plan.Cancelled)
		equal(t, "its error", d.result(first.Run).Error, "the run was cancelled: replaced in the queue by run "+second.Run)
		d.after(time.Hour, "running", "backfilled", "third")
	})
}

func TestAPauseHoldsAllButFiringsByHand(t *testing.T) {
	withDesk(t, runtime.ServiceOptions{}, step("a", "work"), func(d *desk) {
		delivery := func(key string) runtime.Receipt { return d.submit(key, runtime.Firing{Trigger: "t", Key: key}) }
		scheduled := func(goal string, due time.Time) runtime.Receipt {
			return d.submit(goal, runtime.Firing{Trigger: "t", Due: due})
		}
		before, start := delivery("before"), time.Now()
		d.after(time.Hour, "before")
		must(t, d.Triggers().Pause("t", "ann", "an outage"))
		must(t, d.Triggers().Pause("t", "bob", ""))
		pause, err := d.Triggers().Paused("t")
		must(t, err)
		equal(t, "who has paused it", pause["by"], any("ann"))
		equal(t, "a delivery", delivery("during"), runtime.Receipt{Paused: true})
		equal(t, "a repeat", delivery("before"), runtime.Receipt{Run: before.Run, Repeat: true})
		d.submit("by hand", runtime.Firing{Trigger: "t", ByHand: true})
		d.after(time.Hour, "before", "by hand")

		must(t, d.Triggers().Unpause("t"))
		equal(t, "a time that has passed in the pause", scheduled("missed", start.Add(90*time.Minute)), runtime.Receipt{Paused: true})
		delivery("during")
		d.after(time.Hour, "before", "by hand", "during")
		scheduled("after", time.Now())
		d.after(time.Hour, "before", "by hand", "during", "after")
	})
}
