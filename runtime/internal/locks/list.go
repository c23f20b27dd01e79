package locks

import (
	"cmp"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// List returns the locks as people see them, by name. The entries must be by turn.
func List(entries []Entry) (list []driver.Lock) {
	runs, places := map[string]string{}, map[string]int{}
	for _, e := range entries {
		runs[e.Ticket] = e.Run
		if _, ok := places[e.Name]; !ok {
			// Until somebody holds it, the first waiter's slots are in force.
			places[e.Name], list = len(list), append(list, driver.Lock{Name: e.label(), Slots: e.Slots})
		}
		l, place := &list[places[e.Name]], e.Place()
		if place.Lender = runs[e.Lender]; !e.Granted {
			l.Waiters = append(l.Waiters, place)
			continue
		}
		if e.Lender == "" && (l.Holders == nil || e.Slots < l.Slots) {
			l.Slots = e.Slots
		}
		l.Holders = append(l.Holders, place)
	}
	slices.SortStableFunc(list, func(a, b driver.Lock) int { return cmp.Compare(a.Name, b.Name) })
	return list
}

// Place returns the entry as people see it, but for its lender.
func (e Entry) Place() driver.LockPlace {
	place := driver.LockPlace{Run: e.Run, Step: e.Step, Item: e.Item, Hold: e.Owner == e.Run, Since: time.UnixMicro(e.Since)}
	if !e.Granted && e.Expires != 0 {
		place.Expires = time.UnixMicro(e.Expires)
	}
	return place
}
