package command

import (
	"errors"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/runtime/plan"
)

// invocation is how a command was called: its process, its flags and its other arguments.
type invocation struct {
	Process
	flags *cli.Context
	args  []string
	given *plan.Intent // Unless it is nil, it stands for the arguments' goal and context.
}

// usage is the error of a command that was given the wrong arguments.
func (in *invocation) usage(problem string) error {
	return mistake{errors.New(problem + "; usage: " + in.flags.Command.UsageText)}
}

// runName returns the one argument of a command that takes a run.
func (in *invocation) runName() (string, error) {
	if len(in.args) != 1 {
		return "", in.usage(`it takes one run: an id, the start of one, or "last"`)
	}
	return in.args[0], nil
}

// refuseGoal is for a command that takes nothing after its script.
func (in *invocation) refuseGoal() error {
	if len(in.args) > 1 {
		return in.usage("it takes one script, and no goal")
	}
	return nil
}
