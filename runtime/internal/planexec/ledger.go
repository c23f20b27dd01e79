package planexec

import (
	"crypto/sha256"
	"fmt"
	"strconv"

	"github.com/nexus/nexus/runtime/plan"
)

// work is one action with its arguments, and what has come of it across all of the run's plans.
// It is what an idempotency key stands for, and what a rollback undoes.
type work struct {
	number int
	job    *job // The latest to claim it.
	tool   string
	sh     *plan.Command
	args   map[string]any // As bound, which with the step and the action is its identity.
	sent   map[string]any // As the gates left them.

	attempts  int
	finished  int // Its place in the order in which calls ended; zero if it was never called.
	done      bool
	uncertain bool
	skipped   bool   // It counts as done, on a person's word, though nobody knows if it was.
	withheld  string // The veto of its result.
	outcome   outcome

	compensation *compensation // Nil if it needs none.
}

// ledger holds all of a run's work.
type ledger struct {
	works     []*work
	finished  int
	unclaimed map[identity][]*work // The work of earlier plans that this one may meet again.
	undoing   []*work              // In the order of undoing.
}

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

// index prepares for a new plan. Until there is a second one, no work needs an identity.
func (l *ledger) index() {
	l.unclaimed = nil
	for _, wantDone := range []bool{true, false} {
		for _, w := range l.works {
			if g := w.job.step.graph; w.done == wantDone && !w.undone() && (!g.final || g.reopened) {
				l.offer(w)
			}
		}
	}
}

// offer lets the next call that is the same claim w.
func (l *ledger) offer(w *work) {
	if l.unclaimed == nil {
		l.unclaimed = map[identity][]*work{}
	}
	id := identify(w.job.step.ID, w.tool, w.sh, w.args)
	l.unclaimed[id] = append(l.unclaimed[id], w)
}

// claim returns the work that an earlier plan had for the same call, or else new work.
// Two items with the same arguments get work of their own.
func (l *ledger) claim(j *job, action plan.Action, args map[string]any) *work {
	if len(l.unclaimed) > 0 {
		id := identify(j.step.ID, action.Tool, action.Sh, args)
		if same := l.unclaimed[id]; len(same) > 0 {
			l.unclaimed[id], same[0].job = same[1:], j
			return same[0]
		}
	}
	return l.add(j, action, args)
}

func (l *ledger) add(j *job, action plan.Action, args map[string]any) *work {
	w := &work{number: len(l.works) + 1, job: j, tool: action.Tool, sh: action.Sh, args: args}
	l.works = append(l.works, w)
	return w
}

// record notes the end of a call that was attempted.
func (l *ledger) record(w *work, c *call, e ending) {
	l.finished++
	w.finished, w.attempts, w.sent, w.outcome = l.finished, c.Attempt, c.Args, e.outcome
	w.done = e.withheld || e.err == "" && !e.abandoned && !e.refused
	w.skipped = e.skipped
	w.uncertain = !w.done && (w.uncertain || c.uncertain)
	if e.withheld {
		w.withheld = e.err
	}
	if c.compensate != nil && (w.done || w.uncertain || c.Origin == FromStep && w.job.step.CompensateFailed) {
		w.compensation = newCompensation(w, c.compensate)
	}
}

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

// key returns an idempotency key. It is a count rather than a hash of the arguments, so it gives
// nothing away, and stays the same when a secret among them is rotated.
func (m *Machine) key(w *work, suffix string) string {
	return m.Run + "-" + strconv.Itoa(w.number) + suffix
}
