package command

import (
	"fmt"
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
	flags:  scriptFlags(inputFlag(), yesFlag()),
	action: (*session).run,
}

func (s *session) run() error {
	intent, err := s.intent()
	if err != nil {
		return err
	}
	script, err := s.load()
	if err != nil {
		return err
	}
	switch {
	case script.HasMain():
		return s.runMain(script, intent)
	case script.Plans():
		return s.report(s.engine.Run(s.ctx, script.Generation, intent))
	case intent.Goal != "":
		script.Log(s.ctx, "warn", "the script has no steps, planners or nexus.main, so nothing takes the goal")
	}
	return nil
}

func (s *session) runMain(script *luaapi.Script, intent plan.Intent) error {
	outcome, err := script.Main(s.ctx, intent)
	_ = s.finish() // As in report.
	switch {
	case err != nil:
	case outcome.Result != nil:
		return s.printResult(outcome.Result)
	case outcome.Value != nil && s.flags.Bool("json"):
		err = s.printJSON(outcome.Value)
	case outcome.Value != nil:
		err = s.printText(value.Text(outcome.Value))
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

// report ends a command that has driven a run.
func (s *session) report(result *plan.Result, err error) error {
	if err != nil {
		return err
	}
	_ = s.finish() // If stdout fails, so does printing the result.
	return s.printResult(result)
}

// printResult prints a run's answer, or with --json all of its result, and gives its exit code.
func (s *session) printResult(result *plan.Result) (err error) {
	if s.flags.Bool("json") {
		err = s.printJSON(result.Data())
	} else if result.Answer != "" {
		err = s.printText(result.Answer)
	}
	if code := exitFor(result); code != exitCompleted || err == nil {
		return code
	}
	return fmt.Errorf("the run completed, but its result could not be printed: %w", err)
}

func (s *session) printText(text string) error {
	_, err := fmt.Fprintln(s.stdout, strings.TrimSuffix(text, "\n"))
	return err
}
