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

	// What the history lacks.
	newGraphs []*graph
	changed   []*step // Of older graphs.
}

type entry struct {
	planned *step // The latest with the id.
	shown   *step // The latest with the id that something has happened to.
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

// completed reports whether the latest that has happened to a step, in whichever plan, is that it completed.
func (t *stepTable) completed(id string) bool {
	place, known := t.places[id]
	return known && t.entries[place].shown.status == plan.Completed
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
		results[i] = e.shown.result()
	}
	return results
}
