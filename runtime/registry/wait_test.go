package registry_test

import (
	"strings"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
)

// A script cannot write these steps, since its tables are checked first. The scenarios cover the others.
func TestWaitsThatGoCodeGetsWrong(t *testing.T) {
	command := plan.Action{Sh: &plan.Command{Script: "true"}}
	for cause, step := range map[string]plan.Step{
		"poll repeats an action, so it does not go with sleep": {Await: &plan.Await{Sleep: "1s"}, Poll: &plan.Poll{Every: time.Second}},
		"poll: every and timeout must be more than zero":       {Action: command, Poll: &plan.Poll{}},
		"it may have only one action or wait":                  {Action: command, Await: &plan.Await{Signal: "paid"}},
		"only one action or wait":                              {Await: &plan.Await{Sleep: "1s", Signal: "paid"}},
		"approve: the step waits for nothing":                  {Await: &plan.Await{}},
		`ask: "gb"`:                                            {Await: &plan.Await{Ask: &plan.Ask{Returns: map[string]any{"gb": true}}}},
	} {
		step.ID = "s"
		_, err := new(registry.Registry).Resolve(t.Context(), &plan.Plan{Steps: []*plan.Step{&step}}, registry.Known{})
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
}

func TestAWaitTakesNoDefaultPolicy(t *testing.T) {
	var r registry.Registry
	if err := r.AddPolicy(&plan.Retry{Name: "default", Attempts: 3}, ""); err != nil {
		t.Fatal(err)
	}
	resolved, err := r.Resolve(t.Context(), &plan.Plan{Steps: []*plan.Step{{ID: "s", Await: &plan.Await{Signal: "paid"}}}}, registry.Known{})
	if err != nil {
		t.Fatal(err)
	}
	if retry := resolved.Steps[0].Retry; retry != nil {
		t.Errorf("it has the policy %v", retry)
	}
}

func TestAStepMayRaceWithOneOfAnEarlierPlan(t *testing.T) {
	racing := &plan.Plan{Steps: []*plan.Step{{ID: "s", Await: &plan.Await{Sleep: "1s"}, Unless: []string{"paid"}}}}
	if _, err := new(registry.Registry).Resolve(t.Context(), racing, registry.Known{Completed: map[string]bool{"paid": true}}); err != nil {
		t.Error(err)
	}
}
