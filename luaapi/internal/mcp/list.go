package mcp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nexus/nexus/runtime/tool"
)

// listing is the tools that a server has named.
type listing struct {
	usable  []*sdk.Tool
	dropped []string // The SDK leaves these out without a word.
}

// Tools returns those of the server's tools that the configuration lets through.
func (s *Server) Tools(ctx context.Context) ([]*tool.Tool, error) {
	var found listing
	err := s.use(ctx, func(c *connection) (err error) {
		found, err = s.list(ctx, c)
		return err
	})
	if err != nil {
		return nil, err
	}
	wanted := func(name string) bool { return s.config.Tools == nil || s.config.Tools.match(s.config.Name, name) }
	warn := s.warner(ctx)
	for _, name := range found.dropped {
		if wanted(name) {
			warn(fmt.Sprintf("has a wrong x-mcp-header in the schema of %q, so that tool is left out", name))
		}
	}
	var tools []*tool.Tool
	taken := map[string]bool{}
	for _, listed := range found.usable {
		if !wanted(listed.Name) {
			continue
		}
		if t := s.tool(listed); taken[t.Name] {
			warn(fmt.Sprintf("has a second tool that would be named %q, which is left out", t.Name))
		} else {
			tools, taken[t.Name] = append(tools, t), true
		}
	}
	return tools, nil
}

func (s *Server) list(ctx context.Context, c *connection) (listing, error) {
	defer c.endAfter(s.patience.connect).Stop()
	var found listing
	err := c.request(ctx, s.warner(ctx), found.read)
	switch rejected, turnedAway := errors.AsType[*rejection](err); {
	case err == nil:
		return found, nil
	case ctx.Err() != nil:
		s.holdUntilPing(c)
		return listing{}, context.Cause(ctx)
	case turnedAway:
		err = rejected
	case broken(err):
		c.end(err)
		err = c.failure()
	}
	return listing{}, s.errorf("did not list its tools: %w", err)
}

func (l *listing) read(ctx context.Context, session *sdk.ClientSession) error {
	for cursor, seen := "", map[string]bool{}; !seen[cursor]; {
		results := make(chan json.RawMessage, 1)
		page, err := session.ListTools(tapping(ctx, func(result json.RawMessage) { results <- result }), &sdk.ListToolsParams{Cursor: cursor})
		if err != nil {
			return err
		}
		if l.usable = append(l.usable, page.Tools...); len(results) > 0 { // Or else it came from the SDK's cache.
			l.noteDropped(<-results, page.Tools)
		}
		// The SDK cannot send an empty cursor, and servers use it for the end.
		if seen[cursor], cursor = true, page.NextCursor; cursor == "" {
			return nil
		}
	}
	return errors.New("its pages go round in a circle")
}

func (l *listing) noteDropped(result json.RawMessage, kept []*sdk.Tool) {
	var page struct{ Tools []struct{ Name string } }
	_ = json.Unmarshal(result, &page) // The SDK has read it.
	for _, sent := range page.Tools {
		if len(kept) > 0 && kept[0].Name == sent.Name {
			kept = kept[1:]
		} else if sent.Name != "" {
			l.dropped = append(l.dropped, sent.Name)
		}
	}
}
