package luaapi

import (
	"context"
	"reflect"
	"slices"
	"sync"

	"github.com/nexus/nexus/luaapi/internal/mcp"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

// serverPool lets a script's generations share the MCP servers that they configure alike.
type serverPool struct {
	mu      sync.Mutex
	servers []*sharedServer
}

// sharedServer refers to no generation, since it may outlive any of them.
type sharedServer struct {
	server  *mcp.Server
	config  mcp.Config
	secrets secret.Set
	users   int
}

// callerKey finds, in a call's context, the script that hears the server's warnings.
type callerKey struct{}

func warnCaller(ctx context.Context, message string) {
	ctx.Value(callerKey{}).(*Script).Log(ctx, "warn", message)
}

func (p *serverPool) take(config mcp.Config) (_ *sharedServer, release func() error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	i := slices.IndexFunc(p.servers, func(s *sharedServer) bool { return reflect.DeepEqual(s.config, config) })
	if i < 0 {
		shared := &sharedServer{config: config}
		shared.server = mcp.New(config, &shared.secrets, warnCaller)
		i, p.servers = len(p.servers), append(p.servers, shared)
	}
	shared := p.servers[i]
	shared.users++
	return shared, sync.OnceValue(func() error {
		if p.leave(shared) {
			return shared.server.Close()
		}
		return nil
	})
}

func (p *serverPool) leave(shared *sharedServer) (last bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	shared.users--
	p.servers = slices.DeleteFunc(p.servers, func(s *sharedServer) bool { return s.users == 0 })
	return shared.users == 0
}

// toolsFor lists the server's tools for a script, which has to mask the server's secrets from then on.
func (shared *sharedServer) toolsFor(ctx context.Context, s *Script) ([]*tool.Tool, error) {
	tools, err := shared.server.Tools(ctx)
	for _, name := range shared.secrets.Names() {
		_, _ = s.Secrets.Read(name) // It has been read once, so it is set.
	}
	for _, t := range tools {
		run := t.Run
		t.Run = func(ctx context.Context, call *tool.Call) (any, error) {
			return run(context.WithValue(ctx, callerKey{}, s), call)
		}
	}
	return tools, err
}
