package planexec

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// work is one action with its arguments, and what has come of it across all of the run's plans.
// It is what an idempotency key stands for, and what a rollback undoes.
type work struct {
	number int   // Among all of the run's work, from 1.
	place  place // Where it first came up.
	nth    int   // Among the work of that place, from 1.
	job    *job  // The latest to claim it.
	tool   string
	sh     *plan.Command
	args   map[string]any // As bound, which with the step and the action is its identity.
	sent   map[string]any // As the gates left them.
	key    string         // That it was last sent with.

	began      time.Time // Of its wait or its poll, while that goes on.
	series     int       // Of its interrupted call, if a reload has made that start over.
	child      *child    // The latest of a child step's.
	replaced   []*child  // Those before it.
	request    *Plan     // For the plan that last called it.
	readOnly   bool
	byModel    bool        // It is a call that a model has made.
	delegation *Delegation // Of its latest call.
	agent      string      // The sub-agent of that model, if any.
	tries      int         // How many have said "not yet", in all plans.
	attempts   int
	finished   int // Its place in the order in which calls ended; zero if it was never called.
	done       bool
	uncertain  bool
	skipped    bool   // It counts as done, on a person's word, though nobody knows if it was.
	withheld   string // The veto of its result.
	tolerated  string // Its error, if its step has completed in spite of it.
	outcome    outcome

	compensation *compensation // Nil if it needs none.
}

// workLog holds all of a run's work.
type workLog struct {
	works    []*work
	finished int
	counts   map[place]int // How much work each place has had.

	execution int                  // How many plans have begun to execute.
	indexed   int                  // How many of the works are from before the latest.
	earlier   map[identity][]*work // Those.
	unclaimed map[identity][]*work // What the plan may still meet again, for each identity that has come up in it.

	uncertain  map[*work]bool // It has all that is uncertain and may have to be undone.
	undoFailed bool
	undoHalted bool     // A compensation with halt has failed, so no other begins until a resume.
	undoing    []*work  // In the order of undoing.
	undos      []func() // Each begins a batch of compensations. The first has begun.
	rolledBack bool
}

// place is a step, by its entry in the step table, and an item of it or 0.
type place struct{ step, item int }

type identity [sha256.Size]byte

func identify(step, tool string, command *plan.Command, args map[string]any) identity {
	var sh plan.Command
	if command != nil {
		sh = *command
	}
	if len(args) == 0 {
		args = nil
	}
	// Go's syntax sorts keys, and keeps apart all types and all bytes.
	return sha256.Sum256(fmt.Appendf(nil, "%q %q %#v %#v", step, tool, sh, args))
}

func (w *work) identity() identity { return identify(w.job.step.ID, w.tool, w.sh, w.args) }

// index prepares for a new plan. Until there is a second one, no work needs an identity.
func (l *workLog) index() {
	if l.execution++; l.earlier == nil {
		l.earlier = map[identity][]*work{}
	}
	l.addUnindexed(l.earlier)
	l.indexed, l.unclaimed = len(l.works), map[identity][]*work{}
}

func (l *workLog) addUnindexed(to map[identity][]*work) {
	for _, w := range l.works[l.indexed:] {
		id := w.identity()
		to[id] = append(to[id], w)
	}
}

// claimable returns the work that a call with the identity may claim, what is done first.
func (l *workLog) claimable(id identity) []*work {
	if works, met := l.unclaimed[id]; met || l.earlier[id] == nil {
		return works
	}
	l.earlier[id] = slices.DeleteFunc(l.earlier[id], func(w *work) bool { return w.undone() && w.compensation.during < l.execution && w.tolerated == "" })
	return doneFirst(l.earlier[id])
}

// doneFirst leaves out the work of finally steps that are run anew.
func doneFirst(works []*work) []*work {
	var done, notDone []*work
	for _, w := range works {
		switch g := w.job.step.graph; {
		case g.final && !g.reopened:
		case w.done:
			done = append(done, w)
		default:
			notDone = append(notDone, w)
		}
	}
	return append(done, notDone...)
}

// offer lets the next call that is the same claim w.
func (l *workLog) offer(w *work) {
	if l.unclaimed == nil { // Finally steps can run though no plan has.
		l.unclaimed = map[identity][]*work{}
	}
	id := w.identity()
	l.unclaimed[id] = append(l.claimable(id), w)
}

// claim returns the work that an earlier plan had for the same call, or else new work.
// Two items with the same arguments get work of their own.
func (l *workLog) claim(j *job, action plan.Action, args map[string]any) *work {
	if len(l.earlier) > 0 || len(l.unclaimed) > 0 {
		id := identify(j.step.ID, action.Tool, action.Sh, args)
		if _, met := l.unclaimed[id]; !met && l.earlier[id] != nil {
			// That is for good, or a plan after this one might keep an outdated result.
			l.earlier[id] = slices.DeleteFunc(l.earlier[id], func(w *work) bool { return j.supersedes(w, j.step.m.plans.currentFor) })
		}
		if same := l.claimable(id); len(same) > 0 {
			l.unclaimed[id], same[0].job = same[1:], j
			return same[0]
		}
	}
	return l.add(j, action, args)
}

func (l *workLog) add(j *job, action plan.Action, args map[string]any) *work {
	if l.counts == nil {
		l.counts = map[place]int{}
	}
	at := place{j.step.entry, j.number}
	l.counts[at]++
	w := &work{number: len(l.works) + 1, place: at, nth: l.counts[at], job: j, tool: action.Tool, sh: action.Sh, args: args}
	l.works = append(l.works, w)
	return w
}

// record notes the end of a call that was attempted.
func (l *workLog) record(w *work, c *call, e ending) {
	l.finished++
	w.finished, w.attempts, w.sent, w.key, w.outcome = l.finished, c.Attempt, c.Args, c.lastKey(), e.outcome
	w.done = e.withheld || e.err == "" && !e.abandoned && !e.refused
	w.skipped, w.readOnly, w.request = e.skipped, c.Action.ReadOnly, c.m.plans.currentFor
	w.byModel, w.agent, w.delegation = c.Origin == FromModel, c.madeBy(), c.delegation
	w.uncertain = !w.done && (w.uncertain || c.uncertain)
	if e.withheld {
		w.withheld = e.err
	}
	if w.child != nil {
		w.compensation = w.child.compensation()
	} else if c.compensate != nil && (w.done || w.uncertain || c.Origin == FromStep && w.job.step.CompensateFailed) {
		w.compensation = newCompensation(w, c.compensate)
	}
	l.noteIfUncertain(w)
}

// answered reports whether a person has given its output.
func (w *work) answered() bool { return w.delegation != nil && w.delegation.Ask != nil }

func (w *work) status() plan.Status {
	switch {
	case w.undone():
		return plan.Compensated
	case w.uncertain || w.skipped:
		return plan.Interrupted
	case w.done:
		return plan.Completed
	}
	return plan.Failed
}

// key returns an idempotency key, such as RUN-3, or RUN-3i5n2 for the second piece of work of the
// third step's fifth item. It has counts rather than a hash of the arguments, so it gives nothing
// away, and stays the same when a secret among them is rotated.
func (m *Machine) key(w *work, suffix string) string {
	if !m.follows(keysByPlace) {
		return m.Run + "-" + strconv.Itoa(w.number) + suffix
	}
	key := m.Run + "-" + strconv.Itoa(w.place.step+1)
	if w.place.item > 0 {
		key += "i" + strconv.Itoa(w.place.item)
	}
	if w.nth > 1 {
		key += "n" + strconv.Itoa(w.nth)
	}
	return key + suffix
}
