package command

import (
	"context"
	"math"
	"os"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// role is a command's work, and how the command treats its runs. Most commands have the role
// [foreground]. The others are [chat], [scriptServer], [worker], [agentServer] and [agentCall].
type role interface {
	// run does the work. Its error decides the exit code.
	run() error
	// attach adds the handlers that show runs and answer their questions.
	attach(*bus.Bus)
	// adjustScript changes the options with which scripts are loaded.
	adjustScript(*luaapi.Options)
	// adjustCluster changes the options with which a cluster is joined.
	adjustCluster(*ClusterOptions)
	// signalled is called while run is under way. Stopping is true after a reaction of stopGently.
	signalled(signal os.Signal, stopping bool) reaction
}

// observe adds an observer that hears an event before the script's handlers do.
// One that reads a field which may be [bus.Later] has to resolve the event first.
func observe(b *bus.Bus, pattern string, observer func(*bus.Event)) {
	b.Add(bus.Handler{Pattern: pattern, Priority: math.MaxInt, Lazy: true, Func: func(_ context.Context, e *bus.Event) (any, error) {
		observer(e)
		return nil, nil
	}})
}

// addApprover adds a handler that is asked for approval after the script's handlers.
func addApprover(b *bus.Bus, name string, ask func(context.Context, *bus.Event) (any, error)) {
	b.Add(bus.Handler{Name: name, Mode: bus.Answer, Pattern: "*.approval.request", Priority: math.MinInt, Func: ask})
}

// approveAll is the approver of --yes. It passes over a question that is for named people.
func approveAll(_ context.Context, e *bus.Event) (any, error) {
	if e.Fields["deciders"] != nil {
		return nil, nil
	}
	return plan.Decision{Approved: true}, nil
}
