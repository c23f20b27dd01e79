package vm

import (
	"context"
	"sync"

	lua "github.com/yuin/gopher-lua"
)

// mostShared bounds the sources that are kept, since a script can make any number of them.
const mostShared = 16 << 20

// compiled is the code of some sources. Any number of states may run it, as none changes it.
type compiled struct {
	mu     sync.Mutex
	protos map[chunk]*lua.FunctionProto
	bytes  int
}

type chunk struct {
	name, source string
	givenName    string // by load or loadstring, and else ""
}

type compiledKey struct{}

// ShareCompiled returns a context within which each source is compiled once, for work that loads the same files often.
func ShareCompiled(ctx context.Context) context.Context {
	return context.WithValue(ctx, compiledKey{}, &compiled{protos: map[chunk]*lua.FunctionProto{}})
}

// compileOnce calls compile unless the context has its result.
func compileOnce(ctx context.Context, key chunk, compile func() (*lua.FunctionProto, error)) (proto *lua.FunctionProto, err error) {
	c, shared := ctx.Value(compiledKey{}).(*compiled)
	if !shared {
		return compile()
	}
	c.mu.Lock()
	proto = c.protos[key]
	c.mu.Unlock()
	if proto != nil {
		return proto, nil
	}
	proto, err = compile()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.bytes += len(key.source); err == nil && c.bytes <= mostShared {
		c.protos[key] = proto
	}
	return proto, err
}
