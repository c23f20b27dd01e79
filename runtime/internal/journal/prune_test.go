package journal

import (
	"fmt"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

func TestPruneSparesWhatIsNewOrUnfinished(t *testing.T) {
	j, cutoff := open(t, t.TempDir()), epoch.Add(time.Hour)
	for id, state := range map[string]driver.State{
		"done": completed, "undone": {Status: plan.Failed, Ended: epoch}, "new": {Status: plan.Completed, Ended: cutoff},
		"failed": {Status: plan.Failed, Ended: epoch, Resumable: true}, "waiting": waiting,
	} {
		must(t, begin(t, j, id, state).Release())
		_, err := j.LeaveMessage(id, &planexec.Cancelled{}, nil)
		must(t, err)
	}
	begin(t, j, "live", running)
	begin(t, j, "interrupted", running).Abandon()

	forgotten := map[string]bool{}
	removed, spared, err := j.Prune(t.Context(), driver.PruneOptions{Before: cutoff}, func(id string) { forgotten[id] = true })
	must(t, err)
	equal(t, "removed and spared", [2]int{removed, spared}, [2]int{2, 4})
	equal(t, "forgotten", fmt.Sprint(forgotten), "map[done:true undone:true]")
	for table, want := range map[string]int{"runs": 5, "inputs": 15, "sources": 5, "signals": 2} {
		equal(t, table, count(t, j, table), want)
	}
	left, err := j.List(driver.Filter{})
	must(t, err)
	for _, r := range left {
		must(t, j.Replay(r, new(planexec.Machine), codec.Masked))
		_, err := j.Origin(r, codec.Masked)
		must(t, err)
	}
}

func TestPruneGoesOnPastABatch(t *testing.T) {
	j := open(t, "")
	for i := range pruneBatch + 1 {
		must(t, begin(t, j, fmt.Sprint("r", i), completed).Release())
	}
	removed, _, err := j.Prune(t.Context(), driver.PruneOptions{Before: epoch.Add(time.Hour)}, func(string) {})
	must(t, err)
	equal(t, "removed", removed, pruneBatch+1)

	must(t, begin(t, j, "next", waiting).Release()) // It takes the place of a pruned one.
	must(t, j.Replay(find(t, j, "last"), new(planexec.Machine), codec.Masked))
	equal(t, "inputs", count(t, j, "inputs"), 3)
}
