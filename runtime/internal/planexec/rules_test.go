package planexec_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// branches is a plan in which the order of two answers decides the order of the later steps.
func branches() *plan.Plan {
	do := plan.Action{Tool: "do"}
	return &plan.Plan{Parallel: true, Steps: []*plan.Step{
		{ID: "a", Action: do}, {ID: "b", Action: do},
		{ID: "c", Action: do, DependsOn: []string{"a"}},
		{ID: "d", Action: do, DependsOn: []string{"b"}, Each: []any{"x", "y"}, Parallel: 2},
	}}
}

func planned(rules planexec.Rules) *driver {
	d := new(driver)
	d.apply(0, &planexec.Started{Run: "r", Rules: rules, Settings: planexec.Settings{MaxParallel: 4, MaxReplans: 1}})
	d.apply(d.flying[0].ID, &planexec.Planned{Plan: branches()})
	return d
}

// keysOf runs the branches to their end, and answers the oldest or the newest effect first.
func keysOf(rules planexec.Rules, newestFirst bool) map[string]string {
	d, keys := planned(rules), map[string]string{}
	for !d.ended {
		f := d.flying[0]
		if newestFirst {
			f = d.flying[len(d.flying)-1]
		}
		if call, ok := f.Op.(*planexec.Invoke); ok {
			keys[f.who] = call.Key
			d.apply(f.ID, &planexec.Returned{})
		} else {
			d.apply(f.ID, &planexec.Screened{})
		}
	}
	return keys
}

func TestKeysDoNotDependOnOrder(t *testing.T) {
	want := map[string]string{"a": "r-1", "b": "r-2", "c": "r-3", "d#1": "r-4i1", "d#2": "r-4i2"}
	for _, newestFirst := range []bool{false, true} {
		if got := keysOf(planexec.Latest, newestFirst); !maps.Equal(got, want) {
			t.Errorf("newest first: %v; the keys are %v", newestFirst, got)
		}
	}
}

func TestTheFirstRulesKeepTheirKeys(t *testing.T) {
	want := map[string]string{"a": "r-1", "b": "r-2", "d#1": "r-3", "d#2": "r-4", "c": "r-5"}
	if got := keysOf(0, true); !maps.Equal(got, want) {
		t.Errorf("the keys are %v", got)
	}
}

func TestOverdueQuestionsExpireInTheOrderOfTheirRules(t *testing.T) {
	asks := func(id string, timeout time.Duration) *plan.Step {
		return &plan.Step{ID: id, Action: plan.Action{Tool: "do"}, Approve: &plan.Question{Text: "Go?", Timeout: timeout}}
	}
	for rules, want := range map[planexec.Rules]string{1: "asked first", 2: "due first"} {
		d := new(driver)
		d.apply(0, &planexec.Started{Run: "r", Rules: rules, Settings: planexec.Settings{MaxParallel: 2}})
		d.apply(d.flying[0].ID, &planexec.Planned{Plan: &plan.Plan{Parallel: true, Steps: []*plan.Step{
			asks("asked first", 2*time.Hour), asks("due first", time.Hour),
		}}})
		for _, f := range slices.Clone(d.flying) {
			d.apply(f.ID, &planexec.Screened{})
		}
		d.elapsed = 3 * time.Hour
		d.apply(0, &planexec.Resumed{})
		if r := d.machine.Result(); r.Status != plan.Rejected || r.FailedStep != want || len(r.Approvals) != 1 {
			t.Errorf("under rules %d the run is %s at %q, after %v", rules, r.Status, r.FailedStep, r.Approvals)
		}
	}
}

func TestLaterRulesAreNotTaken(t *testing.T) {
	if _, taken := new(driver).apply(0, &planexec.Started{Run: "r", Rules: planexec.Latest + 1}); taken {
		t.Error("the run has started")
	}
}

func TestAnAnswerIsTakenOnlyForItsSubject(t *testing.T) {
	for name, edit := range map[string]func(*planexec.Subject){
		"kind":    func(s *planexec.Subject) { s.Kind = "call" },
		"step":    func(s *planexec.Subject) { s.Step = "b" },
		"item":    func(s *planexec.Subject) { s.Item++ },
		"attempt": func(s *planexec.Subject) { s.Attempt++ },
		"undoing": func(s *planexec.Subject) { s.Undoing = true },
	} {
		d := planned(planexec.Latest)
		right := d.machine.NewInput(epoch, d.flying[0].ID, &planexec.Screened{})
		wrong := right
		edit(&wrong.About)
		if _, taken := d.machine.Apply(wrong); taken {
			t.Errorf("an answer with another %s is taken", name)
		}
		if _, taken := d.machine.Apply(right); !taken {
			t.Errorf("after one with another %s, the right answer is not taken", name)
		}
	}
}

func TestADecisionNamesItsQuestion(t *testing.T) {
	d := planned(planexec.Latest)
	for _, f := range slices.Clone(d.flying) {
		d.apply(f.ID, &planexec.Screened{Question: "Sure?"})
	}
	waits := d.machine.Result().Waiting
	decided := &planexec.Decided{Request: waits[1].ID}
	for _, fact := range []planexec.Fact{decided, &planexec.Unanswered{Request: waits[1].ID}, &planexec.Resumed{Answer: decided}} {
		if got := d.machine.NewInput(epoch, 0, fact).About.String(); got != `the question of step "b"` {
			t.Errorf("%T is about %s", fact, got)
		}
	}
	in := d.machine.NewInput(epoch, 0, decided)
	decided.Request = waits[0].ID // As if the two had been asked in the other order.
	if _, taken := d.machine.Apply(in); taken {
		t.Error("the decision about b is taken for a")
	}
}
