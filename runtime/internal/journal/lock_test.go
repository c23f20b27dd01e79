package journal

import (
	"testing"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

func TestPruningFreesTheLocksOfRunsThatCannotGoOn(t *testing.T) {
	j := open(t, "")
	ask := func(id string, state driver.State) {
		log := begin(t, j, id, running)
		request := planexec.LockRequest{Ticket: id + "-l1", Name: "db", Slots: 1, Owner: id, Within: []string{id}, Run: id}
		log.Append(planexec.Input{At: epoch, Fact: &planexec.Rested{}}, state, planexec.Effect{Op: &planexec.Acquire{LockRequest: request}})
		must(t, log.Release())
	}
	ask("holder", completed)
	ask("ended", completed)
	ask("waiter", waiting)
	_, _, err := j.Prune(t.Context(), driver.PruneOptions{Before: epoch.AddDate(0, 0, 1)}, func(string) {})
	must(t, err)
	locks, err := j.Locks()
	must(t, err)
	equal(t, "the holder", locks[0].Holders[0].Run, "waiter")
	equal(t, "entries", count(t, j, "locks"), 1)
	equal(t, "pins", count(t, j, "lock_pins"), 0)
	equal(t, "letters, of queued and of granted", count(t, j, "letters"), 2)
}
