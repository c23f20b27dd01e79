package runtime

import (
	"context"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/plan"
)

// Delegate lets a planner, with the context that it was given, ask the named planner or else those below
// it. It returns nil if they pass. The steps may be edited and returned, and keep their planner's approval.
func (g *Generation) Delegate(ctx context.Context, request *plan.Request, planner string) (*plan.Plan, error) {
	return g.performer.Delegate(ctx, request, planner)
}

// Progress returns a request's input with what the completed steps have returned, cut to fit a prompt.
func (g *Generation) Progress(request *plan.Request) string { return g.performer.Progress(request) }

// EncodeValue writes a value that may hold bindings as JSON, with references in the places of secrets.
func (g *Generation) EncodeValue(v any) (string, error) {
	data, err := codec.New(&g.Secrets, nil).Marshal(&v)
	return string(data), err
}

// DecodeValue is the inverse of [Generation.EncodeValue]. It reads the secrets again.
func (g *Generation) DecodeValue(text string) (v any, err error) {
	err = codec.New(nil, g.Secrets.Reveal).Unmarshal([]byte(text), &v)
	return v, err
}
