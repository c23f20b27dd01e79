package luaapi

import (
	"context"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/fake"
	"github.com/nexus/nexus/luaapi/internal/mcp"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
)

// configureMCP applies a table mcp.NAME. The server is left alone until one of its tools is needed.
func (s *Script) configureMCP(p *plugin) {
	config, err := mcp.Parse(strings.TrimPrefix(p.id, "mcp."), p.values())
	s.report(p, err)
	config.Dir = p.options["command"].dir
	server, release := s.servers.take(config)
	s.closers = append(s.closers, release)

	// Even a table with a mistake is a source, or else each use of its tools would be one more.
	s.report(p, s.AddSource(&registry.Source{Name: config.Name, List: func(ctx context.Context) ([]*tool.Tool, error) {
		if err != nil {
			return nil, errReported
		}
		if test, ok := s.World().(*fake.World); ok {
			return test.ServerTools(config.Name), nil
		}
		tools, err := server.toolsFor(ctx, s)
		for _, t := range tools {
			t.Source = p.source
		}
		return tools, err
	}}, p.source))
}
