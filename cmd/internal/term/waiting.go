package term

import (
	"strconv"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// fewWaits is how many of a step's items get a line for their wait.
const fewWaits = 3

// polling is what a task has seen of its tries.
type polling struct {
	tries   int             // How many have said "not yet".
	earlier int             // The attempts of those, which the retry policy does not count.
	said    map[string]bool // The output of this try.
	before  map[string]bool // The output of the last one.
}

// repeats notes a try's output, and reports whether the try before has said the same.
func (p *polling) repeats(text string) bool {
	const mostRemembered = 100
	if len(p.said) < mostRemembered {
		if p.said == nil {
			p.said = map[string]bool{}
		}
		p.said[text] = true
	}
	return p.before[text]
}

func (e event) timeOf(key string) time.Time {
	t, _ := time.Parse(time.RFC3339, e.text(key))
	return t
}

func (e event) wait() *plan.Wait {
	return &plan.Wait{Kind: e.text("kind"), Signal: e.text("signal"), Lock: e.text("lock"), Child: e.text("child"), Expires: e.timeOf("expires"), Next: e.timeOf("next")}
}

// waitsAt reports whether the task has nothing to do.
func (t *task) waitsAt(now time.Time) bool {
	return t.wait != nil && (t.wait.Next.IsZero() || now.Before(t.wait.Next)) && (t.child == nil || t.child.onlyWaits(now))
}

// taskAt returns a task that is known to be going on. A resumed run has not reported its start.
func (c *Console) taskAt(r *run, at place) *task {
	if t := r.tasks[at]; t != nil && t.undo {
		return t
	}
	for _, p := range []place{{step: at.step}, at} {
		if r.tasks[p] == nil {
			c.started++
			r.tasks[p] = &task{place: p, order: c.started}
		}
	}
	r.widen(at.name())
	r.tasks[at].order = r.tasks[place{step: at.step}].order
	return r.tasks[at]
}

// noteWait returns the task that the event says is waiting.
func (u *update) noteWait() *task {
	t := u.console.taskAt(u.run, u.place())
	t.wait, t.state, t.doing = u.wait(), "", ""
	return t
}

// waitBegan shows a wait in the live region or else, within bounds, as a line.
func (u *update) waitBegan() {
	t := u.noteWait()
	if t.wait.Kind == plan.WaitPoll {
		if t.poll == nil {
			t.poll = new(polling)
		}
		*t.poll = polling{tries: t.poll.tries + 1, earlier: t.attempt, before: t.poll.said}
	}
	if u.console.live() || t.child != nil { // A child says itself what it waits for.
		return
	}
	text := waitText(*t.wait, stampIn(u.Time.Location()))
	if t.poll == nil || t.poll.tries == 1 {
		if u.isFewWaits(markWaiting) {
			u.line(markWaiting, t.name(), dim, text)
		}
	} else if t.index <= fewWaits && isPowerOfTen(t.poll.tries) {
		u.line(markWaiting, t.name(), dim, series(tries(t.poll.tries), text))
	}
}

// isFewWaits counts a wait among its step's, and reports whether it gets a line. For the first that
// does not, it says so.
func (u *update) isFewWaits(sign mark) bool {
	step := u.run.tasks[place{step: u.text("step")}]
	if step == nil { // Its items are being undone, one at a time.
		return true
	}
	if step.waits++; step.waits == fewWaits+1 && !u.console.verbose {
		u.line(sign, step.name(), dim, "more of its items wait; --verbose lists them all")
	}
	return step.waits <= fewWaits || u.console.verbose
}

// askedForValues shows an ask that no prompt will, for whoever replies by other means.
func (u *update) askedForValues() {
	own := u.text("child") == ""
	if own {
		u.noteWait()
	}
	if !u.console.prompts(u.event) && !u.repeated() && (!own || u.isFewWaits(markAsking)) {
		u.line(markAsking, u.place().name(), normal, u.question())
	}
}

// replied leaves a refusal, and an expiry, to the line that ends the step.
func (u *update) replied() {
	if values, ok := u.Fields["values"].(map[string]any); ok && !u.repeated() {
		u.line(markNote, visible(u.text("step")), dim, "replied"+decider(u.text("by"))+u.asker()+only(len(values) > 0, ": "+cut(arguments(values, 0), longestCall)))
	}
}

func isPowerOfTen(n int) bool { return strings.TrimRight(strconv.Itoa(n), "0") == "1" }

func tries(n int) string {
	if n == 1 {
		return "1 try"
	}
	return strconv.Itoa(n) + " tries"
}

// attemptCount writes "3 attempts", or for a poll "3 tries".
func attemptCount(n int, poll bool) string {
	if poll {
		return tries(n)
	}
	return count(n, "attempt")
}
