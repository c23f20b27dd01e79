package locks

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

// world makes random operations on a table, and checks each against the rules as they are written down,
// with no regard for cost.
type world struct {
	*testing.T
	*rand.Rand
	table   *Memory
	now     int64
	runs    [][]string                    // The Within of each.
	told    map[string]planexec.LockState // The latest news of each open request.
	tickets int
	seen    map[string]int
}

func TestRandomOperationsFollowTheRules(t *testing.T) {
	seeds, seen := uint64(500), map[string]int{}
	if testing.Short() {
		seeds = 60
	}
	for seed := range seeds {
		w := world{T: t, Rand: rand.New(rand.NewPCG(seed, 0)), table: &Memory{}, now: 1, told: map[string]planexec.LockState{}, seen: seen}
		for range 60 {
			if w.step(); t.Failed() {
				t.Fatalf("seed %d: %+v", seed, w.table.Entries())
			}
		}
		w.finish()
	}
	for _, what := range []string{"granted", "queued", "refused", "expired", "revoked", "borrowed", "refused later"} {
		if seen[what] == 0 {
			t.Errorf("no request was %s", what)
		}
	}
}

// pickRun returns an old run, or a new one, which may be the child of a run or of a step that has a lock.
func (w *world) pickRun() []string {
	if len(w.runs) > 1 && w.IntN(5) > 0 {
		return w.runs[w.IntN(len(w.runs))]
	}
	var within []string
	if entries := w.table.Entries(); len(entries) > 0 && w.IntN(2) == 0 {
		e := entries[w.IntN(len(entries))]
		if within = slices.Clone(e.Within); e.Granted && e.Owner == e.Ticket {
			within = append(within, e.Ticket)
		}
	}
	w.runs = append(w.runs, append(within, fmt.Sprint("r", len(w.runs))))
	return w.runs[len(w.runs)-1]
}

func (w *world) request() planexec.LockRequest {
	w.tickets++
	within, ticket := w.pickRun(), fmt.Sprint("t", w.tickets)
	r := planexec.LockRequest{Ticket: ticket, Name: fmt.Sprint("n", w.IntN(3)), Slots: max(1, w.IntN(4)), Owner: ticket, Within: within, Run: within[len(within)-1]}
	if w.IntN(2) == 0 {
		r.Owner = r.Run
	}
	if w.IntN(5) == 0 {
		r.Expires = w.now + w.Int64N(10)
	}
	return r
}

func (w *world) step() {
	w.now++
	before, old := w.table.Entries(), fmt.Sprint("t", w.tickets-w.IntN(12))
	var apply func(Table) []News
	var asked planexec.LockRequest
	switch n := w.IntN(20); {
	case n < 12:
		asked = w.request()
		apply = func(t Table) []News { return Acquire(t, asked, "", w.now) }
	case n < 18:
		delete(w.told, old)
		apply = func(t Table) []News { return Release(t, old, w.now) }
	case n < 19:
		apply = func(t Table) []News { return Expire(t, old, w.now) }
	default:
		name, run := fmt.Sprint("n", w.IntN(3)), []string{"", "r0", "r1"}[w.IntN(3)]
		apply = func(t Table) []News {
			_, news := Revoke(t, name, run, "", "", w.now)
			return news
		}
	}
	carried := w.carry()
	news := apply(w.table)
	if again := apply(carried); !reflect.DeepEqual(news, again) {
		w.Errorf("a table that was carried as JSON gives %v, not %v", again, news)
	}
	w.take(news, asked)
	w.checkTable(before)
	if e, ok := w.table.Get(asked.Ticket); ok {
		if want := lenderOf(w.table.Entries(), e); e.Lender != want {
			w.Errorf("%s borrows from %q, not %q", e.Ticket, e.Lender, want)
		}
		if again := apply(w.table); len(again) != 1 || again[0].State != w.told[e.Ticket] {
			w.Errorf("asking again gives %v", again)
		}
	}
}

func (w *world) carry() (carried *Memory) {
	data, err := json.Marshal(w.table)
	if err == nil {
		err = json.Unmarshal(data, &carried)
	}
	if err != nil {
		w.Fatal(err)
	}
	return carried
}

