package mcp

import (
	"context"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nexus/nexus/runtime/tool"
)

func (s *Server) tool(t *sdk.Tool) *tool.Tool {
	return &tool.Tool{
		Name:        s.config.Name + "." + strings.ReplaceAll(t.Name, ":", "_"), // Only the names of private tools have colons.
		Description: t.Description,
		Params:      paramsOf(t.InputSchema),
		Returns:     paramsOf(t.OutputSchema),
		ReadOnly:    s.config.ReadOnly.match(s.config.Name, t.Name),
		Run:         func(ctx context.Context, call *tool.Call) (any, error) { return s.call(ctx, t.Name, call.Args) },
	}
}

func (s *Server) call(ctx context.Context, name string, args map[string]any) (any, error) {
	result, err := s.resultOf(ctx, name, args)
	if err != nil {
		return nil, err
	}
	return outputOf(result, func(content string) {
		s.warn(ctx, s.config.Name+"."+name+" also returned "+content+", which is not in its output")
	})
}
