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
nexus run order.lua order=42 --detach
nexus run deploy ship env=prod --server https://nexus.example.com`,
	flags: scriptFlags(inputFlag(), yesFlag(), detachFlag(), watchFlag(), serverFlag()),
	role:  newRunner, startsRuns: true,
}

func newRunner(s *session) role {
	if s.server != nil {
		return newRemoteRunner(s)
	} else if s.flags.Bool("watch") {
		return newRerunner(s)
	}
	return inForeground(runScript)(s)
}

func runScript(s *session) error {
	currentIntent, err := prepareRun(s)
	if err != nil {
		return err
	}
	script, err := s.scripts.load()
	if err != nil {
		return err
	}
	intent, err := currentIntent(script)
	if err != nil {
		return err
	}
	return runOnce(s.ctx, s, script, intent)
}

// prepareRun does what comes before the script is loaded.
func prepareRun(s *session) (currentIntent func(*luaapi.Script) (plan.Intent, error), err error) {
	if s.flags.Bool("watch") && s.flags.Bool("detach") {
		return nil, mistake{errors.New("--watch does not go with --detach, as each save would leave another run waiting")}
	}
	if currentIntent, err = s.followIntent(); err != nil {
		return nil, err
	}
	if _, err := os.Stat(s.stateDir); err == nil && s.Cluster == nil {
		s.opening.Go(func() { _ = s.engine.Open() }) // This overlaps with loading the script. A run reports the error.
	}
	return currentIntent, nil
}

func runOnce(ctx context.Context, s *session, script *luaapi.Script, intent plan.Intent) error {
	if script.HasMain() || script.Plans() {
		outcome, err := runIntent(runtime.WithTraceParent(ctx, s.Getenv("TRACEPARENT")), s.engine, script, intent)
		if s.engine.Wait(); !s.flags.Bool("watch") {
			_ = s.finishRuns() // If stdout fails, so does printing the result.
		}
		return s.out.printOutcome(outcome, err)
	}
	if intent.Goal != "" {
		script.Log(ctx, "warn", "the script has no steps, planners or nexus.main, so nothing takes the goal")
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
