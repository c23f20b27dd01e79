package command

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

var runCommand = command{
	name: "run", args: "SCRIPT [GOAL…] [KEY=VALUE…]", usage: "plan a goal and carry it out",
	examples: `nexus run build.lua
nexus run deploy.lua ship it env=staging replicas:=3
nexus run deploy.lua ship --input prod.yaml --yes --json`,
	flags:  scriptFlags(inputFlag(), yesFlag(), watchFlag()),
	action: (*session).run, traits: traits{startsRuns: true},
}

func (s *session) run() error {
	intent, err := s.intent()
	if err != nil {
		return err
	}
	if _, err := os.Stat(s.stateDir); err == nil && s.Cluster == nil {
		s.opening.Go(func() { _ = s.engine.Open() }) // While the script loads. A run reports the error.
	}
	return s.withScript(func(script *luaapi.Script) error { return s.runOnce(script, intent) })
}

func (s *session) runOnce(script *luaapi.Script, intent plan.Intent) error {
	if script.HasMain() || script.Plans() {
		outcome, err := s.pursue(s.ctx, script, intent)
		if s.engine.Wait(); s.watcher == nil {
			_ = s.finish() // As in report.
		}
		return s.printOutcome(outcome, err)
	}
	if intent.Goal != "" {
		script.Log(s.ctx, "warn", "the script has no steps, planners or nexus.main, so nothing takes the goal")
	}
	return nil
}

// pursue gives an intent to the script's nexus.main, or else runs it.
func (s *session) pursue(ctx context.Context, script *luaapi.Script, intent plan.Intent) (luaapi.Outcome, error) {
	if script.HasMain() {
		return script.Main(ctx, intent)
	}
	result, err := s.engine.Run(ctx, script.Generation, intent)
	return luaapi.Outcome{Result: result}, err
}

// report ends a command that has driven a run.
func (s *session) report(result *plan.Result, err error) error {
	_ = s.finish() // If stdout fails, so does printing the result.
	return s.printOutcome(luaapi.Outcome{Result: result}, err)
}

// printOutcome prints what came of an intent, and gives its exit code.
func (s *session) printOutcome(outcome luaapi.Outcome, err error) error {
	switch streamed := s.console.Streamed(); {
	case err != nil:
	case outcome.Result != nil:
		return s.printResult(outcome.Result, streamed)
	case outcome.Value != nil && s.flags.Bool("json"):
		err = s.printJSON(outcome.Value)
	case outcome.Value != nil:
		err = s.printAnswer(value.Text(outcome.Value), streamed)
	}
	if err != nil {
		return err
	}
	// A failure that the script has not looked at must not pass for success.
	var worst exit
	for _, result := range outcome.Unattended {
		worst = max(worst, exitFor(result))
	}
	return worst
}

// printResult prints a run's answer, or with --json all of its result, and gives its exit code.
func (s *session) printResult(result *plan.Result, streamed string) (err error) {
	if s.flags.Bool("json") {
		err = s.printJSON(result.Data())
	} else if result.Answer != "" {
		err = s.printAnswer(result.Answer, streamed)
	}
	if code := exitFor(result); code != exitCompleted || err == nil {
		return errors.Join(code, err) // A chat has to know that nobody reads it.
	}
	return fmt.Errorf("the run completed, but its result could not be printed: %w", err)
}

// printAnswer prints an answer, unless it is the one that has been streamed.
func (s *session) printAnswer(answer, streamed string) error {
	if streamed != "" && strings.TrimSpace(streamed) == strings.TrimSpace(answer) {
		return nil
	}
	return s.printText(answer)
}

func (s *session) printText(text string) error {
	_, err := fmt.Fprintln(s.stdout, strings.TrimSuffix(text, "\n"))
	return err
}
