package locks

import (
	"slices"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

// News is for a run, which must be given it in order.
type News struct {
	Run string `json:"run"`
	planexec.LockNews
}

// Letter returns the news as it is delivered.
func (n News) Letter(now int64) planexec.Letter { return planexec.Letter{Sent: now, Lock: &n.LockNews} }

// Acquire answers a request with granted, queued or refused; the label may be empty. One that is in
// the table is only told again how it stands. One that has left the table must not be made again.
func Acquire(t Table, r planexec.LockRequest, label string, now int64) []News {
	c := change{Table: t, now: now}
	if e, ok := t.Get(r.Ticket); ok {
		c.tellStanding(e)
		return c.news
	}
	e := Entry{LockRequest: r, Label: label, Turn: t.NextTurn()}
	// Those ahead whose time has passed go first, and may take the request's lender with them.
	for settled := false; !settled; settled = e.Lender == c.lenderFor(e) {
		e.Lender = c.lenderFor(e)
		c.touched = append(c.touched, e.Queue())
		c.settle()
	}
	_, behind := t.NextWaiter(e.Queue(), 0)
	e.Granted = !behind && c.hasRoom(e)
	t.Put(e)
	if why := Deadlock(t, e.Ticket, now); why != "" {
		t.Delete(e.Ticket)
		c.tell(e, planexec.LockNews{State: planexec.LockRefused, Error: why})
	} else {
		c.tellStanding(e)
	}
	return c.news
}

// Release gives a lock back, or withdraws the request for it.
func Release(t Table, ticket string, now int64) []News {
	c := change{Table: t, now: now}
	c.remove(ticket)
	return c.settle()
}

// Expire ends a request that still waits.
func Expire(t Table, ticket string, now int64) []News {
	c := change{Table: t, now: now}
	if e, ok := t.Get(ticket); ok && !e.Granted {
		c.expire(e)
	}
	return c.settle()
}

// Refuse ends a request that still waits, for a [Deadlock] that was found in a larger table.
func Refuse(t Table, ticket, why string, now int64) []News {
	c := change{Table: t, now: now}
	if e, ok := t.Get(ticket); ok && !e.Granted {
		c.refuse(e, why)
	}
	return c.settle()
}

// Revoke takes a lock from all of its holders or, unless run is empty, from that one. It returns them.
func Revoke(t Table, name, run, by, reason string, now int64) (revoked []Entry, _ []News) {
	c := change{Table: t, now: now}
	for _, e := range holders(t, name) {
		if run == "" || e.Run == run {
			revoked = append(revoked, e)
			c.remove(e.Ticket)
			c.tell(e, planexec.LockNews{State: planexec.LockRevoked, By: by, Reason: reason})
		}
	}
	return revoked, c.settle()
}

// change is one operation on a table.
type change struct {
	Table
	now  int64
	news []News

	touched  []Queue // Those in which somebody's turn may have come.
	stranded []Entry // Waiters whose lender has gone.
	left     []Entry // Holders that have gone.
}

func (c *change) tell(e Entry, news planexec.LockNews) {
	news.Ticket = e.Ticket
	c.news = append(c.news, News{e.Run, news})
}

func (c *change) tellStanding(e Entry) {
	state := planexec.LockQueued
	if e.Granted {
		state = planexec.LockGranted
	}
	c.tell(e, planexec.LockNews{State: state})
}

// lenderFor returns the innermost and latest entry that cannot go while e waits, and that e would
// therefore wait for in vain.
func (c *change) lenderFor(e Entry) string {
	for _, owner := range slices.Backward(e.Within) {
		if lender, ok := c.Latest(e.Name, owner, e.Turn); ok {
			return lender.Ticket
		}
	}
	return ""
}

// hasRoom reports whether e may join the holders of its queue. The least of their slots and its own are in force.
func (c *change) hasRoom(e Entry) bool {
	if e.Lender != "" {
		if lender, _ := c.Get(e.Lender); !lender.Granted {
			return false
		}
	}
	holders, slots := c.Holders(e.Queue()), e.slots()
	for _, h := range holders {
		slots = min(slots, h.slots())
	}
	return len(holders) < slots
}

// remove takes an entry out. A borrower that has its place keeps that, on the same terms.
func (c *change) remove(ticket string) {
	e, ok := c.Get(ticket)
	if !ok {
		return
	}
	c.Delete(ticket)
	c.touched = append(c.touched, e.Queue())
	if e.Granted {
		c.left = append(c.left, e)
	}
	for _, heir := range c.Holders(e.lent()) {
		heir.Lender, heir.Slots = e.Lender, e.Slots
		c.Put(heir)
	}
	c.stranded = slices.AppendSeq(c.stranded, waiters(c, e.lent(), 0))
}

func (c *change) refuse(e Entry, why string) {
	c.remove(e.Ticket)
	c.tell(e, planexec.LockNews{State: planexec.LockRefused, Error: why})
}

func (c *change) expire(e Entry) {
	c.tell(e, planexec.LockNews{State: planexec.LockExpired, Holders: runsOf(c.inTheWay(e))})
	c.remove(e.Ticket)
}

// inTheWay returns the holders that have kept a waiter from its lock, even if they have just gone.
func (c *change) inTheWay(e Entry) []Entry {
	for e.Lender != "" {
		lender, ok := c.Get(e.Lender)
		if !ok || lender.Granted {
			break
		}
		e = lender
	}
	if found := append(c.Holders(e.Queue()), c.left...); len(found) > 0 {
		return found
	}
	return c.Holders(Queue{Name: e.Name})
}

// settle serves every queue that has changed, and returns all the news.
func (c *change) settle() []News {
	for c.requeue(); len(c.touched) > 0; c.requeue() {
		q := c.touched[0]
		c.touched = c.touched[1:]
		c.serve(q)
	}
	return c.news
}

// requeue has the stranded waiters ask again, with their old turns. That can close a circle.
func (c *change) requeue() {
	for len(c.stranded) > 0 {
		stranded := c.stranded
		c.stranded = nil
		slices.SortFunc(stranded, byTurn)
		for _, e := range stranded {
			e.Lender = c.lenderFor(e)
			c.Put(e)
			c.touched = append(c.touched, e.Queue())
			if why := Deadlock(c, e.Ticket, c.now); why != "" {
				c.refuse(e, why)
			}
		}
	}
}

// serve deals with the first waiter of a queue, if it can.
func (c *change) serve(q Queue) {
	switch e, ok := c.NextWaiter(q, 0); {
	case !ok:
	case e.overdue(c.now):
		c.expire(e)
	case c.hasRoom(e):
		e.Granted = true
		c.Put(e)
		c.tellStanding(e)
		c.touched = append(c.touched, q, e.lent())
	}
}
