package term

import (
	"cmp"
	"fmt"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

func (u *update) status() plan.Status { return plan.Status(u.text("status")) }

func (u *update) stepChanged() {
	r, name := u.run, u.place().name()
	if u.status() == plan.Compensated {
		return // The compensation's own event has said so.
	}
	if u.flag("finally") && !r.finally {
		r.finally, r.failed = true, 0
		u.section("Finally")
	}
	r.done, r.total = u.number("done"), u.number("total")
	r.widen(name)
	if u.status() == plan.Running {
		u.stepRunning(name)
		return
	}
	t := r.tasks[u.place()]
	polled, failedItems := t != nil && t.poll != nil, 0
	if t != nil {
		failedItems = t.failed
	}
	duration, attempts, items := r.finish(u.event), u.number("attempt"), r.items[u.text("step")]
	switch u.status() {
	case plan.Completed:
		if u.flag("kept") { // A resumed run may well have had no other plan.
			u.line(markDone, name, dim, cmp.Or(only(r.resumed, "done earlier"), "kept from the plan before"))
			return
		}
		u.line(markDone, name, dim, series(u.done(duration), only(items > 0, count(items, "item")), tally(failedItems, "failed"), only(attempts > 1, attemptCount(attempts, polled))))
	case plan.Failed:
		if r.failed++; !u.flag("optional") {
			r.nextRound = 0
		}
		u.line(markFailed, name, normal, "failed"+only(duration != "", " after "+duration)+only(u.flag("optional"), " (optional)")+because(u.text("error")))
	case plan.Skipped:
		u.line(markSkipped, name, dim, "skipped")
	case plan.Interrupted:
		if items == 0 { // Or else each of its items has said so.
			u.line(markWarning, name, normal, "interrupted")
		}
	default:
		u.line(markStopped, name, normal, visible(u.text("status"))+because(u.text("error")))
	}
}

func (u *update) stepRunning(name string) {
	if t := u.run.tasks[u.place()]; t != nil {
		t.attempt = u.number("attempt")
		return
	}
	u.console.begin(u.run, u.event).attempt = u.number("attempt")
	delete(u.run.items, u.text("step")) // Those of an earlier plan.
	if !u.console.live() {
		u.line(markStarted, name, dim, "started")
	}
}

// done words a success. Plain lines spell it out, as they are searched more than looked at.
func (u *update) done(duration string) string {
	if u.console.live() && duration != "" {
		return duration
	}
	return "completed" + only(duration != "", " in "+duration)
}

// oneOfManyItems reports whether the event is about one of so many items that the live region counts
// them, in place of a line for each.
func (u *update) oneOfManyItems() bool {
	return u.number("index") > 0 && u.run.items[u.text("step")] > fewItems && u.console.live() && !u.console.verbose
}

func (u *update) itemChanged() {
	r, at := u.run, u.place()
	r.noteItems(at.step, u.number("total"))
	if u.status() == plan.Running {
		u.console.begin(r, u.event)
		return
	}
	ran := r.tasks[at] != nil
	duration, failures := r.finish(u.event), 0
	if step := r.tasks[place{step: at.step}]; step != nil {
		if step.done = u.number("done"); u.status() == plan.Failed {
			step.failed++
		}
		failures = step.failed
	}
	label := func() string { return itemLabel(u.Fields["item"]) }
	switch {
	case u.status() == plan.Failed && (!u.oneOfManyItems() || failures <= mostFailures):
		u.line(markFailed, at.name(), normal, series(label(), "failed"+because(u.text("error"))))
	case u.status() == plan.Interrupted:
		u.line(markWarning, at.name(), normal, series(label(), "interrupted"))
	case u.status() == plan.Completed && ran && !u.oneOfManyItems():
		u.line(markDone, at.name(), dim, series(label(), u.done(duration)))
	}
}

func (u *update) retrying() {
	at, attempt, attempts := u.place(), u.number("attempt"), u.number("attempts")
	if t := u.run.tasks[at]; t != nil {
		if t.poll != nil {
			attempt, attempts = attempt-t.poll.earlier, attempts-t.poll.earlier
		}
		t.state, t.line = fmt.Sprintf("attempt %d of %d", attempt+1, attempts), ""
	}
	if u.oneOfManyItems() {
		return
	}
	delay := time.Duration(u.float("delay") * float64(time.Second)).Round(time.Millisecond)
	u.line(markRetry, at.name(), normal, fmt.Sprintf("%sattempt %d of %d failed, retrying%s%s",
		only(u.text("origin") == "compensation", "undo "), attempt, attempts, only(delay > 0, " in "+took(delay)), because(u.text("error"))))
}

func (u *update) undoChanged() {
	r, name := u.run, u.place().name()
	r.widen(name)
	if u.status() == plan.Running {
		u.undoRunning(name)
		return
	}
	var call string
	if t := r.tasks[u.place()]; t != nil {
		call = t.doing
	}
	duration := r.finish(u.event)
	if u.status() != plan.Completed {
		u.line(markFailed, name, normal, series(call, "undo failed"+because(u.text("error"))))
		return
	}
	if u.flag("skipped") {
		u.line(markSkipped, name, normal, series(call, "undo skipped"+decider(u.text("by"))))
		return
	}
	if r.undone++; !u.oneOfManyItems() {
		u.line(markUndone, name, normal, series(call, "undone"+only(duration != "", " in "+duration)+only(u.flag("uncertain"), ", in case it took effect")))
	}
}

func (u *update) undoRunning(name string) {
	u.console.begin(u.run, u.event).undo = true
	step := u.text("step")
	if !u.console.live() {
		u.line(markStarted, name, dim, "undoing")
	} else if u.oneOfManyItems() && step != u.run.lastUndone {
		u.line(markUndone, visible(step), normal, "undoing its items")
	}
	u.run.lastUndone = step
}
