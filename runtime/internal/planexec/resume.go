package planexec

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// Resumable reports whether the run has work left to do or to undo.
func (m *Machine) Resumable() bool {
	return m.clock.ended.IsZero() || m.work.undoFailed || m.finalStatus() == plan.Failed && !m.work.rolledBack && m.plans.graph != nil
}

// Check returns why the machine would not take r, or nil.
func (m *Machine) Check(r *Resumed) error {
	switch {
	case r.Rollback != nil:
		return m.checkRollback()
	case r.onlyLetters() && !m.clock.ended.IsZero():
		return nil
	case !m.Resumable():
		return fmt.Errorf("it is %s, and has nothing left to do or undo", m.finalStatus())
	case r.Cancel != nil && m.work.undoFailed && !m.clock.ended.IsZero():
		return errors.New("it has work left to undo: resume it, or undo that by hand and resume it with --skip STEP")
	}
	var unsafe, stuck []string
	for _, c := range m.interruptedCalls() {
		if stuck = append(stuck, c.Step); !c.repeatable() {
			unsafe = append(unsafe, c.Step)
		}
	}
	for _, q := range m.questions.inOrder() {
		if q.ofChild() && q.Kind == plan.WaitInterrupted {
			stuck = append(stuck, q.Step)
		}
	}
	if !m.clock.ended.IsZero() {
		stuck = m.failedSteps()
	}
	for _, id := range slices.Concat(r.Retry, r.Skip) {
		if stuck == nil {
			return fmt.Errorf("it has no interrupted or failed step, so %q can be neither retried nor skipped", id)
		}
		if !slices.Contains(stuck, id) {
			return fmt.Errorf("step %q is not one that stopped it; those are %q", id, slices.Compact(stuck))
		}
		if slices.Contains(r.Retry, id) && slices.Contains(r.Skip, id) {
			return fmt.Errorf("step %q cannot be both retried and skipped", id)
		}
	}
	for _, id := range unsafe {
		// An edited step is new work, so nothing later would stop to ask about the old.
		if r.Reload != nil && !slices.Contains(r.Retry, id) && !slices.Contains(r.Skip, id) {
			return fmt.Errorf("step %q was interrupted, so --reload also needs --retry %[1]s or --skip %[1]s", id)
		}
	}
	return m.checkSkips(r)
}

// Calls returns the ids of the Invoke effects that have not been answered.
func (m *Machine) Calls() (ids []int) {
	for _, id := range m.effects.pendingIDs() {
		if m.effects.pending[id].inFlight() {
			ids = append(ids, id)
		}
	}
	return ids
}

// interruptedCalls returns those that were in flight, if the machine has been replayed, and those
// that already wait for a person's word.
func (m *Machine) interruptedCalls() (calls []*call) {
	for _, id := range m.Calls() {
		calls = append(calls, m.effects.pending[id].call)
	}
	for _, q := range m.questions.inOrder() {
		if q.interrupted != nil {
			calls = append(calls, q.interrupted)
		}
	}
	return calls
}

// failedSteps returns the ids of the steps whose failure, or whose compensation's, ended the run.
func (m *Machine) failedSteps() (ids []string) {
	for _, w := range m.work.undoing {
		if w.compensation.status == plan.Failed {
			ids = append(ids, w.job.step.ID)
		}
	}
	for _, e := range m.steps.entries {
		if s := e.planned; !m.work.undoFailed && (s.graph == m.plans.graph || s.graph.final) && s.err != "" && !s.passed {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// resume takes up a run whose driver has none of its effects in flight. Until the last input,
// which came at stopped, the run's clock was running.
func (m *Machine) resume(r *Resumed, stopped time.Time) {
	if m.restsInTurn() && m.firstWake().After(stopped) {
		stopped = earlier(m.firstWake(), m.clock.now) // A delay counts, whether or not a driver has sat through it.
	}
	m.effects.forget(m.clock.alarm)
	m.clock.pause(stopped)
	if r.By != "" && !r.Unattended && r.Answer == nil && r.Cancel == nil && r.Rollback == nil {
		m.end.resumes = append(m.end.resumes, plan.Resume{By: r.By, Time: m.clock.now})
	}
	if r.Reload != nil {
		m.reload(r.Reload)
	}
	if m.Queued {
		m.begin(r.Cancel)
		m.readAll(r.Letters)
		return
	}
	if !m.clock.ended.IsZero() {
		m.resumeEnded(r)
		return
	}
	m.openTurn()
	pending, questions := m.effects.pendingIDs(), m.questions.inOrder()
	var toAnnounce []*wait
	if !r.Unattended {
		toAnnounce = m.waits.inOrder()
	}
	var toAsk []*question
	for _, q := range questions {
		if q.Kind != plan.WaitInterrupted && (q.asking != 0 || !r.Unattended) {
			toAsk = append(toAsk, q)
		}
		q.asking, m.questions.asking = 0, 0
	}
	for _, id := range pending {
		if w := m.effects.pending[id]; w.inFlight() {
			m.effects.forget(id)
			w.call.interrupt()
		} else if w != nil && w.deferred {
			m.askAgain(id) // Now, so that a Stop can follow it.
		}
	}
	m.follow(r, questions)
	for _, id := range pending {
		if w := m.effects.pending[id]; w != nil && w.call == nil {
			m.askAgain(id)
		}
	}
	for _, w := range toAnnounce {
		if m.waits[w.number] != nil {
			w.announce()
		}
	}
	for _, q := range toAsk {
		if !q.closed {
			m.pose(q)
		}
	}
}

func (m *Machine) askAgain(id int) {
	w := m.effects.pending[id]
	w.since, w.deferred = m.clock.now, false
	m.effects.add(id, w.op)
}

// follow applies what has been decided while nothing drove the run. What stops work goes first, so
// that none starts in vain.
func (m *Machine) follow(r *Resumed, questions []*question) {
	m.catchUp(questions, r.Signals, r.Letters)
	if r.Cancel != nil {
		m.cancel(r.Cancel)
	}
	interruptions := slices.DeleteFunc(m.questions.inOrder(), func(q *question) bool { return q.Kind != plan.WaitInterrupted })
	for _, q := range interruptions {
		if !q.closed && slices.Contains(r.Skip, q.Step) {
			m.settle(q, plan.Decision{By: r.By})
		}
	}
	if r.Reload != nil && !m.end.closing && m.mayStartOver() {
		m.startOver()
	}
	if r.Answer != nil {
		m.decide(r.Answer)
	}
	for _, q := range interruptions {
		if !q.closed && slices.Contains(r.Retry, q.Step) {
			m.settle(q, plan.Decision{Approved: true, By: r.By})
		} else {
			m.repeatIfSafe(q)
		}
	}
}

// carry has the steps of g that are settled stay so when they come again, whatever has been edited.
func (m *Machine) carry(g *graph, skip []string) {
	if m.steps.carried == nil {
		m.steps.carried = map[string]*step{}
	}
	for i := range g.steps {
		s := &g.steps[i]
		if !s.passed && slices.Contains(skip, s.ID) {
			s.status, s.passed = plan.Skipped, true
			s.report()
		}
		if s.passed {
			m.steps.carried[s.ID] = s
		} else if s.carried != nil && m.follows(settledStaysSo) {
			m.steps.carried[s.ID] = s.carried
		}
	}
}

// inherit ends the step as its namesake in an earlier graph ended, which stays the one that is shown.
func (s *step) inherit(earlier *step) {
	s.status, s.outcome, s.failures = earlier.status, earlier.outcome, earlier.failures
	if s.status == plan.Completed {
		s.publish()
	}
	s.graph.done++
	s.pass()
}
