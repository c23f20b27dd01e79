package mcp

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// Tools returns those of the server's tools that the configuration lets through.
func (s *Server) Tools(ctx context.Context) ([]*tool.Tool, error) {
	c, err := s.connection(ctx)
	if err != nil {
		return nil, err
	}
	defer c.endAfter(s.patience.connect).Stop()
	var tools []*tool.Tool
	err = c.request(ctx, func(ctx context.Context, session *sdk.ClientSession) (err error) {
		tools, err = s.list(ctx, session)
		return err
	})
	switch {
	case err == nil:
		return tools, nil
	case ctx.Err() != nil:
		s.holdUntilPing(c)
		return nil, context.Cause(ctx)
	case broken(err):
		c.end(err)
		err = c.failure()
	}
	return nil, s.errorf("did not list its tools: %w", err)
}

func (s *Server) list(ctx context.Context, session *sdk.ClientSession) (tools []*tool.Tool, _ error) {
	for cursor, seen := "", map[string]bool{}; !seen[cursor]; {
		page, err := session.ListTools(ctx, &sdk.ListToolsParams{Cursor: cursor})
		if err != nil {
			return nil, err
		}
		for _, t := range page.Tools {
			if s.config.Tools == nil || s.config.Tools.match(s.config.Name, t.Name) {
				tools = append(tools, s.tool(t))
			}
		}
		if seen[cursor], cursor = true, page.NextCursor; cursor == "" {
			return tools, nil
		}
	}
	return nil, errors.New("its pages go round in a circle")
}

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
	c, err := s.connection(ctx)
	if err != nil {
		return nil, err
	}
	params := &sdk.CallToolParams{Name: name}
	if len(args) > 0 {
		params.Arguments = json.RawMessage(value.Text(args))
	}
	defer c.watch(s.patience)()
	results := make(chan json.RawMessage, 1)
	err = c.request(ctx, func(ctx context.Context, session *sdk.ClientSession) error {
		_, err := session.CallTool(tapping(ctx, func(result json.RawMessage) { results <- result }), params)
		return err
	})
	switch {
	case len(results) > 0:
		return outputOf(<-results, func(content string) {
			s.warn(ctx, s.config.Name+"."+name+" also returned "+content+", which is not in its output")
		})
	case ctx.Err() != nil:
		s.holdUntilPing(c)
		return nil, tool.Mark(context.Cause(ctx), tool.ErrUncertain)
	case refusal(err) != nil:
		return nil, s.errorf("refused the call: %w", refusal(err))
	case broken(err):
		c.end(err)
		err = c.failure()
	}
	return nil, tool.Mark(s.errorf("failed during the call: %w", err), tool.ErrUncertain)
}
