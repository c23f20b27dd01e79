package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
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
	if slices.Contains(os.Args, "pictures") {
		mcp.AddTool(server, &mcp.Tool{Name: "draw"}, draw)
	}
	if err := server.Run(context.Background(), &mcp.StdioTransport{}); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
}

// draw returns an image, one of a kind that no model takes, a PDF, a sound and, if it is asked to, structured content.
func draw(_ context.Context, _ *mcp.CallToolRequest, in map[string]bool) (_ *mcp.CallToolResult, structured any, _ error) {
	if in["structured"] {
		structured = map[string]any{"drawn": true}
	}
	return &mcp.CallToolResult{Content: []mcp.Content{
		&mcp.ImageContent{MIMEType: "image/png", Data: []byte("GIF89a")},
		&mcp.ImageContent{MIMEType: "image/svg+xml", Data: []byte("<svg/>")},
		&mcp.EmbeddedResource{Resource: &mcp.ResourceContents{URI: "file:///page.pdf", MIMEType: "application/pdf", Blob: []byte("%PDF-1.7")}},
		&mcp.AudioContent{MIMEType: "audio/wav", Data: []byte("RIFF")},
	}}, structured, nil
}
