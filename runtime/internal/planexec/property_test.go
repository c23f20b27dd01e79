package planexec_test

import (
	"flag"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

const usualChecks = "3000"

// The same cases run every time. For others: go test -rapid.seed=0 -rapid.checks=200000
func init() {
	for name, v := range map[string]string{"rapid.seed": "1", "rapid.checks": usualChecks, "rapid.nofailfile": "true"} {
		if err := flag.Set(name, v); err != nil {
			panic(err)
		}
	}
}

// rule follows a run from the outside, and fails the test when the machine breaks it.
type rule interface {
	input(exchange)
	effect(*flight)
	applied(exchange) // All of its effects have been seen.
}

func TestRandomRuns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newDice(t)
		d.agents = d.oneIn(2)
		w := simulate(d)
		run := newView(t)
		work := newWorkRule(run)
		checkRules(w, run, newScheduleRule(run), work, newAftermathRule(work),
			&turnRule{view: run}, newWaitRule(run), newRaceRule(run), newBatchRule(run), &clockRule{view: run}, newRoundRule(run))
		checkReplay(t, w)
	})
}

func checkRules(w *world, run *view, rules ...rule) {
	rules = append(rules, run) // It is last, so the others see the run as it was before each input and effect.
	for _, x := range w.history {
		for _, r := range rules {
			r.input(x)
		}
		for _, f := range x.effects {
			for _, r := range rules {
				r.effect(f)
			}
		}
		for _, r := range rules {
			r.applied(x)
		}
	}
}

// checkReplay gives a new machine the inputs that were taken, and so none of the late ones.
func checkReplay(t tester, w *world) {
	var again driver
	for _, x := range w.history {
		again.elapsed = x.At.Sub(epoch)
		if effects, _ := again.apply(x.Effect, x.Fact); !reflect.DeepEqual(contents(effects), contents(x.effects)) {
			t.Fatalf("on a replay of %s\nthe effects are %v", x, effects)
		}
	}
	if got, want := again.machine.Result(), w.machine.Result(); !reflect.DeepEqual(got, want) {
		t.Fatalf("a replay gives %+v, want %+v", got, want)
	}
}

// contents returns effects in a form that can be compared, which their functions cannot.
func contents(flights []*flight) (all []any) {
	for _, f := range flights {
		switch op := f.Op.(type) {
		case *planexec.Emit:
			all = append(all, eventOf(f), op.Payload)
		case *planexec.Plan:
			all = append(all, f.ID, op.Whole())
		case *planexec.Ask:
			all = append(all, f.ID, op.Request, op.Event.Name, op.Event.Fields(), op.Event.Payload)
		default:
			all = append(all, f.Effect)
		}
	}
	return all
}
