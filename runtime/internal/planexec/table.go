package planexec

import (
	"slices"

	"github.com/nexus/nexus/runtime/plan"
)

// stepTable has one entry for each step id, across all of the run's plans.
type stepTable struct {
	entries []entry
	places  map[string]int
	carried map[string]*step // Those that were settled before a resume.

	contenders []*graph // The latest to be executed, and those made since.

	// What the history lacks.
	newGraphs []*graph
	changed   []*step // Of older graphs.
}

type entry struct {
	planned *step    // The latest with the id.
	shown   *step    // The latest with the id that something has happened to.
	runs    []string // Those that its functions have started, and its children that others have replaced.
	dropped bool     // It was still to run when a later plan left it out.
}

func (e entry) result() plan.StepResult {
	result := e.shown.result()
	result.Runs, result.Dropped = slices.Clip(e.runs), e.dropped
	return result
}

func (t *stepTable) reserve(more int) {
	if t.places == nil {
		t.places = make(map[string]int, more)
	}
	t.entries = slices.Grow(t.entries, more)
}

func (t *stepTable) add(s *step) {
	place, known := t.places[s.ID]
	if !known {
		place = len(t.entries)
		t.places[s.ID], t.entries = place, append(t.entries, entry{shown: s})
	}
	s.entry, t.entries[place].planned = place, s
}

func (t *stepTable) planned(id string) *step {
	if place, known := t.places[id]; known {
		return t.entries[place].planned
	}
	return nil
}

// completed reports whether the latest that has happened to a step, in whichever plan, is that it completed,
// and it is not to be done anew.
func (t *stepTable) completed(id string) bool {
	place, known := t.places[id]
	if !known {
		return false
	}
	e := t.entries[place]
	anew := e.shown != e.planned && e.planned.graph == e.planned.m.graph && (e.shown.Again || e.planned.Again) && e.planned.carried == nil
	return e.shown.status == plan.Completed && !anew
}

func (t *stepTable) addRun(step, run string) {
	if place, known := t.places[step]; known {
		t.entries[place].runs = append(t.entries[place].runs, run)
		t.touch(t.entries[place].shown)
	}
}

// touch notes that a step's result may have changed.
func (t *stepTable) touch(s *step) {
	if s.graph.recorded {
		t.changed = append(t.changed, s)
	}
}

// takeChanged returns the steps whose results may have changed since its last call, the new ones in order.
func (t *stepTable) takeChanged() []*step {
	steps := t.changed
	for _, g := range t.newGraphs {
		g.recorded = true
		for i := range g.steps {
			steps = append(steps, &g.steps[i])
		}
	}
	t.changed, t.newGraphs = nil, nil
	return steps
}

// StepCount returns how many ids the run's plans have had.
func (m *Machine) StepCount() int { return len(m.steps.entries) }

func (t *stepTable) show(s *step) {
	t.touch(s)
	if e := &t.entries[s.entry]; e.planned == s {
		e.shown = s
	}
}

func (t *stepTable) results() []plan.StepResult {
	results := make([]plan.StepResult, len(t.entries))
	for i, e := range t.entries {
		results[i] = e.result()
	}
	return results
}
