package temporal

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"go.temporal.io/sdk/activity"

	"github.com/nexus/nexus/runtime/internal/locks"
)

// A lock sees only its own entries, so an activity looks for deadlocks among several. A search begins
// once its request is in its lock, and a query waits for the signals before it. So whichever request of a
// circle comes last sees all of it. Those that are searched at the same time agree on the one that fails.

// mostSearched is how many requests one activity takes.
const mostSearched = 100

// searchAgainAfter is how long a search that has to be repeated gives the others to end.
const searchAgainAfter = 100 * time.Millisecond

// table returns the lock's entries for the rules to change.
func (l *lock) table() locks.Table { return requeuing{&l.Table, &l.Unsearched} }

// requeuing notes the waiters that go to another queue when their lender has gone, as that can close a circle too.
type requeuing struct {
	locks.Table
	tickets *[]string
}

func (t requeuing) Put(e locks.Entry) {
	if old, ok := t.Get(e.Ticket); ok && !e.Granted && e.Lender != old.Lender {
		*t.tickets = append(*t.tickets, e.Ticket)
	}
	t.Table.Put(e)
}

// search has one activity at a time look at the first of the unsearched requests.
func (l *lock) search() {
	if l.searching || !l.maySend(0, 0) {
		return
	}
	l.Unsearched = slices.DeleteFunc(l.Unsearched, func(ticket string) bool { _, waits := l.waiter(ticket); return !waits })
	if len(l.Unsearched) == 0 {
		return
	}
	s := lockSearch{Lock: l.id, Tickets: l.Unsearched[:min(len(l.Unsearched), mostSearched)]}
	for _, ticket := range s.Tickets {
		e, _ := l.waiter(ticket)
		s.Owners = append(s.Owners, e.Within...)
	}
	slices.Sort(s.Owners)
	s.Owners, l.searching = slices.Compact(s.Owners), true
	var found verdicts
	l.start(searchActivity, s, &found, func() {
		l.Unsearched, l.searching = l.Unsearched[len(s.Tickets):], false
		for _, ticket := range s.Tickets {
			if deadlock, decided := found[ticket]; decided {
				l.decide(ticket, deadlock)
			} else {
				l.Unsearched = append(l.Unsearched, ticket)
			}
		}
	})
}

// findDeadlocks is the activity.
func (c *cluster) findDeadlocks(ctx context.Context, s lockSearch) (verdicts, error) {
	found, err := findDeadlocks(lockQueries{c, ctx}, s, time.Now().UnixMicro())
	if len(found) == 0 {
		time.Sleep(searchAgainAfter)
	}
	return found, err
}

func findDeadlocks(from lockSource, s lockSearch, now int64) (verdicts, error) {
	first, err := gatherLocks(from, s, now)
	if err != nil {
		return nil, err
	}
	found := verdicts{}
	if len(first.refusals(now)) == 0 {
		for _, ticket := range s.Tickets {
			found[ticket] = ""
		}
		return found, nil
	}
	// The locks were read at different times. What a second reading finds unchanged was all there at once.
	second, err := gatherLocks(from, s, now)
	if err != nil {
		return nil, err
	}
	for _, e := range second.Entries() {
		if was, ok := first.Get(e.Ticket); !ok || was.Turn != e.Turn || was.Granted != e.Granted || was.Lender != e.Lender {
			second.Delete(e.Ticket)
		}
	}
	// Any other ticket waits until the refused ones have gone, in case their own searches have missed it.
	refusals := second.refusals(now)
	for _, ticket := range s.Tickets {
		if deadlock, ok := refusals[ticket]; ok {
			found[ticket] = deadlock
		}
	}
	return found, nil
}

// lockSource reads runs and locks. One that is not open has nothing.
type lockSource interface {
	locksOf(run string) (ids []string, _ error)
	contents(lock string) (lockContents, error)
}

// lockView has the entries of the locks that a search has come to.
type lockView struct {
	locks.Memory
	unsearched map[string]bool     // By ticket.
	locksOf    map[string][]string // By run, of those that have been asked.
	unasked    map[string]bool     // The runs whose entries the rules have looked for in vain.
}

// Owned notes how far the search has got.
func (v *lockView) Owned(owner string) []locks.Entry {
	// An owner that is no run is a ticket, and its run is an owner too.
	if _, asked := v.locksOf[owner]; !asked && idForm.MatchString(owner) {
		v.unasked[owner] = true
	}
	return v.Memory.Owned(owner)
}

