package planexec_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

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
					if result := runAtOnce(1, func(int) *plan.Plan { return p }); result.Status != plan.Completed || len(result.Outputs) != size {
						b.Fatalf("the run is %s, with %d outputs", result.Status, len(result.Outputs))
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size), "ns/step")
			})
		}
	}
}

// BenchmarkWaits measures runs in which everything waits at once, and then ends in the order of asking.
// The cost of a wait should be about the same in the large plan as in the small one.
func BenchmarkWaits(b *testing.B) {
	sleep, signal := &plan.Await{Sleep: "1h"}, &plan.Await{Signal: "paid"}
	poll := plan.Step{Action: plan.Action{Tool: "do"}, Poll: &plan.Poll{Every: time.Minute}}
	shapes := []struct {
		name  string
		steps func(size int) []*plan.Step
	}{
		{"sleeping items", func(n int) []*plan.Step { return items(n, plan.Step{Await: sleep}) }},
		{"listening items", func(n int) []*plan.Step { return items(n, plan.Step{Await: signal}) }},
		{"polling items", func(n int) []*plan.Step { return items(n, poll) }},
		{"racing pairs", func(n int) []*plan.Step {
			return racers(n, plan.Step{Await: signal}, func(i int) int { return i ^ 1 })
		}},
		{"polls that lose to one sleep", func(n int) []*plan.Step {
			// They are all queued for a slot when it ends.
			steps := racers(n, poll, func(int) int { return n - 1 })
			steps[n-1] = &plan.Step{ID: steps[n-1].ID, Await: &plan.Await{Sleep: "2m"}}
			return steps
		}},
	}
	for _, shape := range shapes {
		for _, size := range []int{10_000, 100_000} {
			b.Run(fmt.Sprintf("%s/%d", shape.name, size), func(b *testing.B) {
				p := &plan.Plan{Parallel: true, Steps: shape.steps(size)}
				for b.Loop() {
					if result := runWaits(p); result.Status != plan.Completed {
						b.Fatalf("the run is %s: %s", result.Status, result.Error)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size), "ns/wait")
			})
		}
	}
}

// BenchmarkRounds measures loops with a step that is kept, one that is run again, and a new one in each round.
// The cost of a round should be about the same in the long loop as in the short one.
func BenchmarkRounds(b *testing.B) {
	do := plan.Action{Tool: "do"}
	for _, size := range []int{2_000, 20_000} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for b.Loop() {
				result := runAtOnce(size, func(round int) *plan.Plan {
					return &plan.Plan{More: round < size, Steps: []*plan.Step{
						{ID: "kept", Action: do}, {ID: "again", Action: do, Again: true}, {ID: "s" + strconv.Itoa(round), Action: do},
					}}
				})
				if result.Status != plan.Completed || result.Rounds != size {
					b.Fatalf("the run is %s, after %d rounds", result.Status, result.Rounds)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size), "ns/round")
		})
	}
}

func items(size int, s plan.Step) []*plan.Step {
	s.ID, s.Each, s.Parallel = "s", slices.Repeat([]any{"item"}, size), size
	return []*plan.Step{&s}
}

func racers(size int, s plan.Step, rival func(step int) int) (steps []*plan.Step) {
	for i := range size {
		s.ID, s.Unless = "s"+strconv.Itoa(i), []string{"s" + strconv.Itoa(rival(i))}
		steps = append(steps, new(s))
	}
	return steps
}

// runWaits ends a wait only when there is no work to answer. A poll is ready at its second try.
func runWaits(p *plan.Plan) *plan.Result {
	var m planexec.Machine
	var waits []planexec.Input
	work := []planexec.Input{{At: epoch, Fact: &planexec.Started{Run: "r", Rules: planexec.Latest, Settings: planexec.Settings{MaxParallel: 8}}}}
	for {
		if len(work) == 0 {
			work, waits = waits, nil
		}
		effects, _ := m.Apply(work[0])
		work = work[1:]
		for _, e := range effects {
			switch op := e.Op.(type) {
			case *planexec.Plan:
				work = append(work, planexec.Input{Effect: e.ID, Fact: &planexec.Planned{Plan: p}})
			case *planexec.Screen:
				work = append(work, planexec.Input{Effect: e.ID, Fact: &planexec.Screened{}})
			case *planexec.Invoke:
				work = append(work, planexec.Input{Effect: e.ID, Fact: &planexec.Returned{Output: op.Attempt > 1}})
			case *planexec.Sleep:
				waits = append(waits, planexec.Input{At: op.Until, Effect: e.ID, Fact: &planexec.Woke{}})
			case *planexec.Listen:
				waits = append(waits, planexec.Input{Effect: e.ID, Fact: &planexec.Signalled{}})
			case *planexec.End:
				return op.Result
			}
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

func runAtOnce(rounds int, planOf func(round int) *plan.Plan) *plan.Result {
	var m planexec.Machine
	screened, returned := &planexec.Screened{}, &planexec.Returned{Output: "out"}
	inputs := make(chan planexec.Input, 16)
	inputs <- planexec.Input{At: epoch, Fact: &planexec.Started{Run: "r", Settings: planexec.Settings{MaxParallel: 8, MaxRounds: rounds}}}
	for {
		effects, _ := m.Apply(<-inputs)
		for _, e := range effects {
			switch op := e.Op.(type) {
			case *planexec.Plan:
				inputs <- planexec.Input{Effect: e.ID, Fact: &planexec.Planned{Plan: planOf(max(op.Request.Round, 1))}}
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
