package runtime_test

import (
	"errors"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

const (
	mostRounds  = 4
	mostReplans = 2
	loopStep    = "loop" // It has keep = false, and is in every plan.
)

// lastRound returns the last in which the planner of a seed has steps. It may be past the limit.
func lastRound(seed int) int { return 2 + throw(seed, "rounds").IntN(mostRounds) }

// randomRound gives the steps of randomPlan, to be kept, and one that is not. A loop ends by
// not asking for more, with a plan that is done, with a pass, or at the limit.
func randomRound(seed int, r *plan.Request) *plan.Plan {
	round, ending := max(r.Round, 1), throw(seed, "ending").IntN(3)
	if round > lastRound(seed) && ending == 1 {
		return &plan.Plan{Done: true, Answer: "enough"}
	} else if round > lastRound(seed) {
		return nil
	}
	replans := &plan.Replan{} // So that a later round drops none of the steps that replans have added.
	if round > 1 {
		replans.Attempt = mostReplans
	} else if r.Replan != nil {
		replans = r.Replan
	}
	p, d := randomPlan(seed, replans), throw(seed, "loop")
	p.More = round < lastRound(seed) || ending > 0
	p.Steps = append(p.Steps, &plan.Step{ID: loopStep, Again: true, Action: d.action(), Compensate: new(d.action())})
	return p
}

// turn is what the world knows of one key of the loop's step.
type turn struct {
	key            string
	round, replans int  // Of the plan in which it was last called.
	applied        bool // It has succeeded, and has not been undone.
	calls          int
}

// takeTurn is call for the loop's step. Each plan has one key for it, which no crash or reload changes.
func (w *world) takeTurn(c *tool.Call) (any, error) {
	t, luck := w.beginTurn(c)
	if time.Sleep(time.Duration(luck.Int64N(int64(time.Second)))); luck.oneIn(12) {
		return nil, errors.New("busy")
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	t.applied = !c.Undoing
	return c.Key, nil
}

func (w *world) beginTurn(c *tool.Call) (*turn, dice) {
	w.mu.Lock()
	defer w.mu.Unlock()
	stored, key := w.stored(), c.Key
	if c.Undoing {
		key = c.StepKey
	}
	i := slices.IndexFunc(w.turns, func(t *turn) bool { return t.key == key })
	inThisPlan := func(t *turn) bool { return t.round == max(stored.Rounds, 1) && t.replans == stored.Replans }
	if i < 0 {
		w.require(!slices.ContainsFunc(w.turns, inThisPlan) || c.Undoing, "the loop has a second key in one plan: %s", key)
		i, w.turns = len(w.turns), append(w.turns, &turn{key: key})
	}
	t := w.turns[i]
	if t.calls++; !c.Undoing {
		w.require(i == len(w.turns)-1 && find(stored, loopStep).Status == plan.Running, "the loop goes back to %s, or starts unrecorded", key)
		t.round, t.replans = max(stored.Rounds, 1), stored.Replans
	}
	return t, throw(w.seed, loopStep, i, t.calls)
}

// undoByHand is what a person has done who skips a compensation.
func (w *world) undoByHand(d deed) {
	if d.step == loopStep {
		w.undoneByHand++
	} else {
		w.trace(deed{d.step, d.item, false}).applied = false
	}
}

// concludeRounds checks that a run has had all of its rounds, each with a turn of its own, or has undone them all.
func (w *world) concludeRounds(r *plan.Result) {
	if w.seed < firstLoopingSeed {
		return
	}
	if r.Status != plan.Completed {
		excuses := 0
		for _, u := range r.Undo {
			if u.Step == loopStep && u.Status == plan.Failed {
				excuses++
			}
		}
		left := slices.DeleteFunc(slices.Clone(w.turns), func(t *turn) bool { return !t.applied })
		w.require(len(left) <= excuses+w.undoneByHand, "the run is %s, but %d turns of its loop are left in effect", r.Status, len(left))
		return
	}
	want := lastRound(w.seed)
	if r.Plan.Done {
		w.require(r.Answer == "enough", "the answer is %q", r.Answer)
		want++
	}
	w.require(r.Rounds == want && want <= mostRounds, "the run completes after %d rounds, want %d", r.Rounds, want)
	skipped := slices.ContainsFunc(r.Approvals, func(a plan.Approval) bool { return a.Step == loopStep && !a.Approved })
	for round := 1; round <= lastRound(w.seed); round++ {
		w.require(skipped || slices.ContainsFunc(w.turns, func(t *turn) bool { return t.round == round && t.applied }), "round %d has had no turn", round)
	}
}
