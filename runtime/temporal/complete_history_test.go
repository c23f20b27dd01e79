package temporal

import (
	"go/ast"
	"strings"
	"testing"

	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"
)

// Each name is a constant that ends in the word for what it names.
func TestHistoriesHaveEveryWorkflowActivitySignalAndUpdate(t *testing.T) {
	all, stored := kinds{}, kinds{}
	eachConstant(t, ".", func(name string, _ ast.Expr, text string) {
		for _, kind := range []string{"Workflow", "Activity", "Signal", "Update"} {
			if strings.HasSuffix(name, kind) {
				all[kind+" "+text] = true
			}
		}
	})
	for _, h := range readCorpus(t) {
		for _, e := range h.Events {
			stored["Workflow "+e.GetWorkflowExecutionStartedEventAttributes().GetWorkflowType().GetName()] = true
			stored["Activity "+e.GetActivityTaskScheduledEventAttributes().GetActivityType().GetName()] = true
			stored["Signal "+e.GetWorkflowExecutionSignaledEventAttributes().GetSignalName()] = true
			stored["Update "+e.GetWorkflowExecutionUpdateAcceptedEventAttributes().GetAcceptedRequest().GetInput().GetName()] = true
		}
	}
	demand(t, all, stored, nil)
}

// A workflow makes most inputs itself, from its timers, signals and updates, so these are those of a replay.
// The codec writes their fields as it does for the journal, whose fixtures have them all.
func TestHistoriesHaveEveryKindOfInput(t *testing.T) {
	all, stored := kinds{}, kinds{}
	for name := range lineTypes(t) {
		all["input "+name] = true
	}
	for _, h := range readCorpus(t) {
		if h.started().GetWorkflowType().GetName() != runWorkflow {
			continue
		}
		w := new(run)
		h.replay(t, dataConverter, func(replayer worker.WorkflowReplayer) {
			replayer.RegisterWorkflowWithOptions(w.drive, workflow.RegisterOptions{Name: runWorkflow})
		})
		for _, e := range w.record {
			for name := range objects(t, e.Line)[0] {
				stored["input "+name] = true
			}
		}
	}
	demand(t, all, stored, map[string]string{
		"input postponed": "only a drill has it, and stores nothing",
		"input deferred":  "only the local driver leaves a call for its next process",
		"input spelled":   "only the journal writes these notes",
	})
}
