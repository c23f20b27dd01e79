package runtime

import (
	"maps"
	"os"
	"slices"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// PlanRequest is what [Generation.Preview] puts to the planners. All but its Request is a stored run's.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
type PlanRequest struct {
	plan.Request // Its context has only the inputs that were given, and no defaults.

	Run     string
	Number  int    // Among the run's requests, from 1.
	Dir     string // The run's folder, if that is still there.
	LostDir string // The same, if it is not.

	Answered bool
	Answer   *plan.Plan // Nil if there was no plan.
	Passed   bool       // That was because every planner passed.

	op     *planexec.Plan
	effect int
	inputs []planexec.Input // The run's, as far as the one that led to the request.
}

// PlanRequests returns what the named run has asked of its planners, in order. A request that a resume
// has repeated counts once. Secrets are as in [Engine.Beginning].
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (e *Engine) PlanRequests(name string, secrets *secret.Set) ([]*PlanRequest, error) {
	record, err := e.driver.Find(name)
	if err != nil {
		return nil, err
	}
	var log requestLog
	if err := e.driver.Follow(record, replay.New(new(planexec.Machine), todaysValues(secrets)))(log.visit); err != nil {
		return nil, err
	}
	info, err := os.Stat(record.Dir)
	lost := err != nil || !info.IsDir()
	for i, r := range log.requests {
		if r.Run, r.Number, r.Dir = record.ID, i+1, record.Dir; lost {
			r.Dir, r.LostDir = "", record.Dir
		}
	}
	return log.requests, nil
}

// requestLog gathers a run's requests and their answers from its replay.
type requestLog struct {
	requests []*PlanRequest
	inputs   []planexec.Input
	settings planexec.Settings
}

func (l *requestLog) visit(in planexec.Input, effects []planexec.Effect) {
	l.inputs = append(l.inputs, in)
	switch fact := in.Fact.(type) {
	case *planexec.Started:
		l.settings = fact.Settings
	case *planexec.Resumed:
		if fact.Reload != nil {
			l.settings = fact.Reload.Settings
		}
	case *planexec.Planned:
		r := l.requests[len(l.requests)-1]
		if r.Answered, r.Passed = true, fact.Passed; fact.Plan != nil {
			r.Answer = new(*fact.Plan)
			r.Answer.Asks = asks(r.op, fact, l.settings.ApprovePlans)
		}
	}
	for _, effect := range effects {
		if op, ok := effect.Op.(*planexec.Plan); ok {
			l.add(op, effect.ID)
		}
	}
}

func (l *requestLog) add(op *planexec.Plan, effect int) {
	if n := len(l.requests); n > 0 && l.requests[n-1].op.Subject() == op.Subject() {
		l.requests = l.requests[:n-1]
	}
	r := &PlanRequest{Request: op.Request, op: op, effect: effect, inputs: slices.Clip(l.inputs)}
	r.Context = maps.Clone(r.Context)
	for _, name := range r.Defaulted {
		delete(r.Context, name)
	}
	l.requests = append(l.requests, r)
}

// marked returns a plan with the changes that the run would have found in it, had it been the answer.
func (r *PlanRequest) marked(p *plan.Plan) *plan.Plan {
	if r.First() || r.inputs == nil {
		return p
	}
	var m planexec.Machine
	for _, in := range r.inputs {
		m.Replay(in)
	}
	// With a question, the machine stops at the plan.
	m.Replay(planexec.Input{Effect: r.effect, Fact: &planexec.Planned{Plan: p, Ask: "Run this plan?"}})
	return m.Result().Plan
}
