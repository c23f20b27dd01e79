package planexec_test

import (
	"fmt"
	"slices"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// aftermathRule says that a result hides nothing, and that people hear once of each thing that needs them.
type aftermathRule struct {
	*workRule
	unanswered map[string]bool // The questions that nobody was there for.
	announced  map[string]int  // By question, and under "" the failed rollbacks of this turn.
	cancelled  bool
}

func newAftermathRule(work *workRule) *aftermathRule {
	return &aftermathRule{workRule: work, unanswered: map[string]bool{}, announced: map[string]int{}}
}

func (r *aftermathRule) input(x exchange) {
	if u, ok := x.Fact.(*planexec.Unanswered); ok {
		r.unanswered[u.Request] = true
	}
	r.cancelled = r.cancelled || x.cancels()
}

func (r *aftermathRule) effect(f *flight) {
	if e := eventOf(f); e.name == bus.RunAttention {
		id, _ := e.fields["id"].(string)
		r.announced[id]++
		r.require(r.announced[id] == 1 && (id == "" || r.unanswered[id]), "%s: people have heard of it, or are not needed", f)
	}
	if end, ok := f.Op.(*planexec.End); ok {
		r.checkAttention(end.Result)
		if !end.Result.Ended.IsZero() {
			r.checkStanding(end.Result)
			r.checkCounts(end.Result)
			r.require(end.Result.Status != plan.Cancelled || end.Result.Cancel != nil, "nobody has cancelled the run")
			r.require(r.cancelled || end.Result.Cancel == nil, "the result has a cancel that was never made")
		}
	}
}

func (r *aftermathRule) checkAttention(result *plan.Result) {
	var want plan.Attention
	announces := count(r.Rules == planexec.Latest)
	for _, w := range result.Waiting {
		if w.ForPerson() {
			want = plan.AttentionQuestion
			r.require(r.announced[w.ID] == announces, "the open question %s is announced %d times", w.ID, r.announced[w.ID])
		}
	}
	stuck := result.Rollback == plan.RollbackFailed && !result.Ended.IsZero()
	if stuck {
		want = plan.AttentionRollback
	}
	r.require(r.announced[""] == only(stuck, announces), "the rollback is %q, and is announced %d times", result.Rollback, r.announced[""])
	r.require(result.Attention == want, "the run needs attention for %q, want %q", result.Attention, want)
	delete(r.announced, "")
}

func (r *aftermathRule) checkStanding(result *plan.Result) {
	var got, want []string
	for _, s := range result.Standing {
		got = append(got, fmt.Sprint(s.Step, " ", s.Item, " ", s.Uncertain))
	}
	gaveUp := result.Status != plan.Completed && !r.isFinally(result.FailedStep)
	for _, d := range r.byKey {
		if gaveUp && (d.done || d.uncertain) && !d.undoable && !d.readOnly && !r.isFinally(d.step) {
			want = append(want, fmt.Sprint(d.step, " ", d.index, " ", d.uncertain))
		}
	}
	slices.Sort(got)
	slices.Sort(want)
	r.require(slices.Equal(got, want), "%q is standing, want %q", got, want)
}

func (r *aftermathRule) checkCounts(result *plan.Result) {
	var want plan.Failures
	for _, s := range result.Steps {
		want.Optional += count(s.Step.Optional && (s.Status == plan.Failed || s.Status == plan.Compensated && s.Error != ""))
		for _, item := range s.Items {
			want.Items += count(item.Status == plan.Failed)
		}
	}
	r.require(result.Failures.Optional == want.Optional, "%d optional steps have failed, want %d", result.Failures.Optional, want.Optional)
	// An item that has failed and been undone is shown as compensated, as is one that was stopped.
	r.require(result.Failures.Items >= want.Items, "%d items have failed, want %d or more", result.Failures.Items, want.Items)
}
