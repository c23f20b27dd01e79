// Package mcpserver offers one script to a coding agent, as the tools of a Model Context Protocol server.
//
// A call that needs the script is a command of its own, as if it had been typed with --json. So it sees the
// files as they are then, and no two calls share a Lua state.
package mcpserver

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/runtime"
)

// Name is who a run's record says has cancelled it.
const Name = "nexus mcp"

// Options is what a server needs of the command line.
type Options struct {
	Script  string // As it was typed.
	Program string // How a shell calls on nexus.
	Version string
	Engine  *runtime.Engine            // It only looks runs up.
	Start   func(Command) (Job, error) // It returns at once.
	Person  term.Command               // How to write a command that a person can paste into any shell.
	Notice  func(text string)          // It writes a line to stderr.
}

type server struct {
	Options
	left chan struct{} // It is closed once the calls that still go on have been left as they are.

	mu       sync.Mutex
	calls    map[*call]bool // Those whose commands have not ended.
	stopping bool
	unseen   []string // What has come of calls after their replies. The next reply tells it.
}

// Serve speaks MCP until the client goes or ctx ends. It returns once no run is left half done, and the
// process must then exit, which lets go of the runs that only wait.
func Serve(ctx context.Context, in io.Reader, out io.Writer, options Options) error {
	s := &server{Options: options, left: make(chan struct{}), calls: map[*call]bool{}}
	protocol := mcp.NewServer(&mcp.Implementation{Name: "nexus", Title: "nexus: " + s.Script, Version: s.Version}, &mcp.ServerOptions{
		Instructions: s.instructions(), Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}},
	})
	s.addTools(protocol)
	client := newConnection(in, out, s.Notice)
	session, err := protocol.Connect(context.WithoutCancel(ctx), client, nil)
	if err != nil {
		return err
	}
	gone := make(chan error, 1)
	go func() { gone <- session.Wait() }()
	select {
	case err = <-gone:
		s.windDown("the client of " + Name + " has gone")
	case <-ctx.Done():
		s.windDown(Name + " has been told to stop")
		awaitReplies(client)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return fmt.Errorf("the connection to the client has broken: %w", err)
	}
	return nil
}
