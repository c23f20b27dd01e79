package planexec

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/nexus/nexus/runtime/plan"
)

// round returns that of the latest plan to be executed, from 1.
func (p *plans) round() int {
	if p.currentFor == nil {
		return 1
	}
	return max(p.currentFor.Request.Round, 1)
}

// wantsMore reports whether the planners are to be asked again, now that the plan has completed.
func (p *plans) wantsMore() bool { return p.current.More && !p.exhausted }

func (m *Machine) nextRound() {
	if limit := cmp.Or(m.Settings.MaxRounds, plan.DefaultMaxRounds); m.plans.round() >= limit {
		m.end.verdict = &verdict{status: plan.Failed, err: fmt.Sprintf("planner %q wants another round, past max_rounds (%d)", m.plans.current.Planner, limit)}
		m.startRollback()
		return
	}
	m.steps.carried = nil
	m.startPlanning(plan.Request{Round: m.plans.round() + 1}, 0, nil)
}

// answerSoFar returns what the run answers if it completes now.
func (m *Machine) answerSoFar() string {
	if p := m.plans.current; p.Done && p.Answer != "" {
		return p.Answer
	}
	return m.plans.lastSteps.answer()
}

// supersedes reports whether the job is to do anew what an earlier plan has done. Plans are told apart by
// the requests that they answer, so one that is resumed or reloaded is still the same.
func (j *job) supersedes(w *work, request *Plan) bool {
	return (w.done || w.tolerated != "") && (j.step.Again || w.job.step.Again) && !w.request.isRepeatOf(request)
}

// withdrawOutputs keeps what the step gave in an earlier plan from passing for what it has given in this one.
func (s *step) withdrawOutputs() {
	for _, key := range s.Keys() {
		if s.m.outputs[key] != nil {
			s.m.outputs[key] = new(outcome)
		}
	}
}

// awaitsNextRound reports whether all that is left of the plan is to ask for another.
func (p *plans) awaitsNextRound() bool {
	return p.wantsMore() && !slices.ContainsFunc(p.graph.steps, func(s step) bool { return !s.passed })
}

func withRound(fields map[string]any, round int) map[string]any {
	if round > 1 {
		fields["round"] = float64(round)
	}
	return fields
}
