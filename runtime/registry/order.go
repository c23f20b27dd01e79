package registry

import (
	"container/heap"
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/nexus/nexus/runtime/plan"
)

// order sorts the steps so that each comes after those it follows, and otherwise as listed.
func (r *resolver) order(steps []*plan.Step) []*plan.Step {
	index := make(map[string]int, len(steps))
	for i, s := range steps {
		index[s.ID] = i
	}
	blockers, followers := make([]int, len(steps)), make([][]int, len(steps))
	var ready positions
	for i, s := range steps {
		for _, id := range slices.Concat(s.DependsOn, s.After) {
			if earlier, planned := index[id]; planned {
				followers[earlier] = append(followers[earlier], i)
				blockers[i]++
			}
		}
		if blockers[i] == 0 {
			ready.IntSlice = append(ready.IntSlice, i)
		}
	}
	ordered := make([]*plan.Step, 0, len(steps))
	for ready.Len() > 0 {
		i := heap.Pop(&ready).(int)
		ordered = append(ordered, steps[i])
		delete(index, steps[i].ID)
		for _, follower := range followers[i] {
			if blockers[follower]--; blockers[follower] == 0 {
				heap.Push(&ready, follower)
			}
		}
	}
	if stuck := slices.IndexFunc(blockers, func(count int) bool { return count > 0 }); stuck >= 0 {
		r.reportCycle(steps[stuck], index)
	}
	return ordered
}

// reportCycle walks back from a step that can never start. Each of the stuck waits for another.
func (r *resolver) reportCycle(s *plan.Step, stuck map[string]int) {
	var trail []string
	seen := map[string]int{}
	for ; seen[s.ID] == 0; s = r.planned[waitsFor(s, stuck)] {
		trail = append(trail, s.ID)
		seen[s.ID] = len(trail)
	}
	cycle := append(trail[seen[s.ID]-1:], s.ID)
	r.problems.inStep(s, fmt.Errorf("it waits for itself, in the cycle %s", strings.Join(cycle, " → ")))
}

func waitsFor(s *plan.Step, stuck map[string]int) string {
	earlier := slices.Concat(s.DependsOn, s.After)
	return earlier[slices.IndexFunc(earlier, func(id string) bool {
		_, is := stuck[id]
		return is
	})]
}

type positions struct{ sort.IntSlice }

func (p *positions) Push(i any) { p.IntSlice = append(p.IntSlice, i.(int)) }

func (p *positions) Pop() any {
	last := p.IntSlice[p.Len()-1]
	p.IntSlice = p.IntSlice[:p.Len()-1]
	return last
}
