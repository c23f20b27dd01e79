package planexec_test

import (
	"slices"

	"github.com/nexus/nexus/runtime/internal/locks"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// keeper has a town's locks, and checks what the runs do with them.
type keeper struct {
	*town
	table   locks.Memory
	holds   map[string][]string // By run: the names that it has been granted until its end.
	revoked map[[2]string]bool  // By run and name.
}

func newKeeper(t *town) *keeper {
	return &keeper{town: t, holds: map[string][]string{}, revoked: map[[2]string]bool{}}
}

func (k *keeper) now() int64 { return epoch.Add(k.elapsed).UnixMicro() }

func (k *keeper) perform(op planexec.Op) {
	switch op := op.(type) {
	case *planexec.Acquire:
		k.tell(locks.Acquire(&k.table, op.LockRequest, "", k.now()))
	case *planexec.Release:
		k.tell(locks.Release(&k.table, op.Ticket, k.now()))
	case *planexec.Expire:
		k.tell(locks.Expire(&k.table, op.Ticket, k.now()))
	}
}

func (k *keeper) revoke(name string) {
	entries, news := locks.Revoke(&k.table, name, "", "ann", "", k.now())
	for _, e := range entries {
		k.revoked[[2]string{e.Run, name}] = true
	}
	k.tell(news)
}

func (k *keeper) tell(news []locks.News) {
	for _, n := range news {
		k.post("locks", n.Run, n.Letter(k.now()))
	}
	// A holder that has lent its place does not count.
	holders := slices.DeleteFunc(k.table.Entries(), func(e locks.Entry) bool { return !e.Granted })
	using := map[string]int{}
	for _, e := range holders {
		lent := func(other locks.Entry) bool {
			return other.Name == e.Name && other.Turn > e.Turn && slices.Contains(other.Within, e.Owner)
		}
		using[e.Name] += count(!slices.ContainsFunc(holders, lent))
		k.require(using[e.Name] <= slots[e.Name], "the lock %s has too many holders: %+v", e.Name, holders)
	}
}

// checkCall checks that a call has its step's lock, and all that its run holds.
func (k *keeper) checkCall(r *member, c *planexec.Call) {
	has := func(name, owner string) bool {
		return k.revoked[[2]string{r.id, name}] || slices.ContainsFunc(k.table.Owned(owner), func(e locks.Entry) bool { return e.Name == name && e.Granted })
	}
	for _, s := range slices.Concat(r.steps, r.finally) {
		if s.ID == c.Step && s.Lock != nil && c.Origin == planexec.FromStep {
			k.require(has(s.Lock.Name.(string), c.Owner), "%s is called without its lock", c.Key)
		}
	}
	for _, s := range r.result.Steps {
		if a := s.Step.Await; a != nil && a.Hold != nil && s.Output == true {
			k.holds[r.id] = append(k.holds[r.id], a.Hold.Name.(string))
		}
	}
	for _, name := range k.holds[r.id] {
		k.require(has(name, r.id), "%s is called without the hold of %s", c.Key, name)
	}
}

func (k *keeper) checkEnd(r *member) {
	k.require(!slices.ContainsFunc(k.table.Entries(), func(e locks.Entry) bool { return e.Run == r.id }), "%s has left a lock behind: %+v", r.id, k.table.Entries())
}