func (w *world) take(news []News, asked planexec.LockRequest) {
	for _, n := range news {
		w.seen[string(n.State)]++
		was := w.told[n.Ticket]
		if n.Ticket != asked.Ticket && (was == "" || (was == planexec.LockGranted) != (n.State == planexec.LockRevoked)) {
			w.Errorf("%s was %q, and is told %s", n.Ticket, was, n.State)
		}
		if w.told[n.Ticket] = n.State; n.State != planexec.LockGranted && n.State != planexec.LockQueued {
			delete(w.told, n.Ticket)
		}
		if n.State == planexec.LockExpired && len(n.Holders) == 0 {
			w.Errorf("%s has expired, and nobody is named", n.Ticket)
		}
		if n.State == planexec.LockRefused && n.Ticket != asked.Ticket {
			w.seen["refused later"]++
		} else if n.State == planexec.LockRefused {
			e := Entry{LockRequest: asked, Turn: w.table.NextTurn()}
			if e.Lender = lenderOf(w.table.Entries(), e); canAllEnd(append(w.table.Entries(), e), w.now) {
				w.Errorf("%+v is refused for a false %s", e, n.Error)
			}
		}
	}
}

func (w *world) checkTable(before []Entry) {
	entries := w.table.Entries()
	if len(entries) != len(w.told) {
		w.Errorf("the runs know of %v", w.told)
	}
	for _, e := range entries {
		if e.Granted != (w.told[e.Ticket] == planexec.LockGranted) {
			w.Errorf("%s was told %q", e.Ticket, w.told[e.Ticket])
		}
		if lender, ok := w.table.Get(e.Lender); e.Lender != "" && (!ok || !slices.Contains(e.Within, lender.Owner) || e.Granted && !lender.Granted) {
			w.Errorf("%s cannot borrow from %s", e.Ticket, e.Lender)
		}
		if !e.Granted {
			if mayHave(entries, e) {
				w.Errorf("%s waits for nothing", e.Ticket)
			}
			continue
		}
		if e.Lender != "" {
			w.seen["borrowed"]++
		}
		if len(w.table.Holders(e.Queue())) > e.slots() {
			w.Errorf("%s has too much company", e.Ticket)
		}
		i := slices.IndexFunc(before, func(b Entry) bool { return b.Ticket == e.Ticket })
		if i >= 0 && !before[i].Granted && before[i].overdue(w.now) {
			w.Errorf("%s is granted too late", e.Ticket)
		}
		if first, ok := w.table.NextWaiter(e.Queue(), 0); ok && first.Turn < e.Turn && (i < 0 || !before[i].Granted) {
			w.Errorf("%s has overtaken %s", e.Ticket, first.Ticket)
		}
	}
	if !canAllEnd(entries, w.now) {
		w.Error("a deadlock has been missed")
	}
}

func (w *world) finish() {
	for _, e := range w.table.Entries() {
		Release(w.table, e.Ticket, w.now)
	}
	if m := w.table; m.Len()+len(m.holders)+len(m.waiters)+len(m.owned)+len(m.inside)+len(m.named) != 0 {
		w.Fatalf("something is left: %+v", m)
	}
}

func lenderOf(entries []Entry, e Entry) (lender string) {
	for _, owner := range e.Within {
		for _, other := range entries {
			if other.Name == e.Name && other.Owner == owner && other.Turn < e.Turn {
				lender = other.Ticket
			}
		}
	}
	return lender
}

// mayHave reports whether it is a waiter's turn.
func mayHave(entries []Entry, e Entry) bool {
	holders, slots := 0, e.slots()
	for _, other := range entries {
		switch {
		case other.Ticket == e.Lender && !other.Granted:
			return false
		case other.Queue() != e.Queue():
		case other.Granted:
			holders, slots = holders+1, min(slots, other.slots())
		case other.Turn < e.Turn:
			return false
		}
	}
	return holders < slots
}

// canAllEnd plays the future: each waiter is granted in its turn, and each holder goes once nothing within it waits.
func canAllEnd(entries []Entry, now int64) bool {
	entries = slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.overdue(now) })
	for i := 0; i < len(entries); i++ {
		e := entries[i]
		if !e.Granted && mayHave(entries, e) {
			entries[i].Granted, i = true, -1
		} else if e.Granted && !slices.ContainsFunc(entries, func(w Entry) bool { return !w.Granted && slices.Contains(w.Within, e.Owner) }) {
			entries, i = slices.Delete(entries, i, i+1), -1
		}
	}
	return len(entries) == 0
}
