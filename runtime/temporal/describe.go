package temporal

import (
	"cmp"
	"fmt"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

// describe returns an effect as work, and what Temporal's UI calls its activity.
func describe(op planexec.Op) (job work, summary string) {
	switch op := op.(type) {
	case *planexec.Plan:
		return work{Plan: op}, "(plan)"
	case *planexec.Test:
		return work{Test: op}, op.Step + " (when)"
	case *planexec.Screen:
		return work{Screen: op}, name(&op.Call) + " (gates)"
	case *planexec.Invoke:
		return work{Invoke: op}, name(&op.Call)
	case *planexec.Complete:
		return work{Complete: op}, cmp.Or(name(&op.Call), "the answer") + " (model)"
	}
	ask := op.(*planexec.Ask)
	return work{Request: ask.Request, Events: []event{{Name: ask.Event.Name, Fields: ask.Event.Fields()}}}, "(approval)"
}

func callOf(job *work) *planexec.Call {
	switch {
	case job.Screen != nil:
		return &job.Screen.Call
	case job.Invoke != nil:
		return &job.Invoke.Call
	case job.Complete != nil:
		return &job.Complete.Call
	}
	return nil
}

func name(c *planexec.Call) string {
	return only(c.Undoing, "undo ") + c.Step + only(c.Item > 0, fmt.Sprintf("[%d]", c.Item)) + only(c.Origin == planexec.FromModel, ": "+c.Action.Tool)
}

func only(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
