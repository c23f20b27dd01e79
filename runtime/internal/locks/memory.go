package locks

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
)

// Memory is a [Table] that can be carried as JSON. Its zero value is empty. Putting the entries of
// several into one gives a table in which to look for a [Deadlock].
type Memory struct {
	lastTurn int64
	entries  map[string]*Entry
	holders  index[Queue]
	waiters  index[Queue]
	owned    index[string]
	inside   index[string]    // The waiters, by each owner that they are within.
	named    index[[2]string] // By name and owner.
}

// Len returns the number of entries.
func (m *Memory) Len() int { return len(m.entries) }

// Entries returns all of them, by turn.
func (m *Memory) Entries() []Entry {
	return copies(slices.SortedFunc(maps.Values(m.entries), inOrder))
}

// MarshalJSON gives the list of entries.
func (m Memory) MarshalJSON() ([]byte, error) { return json.Marshal(m.Entries()) }

// UnmarshalJSON replaces the entries.
func (m *Memory) UnmarshalJSON(data []byte) error {
	var entries []Entry
	err := json.Unmarshal(data, &entries)
	*m = Memory{}
	for _, e := range entries {
		m.Put(e)
	}
	return err
}

// Get is that of [Table].
func (m *Memory) Get(ticket string) (Entry, bool) {
	if e := m.entries[ticket]; e != nil {
		return *e, true
	}
	return Entry{}, false
}

// Put is that of [Table].
func (m *Memory) Put(e Entry) {
	if m.entries == nil {
		*m = Memory{entries: map[string]*Entry{}, holders: index[Queue]{}, waiters: index[Queue]{}, owned: index[string]{}, inside: index[string]{}, named: index[[2]string]{}}
	}
	m.Delete(e.Ticket)
	m.entries[e.Ticket], m.lastTurn = &e, max(m.lastTurn, e.Turn)
	m.queuesFor(&e).add(e.Queue(), &e)
	m.owned.add(e.Owner, &e)
	m.named.add([2]string{e.Name, e.Owner}, &e)
	for _, owner := range e.Pins() {
		m.inside.add(owner, &e)
	}
}

// Delete is that of [Table].
func (m *Memory) Delete(ticket string) {
	if e := m.entries[ticket]; e != nil {
		delete(m.entries, ticket)
		m.queuesFor(e).remove(e.Queue(), e)
		m.owned.remove(e.Owner, e)
		m.named.remove([2]string{e.Name, e.Owner}, e)
		for _, owner := range e.Pins() {
			m.inside.remove(owner, e)
		}
	}
}

func (m *Memory) queuesFor(e *Entry) index[Queue] {
	if e.Granted {
		return m.holders
	}
	return m.waiters
}

// NextTurn is that of [Table].
func (m *Memory) NextTurn() int64 { return m.lastTurn + 1 }

// Holders is that of [Table].
func (m *Memory) Holders(q Queue) []Entry { return copies(m.holders[q]) }

// Owned is that of [Table].
func (m *Memory) Owned(owner string) []Entry { return copies(m.owned[owner]) }

// Pinned is that of [Table].
func (m *Memory) Pinned(e Entry) bool {
	return slices.ContainsFunc(m.inside[e.Owner], func(w *Entry) bool { return w.Ticket != e.Ticket })
}

// NextWaiter is that of [Table].
func (m *Memory) NextWaiter(q Queue, after int64) (Entry, bool) {
	list := m.waiters[q]
	if i := countBefore(list, after+1); i < len(list) {
		return *list[i], true
	}
	return Entry{}, false
}

// Latest is that of [Table].
func (m *Memory) Latest(name, owner string, before int64) (Entry, bool) {
	list := m.named[[2]string{name, owner}]
	if i := countBefore(list, before); i > 0 {
		return *list[i-1], true
	}
	return Entry{}, false
}

// index has lists of entries, each in order.
type index[K comparable] map[K][]*Entry

// inOrder also orders entries that come from different tables, and so may have the same turn.
func inOrder(a, b *Entry) int {
	return cmp.Or(cmp.Compare(a.Turn, b.Turn), cmp.Compare(a.Ticket, b.Ticket))
}

func countBefore(list []*Entry, turn int64) int {
	n, _ := slices.BinarySearchFunc(list, &Entry{Turn: turn}, inOrder)
	return n
}

func (x index[K]) add(key K, e *Entry) {
	i, _ := slices.BinarySearchFunc(x[key], e, inOrder)
	x[key] = slices.Insert(x[key], i, e)
}

func (x index[K]) remove(key K, e *Entry) {
	list := x[key]
	switch i, _ := slices.BinarySearchFunc(list, e, inOrder); {
	case len(list) == 1:
		delete(x, key)
	case i == 0: // The usual case moves nothing.
		x[key] = list[1:]
	default:
		x[key] = slices.Delete(list, i, i+1)
	}
}

func copies(list []*Entry) []Entry {
	entries := make([]Entry, len(list))
	for i, e := range list {
		entries[i] = *e
	}
	return entries
}
