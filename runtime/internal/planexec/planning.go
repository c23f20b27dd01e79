package planexec

import (
	"cmp"
	"fmt"
	"maps"
	"strings"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

func (m *Machine) requestPlan(replan *plan.Replan, previous *plan.Plan) {
	m.enter(planning)
	op := &Plan{Request: plan.Request{Intent: m.Intent, Input: m.Intent.Goal, Replan: replan}, Inputs: m.Intent.Context, Previous: previous}
	if replan != nil {
		op.Request.Input += summarize(replan)
		op.Request.Context = m.outputValues()
		maps.Copy(op.Request.Context, m.Intent.Context)
		op.Completed = map[string]bool{}
		for _, s := range replan.Steps {
			if s.Status == plan.Completed {
				op.Completed[s.ID] = true
			}
		}
	}
	m.request, m.callsBefore, op.Stands = op, m.usage.Calls, previous != nil && m.byModel
	m.proposed = nil
	var id int
	id = await(m, op, m.planned, func(bool) {
		m.withdraw(id)
		m.stopPlanning()
	})
}

func (m *Machine) replan() {
	m.carried = nil
	m.requestPlan(&plan.Replan{Attempt: m.replans + 1, Failed: m.verdict.step.result(), Steps: m.roster.results()}, nil)
}

// requestAgain repeats the request that is being answered, or else the one that the plan answered.
func (m *Machine) requestAgain() {
	if m.phase == planning || m.phase == awaitingApproval {
		m.requestPlan(m.request.Request.Replan, cmp.Or(m.proposed, m.request.Previous))
	} else {
		m.requestPlan(m.planFor, m.plan)
	}
}

// summarize tells in words what a replan's data holds, less the outputs.
func summarize(replan *plan.Replan) string {
	var completed, failed, pending []string
	for _, s := range replan.Steps {
		switch {
		case s.Status == plan.Completed:
			completed = append(completed, s.ID)
		case s.Error != "":
			failed = append(failed, fmt.Sprintf("%s (%s)", s.ID, s.Error))
		case s.Status != plan.Skipped:
			pending = append(pending, s.ID)
		}
	}
	list := func(ids []string) string {
		if ids == nil {
			return "none"
		}
		return strings.Join(ids, ", ")
	}
	return fmt.Sprintf("\n\nThe previous plan failed.\nCompleted steps: %s\nFailed steps: %s\nPending steps: %s",
		list(completed), list(failed), list(pending))
}

func (m *Machine) planned(p *Planned) {
	if p.Plan == nil {
		m.noPlan(p)
		return
	}
	if replan := m.request.Request.Replan; replan != nil {
		m.replans = replan.Attempt
	}
	if m.planner = p.Plan.Planner; m.replans == 0 {
		p.Plan.Given, m.FirstPlan = m.Intent.Context, p.Plan
	}
	m.byModel = m.request.Stands || m.usage.Calls > m.callsBefore
	m.proposed = p.Plan
	m.graph = m.newGraph(p.Plan.Steps, p.Plan.Parallel)
	switch {
	case p.Plan.Refused:
		m.announce(p.Plan, plan.Decision{Reason: p.Plan.Reason})
	case p.Ask != "":
		m.askAbout(p.Plan, "planner", p.Ask, func(d plan.Decision) { m.announce(p.Plan, d) })
	default:
		m.announce(p.Plan, plan.Decision{Approved: true})
	}
}

func (m *Machine) noPlan(p *Planned) {
	switch {
	case m.verdict == nil:
		m.verdict = &verdict{status: plan.Failed, err: p.Error, mistake: p.Mistake && m.steps == nil}
	case !p.Passed:
		m.verdict.err += "; then " + p.Error
	}
	m.giveUp()
}

// announce publishes the planner layer's decision, and goes on to the agent's layer.
func (m *Machine) announce(p *plan.Plan, d plan.Decision) {
	replans := m.replans
	m.effects = append(m.effects, Effect{Op: &Emit{Name: bus.PlanResult, Payload: p, Fields: func() map[string]any {
		fields := p.Data()
		fields["approved"], fields["reason"], fields["replans"] = d.Approved, d.Reason, float64(replans)
		return value.Fields(fields)
	}}})
	if !d.Approved || !m.Settings.ApprovePlans {
		m.proceed(p, d)
		return
	}
	m.enter(awaitingApproval)
	m.askAbout(p, "agent", "Run this plan?", func(d plan.Decision) { m.proceed(p, d) })
}

func (m *Machine) askAbout(p *plan.Plan, layer, text string, then func(plan.Decision)) {
	replans := m.replans
	q := &question{Wait: plan.Wait{Kind: plan.WaitPlan, Question: text}, payload: p, then: then}
	q.fields = func() map[string]any {
		return map[string]any{"layer": layer, "plan": p.Data(), "replans": float64(replans)}
	}
	q.halt = func(bool) {
		m.drop(q)
		m.stopPlanning()
	}
	m.ask(q)
}

func (m *Machine) proceed(p *plan.Plan, d plan.Decision) {
	if d.Approved {
		m.planFor = m.request.Request.Replan
		m.execute(p)
		return
	}
	rejected := &verdict{status: plan.Rejected, err: refusal("the plan", d)}
	if failure := m.verdict; failure != nil {
		rejected.err, rejected.step = failure.err+"; then "+refusal("the new plan", d), failure.step
	}
	m.verdict = rejected
	m.giveUp()
}

func (m *Machine) execute(p *plan.Plan) {
	m.verdict, m.plan, m.steps = nil, p, m.graph
	m.enter(executing)
	m.ledger.index()
	m.graph.run(m.executed)
}
