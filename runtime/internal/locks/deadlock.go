package locks

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// A waiter is stuck if it can never be granted. While it is, the owners that it is within cannot end,
// so their entries are pinned: once granted, they never go.

// mostNamed is how many waits the description of a deadlock has.
const mostNamed = 8

// Deadlock describes the one that a waiter has brought about by joining its queue, or returns "". It
// only reads. The table must have all locks that the runs in it have, or wait for.
func Deadlock(t Table, ticket string, now int64) string {
	e, ok := t.Get(ticket)
	if !ok || e.Granted || e.overdue(now) {
		return ""
	}
	s := search{table: t, now: now, seen: map[string]bool{}, owners: map[string]bool{}, stuck: map[string]bool{}, known: map[Queue][]Entry{}}
	s.suspect(e)
	// Either queue may be long, that behind the waiter's owners or its own. The shorter sets the cost.
	for most, gathered := 1, false; !gathered; most *= 2 {
		if nothingPinnedAhead(t, e, most) {
			return ""
		}
		gathered = s.gather(most)
	}
	for _, q := range s.queues {
		slices.SortFunc(s.known[q], func(a, b Entry) int { return cmp.Compare(a.rank(), b.rank()) })
	}
	for s.acquit() {
	}
	return s.describe()
}

// nothingPinnedAhead reports whether a waiter is sure to get its turn, and to hold up nobody for good.
// It gives up after so many waiters.
func nothingPinnedAhead(t Table, e Entry, most int) bool {
	for w := range waiters(t, e.Queue(), 0) {
		if w.Turn >= e.Turn {
			break
		}
		if most--; most < 0 || t.Pinned(w) {
			return false
		}
	}
	if _, behind := t.NextWaiter(e.Queue(), e.Turn); behind && t.Pinned(e) || slices.ContainsFunc(t.Holders(e.Queue()), t.Pinned) {
		return false
	}
	lender, ok := t.Get(e.Lender)
	return !ok || lender.Granted
}

// search suspects all who wait for the new waiter, however indirectly, and then acquits those that can
// be served. Usually nobody waits for it, and the search ends at once.
type search struct {
	table Table
	now   int64

	suspects []Entry
	followed int               // How many of them have led to further ones.
	stuck    map[string]bool   // By ticket: the suspects that have not been acquitted.
	pinnedBy map[string]Entry  // By owner: the first stuck waiter that is within it.
	known    map[Queue][]Entry // The suspects, and the entries that they may pin: holders first, then by turn.
	queues   []Queue           // The keys of known.
	seen     map[string]bool   // The tickets in known.
	owners   map[string]bool   // Those whose entries are in known.
}

// gather follows up so many suspects in all, and reports whether there are no more.
func (s *search) gather(most int) bool {
	for ; s.followed < min(most, len(s.suspects)); s.followed++ {
		w := s.suspects[s.followed]
		s.suspectBehind(w)
		s.suspectNext(w.lent(), 0)
		for _, owner := range w.Within {
			if !s.owners[owner] {
				s.owners[owner] = true
				s.gatherOwned(owner)
			}
		}
	}
	return s.followed == len(s.suspects)
}

// rank orders a queue. All who wait with a higher rank are behind the entry.
func (e Entry) rank() int64 {
	if e.Granted {
		return 0
	}
	return e.Turn
}

func (s *search) gatherOwned(owner string) {
	for _, e := range s.table.Owned(owner) {
		if !e.overdue(s.now) {
			s.note(e)
			s.suspectBehind(e)
		}
	}
}

func (s *search) suspectBehind(e Entry) { s.suspectNext(e.Queue(), e.rank()) }

func (s *search) suspectNext(q Queue, after int64) {
	for w := range waiters(s.table, q, after) {
		if !w.overdue(s.now) {
			s.suspect(w)
			return // It leads to the rest.
		}
	}
}

func (s *search) suspect(w Entry) {
	if !s.stuck[w.Ticket] {
		s.stuck[w.Ticket], s.suspects = true, append(s.suspects, w)
		s.note(w)
	}
}

func (s *search) note(e Entry) {
	if q := e.Queue(); !s.seen[e.Ticket] {
		if s.known[q] == nil {
			s.queues = append(s.queues, q)
		}
		s.seen[e.Ticket], s.known[q] = true, append(s.known[q], e)
	}
}

// acquit frees the suspects that would be served even if all others were stuck, and reports whether there were any.
func (s *search) acquit() (freed bool) {
	s.pinnedBy = map[string]Entry{}
	for _, w := range slices.Backward(s.suspects) {
		if s.stuck[w.Ticket] {
			for _, owner := range w.Within {
				s.pinnedBy[owner] = w
			}
		}
	}
	for _, q := range s.queues {
		if s.stuck[q.Lender] {
			continue
		}
		pinned, slots := 0, math.MaxInt
		for _, e := range s.known[q] {
			if s.stuck[e.Ticket] {
				if pinned >= min(slots, e.slots()) {
					break // Those behind it are stuck too.
				}
				s.stuck[e.Ticket], freed = false, true
			}
			if _, ok := s.pinnedBy[e.Owner]; ok {
				pinned, slots = pinned+1, min(slots, e.slots())
			}
		}
	}
	return freed
}

// describe follows the waits from the first stuck suspect.
func (s *search) describe() string {
	first := slices.IndexFunc(s.suspects, func(w Entry) bool { return s.stuck[w.Ticket] })
	if first < 0 {
		return ""
	}
	var waits []string
	for chain := []Entry{s.suspects[first]}; len(waits) < len(chain); {
		if len(waits) == mostNamed {
			waits = append(waits, "and so on")
			break
		}
		w := chain[len(waits)]
		ahead := s.ahead(w)
		waits = append(waits, describeWait(w, ahead))
		for _, e := range ahead {
			if !s.stuck[e.Ticket] {
				e = s.pinnedBy[e.Owner]
			}
			if !slices.ContainsFunc(chain, func(named Entry) bool { return named.Ticket == e.Ticket }) {
				chain = append(chain, e)
			}
		}
	}
	return "deadlock: " + strings.Join(waits, "; ")
}

// ahead returns what a stuck waiter cannot get past: the pinned entries before it, or else its lender.
func (s *search) ahead(w Entry) (found []Entry) {
	for _, e := range s.known[w.Queue()] {
		if s.stuck[e.Ticket] {
			break
		}
		if _, pinned := s.pinnedBy[e.Owner]; pinned {
			found = append(found, e)
		}
	}
	if s.stuck[w.Lender] {
		lender, _ := s.table.Get(w.Lender)
		return []Entry{lender}
	}
	return found
}

func describeWait(w Entry, ahead []Entry) string {
	runs := runsOf(ahead)
	who, verb := "run ", "has"
	if len(runs) > 1 {
		who, verb = "runs ", "have"
	}
	if len(runs) > mostNamed {
		runs = append(runs[:mostNamed], "and others")
	}
	if slices.ContainsFunc(ahead, func(e Entry) bool { return !e.Granted }) {
		verb = "will have first"
	}
	return fmt.Sprintf("run %s waits for the lock %q, which %s%s %s", w.Run, w.label(), who, strings.Join(runs, ", "), verb)
}
