package planexec_test

import (
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// longestRun is far more inputs than any generated run needs.
const longestRun = 10_000

// world answers a machine's effects at random, and in any order.
type world struct {
	driver
	dice     dice
	rarity   int                // One answer in so many goes wrong.
	faults   []planexec.Failure // How calls go wrong.
	plan     *plan.Plan
	steps    []*plan.Step // Of the latest plan that the machine took.
	finally  []*plan.Step
	cancels  bool
	reloaded bool      // So a replan may be one that is asked for again, and is told what it was then.
	wake     time.Time // Of the latest End.
	open     []string  // The requests that nobody was there for.
	history  []exchange
}

// exchange is one input that the machine took, and what came of it.
type exchange struct {
	planexec.Input
	answered *flight // Nil if the input answers no effect.
	effects  []*flight
}

// simulate plays one random run until it ends.
func simulate(d dice) *world {
	w := &world{dice: d, rarity: pick(d, 30, 8, 4, 2)}
	w.faults = []planexec.Failure{planexec.Transient, planexec.Unsure, planexec.Permanent, planexec.Withheld}
	if d.oneIn(3) {
		w.faults = []planexec.Failure{planexec.Unsure} // So that much is uncertain at once.
	}
	started := d.start()
	w.cancels, w.finally = d.oneIn(4), started.Finally
	w.give(nil, started)
	for !w.ended || w.machine.Status() == plan.Waiting || w.machine.Status() == plan.Running || w.undoesAgain() {
		if len(w.flying) == 0 && !w.ended || len(w.history) > longestRun {
			d.Fatalf("the run does not end")
		}
		switch w.elapsed += d.ticks(1); {
		case w.ended:
			w.answerLate()
			w.resume()
		case w.cancels && d.oneIn(15):
			w.give(nil, &planexec.Cancelled{})
		case w.machine.Idle() && d.oneIn(3):
			w.give(nil, &planexec.Rested{})
		case d.waits && d.oneIn(15):
			w.elapsed += d.ticks(15) // The driver is held up, so several things become due at once.
		case d.oneIn(20):
			w.answerLate()
		case len(w.open) > 0 && d.oneIn(10):
			if decided := w.decideOpen(); decided != nil {
				w.give(nil, decided)
			}
		default:
			f := w.choose()
			w.give(f, w.answer(f))
		}
	}
	w.answerLate()
	return w
}

// undoesAgain may resume a run whose rollback has failed, and reports whether it has.
func (w *world) undoesAgain() bool {
	result := w.machine.Result()
	again := w.dice.batches && w.finally == nil && result.Status != plan.Completed && result.Rollback == plan.RollbackFailed && !w.dice.oneIn(3)
	if again {
		w.give(nil, &planexec.Resumed{})
	}
	return again
}

func (w *world) give(f *flight, fact planexec.Fact) {
	x := exchange{Input: planexec.Input{At: epoch.Add(w.elapsed), Fact: fact}, answered: f}
	if f != nil {
		x.Effect = f.ID
	}
	var taken bool
	x.effects, taken = w.apply(x.Effect, fact)
	if w.history = append(w.history, x); !taken {
		w.dice.Fatalf("the machine had no use for %s", x)
	}
	w.dice.Logf("%s", x)
	if planned, ok := fact.(*planexec.Planned); ok && planned.Plan != nil {
		w.steps = planned.Plan.Steps
	}
	for _, f := range x.effects {
		if end, ok := f.Op.(*planexec.End); ok {
			w.wake = end.Wake
		}
		if op, ok := f.Op.(*planexec.Plan); ok && !op.Request.First() && !w.reloaded && w.inFlight(f.ID) != nil {
			past, now := op.Request.Past, w.machine.Result()
			if !reflect.DeepEqual([]any{past.Steps(), past.Outputs()}, []any{now.Steps, now.Outputs}) {
				w.dice.Fatalf("a planner is told %+v and %v of the run %+v", past.Steps(), past.Outputs(), now)
			}
		}
	}
}

// resume takes up a run at rest, early, on time or late, with whatever has come meanwhile.
func (w *world) resume() {
	d := w.dice
	if !w.wake.IsZero() && !d.oneIn(3) {
		w.elapsed = max(w.elapsed, w.wake.Sub(epoch))
	}
	w.elapsed += only(d.oneIn(2), d.ticks(15))
	r := &planexec.Resumed{Unattended: d.oneIn(2), Cancel: only(w.cancels && d.oneIn(5), &planexec.Cancelled{})}
	if !d.oneIn(3) {
		r.Answer = w.decideOpen()
	}
	for _, f := range w.flying {
		if f.kind == "listen" && !d.oneIn(3) {
			r.Signals = append(r.Signals, planexec.Delivery{Effect: f.ID, Signalled: *w.signal()})
		}
	}
	w.give(nil, r)
}

// signal returns one that was sent a while ago, perhaps before anybody waited, or too late.
func (w *world) signal() *planexec.Signalled {
	return &planexec.Signalled{Value: "sent", Sent: epoch.Add(w.elapsed - w.dice.ticks(15)).UnixMicro()}
}

// notYet reports whether a call is a try of a poll that is to go on.
func (w *world) notYet(f *flight) bool {
	polls := func(s *plan.Step) bool { return s.ID == f.step() && s.Poll != nil }
	return planexec.CallOf(f.Op.(planexec.Task)).Origin == planexec.FromStep && slices.ContainsFunc(slices.Concat(w.finally, w.steps), polls) && w.dice.between(0, 2) > 0
}

// choose returns an effect that can be answered now, letting time pass if there are only sleepers.
func (w *world) choose() *flight {
	due := slices.DeleteFunc(slices.Clone(w.flying), func(f *flight) bool {
		sleep, ok := f.Op.(*planexec.Sleep)
		return ok && sleep.Until.After(epoch.Add(w.elapsed)) || f.kind == "listen" && w.dice.oneIn(2)
	})
	if len(due) > 0 {
		return pick(w.dice, due...)
	}
	first, at := w.nextAlarm()
	if first == nil {
		return w.flying[0] // Only a signal can carry the run on.
	}
	w.elapsed = at
	return first
}

func (w *world) answer(f *flight) planexec.Fact {
	d, trouble := w.dice, w.dice.oneIn(w.rarity)
	rare := trouble && d.oneIn(4)
	switch op := f.Op.(type) {
	case *planexec.Plan:
		if rare || op.Request.Round > 1 && d.oneIn(6) {
			return &planexec.Planned{Error: "no plan", Passed: d.oneIn(2)}
		}
		w.plan = d.plan(w.plan)
		return &planexec.Planned{Plan: w.plan, Ask: only(d.oneIn(6), "Run it?")}
	case *planexec.Test:
		return &planexec.Tested{True: !d.oneIn(3), Error: only(rare, "raised")}
	case *planexec.Screen:
		return &planexec.Screened{Question: only(d.oneIn(15), "Sure?"), Error: only(rare && d.oneIn(2), "vetoed")}
	case *planexec.Ask:
		if d.oneIn(8) {
			w.open = append(w.open, op.Request)
			return &planexec.Unanswered{Request: op.Request}
		}
		return decision(op.Request, !rare)
	case *planexec.Invoke:
		return w.call(f, trouble)
	case *planexec.ScreenResult:
		if rare {
			return op.Failed("vetoed")
		}
		return &op.Given
	case *planexec.Complete:
		return w.reply(f, trouble)
	case *planexec.Sleep:
		return &planexec.Woke{}
	case *planexec.Listen:
		return w.signal()
	}
	panic(fmt.Sprintf("the world cannot answer %T", f.Op))
}

func (w *world) call(f *flight, trouble bool) *planexec.Returned {
	var failure planexec.Failure
	if to := delegations[f.Op.(*planexec.Invoke).Action.Tool]; to != nil {
		return &planexec.Returned{Delegation: to}
	} else if f.stopping && !w.dice.oneIn(3) {
		failure = pick(w.dice, planexec.Stopped, planexec.Unstarted)
	} else if trouble {
		failure = pick(w.dice, w.faults...)
	} else if w.notYet(f) {
		return &planexec.Returned{Output: false}
	}
	return &planexec.Returned{Output: only[any](failure == "", f.who), Failure: failure, Error: only(failure != planexec.Unstarted, string(failure))}
}

// decision has values, which only an ask looks at.
func decision(request string, approved bool) *planexec.Decided {
	return &planexec.Decided{Request: request, Decision: plan.Decision{Approved: approved}, Values: map[string]any{"n": 1.0}}
}

// decideOpen answers a question that was left open, or returns nil if all have been closed since.
func (w *world) decideOpen() *planexec.Decided {
	for _, wait := range w.machine.Result().Waiting {
		if slices.Contains(w.open, wait.ID) {
			return decision(wait.ID, !w.dice.oneIn(4))
		}
	}
	return nil
}

// answerLate answers an effect that is no longer in flight, which must change nothing.
func (w *world) answerLate() {
	f := pick(w.dice, w.flown...)
	if ask, ok := f.Op.(*planexec.Ask); ok && slices.Contains(w.open, ask.Request) || w.inFlight(f.ID) != nil {
		return
	}
	if effects, taken := w.apply(f.ID, w.answer(f)); taken || effects != nil {
		w.dice.Fatalf("a late answer to %s was taken, and gave %v", f, effects)
	}
}

func (x exchange) String() string {
	text := fmt.Sprintf("%v: %T%+v", x.At.Sub(epoch), x.Fact, x.Fact)
	if planned, ok := x.Fact.(*planexec.Planned); ok && planned.Plan != nil {
		text += fmt.Sprint(planned.Plan.Data())
	}
	for _, l := range x.letters() {
		text += "\n  < " + renderLetter("it", l)
	}
	if x.answered != nil {
		text += " for " + x.answered.String()
	}
	for _, f := range x.effects {
		text += "\n  " + f.String()
	}
	return text
}

// only returns v if the condition holds, and else nothing.
func only[T any](condition bool, v T) (none T) {
	if condition {
		return v
	}
	return none
}
