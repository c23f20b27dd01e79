package term

import (
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime"
)

// mostSignals is how many kept signals, and how many waiters, a list has unless it is whole.
const mostSignals = 50

// Sent says what has become of a signal.
func (pr *Printer) Sent(name string, sent runtime.Sent) {
	pr.print(func(p *page) {
		runs := slices.Compact(slices.Clone(sent.Runs))
		fate := "has gone to nobody, as no step waits for it"
		if sent.Pending {
			fate = "is stored, for a worker to see to"
		} else if sent.Kept {
			fate = "is kept for 7 days, as no step waits for it yet"
		} else if len(sent.Runs) == 1 {
			fate = "is delivered to run " + visible(runs[0])
		} else if len(sent.Runs) > 1 {
			fate = "is delivered to " + count(len(sent.Runs), "waiter") + ", in " + join(atMost(runs, mostFailures), ", ", visible)
		}
		if sent.Repeat {
			p.hang("", "", normal, "Nothing is sent, as the key has been used. The first time:")
		}
		p.hang("", "", normal, "Signal "+word(strings.TrimSpace(name))+" "+fate+".")
		if len(runs) > 0 && !sent.Repeat {
			p.carriers(pr.Command, runs[:min(len(runs), mostFailures)]...)
		}
	})
}

// Signals draws the kept signals and the waiters, only the oldest unless whole.
func (pr *Printer) Signals(kept []runtime.KeptSignal, waiters []runtime.Waiter, whole bool, now time.Time) {
	if len(kept)+len(waiters) == 0 {
		pr.print(func(p *page) { p.add("No signal is kept, and no step waits for one.") })
	}
	signalList(pr, kept, whole, []string{"KEPT", "SENT", "EXPIRES", "VALUE"}, func(s runtime.KeptSignal) []string {
		return []string{visible(s.Name), ago(s.Sent, now), within(s.Expires, now), only(s.Value != nil, literal(s.Value))}
	})
	signalList(pr, waiters, whole, []string{"AWAITED", "SINCE", "EXPIRES", "RUN", "STEP"}, func(w runtime.Waiter) []string {
		return []string{visible(w.Name), ago(w.Since, now), within(w.Expires, now), visible(w.Run), itemName(w.Step, w.Item)}
	})
}

func signalList[T any](pr *Printer, entries []T, whole bool, titles []string, row func(T) []string) {
	if len(entries) == 0 {
		return
	}
	pr.print(func(p *page) {
		shown, rows := entries, [][]string{titles}
		if !whole {
			shown = entries[:min(len(entries), mostSignals)]
		}
		for _, entry := range shown {
			rows = append(rows, row(entry))
		}
		p.grid(rows)
		if left := len(entries) - len(shown); left > 0 {
			p.hang("… ", "  ", dim, tally(left, "more")+"; --verbose lists them all")
		}
	})
}

// within writes how far off a deadline is.
func within(deadline, now time.Time) string {
	if deadline.IsZero() {
		return "never"
	}
	return "in " + clock(deadline.Sub(now))
}
