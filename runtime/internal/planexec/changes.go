package planexec

import (
	"reflect"
	"slices"

	"github.com/nexus/nexus/runtime/plan"
)

// comparison foretells what the steps of a later plan will find done. It changes nothing.
type comparison struct {
	m        *Machine
	before   map[string]*step     // Those of the plan before that are still to run.
	recent   map[identity][]*work // What the log has yet to index.
	changing map[string]bool      // The keys that the plan may give new values.
}

// marked returns a copy of a later plan, whose graph has just been made, that says how it differs from what has happened.
func (m *Machine) marked(p plan.Plan) *plan.Plan {
	request := &m.plans.request.Request
	p.Round, p.Replan, p.Changes, p.Dropped = request.Round, m.plans.request.Subject().Attempt, map[string]plan.Change{}, nil
	c := comparison{m: m, before: map[string]*step{}, recent: map[identity][]*work{}, changing: map[string]bool{}}
	m.work.addUnindexed(c.recent)
	for i := range m.plans.graph.steps {
		if s := &m.plans.graph.steps[i]; s.outstanding() {
			if c.before[s.ID] = s; m.steps.planned(s.ID).graph != m.graph {
				p.Dropped = append(p.Dropped, s.ID)
			}
		}
	}
	for i := range m.graph.steps {
		s := &m.graph.steps[i]
		change, same := c.change(s)
		if change != "" {
			p.Changes[s.ID] = change
		}
		for _, key := range s.Keys() {
			c.changing[key] = !same
		}
	}
	m.graph.changes = p.Changes
	return &p
}

// outstanding reports whether the step has work that its plan has not done.
func (s *step) outstanding() bool {
	return s.settledAs() == "" && s.graph.changes[s.ID] != plan.ChangeKept
}

// settledAs returns how the step has passed, now or before a resume, or else "".
func (s *step) settledAs() plan.Status {
	if s.passed {
		return s.status
	} else if s.carried != nil {
		return s.carried.status
	}
	return ""
}

// change returns the step's mark, if it has one, and whether it is sure to leave the context as it is.
func (c *comparison) change(s *step) (change plan.Change, same bool) {
	if earlier := s.carried; earlier != nil {
		return plan.ChangeKept, earlier.status != plan.Completed || s.givesNoNews(earlier)
	}
	last := c.m.steps.entries[s.entry].shown
	kept, ok := c.keptWork(s, last)
	switch earlier := c.before[s.ID]; {
	case !ok && earlier != nil && reflect.DeepEqual(s.bindable(), earlier.bindable()):
		return "", false
	case !ok:
		return plan.ChangeNew, false
	case slices.ContainsFunc(plan.Sources(s.bindable()), func(from *plan.From) bool { return c.changing[from.Key()] }):
		return plan.ChangeKeptIfSame, false
	}
	// With keep = false, a skip would withdraw its output.
	return plan.ChangeKept, !s.Again && slices.EqualFunc(kept, last.jobs, func(w *work, j job) bool { return w == j.work }) && s.givesNoNews(last)
}

// givesNoNews reports whether the context has, under the step's keys, what an earlier one has given.
func (s *step) givesNoNews(earlier *step) bool {
	return earlier.status == plan.Completed && (s.Each == nil) == (earlier.Each == nil) && reflect.DeepEqual(s.m.outputs[s.Key()], &earlier.outcome) &&
		(s.Failures == "" || reflect.DeepEqual(s.m.outputs[s.Failures], &earlier.failures))
}

// keptWork returns the work that each of the step's jobs would keep, were it to begin now. It reports
// false unless the step would then complete without a call.
func (c *comparison) keptWork(s, last *step) (kept []*work, ok bool) {
	trial := step{Step: s.Step, m: s.m, graph: new(graph)}
	if last == s || trial.makeJobs() != nil {
		return nil, false
	}
	taken, failures := map[identity]int{}, 0
	for i := range trial.jobs {
		j := &trial.jobs[i]
		id, ok := j.foretell()
		if !ok {
			return nil, false
		}
		same := doneFirst(slices.DeleteFunc(slices.Concat(c.m.work.earlier[id], c.recent[id]), func(w *work) bool {
			return w.undone() && w.tolerated == "" || j.supersedes(w, c.m.plans.request)
		}))
		if taken[id]++; taken[id] > len(same) {
			return nil, false
		}
		w := same[taken[id]-1]
		if w.tolerated != "" || w.withheld != "" {
			failures++
		} else if !w.done || j.pollsOn(w) {
			return nil, false
		}
		kept = append(kept, w)
	}
	return kept, (failures == 0 || trial.tolerates(failures)) && (kept != nil || last.status == plan.Completed && !s.Again)
}

// bindable returns all that makes the step's work what it is.
func (s *step) bindable() []any {
	parts := []any{s.Tool, s.Inputs, s.Each}
	if s.Sh != nil {
		parts = append(parts, s.Sh.Script, s.Sh.Bindable())
	}
	if s.Model != nil {
		parts = append(parts, s.Model.Instructions)
	}
	if s.Model != nil && s.Model.Attachments != nil {
		parts = append(parts, s.Model.Attachments)
	}
	if s.Await != nil {
		parts = append(parts, s.Await.Bindable())
	}
	if s.Await != nil && s.Approve != nil {
		parts = append(parts, s.Approve.Text)
	}
	if s.Await != nil {
		for _, deciders := range s.Deciders() {
			parts = append(parts, deciders.Data())
		}
	}
	if s.Child != nil {
		parts = append(parts, s.Child.Bindable())
	}
	return parts
}

// noteDropped is called as a plan begins to execute. It marks the steps that were still to run in the
// plan before, or in one that has been proposed since, and that this one lacks.
func (t *stepTable) noteDropped(current *graph) {
	for _, g := range t.contenders {
		for i := range g.steps {
			s := &g.steps[i]
			e, failed := &t.entries[s.entry], s.status == plan.Failed || s.status == plan.Compensated && s.failed > 0
			if dropped := e.planned.graph != current && (e.dropped || s.outstanding() && !failed); dropped != e.dropped && !g.final {
				e.dropped = dropped
				t.touch(e.shown)
			}
		}
	}
	t.contenders = []*graph{current}
}
