// Package locks has the rules of locks, for both drivers: who gets one, who waits, and who is refused.
// They have no I/O, clock or map order, so a workflow may apply them. Times are in microseconds since 1970.
package locks

import (
	"cmp"
	"iter"
	"slices"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

// Entry is a request that has been granted, or waits. Entries are stored, so their fields keep their names.
type Entry struct {
	planexec.LockRequest
	Label   string `json:"label,omitzero"`  // What people call the lock, if the Name is only a key.
	Turn    int64  `json:"turn"`            // Its place in the order of asking, from 1.
	Lender  string `json:"lender,omitzero"` // The ticket whose place it shares, or waits to share.
	Granted bool   `json:"granted,omitzero"`
}

// Queue is where entries take turns: for a lock's own slots or, with a Lender, for that entry's one place.
type Queue struct{ Name, Lender string }

// Queue returns the one that the entry is in.
func (e Entry) Queue() Queue { return Queue{e.Name, e.Lender} }

// Pins returns the owners that the entry keeps from ending, which is none once it is granted.
func (e Entry) Pins() []string {
	if e.Granted {
		return nil
	}
	return e.Within
}

// lent returns the queue of those that borrow from the entry.
func (e Entry) lent() Queue { return Queue{e.Name, e.Ticket} }

func (e Entry) label() string { return cmp.Or(e.Label, e.Name) }

func (e Entry) overdue(now int64) bool { return !e.Granted && e.Expires != 0 && e.Expires < now }

// slots returns how many the entry lets its queue have at a time.
func (e Entry) slots() int {
	if e.Lender != "" {
		return 1
	}
	return e.Slots
}

func byTurn(a, b Entry) int { return cmp.Compare(a.Turn, b.Turn) }

// Table keeps entries. No method may cost more for entries that it does not return. A table that can
// fail keeps its first error for its caller, and finds nothing from then on.
type Table interface {
	Get(ticket string) (Entry, bool)
	// Put adds an entry, or replaces the one with its ticket.
	Put(Entry)
	Delete(ticket string)
	// NextTurn returns a turn that is later than every entry's.
	NextTurn() int64

	// Holders returns the granted entries of a queue, by turn.
	Holders(Queue) []Entry
	// NextWaiter returns the first of a queue that waits, and has a later turn.
	NextWaiter(_ Queue, after int64) (Entry, bool)
	// Latest returns an owner's last entry of a name that has an earlier turn.
	Latest(name, owner string, before int64) (Entry, bool)
	// Owned returns an owner's entries of all names, by turn.
	Owned(owner string) []Entry
	// Pinned reports whether any other entry waits within this one's owner.
	Pinned(Entry) bool
}

func waiters(t Table, q Queue, after int64) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for e, ok := t.NextWaiter(q, after); ok && yield(e); {
			e, ok = t.NextWaiter(q, e.Turn)
		}
	}
}

// holders returns all granted entries of a name, each lender before its borrower.
func holders(t Table, name string) []Entry {
	all := t.Holders(Queue{Name: name})
	for i := 0; i < len(all); i++ {
		all = append(all, t.Holders(all[i].lent())...)
	}
	return all
}

func runsOf(entries []Entry) (runs []string) {
	for _, e := range entries {
		runs = append(runs, e.Run)
	}
	slices.Sort(runs)
	return slices.Compact(runs)
}
