package planexec

import (
	"container/heap"

	"github.com/nexus/nexus/runtime/plan"
)

// graph schedules the steps of one plan, or the finally steps.
//
// A running step takes one of the max_parallel slots. A step that only waits gives up its slot, and
// queues for one again afterwards. In a sequential plan, no later step takes it meanwhile.
type graph struct {
	steps    []step
	parallel bool
	final    bool // These are the finally steps, which neither a failure nor a cancel stops.
	reopened bool // They are final, and are being retried rather than run anew, so they keep their keys.
	recorded bool // The history has its steps.

	changes map[string]plan.Change // Those of its plan.

	ready   heapOf[*step] // Those that can start.
	slots   int           // How many are free.
	queued  []*step       // They wait for a slot, but for those that are no longer marked as queued.
	invited []invitation  // In a sequential plan, they may begin before their turn.
	open    int           // How many steps have begun and not ended.
	done    int
	items   int    // How many more jobs than steps there are.
	halted  bool   // Nothing new starts.
	aborted bool   // Nor does anything go on.
	then    func() // Set while the graph runs.
}

func (m *Machine) newGraph(defs []*plan.Step, parallel bool) *graph {
	g := &graph{steps: make([]step, len(defs)), parallel: parallel, slots: 1}
	if parallel {
		g.slots = m.Settings.MaxParallel
	}
	m.spans.graphs++
	m.steps.reserve(len(defs))
	m.steps.newGraphs, m.steps.contenders = append(m.steps.newGraphs, g), append(m.steps.contenders, g)
	if len(m.outputs) == 0 {
		m.outputs = make(map[string]*outcome, len(defs))
	}
	for i, def := range defs {
		s := &g.steps[i]
		*s = step{Step: def, m: m, graph: g, index: i, status: plan.Pending, carried: m.steps.carried[def.ID]}
		m.steps.add(s)
		s.follow(def.DependsOn)
		s.follow(def.After)
		if s.blockers == 0 {
			g.ready = append(g.ready, s) // Ascending, so a heap already.
		}
	}
	m.enterRaces(g)
	return g
}

// follow makes s wait for those of the named steps that are in its graph.
func (s *step) follow(ids []string) {
	for _, id := range ids {
		if earlier := s.m.steps.planned(id); earlier != nil && earlier.graph == s.graph {
			earlier.followers = append(earlier.followers, s)
			s.blockers++
		}
	}
}

func (g *graph) run(then func()) { g.then = then }

// schedule starts what can start. Being the only place that does, it keeps the stack flat when
// many steps end without waiting for anything.
func (m *Machine) schedule() {
	for g := m.graph; g != nil && g.then != nil; g = m.graph {
		switch {
		case g.slots > 0 && len(g.queued) > 0:
			s := g.queued[0]
			if g.queued = g.queued[1:]; s.queued {
				s.goOnInSlot()
			}
		case g.slots > 0 && len(g.ready) > 0 && !g.halted && (g.parallel || g.open == 0):
			heap.Pop(&g.ready).(*step).begin()
		case g.slots > 0 && len(g.invited) > 0 && !g.halted:
			next := g.invited[0]
			if g.invited = g.invited[1:]; !next.host.passed {
				next.rival.begin()
			}
		case g.open == 0:
			then := g.then
			g.then = nil
			then()
		default:
			return
		}
	}
}

func (g *graph) halt(hard bool) {
	g.halted, g.aborted = true, g.aborted || hard
	queued := g.queued
	g.queued = nil
	for _, s := range queued {
		s.takeApproved((*call).abandon)
	}
}

// queue holds an approved call until its step has a slot.
func (s *step) queue(c *call) {
	s.queueForSlot()
	s.approved = append(s.approved, c)
}

func (s *step) queueForSlot() {
	if !s.queued {
		s.queued, s.graph.queued = true, append(s.graph.queued, s)
	}
}

func (s *step) goOnInSlot() {
	s.takeSlot()
	if s.takeApproved((*call).invoke); s.itemsWait() && s.active > 0 {
		s.feed() // It may have been queued for its next items too.
	}
}

// takeApproved takes the step out of the queue, if it is in it.
func (s *step) takeApproved(do func(*call)) {
	if !s.queued {
		return
	}
	calls := s.approved
	s.approved, s.queued = nil, false
	if calls == nil {
		s.feed() // It was queued for its next items.
	}
	for _, c := range calls {
		do(c)
	}
}

// release lets the steps that waited for s start.
func (g *graph) release(s *step) {
	for _, follower := range s.followers {
		if follower.blockers--; follower.blockers == 0 {
			heap.Push(&g.ready, follower)
		}
	}
}

func (s *step) takeSlot() {
	if !s.hasSlot {
		s.hasSlot = true
		s.graph.slots--
	}
}

func (s *step) freeSlot() {
	if s.hasSlot && !s.lendsSlot {
		s.graph.slots++
	}
	s.hasSlot, s.lendsSlot = false, false
}

func (s *step) Before(other *step) bool { return s.index < other.index }
