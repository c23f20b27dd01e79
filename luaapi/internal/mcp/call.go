package mcp

import (
	"context"
	"encoding/json"
	"errors"
	"net"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// resultOf calls a tool, and returns its result as the server wrote it. The call is repeated only
// when the server has said that it has not run it.
func (s *Server) resultOf(ctx context.Context, name string, args map[string]any) (result json.RawMessage, err error) {
	err = s.use(ctx, func(c *connection) (err error) {
		result, err = s.send(ctx, c, name, args)
		if refused, ok := errors.AsType[*jsonrpc.Error](err); ok && refused.Code == sdk.CodeHeaderMismatch && s.config.Command == nil {
			// The SDK learns from the list which arguments go in headers too, and a new connection has none.
			if _, err = s.list(ctx, c); err == nil {
				result, err = s.send(ctx, c, name, args)
			}
		}
		return err
	})
	return result, err
}

func (s *Server) send(ctx context.Context, c *connection, name string, args map[string]any) (json.RawMessage, error) {
	params := &sdk.CallToolParams{Name: name}
	if len(args) > 0 {
		params.Arguments = json.RawMessage(value.Text(args))
	}
	defer c.watch(s.patience)()
	results := make(chan json.RawMessage, 1)
	err := c.request(ctx, s.warner(ctx), func(ctx context.Context, session *sdk.ClientSession) error {
		_, err := session.CallTool(tapping(ctx, func(result json.RawMessage) { results <- result }), params)
		return err
	})
	switch rejected, turnedAway := errors.AsType[*rejection](err); {
	case len(results) > 0:
		return <-results, nil
	case ctx.Err() != nil:
		s.holdUntilPing(c)
		return nil, tool.Mark(context.Cause(ctx), tool.ErrUncertain)
	case turnedAway:
		return nil, s.errorf("refused the call: %w", rejected)
	case refusal(err) != nil:
		return nil, s.errorf("refused the call: %w", refusal(err))
	case dialFailure(err) != nil:
		return nil, s.errorf("is not available: %w", dialFailure(err))
	case broken(err):
		c.end(err)
		// The reason may be another request's, so its marks must not pass for this one's.
		err = errors.New(c.failure().Error())
	}
	return nil, tool.Mark(s.errorf("failed during the call: %w", err), tool.ErrUncertain)
}

// dialFailure returns the reason that a request has not even reached the server, or nil.
func dialFailure(err error) error {
	if failure, ok := errors.AsType[*net.OpError](err); ok && failure.Op == "dial" {
		return failure
	}
	return nil
}
