package command

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/cmd/internal/client"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/runtime"
)

// serverFlag has no variable, so that nothing sends a command to production unseen.
// A command that takes it finds the client in its session's server.
func serverFlag() cli.Flag {
	return option("server", "use the API of the server at `URL`, with the token in NEXUS_TOKEN")
}

// localFlags are those that say how this process keeps or drives runs.
var localFlags = []string{"state-dir", "task-queue", "watch", "planner", "model", "config", "max-memory"}

// newRemoteSession is newSession for a command with --server.
func newRemoteSession(in *invocation, verb command) (*session, error) {
	for _, name := range localFlags {
		if in.flags.IsSet(name) {
			return nil, fmt.Errorf("--%s does not go with --server, as the server has its own scripts, settings and state", name)
		}
	}
	server, err := client.New(in.flags.String("server"), in.Getenv("NEXUS_TOKEN"))
	if err != nil {
		return nil, err
	}
	s := &session{invocation: in, server: server, out: newOutput(in, term.Command{Program: in.program(), Flags: " --server " + term.ShellWord(server.URL)})}
	s.scripts = &loader{session: s}
	s.engine = runtime.NewEngine(runtime.Options{}) // It has no state folder, and never a run.
	s.following.Store(true)
	s.role = verb.role(s)
	server.Warn = func(message string) { s.out.console.Warn(message) }
	if server.Exposed() {
		server.Warn(server.URL + " is not encrypted, so the token can be read on its way; use https")
	}
	return s, nil
}
