package planexec

import (
	"iter"
	"slices"
	"sort"
	"sync"

	"github.com/nexus/nexus/runtime/plan"
)

// history has the steps' results and the outputs as they were at each request for a new plan. It
// stores only what has changed in between, so a replan costs the same however many came before it.
type history struct {
	steps     versions[plan.StepResult]
	outputs   versions[outcome]
	remaining versions[[]*plan.Step] // Under the empty key.
	latest    int
}

// Moment says which versions of a history a request has. They differ if a reload has repeated the request.
type Moment struct {
	Steps   int `json:"steps"`
	Outputs int `json:"outputs"`
}

// recordHistory adds a version, and returns its number.
func (m *Machine) recordHistory() int {
	if m.history == nil {
		m.history = new(history)
	}
	h := m.history
	h.latest++
	h.remaining.set("", h.latest, m.remaining())
	for _, s := range m.steps.takeChanged() {
		h.steps.set(s.ID, h.latest, m.steps.entries[s.entry].result())
		for _, key := range s.Keys() {
			if o := m.outputs[key]; o != nil {
				h.outputs.set(key, h.latest, *o)
			}
		}
	}
	return h.latest
}

// remaining returns the steps of the latest plan that have failed or have not run, as they can be planned again.
func (m *Machine) remaining() (steps []*plan.Step) {
	g := m.plans.graph
	gone := func(id string) bool { // It was skipped, or optional, so no later plan could name it.
		s := m.steps.planned(id)
		return s != nil && s.graph == g && s.settledAs() != "" && s.settledAs() != plan.Completed
	}
	for i := range g.steps {
		if s := &g.steps[i]; s.settledAs() == "" {
			step := *s.Step
			step.PlannedBy = step.PlannedBy.With(plan.Author{Planner: m.plans.current.Planner, Risk: m.plans.current.Risk})
			for _, ids := range []*[]string{&step.DependsOn, &step.After, &step.Unless} {
				if *ids = slices.DeleteFunc(slices.Clone(*ids), gone); len(*ids) == 0 {
					*ids = nil
				}
			}
			steps = append(steps, &step)
		}
	}
	return steps
}

// PastAt returns the run as it was at a moment that one of its requests has named.
func (m *Machine) PastAt(at Moment) plan.Past { return &past{m.history, at} }

type past struct {
	history *history
	at      Moment
}

func (p *past) Steps() (steps []plan.StepResult) {
	for _, result := range p.history.steps.all(p.at.Steps) {
		steps = append(steps, result)
	}
	return steps
}

func (p *past) Remaining() []*plan.Step { return p.history.remaining.get("", p.at.Steps) }

func (p *past) Completed(step string) bool {
	return p.history.steps.get(step, p.at.Steps).Status == plan.Completed
}

func (p *past) Output(key string) (any, bool) {
	o := p.history.outputs.get(key, p.at.Outputs)
	return o.get(), o.output != nil
}

func (p *past) Outputs() map[string]any {
	values := map[string]any{}
	for key, o := range p.history.outputs.all(p.at.Outputs) {
		if o.output != nil {
			values[key] = o.get()
		}
	}
	return values
}

// versions is a map that keeps its earlier values. It has a lock because a planner may be reading
// an old version while the machine adds a new one.
type versions[V any] struct {
	mu     sync.Mutex
	keys   []string // In the order of their first versions.
	values map[string][]version[V]
}

type version[V any] struct {
	number int
	value  V
}

func (vs *versions[V]) set(key string, number int, v V) {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	if vs.values == nil {
		vs.values = map[string][]version[V]{}
	}
	if vs.values[key] == nil {
		vs.keys = append(vs.keys, key)
	}
	vs.values[key] = append(vs.values[key], version[V]{number, v})
}

// get returns the zero value for a key that the version lacks.
func (vs *versions[V]) get(key string, number int) V {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	v, _ := vs.find(key, number)
	return v
}

func (vs *versions[V]) find(key string, number int) (v V, ok bool) {
	list := vs.values[key]
	if later := sort.Search(len(list), func(i int) bool { return list[i].number > number }); later > 0 {
		return list[later-1].value, true
	}
	return v, false
}

func (vs *versions[V]) all(number int) iter.Seq2[string, V] {
	return func(yield func(string, V) bool) {
		vs.mu.Lock()
		defer vs.mu.Unlock()
		for _, key := range vs.keys {
			if v, ok := vs.find(key, number); !ok || !yield(key, v) {
				return
			}
		}
	}
}
