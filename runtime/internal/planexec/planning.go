package planexec

import (
	"cmp"
	"strconv"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// plans is where planning has got to.
type plans struct {
	request     *Plan      // The latest.
	callsBefore int        // How many model calls there had been by then.
	proposed    *plan.Plan // Its answer.
	planner     string     // Of the latest answer.
	byModel     bool       // That answer took a model call.

	first      *plan.Plan
	current    *plan.Plan // The latest to be executed.
	currentFor *Plan      // What that was an answer to.
	graph      *graph     // Its steps.
	lastSteps  *graph     // The same, unless that is Done and there was one before it.

	replans    int
	exhausted  bool // Every planner has passed on a later round.
	restarting bool // A reload is stopping everything, to plan again.
}

// FirstPlan returns nil until a planner has given one.
func (m *Machine) FirstPlan() *plan.Plan { return m.plans.first }

// startPlanning asks for a plan, with the request's replan and round. A later one comes after that version
// of the steps, or with 0 after their present one.
func (m *Machine) startPlanning(request plan.Request, steps int, previous *plan.Plan) {
	m.enter(planning)
	request.Intent, request.Input = m.Intent, m.Intent.Goal
	op := &Plan{Request: request, Inputs: m.Intent.Context, Previous: previous}
	if !request.First() {
		now := m.recordHistory()
		op.At = Moment{Steps: cmp.Or(steps, now), Outputs: now}
		op.Request.Past = m.PastAt(op.At)
	}
	m.plans.request, m.plans.callsBefore, op.KeepPrevious = op, m.models.usage.Calls, previous != nil && m.plans.byModel
	m.plans.proposed = nil
	var id int
	id = await(m, op, m.planned, func(bool) {
		m.effects.withdraw(id)
		m.stopPlanning()
	})
}

func (m *Machine) replan() {
	m.steps.carried = nil
	replan := &plan.Replan{Attempt: m.plans.replans + 1, Failed: m.end.verdict.step.result(), More: m.plans.current.More}
	m.startPlanning(plan.Request{Replan: replan, Round: m.plans.currentFor.Request.Round}, 0, nil)
}

// requestAgain repeats the request that is being answered, or else the one that the plan answered.
func (m *Machine) requestAgain() {
	request, previous := m.plans.currentFor, m.plans.current
	if m.phase == planning || m.phase == awaitingApproval {
		request, previous = m.plans.request, cmp.Or(m.plans.proposed, m.plans.request.Previous)
	}
	m.startPlanning(request.Request, request.At.Steps, previous)
}

func (m *Machine) planned(p *Planned) {
	if p.Plan == nil {
		m.noPlan(p)
		return
	}
	if replan := m.plans.request.Request.Replan; replan != nil {
		m.plans.replans = replan.Attempt
	}
	if m.plans.planner = p.Plan.Planner; m.plans.request.Request.First() {
		p.Plan.Given, m.plans.first = m.Intent.Context, p.Plan
	}
	m.plans.byModel = m.plans.request.KeepPrevious || m.models.usage.Calls > m.plans.callsBefore
	m.graph = m.newGraph(p.Plan.Steps, p.Plan.Parallel)
	if !m.plans.request.Request.First() {
		p = &Planned{Plan: m.marked(*p.Plan), Ask: p.Ask, Restricted: p.Restricted} // The marks are no part of the input.
	}
	m.plans.proposed = p.Plan
	switch {
	case p.Plan.Refused:
		m.announce(p.Plan, plan.Decision{Reason: p.Plan.Reason})
	case p.Asks():
		m.askAbout(p.Plan, "planner", inTurn(p.Ask, p.Restricted), func(d plan.Decision) { m.announce(p.Plan, d) })
	default:
		m.announce(p.Plan, plan.Decision{Approved: true})
	}
}

func (m *Machine) noPlan(p *Planned) {
	switch request := &m.plans.request.Request; {
	case p.Passed && request.Replan == nil && request.Round > 1:
		m.plans.exhausted = true
		m.startSynthesis()
		return
	case m.end.verdict == nil:
		m.end.verdict = &verdict{status: plan.Failed, err: p.Error, mistake: p.Mistake && m.plans.graph == nil}
	case !p.Passed:
		m.end.verdict.err += "; then " + p.Error
	case p.Reasons != "":
		m.end.verdict.err += "; then every planner passed: " + p.Reasons
	}
	m.startRollback()
}

// announce publishes the planner layer's decision, and goes on to the agent's layer.
func (m *Machine) announce(p *plan.Plan, d plan.Decision) {
	replans := m.plans.replans
	m.effects.add(0, &Emit{Name: bus.PlanResult, Payload: p, Fields: func() map[string]any {
		fields := p.Data()
		fields["approved"], fields["reason"], fields["replans"] = d.Approved, d.Reason, float64(replans)
		return value.Fields(fields)
	}})
	if d.Approved && m.Settings.ApprovePlans && !m.plans.request.NeedsNoApproval(p) {
		m.awaitApproval(p)
	} else {
		m.proceed(p, d)
	}
}

func (m *Machine) awaitApproval(p *plan.Plan) {
	m.enter(awaitingApproval)
	m.askAbout(p, "agent", []Restricted{{Text: "Run this plan?"}}, func(d plan.Decision) { m.proceed(p, d) })
}

// askAbout puts the first question, and each next one after a yes.
func (m *Machine) askAbout(p *plan.Plan, layer string, turns []Restricted, then func(plan.Decision)) {
	replans := m.plans.replans
	q := &question{
		Wait:    plan.Wait{Kind: plan.WaitPlan, Question: turns[0].Text, Deciders: turns[0].Deciders.In(m.StartedBy)},
		subject: Subject{Kind: aboutQuestion, Attempt: replans}, payload: p,
	}
	q.then = func(d plan.Decision) {
		if d.Approved && len(turns) > 1 {
			m.askAbout(p, layer, turns[1:], then)
		} else {
			then(d)
		}
	}
	q.fields = func() map[string]any {
		return withRound(map[string]any{"layer": layer, "plan": p.Data(), "replans": float64(replans)}, p.Round)
	}
	q.halt = func(bool) {
		m.drop(q)
		m.stopPlanning()
	}
	m.ask(q)
}

func (m *Machine) proceed(p *plan.Plan, d plan.Decision) {
	if d.Approved {
		m.plans.currentFor, m.plans.exhausted = m.plans.request, false
		m.startExecuting(p)
		return
	}
	rejected := &verdict{status: plan.Rejected, err: refusal("the plan", d)}
	if failure := m.end.verdict; failure != nil {
		rejected.err, rejected.step = failure.err+"; then "+refusal("the new plan", d), failure.step
	} else if p.Round > 1 {
		rejected.err = refusal("the plan of round "+strconv.Itoa(p.Round), d)
	}
	m.end.verdict = rejected
	m.startRollback()
}

func (m *Machine) startExecuting(p *plan.Plan) {
	m.steps.noteDropped(m.graph)
	m.end.verdict, m.plans.current, m.plans.graph, m.graph.changes = nil, p, m.graph, p.Changes
	if m.enter(executing); !p.Done || m.plans.lastSteps == nil {
		m.plans.lastSteps = m.graph
	}
	m.work.index()
	g := m.graph
	dropped := func(step string) bool { return m.steps.planned(step).graph != g }
	m.undoLeft(m.family.takeLeft(dropped), func() { g.run(m.executed) })
}
