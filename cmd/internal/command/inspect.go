package command

import (
	"cmp"

	"github.com/nexus/nexus/cmd/internal/trigger"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

var listCommand = command{
	name: "list", args: "SCRIPT", usage: "list a script's planners, steps, tools, gates, inputs and triggers",
	examples: "nexus list deploy.lua\nnexus list deploy.lua --json",
	flags:    scriptFlags(),
	role:     inForeground(listScript),
}

func listScript(s *session) error {
	if len(s.args) == 0 {
		return s.usage("no script was given (" + s.withProgramName("nexus runs") + " lists the runs)")
	}
	script, err := loadWithoutGoal(s)
	if err != nil {
		return err
	}
	if err := script.Discover(s.ctx); err != nil {
		return script.Secrets.Error(err)
	}
	triggers := describeTriggers(s, script)
	if s.out.json {
		return s.out.printJSON(secret.Mask(&script.Secrets, inventory(script.Generation, triggers)))
	}
	s.out.printer().List(script.Generation, triggers...)
	s.out.printer().Pauses(secret.Mask(&script.Secrets, triggers))
	return nil
}

// describeTriggers only warns if the pauses cannot be read, since the rest needs no state.
func describeTriggers(s *session, script *luaapi.Script) []map[string]any {
	if len(script.Triggers()) == 0 {
		return nil
	}
	identity, unknown := s.engine.IdentityOf(script.Origin.Script, script.Origin.Name())
	triggers, err := trigger.Describe(s.engine.Triggers(identity), script.Triggers()...)
	if err = cmp.Or(unknown, err); err != nil {
		s.out.console.Warn("which triggers are paused is not known: " + err.Error())
	}
	return triggers
}

func loadWithoutGoal(s *session) (*luaapi.Script, error) {
	if err := s.refuseGoal(); err != nil {
		return nil, err
	}
	return s.scripts.load()
}

func inventory(g *runtime.Generation, triggers []map[string]any) map[string]any {
	var gates []any
	for _, event := range bus.Events(bus.Gate) {
		for _, h := range g.Bus.Handlers(bus.Gate, event) {
			gates = append(gates, map[string]any{"name": h.Name, "on": event, "priority": float64(h.Priority)})
		}
	}
	finally, _ := g.Finally() // It has been checked.
	data := map[string]any{
		"planners": value.ListOf(g.Planners(), func(p *registry.Planner) any {
			return map[string]any{"name": p.Name, "priority": float64(p.Priority), "approval": p.Approval, "optional": p.Optional}
		}),
		"steps":    value.ListOf(g.Steps(), func(def *registry.Definition) any { return plan.Plain(def.Data()) }),
		"finally":  value.ListOf(finally, func(step *plan.Step) any { return plan.Plain(step.Data()) }),
		"tools":    value.ListOf(g.Tools(), func(t *tool.Tool) any { return t.Data() }),
		"gates":    gates,
		"triggers": value.ListOf(triggers, func(t map[string]any) any { return t }),
	}
	if g.Inputs != nil {
		data["inputs"] = g.Inputs.Schema()
	}
	return data
}
