package planexec_test

import (
	"slices"
	"strconv"
	"time"

	"pgregory.net/rapid"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// tick is the unit of simulated time. An input takes at most one.
const tick = 100 * time.Millisecond

// dice make every random choice. A low roll is the plain case, which is what a failure shrinks to.
type dice struct {
	*rapid.T
	waits   bool // Steps may wait, poll and race.
	batches bool // Items may fail within max_failures, and compensations may halt.
	rounds  bool // Plans may be done or want more, and steps may not be kept.
	agents  bool // Models may call sub-agents, and ask people.
}

func newDice(t *rapid.T) dice {
	return dice{t, rapid.Bool().Draw(t, "waits"), rapid.Bool().Draw(t, "batches"), rapid.Bool().Draw(t, "rounds"), false}
}

func (d dice) between(low, high int) int    { return rapid.IntRange(low, high).Draw(d.T, "") }
func (d dice) oneIn(n int) bool             { return d.between(1, n) == n }
func (d dice) ticks(most int) time.Duration { return time.Duration(d.between(0, most)) * tick }
func pick[T any](d dice, among ...T) T      { return among[d.between(0, len(among)-1)] }

func (d dice) start() *planexec.Started {
	started := &planexec.Started{Run: "r", Settings: planexec.Settings{
		MaxParallel: d.between(1, 4), MaxReplans: d.between(0, 3), ApprovePlans: d.oneIn(5),
	}}
	started.Rules = planexec.Rules(d.between(1, int(planexec.Latest)))
	if d.waits || d.batches || d.rounds || d.agents {
		started.Rules, started.Settings.MaxRounds = planexec.Latest, 5-d.between(0, 4)
	}
	if d.oneIn(4) {
		started.Settings.RunTimeout = d.ticks(40)
	}
	for i := range d.between(0, 2) {
		s := d.step("f"+strconv.Itoa(i), nil)
		s.Compensate = nil // As the plan check leaves a finally step.
		started.Finally = append(started.Finally, s)
	}
	d.race(started.Finally)
	return started
}

// plan returns a checked plan. Most steps of the last one, if any, are in it again.
func (d dice) plan(last *plan.Plan) *plan.Plan {
	p := &plan.Plan{Parallel: !d.oneIn(4), Refused: d.oneIn(40)}
	var earlier []string
	for i := range 1 + d.between(0, 3) + d.between(0, 5) {
		id := "s" + strconv.Itoa(i)
		if last != nil && i < len(last.Steps) && !d.oneIn(4) {
			p.Steps = append(p.Steps, new(*last.Steps[i]))
		} else {
			p.Steps = append(p.Steps, d.step(id, earlier))
		}
		earlier = append(earlier, id)
	}
	d.race(p.Steps)
	return d.loop(p)
}

// loop may have a plan want more, or put one that is done in its place.
func (d dice) loop(p *plan.Plan) *plan.Plan {
	if !d.rounds {
		return p
	}
	if d.oneIn(12) {
		return &plan.Plan{Done: true, Answer: pick(d, "", "all is well")}
	}
	p.More = !d.oneIn(4)
	for _, s := range p.Steps {
		s.Again = s.Again != d.oneIn(5)
	}
	return p
}

// race has some of the steps name others in their unless, most of them each other.
func (d dice) race(steps []*plan.Step) {
	if !d.waits || len(steps) < 2 {
		return
	}
	for range 4 - d.between(0, 4) {
		a, b := pick(d, steps...), pick(d, steps...)
		if a == b {
			continue
		}
		if a.Unless = append(slices.Clip(a.Unless), b.ID); !d.oneIn(4) {
			b.Unless = append(slices.Clip(b.Unless), a.ID)
		}
	}
}

// wait makes a step a poll, or a wait in the place of its action.
func (d dice) wait(s *plan.Step) {
	await, timeout := new(plan.Await), only(d.oneIn(3), tick+d.ticks(15))
	switch pick(d, "sleep", "signal", "poll", "sleep", "signal", "poll", "ask", "approve") {
	case "poll":
		s.Poll = &plan.Poll{Every: tick + d.ticks(4), Timeout: timeout}
		if s.Model == nil && d.oneIn(2) {
			s.Tool, s.Compensate = "check", nil // With another tool it is other work.
		}
		return
	case "sleep":
		await.Sleep = d.ticks(10).Seconds()
	case "signal":
		await.Signal = pick(d, "paid", "shipped")
	case "ask":
		await.Ask = &plan.Ask{Question: "How many?", Returns: map[string]any{"n": "number"}}
	default:
		s.Approve, timeout = &plan.Question{Text: "Go?", Timeout: timeout}, 0
	}
	s.Action, s.Model, s.Compensate, s.Await = plan.Action{Timeout: timeout}, nil, nil, await
}

func (d dice) step(id string, earlier []string) *plan.Step {
	s := &plan.Step{
		ID: id, Action: d.action("do"), Inputs: map[string]any{"n": pick(d, 1.0, 2.0)},
		Optional: d.oneIn(3), CompensateFailed: d.oneIn(5),
	}
	for _, other := range earlier {
		if d.oneIn(5) {
			s.DependsOn = append(s.DependsOn, other)
		} else if d.oneIn(10) {
			s.After = append(s.After, other)
		}
	}
	if s.DependsOn != nil && d.oneIn(3) {
		s.Inputs["from"] = &plan.From{Path: s.DependsOn[0], HasDefault: !d.oneIn(3)}
	}
	if d.oneIn(4) {
		s.When = pick[any](d, false, plan.Predicate("ready"))
	}
	if d.oneIn(3) || d.batches && d.oneIn(2) {
		// No two items are the same, so that the arguments tell them apart.
		s.Each = slices.Clone([]any{"v", "w", "x", "y", "z"}[d.between(0, 1):][:4-d.between(0, 4)])
		s.Inputs[plan.Item], s.Parallel, s.KeepGoing = &plan.From{Path: plan.Item}, d.between(0, 3), d.oneIn(3)
		if d.batches && !d.oneIn(4) {
			s.MaxFailures, s.Failures = new(pick(d, plan.Tolerance{Count: 1}, plan.Tolerance{Percent: 50}, plan.Tolerance{Count: 4}, plan.Tolerance{})), id+"_left"
		}
	}
	if d.oneIn(6) {
		s.Approve = &plan.Question{Text: pick(d, "Go?", ""), Timeout: d.ticks(10)}
	}
	if !slices.Contains([]string{"s2", "s5", "s8"}, id) { // By id, since kept work takes the latest plan's.
		s.Compensate = new(d.action("undo"))
		s.Compensate.Halt = d.batches && d.oneIn(2)
	} else if d.oneIn(2) {
		s.Tool, s.Model, s.Timeout = "", &plan.ModelTask{Instructions: "Go."}, d.ticks(10)
	} else if d.agents {
		s.Tool, s.Timeout = pick(d, "helper", "ask"), d.ticks(10)
	}
	if d.waits && !d.oneIn(3) {
		d.wait(s)
	}
	return s
}

func (d dice) action(tool string) plan.Action {
	action := plan.Action{Tool: tool}
	if d.oneIn(3) {
		action.Retry = new(plan.DefaultRetry())
		action.Retry.Attempts, action.Retry.Delay = d.between(1, 3), d.ticks(3)
	}
	return action
}
