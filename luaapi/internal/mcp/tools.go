package mcp

import (
	"context"
	"slices"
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
		Run: func(ctx context.Context, call *tool.Call) (any, error) {
			if call.Attach != nil {
				return s.callForModel(ctx, t.Name, call)
			}
			return s.call(ctx, t.Name, call.Args)
		},
	}
}

func (s *Server) call(ctx context.Context, name string, args map[string]any) (any, error) {
	result, err := s.resultOf(ctx, name, args)
	if err != nil {
		return nil, err
	}
	return outputOf(result, func(content string) { s.warnOfLeftOut(ctx, name, content) })
}

// callForModel is call for a model, which is also shown the result's images and PDFs.
func (s *Server) callForModel(ctx context.Context, name string, call *tool.Call) (any, error) {
	result, err := s.resultOf(ctx, name, call.Args)
	if err != nil {
		return nil, err
	}
	attached := attachPictures(result, s.config.Name+"."+name, call.Attach)
	return outputOf(result, func(content string) {
		if !slices.Contains(attached, content) {
			s.warnOfLeftOut(ctx, name, content)
		}
	})
}

func (s *Server) warnOfLeftOut(ctx context.Context, name, content string) {
	s.warn(ctx, s.config.Name+"."+name+" also returned "+content+", which is not in its output")
}
