package perform

import (
	"strings"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// Teller makes a run's events again from its inputs: the machine's own, and those that the
// performer publishes about effects. What functions and models say on the way is not recorded.
type Teller struct {
	calls map[int]*planexec.Call // In flight, by effect.
}

// Retold reports whether a [Teller] tells the event.
func Retold(e *bus.Event) bool {
	if e.ByScript() {
		return false
	}
	switch e.Name {
	case bus.ToolInvoke, bus.ToolResult, bus.ToolApprovalRequest, bus.ToolApprovalResponse:
		return e.Fields["origin"] != planexec.FromFunction
	case bus.Log:
		message, _ := e.Fields["message"].(string)
		return strings.HasPrefix(message, planexec.NoSynthesis)
	case bus.Input, bus.Status, bus.TurnStart, bus.TurnEnd, bus.StepStatus, bus.StepItem, bus.StepRetry, bus.StepUndo,
		bus.PlanRequest, bus.PlanResult, bus.PlanApprovalRequest, bus.PlanApprovalResponse, bus.StepWait, bus.StepAskRequest, bus.StepAskResponse,
		bus.StepChild, bus.LockReleased, bus.RunAttention:
		return true
	}
	return false
}

// Tell returns the events of an input that has had the effects.
func (t *Teller) Tell(in planexec.Input, effects []planexec.Effect) (events []*planexec.Emit) {
	add := func(name string, fields func() map[string]any) {
		events = append(events, &planexec.Emit{Name: name, Fields: fields})
	}
	if t.calls == nil {
		t.calls = map[int]*planexec.Call{}
	}
	call := t.calls[in.Effect]
	delete(t.calls, in.Effect)
	if returned, ok := in.Fact.(*planexec.Returned); ok && call != nil && returned.Failure != planexec.Unstarted && returned.Delegation == nil {
		add(bus.ToolResult, func() map[string]any { return resultFields(call, returned) })
	}
	for _, e := range effects {
		switch op := e.Op.(type) {
		case *planexec.Emit:
			events = append(events, op)
		case *planexec.Ask:
			events = append(events, &op.Event)
		case *planexec.Plan:
			add(bus.PlanRequest, func() map[string]any { return requestFields(&op.Request) })
		case *planexec.Invoke:
			t.calls[e.ID] = &op.Call
			add(bus.ToolInvoke, func() map[string]any { return attemptFields(&op.Call) })
		}
	}
	return events
}
