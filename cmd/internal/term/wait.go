package term

import (
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// waitText says what a step waits for. Its times are written by at.
func waitText(w plan.Wait, at func(time.Time) string) string {
	until := only(!w.Expires.IsZero(), " until "+at(w.Expires))
	switch {
	case w.Kind == plan.WaitSleep:
		return "sleeps" + until
	case w.Kind == plan.WaitSignal:
		return "waits for signal " + word(w.Signal) + until
	case w.Kind == plan.WaitLock:
		return "waits for lock " + word(w.Lock) + until
	case w.Kind == plan.WaitChild:
		return "waits for child run " + visible(w.Child)
	case w.Kind != plan.WaitPoll:
		return "waits for a reply" + until
	case w.Next.IsZero():
		return "not ready; gives up at " + at(w.Expires)
	}
	return "not ready; next try at " + at(w.Next) + only(until != "", ", gives up at "+at(w.Expires))
}

// stampIn returns a function that writes a time whole, in a zone.
func stampIn(zone *time.Location) func(time.Time) string {
	return func(t time.Time) string { return stamp(t.In(zone)) }
}

// stampFrom returns a function that writes a time for somebody who reads it now, so without today's date.
func stampFrom(now time.Time) func(time.Time) string {
	return func(t time.Time) string {
		return strings.TrimPrefix(t.In(now.Location()).Format(time.DateTime), now.Format(time.DateOnly)+" ")
	}
}

// WaitsFor says in a line what a waiting run waits for first.
func WaitsFor(r *plan.Result) string { return firstWait(r, stampIn(r.Started.Location())) }

func firstWait(r *plan.Result, at func(time.Time) string) string {
	if len(r.Waiting) == 0 {
		return ""
	}
	w := r.Waiting[0]
	if w.ForPerson() {
		return w.Question + forDeciders(w.Deciders)
	}
	return itemName(w.Step, w.Item) + ": " + waitText(w, at) + only(len(r.Waiting) > 1, " (and "+tally(len(r.Waiting)-1, "more")+")")
}

// markOfRun keeps the question mark for a run that may want a person.
func markOfRun(r *plan.Result) mark {
	if r.Status == plan.Waiting && len(r.Waiting) > 0 && !slices.ContainsFunc(r.Waiting, plan.Wait.ForPerson) {
		return markWaiting
	}
	return markOf(r.Status)
}

// isWait reports whether a step's time goes to waiting, and not to work.
func isWait(s *plan.Step) bool { return s != nil && (s.Await != nil || s.Poll != nil) }
