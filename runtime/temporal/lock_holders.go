package temporal

import (
	"context"
	"slices"
	"sync"
	"time"

	"go.temporal.io/sdk/activity"
)

// A run whose workflow is terminated releases nothing. A lock finds that out of a waiter when it sends it
// news, and looks at its holders: ever less often since the last waiter came, and each day if none waits.
const shortestHolderCheck, longestHolderCheck, idleHolderCheck = 5 * time.Second, time.Minute, 24 * time.Hour

// checkIn sees to it that the holders are looked at within a time.
func (l *lock) checkIn(pause time.Duration) {
	if l.Pause = pause.Microseconds(); l.Check == 0 || l.after(pause) < l.Check {
		l.Check = l.after(pause)
	}
}

func (l *lock) checkHolders() {
	if l.checking || l.Check > l.now() || !l.maySend(0, 0) {
		return
	}
	var holders []string
	var closed map[string]bool
	entries, pause := l.Table.Entries(), idleHolderCheck
	for _, e := range entries {
		if e.Granted {
			holders = append(holders, e.Run)
		} else {
			pause = min(2*time.Duration(l.Pause)*time.Microsecond, longestHolderCheck)
		}
	}
	l.checking, l.Check = true, 0
	l.checkIn(pause)
	l.start(closedRunsActivity, holders, &closed, func() {
		l.checking = false
		// Any later entry is of a run that has been opened again. The last go first, so that none of these is granted.
		for _, e := range slices.Backward(entries) {
			if closed[e.Run] {
				l.release(e.Ticket)
			}
		}
	})
}

// findClosedRuns is the activity.
func (c *cluster) findClosedRuns(ctx context.Context, runs []string) (map[string]bool, error) {
	return runsWhere(runs, func(run string) bool {
		activity.RecordHeartbeat(ctx)
		return c.hasClosed(run)
	}), nil
}

// runsWhere returns those of some runs for which a test holds. It tests them side by side.
func runsWhere(runs []string, holds func(run string) bool) map[string]bool {
	var mu sync.Mutex
	found := map[string]bool{}
	_ = forEach(slices.Compact(slices.Sorted(slices.Values(runs))), func(run string) error { // None fails.
		if holds(run) {
			mu.Lock()
			defer mu.Unlock()
			found[run] = true
		}
		return nil
	})
	return found
}
