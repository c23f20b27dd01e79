package command

import (
	"os"
	"os/exec"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/cmd/internal/mcpserver"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/bus"
)

var mcpCommand = command{
	name: "mcp", args: "SCRIPT", usage: "serve a script to a coding agent, as MCP tools on stdin and stdout",
	examples: "nexus mcp deploy.lua\nnexus docs mcp-server    how to add it to an agent",
	flags:    withoutJSON(scriptFlags()),
	role:     func(s *session) role { return agentServer{s} },
}

// withoutJSON is for a command whose stdout has no room for a result.
func withoutJSON(flags []cli.Flag) []cli.Flag {
	return slices.DeleteFunc(flags, func(f cli.Flag) bool {
		toggle, ok := f.(*cli.BoolFlag)
		return ok && toggle.Name == "json"
	})
}

// agentServer is the role of nexus mcp. It loads no script and drives no run: each call is an [agentCall].
type agentServer struct{ *session }

func (a agentServer) run() error {
	if len(a.args) == 0 {
		return a.usage("no script was given")
	} else if err := a.refuseGoal(); err != nil {
		return err
	} else if err := a.scripts.prepare(); err != nil {
		return err
	}
	in, out, err := mcpserver.TakeStdio(a.Stdin, a.Stdout)
	if err != nil {
		return err
	}
	a.out.remark("Serving " + a.args[0] + " as MCP tools on stdin and stdout.")
	program := a.programInShell()
	return mcpserver.Serve(a.ctx, in, out, mcpserver.Options{
		Script: a.args[0], Program: program, Version: version(), Engine: a.engine, Start: a.start, Person: a.personsCommand(program), Notice: a.out.console.Notice,
	})
}

// programInShell is the program's name if that leads to this binary, and otherwise its path.
func (a agentServer) programInShell() string {
	self, err := os.Executable()
	if err != nil {
		return a.program()
	}
	found, _ := exec.LookPath(a.program()) // After any error, they are not the same.
	mine, _ := os.Stat(self)
	if theirs, _ := os.Stat(found); os.SameFile(mine, theirs) {
		return a.program()
	}
	return term.ShellWord(self)
}

// personsCommand names even the usual state folder or task queue, since an agent's variables are seldom a person's.
func (a agentServer) personsCommand(program string) term.Command {
	if a.Cluster == nil {
		return term.Command{Program: program, Flags: " --state-dir " + term.ShellWord(a.stateDir)}
	}
	for _, name := range []string{"TEMPORAL_PROFILE", "TEMPORAL_CONFIG_FILE", "TEMPORAL_NAMESPACE", "TEMPORAL_ADDRESS"} {
		if setting := a.Getenv(name); setting != "" {
			program = name + "=" + term.ShellWord(setting) + " " + program
		}
	}
	return term.Command{Program: program, Flags: " --task-queue " + term.ShellWord(taskQueue(a.invocation)), Workers: true}
}

func (a agentServer) signalled(_ os.Signal, stopping bool) reaction {
	if !stopping {
		return stopGently
	}
	a.out.console.Notice("Stopped at once. To find the runs that this has interrupted: " + a.out.nextCommand.Line("runs --attention"))
	return stopAtOnce
}

func (agentServer) keepsEvents()                  {}
func (agentServer) attach(*bus.Bus)               {}
func (agentServer) adjustScript(*luaapi.Options)  {}
func (agentServer) adjustCluster(*ClusterOptions) {}
