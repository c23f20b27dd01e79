// Package perform carries out the state machine's effects against a loaded script.
// It is the one path to tools, so no caller can skip the gates.
package perform

import (
	"context"
	"fmt"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/world"
)

// Performer carries out effects. It keeps nothing about any run.
type Performer struct {
	Bus      *bus.Bus
	Registry *registry.Registry
	Secrets  *secret.Set
	Models   *model.Setup
	World    world.World
	Dir      string // The folder of work whose run has none. If it is empty, that is the process's.
	Commands *CommandDefaults
}

// Perform carries out a task. It returns soon after ctx ends, whatever the script does.
func (p *Performer) Perform(ctx context.Context, op planexec.Task) planexec.Fact {
	switch op := op.(type) {
	case *planexec.Plan:
		ctx, log := p.openLog(ctx, &planexec.Call{Origin: forPlan}, false)
		defer log.close(ctx)
		planned := p.Plan(ctx, op, nil)
		if planned.Plan != nil {
			planned.Plan.Steps = p.shareDeclared(planned.Plan.Steps)
		}
		return planned
	case *planexec.Test:
		return p.test(ctx, op)
	case *planexec.Screen:
		return p.screen(ctx, &op.Call)
	case *planexec.ScreenResult:
		returned := op.Given
		p.screenResult(withCall(ctx, &op.Call), &op.Call, &returned)
		return &returned
	case *planexec.Ask:
		return p.ask(ctx, op.Request, &op.Event)
	case *planexec.Complete:
		return p.complete(ctx, op)
	case *planexec.Invoke:
		return p.invoke(ctx, &op.Call)
	}
	panic(fmt.Sprintf("perform: Perform has no case for %T", op))
}

// Quick reports whether performing op runs none of the script, so that it needs no goroutine.
func (p *Performer) Quick(op planexec.Op) bool {
	if _, ok := op.(*planexec.ScreenResult); ok {
		return !p.gated(bus.BeforeToolResult)
	}
	screen, ok := op.(*planexec.Screen)
	return ok && screen.Origin != planexec.FromModel && (screen.Action.Sh != nil || p.known(screen.Action.Tool)) && !p.gated(bus.BeforeToolInvoke)
}

func (p *Performer) known(name string) bool {
	_, err := p.Registry.Tool(name)
	return err == nil
}

// tool returns the named tool, asking its source if need be, as after a resume.
func (p *Performer) tool(ctx context.Context, name string) (*tool.Tool, error) {
	if err := p.Registry.Discover(ctx, name); err != nil {
		return nil, err
	}
	t, err := p.Registry.Tool(name)
	if err != nil {
		return nil, tool.Mark(err, tool.ErrPermanent)
	}
	return t, nil
}

func (p *Performer) test(ctx context.Context, op *planexec.Test) *planexec.Tested {
	predicate, values := p.Registry.Predicate(op.Predicate), scopeOf(ctx).run.Context
	holds, err := guard(ctx, 0, func(ctx context.Context) (bool, error) { return predicate(ctx, values) })
	return &planexec.Tested{True: holds, Error: p.message(err)}
}

// message is how an error goes into a fact, and so into the journal, events and results.
func (p *Performer) message(err error) string {
	if err == nil {
		return ""
	}
	if text := err.Error(); text != "" {
		return p.Secrets.Shorten(text)
	}
	return "an error with no message"
}
