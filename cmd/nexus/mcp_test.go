package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// mcpServer is the program of the mcp-* scenarios. It notes its start in the file "starts".
func mcpServer() {
	starts, err := os.OpenFile("starts", os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		panic(err)
	}
	_, _ = fmt.Fprintln(starts, "started")

	type name struct {
		Name string `json:"name"`
	}
	server := mcp.NewServer(&mcp.Implementation{Name: "scenario"}, nil)
	add := func(tool, description string, run func(string) (string, error)) {
		spec := &mcp.Tool{Name: tool, Description: description, Annotations: &mcp.ToolAnnotations{ReadOnlyHint: tool == "getenv"}}
		mcp.AddTool(server, spec, func(_ context.Context, _ *mcp.CallToolRequest, in name) (*mcp.CallToolResult, name, error) {
			out, err := run(in.Name)
			return nil, name{out}, err
		})
	}
	add("greet", "Says hello.", func(name string) (string, error) { return "hello " + name, nil })
	add("getenv", "Reads a variable.", func(name string) (string, error) { return os.Getenv(name), nil })
	add("fail", "Fails.", func(name string) (string, error) { return "", errors.New("there is no " + name) })
	add("die_once", "Exits, unless the file exists.", func(file string) (string, error) {
		if _, err := os.Stat(file); err != nil {
			_ = os.WriteFile(file, nil, 0o600)
			fmt.Fprintln(os.Stderr, "out of luck")
			os.Exit(3)
		}
		return "alive", nil
	})
	add("hold", "Starts a child that holds a FIFO open, and never answers.", func(fifo string) (string, error) {
		err := exec.Command("sh", "-c", `exec 3<>"$0"; touch holding; exec sleep 600`, fifo).Start()
		time.Sleep(patience)
		return "", err
	})
	if err := server.Run(context.Background(), &mcp.StdioTransport{}); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
}
