package mcp

import (
	"context"
	"reflect"
	"slices"
	"sync"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

// Pool lets a script's generations share the MCP servers that they configure alike.
// Its zero value is ready, and it is safe for concurrent use.
type Pool struct {
	mu      sync.Mutex
	servers []*sharedServer
}

// sharedServer refers to no generation, since it may outlive any of them.
type sharedServer struct {
	server  *Server
	config  Config
	secrets secret.Set
	users   int
}

// callerKey finds, in a call's context, the generation that hears the server's warnings.
type callerKey struct{}

func warnCaller(ctx context.Context, message string) {
	ctx.Value(callerKey{}).(*runtime.Generation).Log(ctx, "warn", message)
}

// Lister returns the tools of a server.
type Lister func(context.Context) ([]*tool.Tool, error)

// Open gives a generation the use of a server, which is not contacted until its tools are listed.
// The server ends once every generation has released it.
func (p *Pool) Open(g *runtime.Generation, config Config) (list Lister, release func() error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	i := slices.IndexFunc(p.servers, func(s *sharedServer) bool { return reflect.DeepEqual(s.config, config) })
	if i < 0 {
		shared := &sharedServer{config: config}
		shared.server = New(config, &shared.secrets, warnCaller)
		i, p.servers = len(p.servers), append(p.servers, shared)
	}
	shared := p.servers[i]
	shared.users++
	list = func(ctx context.Context) ([]*tool.Tool, error) { return shared.toolsFor(ctx, g) }
	return list, sync.OnceValue(func() error {
		if p.leave(shared) {
			return shared.server.Close()
		}
		return nil
	})
}

func (p *Pool) leave(shared *sharedServer) (last bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	shared.users--
	p.servers = slices.DeleteFunc(p.servers, func(s *sharedServer) bool { return s.users == 0 })
	return shared.users == 0
}

// toolsFor lists the server's tools for a generation, which has to mask the server's secrets from then on.
func (shared *sharedServer) toolsFor(ctx context.Context, g *runtime.Generation) ([]*tool.Tool, error) {
	tools, err := shared.server.Tools(context.WithValue(ctx, callerKey{}, g))
	for _, name := range shared.secrets.Names() {
		_, _ = g.Secrets.Read(name) // It has been read once, so it is set.
	}
	for _, t := range tools {
		run := t.Run
		t.Run = func(ctx context.Context, call *tool.Call) (any, error) {
			return run(context.WithValue(ctx, callerKey{}, g), call)
		}
	}
	return tools, err
}
