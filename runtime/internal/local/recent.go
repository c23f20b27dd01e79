package local

import (
	"sync"
	"time"
	"weak"

	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/memory"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// To replay a run at every wake would make a long poll cost the square of its tries. So a service
// keeps the machines of some long runs while they rest, and a run of many steps sits out short waits.
const (
	longRun     = 32       // Parts. A shorter run is soon replayed,
	largeRun    = 256      // unless it has this many steps.
	recentBytes = 16 << 20 // For all the machines that are kept.

	// These are estimates. An item of a step counts as a step.
	machineBytes, stepBytes = 8 << 10, 2 << 10
	restPerStep             = 20 * time.Microsecond
	restPerChild            = 100 * time.Microsecond // With the replay that follows, if the machine is too large to keep.
)

// rested is what a run has left in memory.
type rested struct {
	log     *journal.Log
	machine *planexec.Machine
	secrets weak.Pointer[secret.Set] // The set that knows those in the machine. It is a part of its generation.
	free    <-chan struct{}          // It is closed when the last drive has done with the machine.
	bytes   int64
}

// recentRuns holds some that rest, by id. Its zero value is ready.
type recentRuns struct {
	mu    sync.Mutex
	byID  map[string]*rested
	bytes int64
}

// keep is called before a run's last commit, after which it may be woken at once.
func (rs *recentRuns) keep(r *Run, result *plan.Result) (kept bool) {
	if !r.serving.byService || !asleep(result) || r.log.Parts() < longRun && size(result) < largeRun {
		return false
	}
	bytes := machineBytes + stepBytes*int64(size(result)) + memory.Footprint(result.Outputs) + memory.Footprint(result.Inputs)
	if bytes > recentBytes {
		return false
	}
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rs.remove(r.id)
	// Any will do. Polls come round in turn, so the one that has rested longest is the next to be needed.
	for id := range rs.byID {
		if rs.bytes+bytes <= recentBytes {
			break
		}
		rs.remove(id)
	}
	if rs.byID == nil {
		rs.byID = map[string]*rested{}
	}
	rs.byID[r.id], rs.bytes = &rested{r.log, r.machine, weak.Make(r.program.Secrets), r.done, bytes}, rs.bytes+bytes
	return true
}

// take returns nil if the run has not been kept.
func (rs *recentRuns) take(id string) *rested {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return rs.remove(id)
}

func (rs *recentRuns) remove(id string) *rested {
	r := rs.byID[id]
	if r != nil {
		rs.bytes -= r.bytes
		delete(rs.byID, id)
	}
	return r
}

// claimed is what has come of a claim.
type claimed struct {
	journal.Claim
	rested *rested // The run as this process has left it, if it still is so.
}

// claim tries to own runs, all in one commit.
func (l *Driver) claim(ids ...string) []claimed {
	all, claims := make([]claimed, len(ids)), make([]*journal.Claim, len(ids))
	for i, id := range ids {
		c := &all[i]
		if c.ID, c.rested, claims[i] = id, l.recent.take(id), &c.Claim; c.rested != nil {
			c.Last = c.rested.log
		}
	}
	l.journal.ClaimAll(claims...)
	for i := range all {
		if !all[i].Unchanged {
			all[i].rested = nil
		}
	}
	return all
}

// size counts a run's steps and their items.
func size(result *plan.Result) int {
	n := len(result.Steps)
	for i := range result.Steps {
		n += len(result.Steps[i].Items)
	}
	return n
}

// giveUpMachine keeps whatever still holds a run that is over away from the machine that it has left.
func (r *Run) giveUpMachine() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.machine = new(planexec.Machine)
}
