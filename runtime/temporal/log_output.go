package temporal

import (
	"bytes"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// leftToLog reports whether a history has an event only as far as the call's log has it. So what commands
// print is not stored twice, and nothing is stored against log = false or past a gate.
func (t *task) leftToLog(e *bus.Event) bool {
	if t.call == nil {
		return false
	}
	switch withheld := t.call.Action.NoLog || t.gated; e.Name {
	case bus.StepOutput:
		return true
	case bus.Log:
		return withheld && e.Fields["step"] != nil
	case bus.LLMRequest, bus.LLMResponse:
		return withheld
	case bus.ToolInvoke, bus.ToolResult, bus.ToolApprovalRequest, bus.ToolApprovalResponse:
		return t.call.Action.NoLog // They are of its function's calls, which the gates have seen.
	}
	return false
}

// outputEvents makes those that a log stands for. Each has whole lines, as on the worker.
func (l *taskLog) outputEvents() (events []event) {
	var joined []plan.LogEntry
	unfinished, gap := map[plan.LogStream]int{}, ""
	for _, e := range l.entries() {
		if e.Missing > 0 {
			clear(unfinished)
			gap = "…"
		}
		if e.Stream != plan.LogStdout && e.Stream != plan.LogStderr {
			continue
		}
		at, carriesOn := unfinished[e.Stream]
		if carriesOn {
			joined[at].Text = append(joined[at].Text, e.Text...)
		} else {
			e.Text, gap = append([]byte(gap), e.Text...), ""
			at, joined = len(joined), append(joined, e)
		}
		if unfinished[e.Stream] = at; bytes.HasSuffix(e.Text, []byte("\n")) || bytes.HasSuffix(e.Text, []byte("\r")) {
			delete(unfinished, e.Stream)
		}
	}
	for _, e := range joined {
		fields := (&planexec.Call{Step: e.Step, Item: e.Item, Origin: e.Origin}).Place()
		fields["stream"], fields["text"] = string(e.Stream), value.Printable(string(e.Text))
		events = append(events, event{bus.StepOutput, e.Time.UnixMicro(), fields})
	}
	return events
}
