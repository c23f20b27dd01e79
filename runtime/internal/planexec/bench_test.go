package planexec_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// BenchmarkMachine measures whole runs whose effects are answered at once. A step should cost under
// 10 µs, and no more than 1.3 times as much in the large plan as in the small one.
func BenchmarkMachine(b *testing.B) {
	shapes := []struct {
		name   string
		parent func(step int) int
	}{
		{"chain", func(step int) int { return step - 1 }},
		{"fan-out", func(int) int { return 0 }},
	}
	for _, shape := range shapes {
		for _, size := range []int{5_000, 50_000} {
			b.Run(fmt.Sprintf("%s/%d", shape.name, size), func(b *testing.B) {
				p := tree(size, shape.parent)
				for b.Loop() {
					if result := runAtOnce(p); result.Status != plan.Completed || len(result.Outputs) != size {
						b.Fatalf("the run is %s, with %d outputs", result.Status, len(result.Outputs))
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size), "ns/step")
			})
		}
	}
}

// tree returns a plan in which every step but the first binds the output of its parent.
func tree(size int, parent func(step int) int) *plan.Plan {
	p := &plan.Plan{Parallel: true}
	for i := range size {
		s := &plan.Step{ID: "s" + strconv.Itoa(i), Action: plan.Action{Tool: "do"}}
		if i > 0 {
			id := p.Steps[parent(i)].ID
			s.DependsOn, s.Inputs = []string{id}, map[string]any{"from": &plan.From{Path: id}}
		}
		p.Steps = append(p.Steps, s)
	}
	return p
}

func runAtOnce(p *plan.Plan) *plan.Result {
	var m planexec.Machine
	screened, returned := &planexec.Screened{}, &planexec.Returned{Output: "out"}
	inputs := make(chan planexec.Input, 16)
	inputs <- planexec.Input{At: epoch, Fact: &planexec.Started{Run: "r", Settings: planexec.Settings{MaxParallel: 8}}}
	for {
		effects, _ := m.Apply(<-inputs)
		for _, e := range effects {
			switch op := e.Op.(type) {
			case *planexec.Plan:
				inputs <- planexec.Input{Effect: e.ID, Fact: &planexec.Planned{Plan: p}}
			case *planexec.Screen:
				inputs <- planexec.Input{Effect: e.ID, Fact: screened}
			case *planexec.Invoke:
				inputs <- planexec.Input{Effect: e.ID, Fact: returned}
			case *planexec.End:
				return op.Result
			}
		}
	}
}
