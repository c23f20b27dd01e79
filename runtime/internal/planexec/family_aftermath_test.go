package planexec_test

import (
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// checkAftermath says that a family hides nothing of its children, and calls for a person once for each cause.
func (t *town) checkAftermath() {
	questions, rollbacks := map[any]int{}, map[*member]bool{}
	var restedOn []plan.Wait
	for _, r := range t.runs {
		for _, x := range r.history {
			for _, f := range x.effects {
				if e := eventOf(f); e.name == bus.RunAttention && e.fields["id"] == nil {
					rollbacks[r] = true
				} else if e.name == bus.RunAttention {
					questions[e.fields["id"]]++
					t.require(questions[e.fields["id"]] == 1, "%s: it has been announced before", f)
				}
				if end, ok := f.Op.(*planexec.End); ok && !r.ofStep() {
					restedOn = append(restedOn, end.Result.Waiting...)
				}
			}
		}
	}
	for _, w := range restedOn {
		t.require(!w.ForPerson() || questions[w.ID] == 1, "nobody has heard of the question %s", w.ID)
	}
	for _, r := range t.runs {
		heard := false
		for above := r; above != nil; above = only(above.ofStep(), above.parent) {
			heard = heard || rollbacks[above] || above.meddled
		}
		t.require(heard || r.result.Rollback != plan.RollbackFailed, "nobody has heard that the rollback of %s has failed", r.id)
		if slices.ContainsFunc(r.history, exchange.isIrreversible) {
			t.requireStanding(r)
		}
	}
}

// isIrreversible reports whether the input is the success of a call that has no undo.
func (x exchange) isIrreversible() bool {
	returned, ok := x.Fact.(*planexec.Returned)
	if !ok || returned.Failure != "" || x.saysNotYet() {
		return false
	}
	c := x.answered.Op.(*planexec.Invoke)
	return c.Step != "f" && (c.Action.Tool == "note" || c.Action.Tool == "pay")
}

// requireStanding checks that each run above that has given up names the child that leads to this one.
func (t *town) requireStanding(r *member) {
	for ; r.ofStep() && r.parent.answersFor(r); r = r.parent {
		result := r.parent.result
		gaveUp := result.Status != plan.Completed && !strings.HasPrefix(result.Error, "finally ")
		named := slices.ContainsFunc(result.Standing, func(s plan.Standing) bool { return s.Child == r.id })
		t.require(named || !gaveUp, "%s does not say that work of %s is standing", r.parent.id, r.id)
	}
}