// Pinned keeps the rules from ending a search early, since any run may wait for a lock that has not been read.
func (*lockView) Pinned(locks.Entry) bool { return true }

// gatherLocks reads as far as the rules look: the locks of a request's runs, those of the runs that wait behind them, and so on.
func gatherLocks(from lockSource, s lockSearch, now int64) (*lockView, error) {
	v := &lockView{unsearched: map[string]bool{}, locksOf: map[string][]string{}, unasked: map[string]bool{}}
	for _, owner := range s.Owners {
		v.Owned(owner)
	}
	for read := map[string]bool{}; len(v.unasked) > 0; {
		ids, err := v.askRuns(from)
		ids = slices.DeleteFunc(ids, func(id string) bool { return read[id] })
		// The lock itself has seen any deadlock that needs no other.
		if err != nil || len(read) == 0 && !slices.ContainsFunc(ids, func(id string) bool { return id != s.Lock }) {
			return v, err
		}
		if err := v.read(from, ids); err != nil {
			return nil, err
		}
		for _, id := range ids {
			read[id] = true
		}
		v.releaseStale(now)
		for _, ticket := range s.Tickets {
			locks.Deadlock(v, ticket, now)
		}
	}
	return v, nil
}

// askRuns returns the locks of the runs that have yet to be asked.
func (v *lockView) askRuns(from lockSource) (all []string, _ error) {
	var mu sync.Mutex
	err := forEach(slices.Collect(maps.Keys(v.unasked)), func(run string) error {
		ids, err := from.locksOf(run)
		mu.Lock()
		defer mu.Unlock()
		v.locksOf[run], all = ids, append(all, ids...)
		return err
	})
	clear(v.unasked)
	slices.Sort(all)
	return slices.Compact(all), err
}

func (v *lockView) read(from lockSource, ids []string) error {
	var mu sync.Mutex
	return forEach(ids, func(id string) error {
		contents, err := from.contents(id)
		mu.Lock()
		defer mu.Unlock()
		for _, e := range contents.Table.Entries() {
			v.Put(e)
		}
		for _, ticket := range contents.Unsearched {
			v.unsearched[ticket] = true
		}
		return err
	})
}

// releaseStale takes out what a run does not have by its own account: it has been terminated, or its
// release is on its way. A request that it has made since it was asked has a search of its own.
func (v *lockView) releaseStale(now int64) {
	for _, e := range v.Entries() {
		if ids, asked := v.locksOf[e.Run]; asked && !slices.Contains(ids, e.Name) {
			locks.Release(&v.Memory, e.Ticket, now)
		}
	}
}

// refusals returns the deadlocks that the unsearched requests bring about if they come one at a time,
// the oldest first. Every search that sees them finds the same.
func (v *lockView) refusals(now int64) verdicts {
	var table locks.Memory
	var coming []locks.Entry
	for _, e := range v.Entries() {
		if v.unsearched[e.Ticket] && !e.Granted {
			coming = append(coming, e)
		} else {
			table.Put(e)
		}
	}
	slices.SortStableFunc(coming, func(a, b locks.Entry) int { return cmp.Compare(a.Since, b.Since) })
	refusals := verdicts{}
	for _, e := range coming {
		table.Put(e)
		if deadlock := locks.Deadlock(&table, e.Ticket, now); deadlock != "" {
			refusals[e.Ticket] = deadlock
			table.Delete(e.Ticket)
		}
	}
	return refusals
}

// lockQueries is the [lockSource] of an activity.
type lockQueries struct {
	*cluster
	ctx context.Context
}

func (q lockQueries) locksOf(run string) ([]string, error) {
	activity.RecordHeartbeat(q.ctx)
	var names []jsontext.Value
	err := q.queryIfOpen(q.ctx, requestTimeout, run, &names, locksQuery)
	ids := make([]string, len(names))
	for i := 0; i < len(names) && err == nil; i++ {
		ids[i], err = q.idOfName(lockWorkflow, names[i])
	}
	return ids, err
}

func (q lockQueries) contents(lock string) (lockContents, error) {
	activity.RecordHeartbeat(q.ctx)
	return q.readLock(q.ctx, lock)
}
