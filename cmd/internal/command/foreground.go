package command

import (
	"math"
	"os"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

const cancelling = "Cancelling; press Ctrl-C again to stop at once."

// foreground is the role of a command that somebody waits for. It shows its runs and asks their
// questions, and a signal cancels them.
type foreground struct {
	*session
	action func() error
}

// inForeground makes a role of a command that is one function.
func inForeground(action func(*session) error) func(*session) role {
	return func(s *session) role { return &foreground{s, func() error { return action(s) }} }
}

func (f *foreground) run() error { return f.action() }

func (f *foreground) attach(b *bus.Bus) {
	f.out.showProgress(b)
	if f.flags.Bool("yes") {
		addApprover(b, "--yes", approveAll)
	} else {
		addApprover(b, "the terminal", f.out.console.Ask)
	}
	// Not even --yes invents values, so the person is asked.
	b.Add(bus.Handler{Name: "the terminal", Mode: bus.Answer, Pattern: bus.StepAskRequest, Priority: math.MinInt, Func: f.out.console.Ask})
	f.noteFailedRollbacks(b)
}

func (f *foreground) noteFailedRollbacks(b *bus.Bus) {
	observe(b, bus.TurnEnd, func(e *bus.Event) {
		if e.Fields["rollback"] == plan.RollbackFailed && e.Fields["child_of"] == nil { // A parent answers for its child.
			f.rollbackFailed.Store(e.Run, true)
		}
	})
}

func (f *foreground) adjustScript(options *luaapi.Options) {
	options.Stdin = f.Stdin
	allowWorkersSecrets(f.invocation, options)
}

// adjustCluster asks for the events of the runs that the workers drive for this command.
func (f *foreground) adjustCluster(options *ClusterOptions) { options.Bus = new(bus.Bus) }

func (f *foreground) signalled(signal os.Signal, stopping bool) reaction {
	if !stopping {
		if !f.following.Load() && !f.confirming.Load() {
			f.out.console.Notice(cancelling)
		}
		f.engine.CancelAllBy(sender(signal), "")
		return stopGently
	}
	if f.following.Load() {
		f.out.console.Notice("Stopped following the run.")
	} else if f.Cluster != nil {
		f.out.console.Notice("Stopped at once. The workers go on with the rollback.")
	} else {
		f.out.console.Notice("Stopped at once. Running commands are killed, and the rollback may be incomplete.")
	}
	for _, run := range f.engine.Running() {
		if !f.out.console.IsChild(run.ID) {
			f.out.console.Notice("To carry on: " + f.out.nextCommand.Line("resume "+run.ID))
		}
	}
	return stopAtOnce
}
