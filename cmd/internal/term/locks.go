package term

import (
	"strconv"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// mostWaiters is how many of a lock's waiters a list has unless it is whole.
const mostWaiters = 10

// Locks draws each lock's holders and then its waiters, only the first unless whole.
func (pr *Printer) Locks(locks []runtime.Lock, whole bool, now time.Time) {
	pr.print(func(p *page) {
		if len(locks) == 0 {
			p.add("No run has a lock, or waits for one.")
			return
		}
		rows, left := [][]string{{"LOCK", "SLOTS", "STATE", "SINCE", "RUN", "STEP"}}, 0
		for _, l := range locks {
			add := func(state string, at runtime.LockPlace) {
				rows = append(rows, []string{visible(l.Name), strconv.Itoa(l.Slots), state, ago(at.Since, now), visible(at.Run), series(
					itemName(at.Step, at.Item), only(at.Hold, "for the whole run"), only(at.Lender != "", "shared with "+visible(at.Lender)),
					only(!at.Expires.IsZero() && state == "waits", "gives up "+within(at.Expires, now)))})
			}
			for _, holder := range l.Holders {
				add("holds", holder)
			}
			for i, waiter := range l.Waiters {
				if whole || i < mostWaiters {
					add("waits", waiter)
				} else {
					left++
				}
			}
		}
		if p.grid(rows); left > 0 {
			p.hang("… ", "  ", dim, count(left, "more waiter")+"; --verbose lists them all")
		}
	})
}

// Released says whom a lock has been taken from.
func (pr *Printer) Released(name string, holders []runtime.LockPlace) {
	pr.print(func(p *page) {
		for _, h := range holders {
			p.hang("", "", normal, "Lock "+word(strings.TrimSpace(name))+" is taken from step "+itemName(h.Step, h.Item)+" of run "+visible(h.Run)+", which goes on without it.")
		}
	})
}

func releaseText(l plan.ReleasedLock) string {
	return "the lock " + word(l.Name) + " was released by force" + decider(l.By) + because(l.Reason)
}

func (e event) release() string {
	return releaseText(plan.ReleasedLock{Name: e.text("lock"), By: e.text("by"), Reason: e.text("reason")})
}

func (u *update) lockReleased() { u.line(markWarning, u.place().name(), normal, u.release()) }
