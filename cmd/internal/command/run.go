package command

import (
	"context"
	"errors"
	"os"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

var runCommand = command{
	name: "run", args: "SCRIPT [GOAL…] [KEY=VALUE…]", usage: "plan a goal and carry it out",
	examples: `nexus run build.lua
nexus run deploy.lua ship it env=staging replicas:=3
nexus run deploy.lua ship --input prod.yaml --yes --json
nexus run order.lua order=42 --detach`,
	flags: scriptFlags(inputFlag(), yesFlag(), detachFlag(), watchFlag()),
	role:  inForeground(runScript), startsRuns: true,
}

func runScript(s *session) error {
	if s.flags.Bool("watch") && s.flags.Bool("detach") {
		return mistake{errors.New("--watch does not go with --detach, as each save would leave another run waiting")}
	}
	intent, err := s.intent()
	if err != nil {
		return err
	}
	if _, err := os.Stat(s.stateDir); err == nil && s.Cluster == nil {
		s.opening.Go(func() { _ = s.engine.Open() }) // This overlaps with loading the script. A run reports the error.
	}
	return withScript(s, func(script *luaapi.Script) error { return runOnce(s, script, intent) })
}

func runOnce(s *session, script *luaapi.Script, intent plan.Intent) error {
	if script.HasMain() || script.Plans() {
		outcome, err := runIntent(s.ctx, s.engine, script, intent)
		if s.engine.Wait(); !s.flags.Bool("watch") {
			_ = s.finishRuns() // If stdout fails, so does printing the result.
		}
		return s.out.printOutcome(outcome, err)
	}
	if intent.Goal != "" {
		script.Log(s.ctx, "warn", "the script has no steps, planners or nexus.main, so nothing takes the goal")
	}
	return nil
}

// runIntent gives an intent to the script's nexus.main, or else runs it.
func runIntent(ctx context.Context, engine *runtime.Engine, script *luaapi.Script, intent plan.Intent) (luaapi.Outcome, error) {
	if script.HasMain() {
		return script.Main(ctx, intent)
	}
	result, err := engine.Run(ctx, script.Generation, intent)
	return luaapi.Outcome{Result: result}, err
}
