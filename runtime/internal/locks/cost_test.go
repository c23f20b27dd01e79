package locks

import (
	"fmt"
	"testing"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

// counting is a table that counts the waiters that are looked for.
type counting struct {
	Memory
	looks int
}

func (c *counting) NextWaiter(q Queue, after int64) (Entry, bool) {
	c.looks++
	return c.Memory.NextWaiter(q, after)
}

func hold(t Table, run, name string) planexec.LockNews {
	news := Acquire(t, planexec.LockRequest{Ticket: run + "-" + name, Name: name, Slots: 1, Owner: run, Within: []string{run}, Run: run}, "", 0)
	return news[len(news)-1].LockNews
}

func TestALongQueueAddsNoCost(t *testing.T) {
	looks := func(waiters int) int {
		var table counting
		hold(&table, "other", "db")
		hold(&table, "first", "host")
		for i := range waiters {
			hold(&table, fmt.Sprint(i), "host")
		}
		table.looks = 0
		hold(&table, "last", "host")
		hold(&table, "first", "db") // All of the queue now waits for this request.
		Expire(&table, "5-host", 0)
		Release(&table, "first-host", 0)
		return table.looks
	}
	if few, many := looks(10), looks(1000); few != many {
		t.Errorf("it looks for %d waiters among 10, and %d among 1,000", few, many)
	}
}

func TestARunsOtherRequestsAddNoCost(t *testing.T) {
	looks := func(requests int) int {
		var table counting
		for i := range requests {
			hold(&table, "other", fmt.Sprint(i))
			table.looks = 0
			hold(&table, "run", fmt.Sprint(i))
		}
		return table.looks
	}
	if few, many := looks(10), looks(1000); few != many {
		t.Errorf("it looks for %d waiters after 10 requests, and %d after 1,000", few, many)
	}
}

func TestADeadlockNamesItsRunsAndLocks(t *testing.T) {
	var table Memory
	hold(&table, "a", "x")
	hold(&table, "b", "y")
	hold(&table, "c", "z")
	hold(&table, "a", "y")
	hold(&table, "b", "z")
	const want = `deadlock: run c waits for the lock "x", which run a has; run a waits for the lock "y", which run b has; run b waits for the lock "z", which run c has`
	if got := hold(&table, "c", "x"); got.Error != want {
		t.Errorf("got %+v", got)
	}
}
