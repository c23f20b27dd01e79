package command

import (
	"fmt"
	"strings"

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
	var outcome any
	if script.HasMain() {
		outcome, err = script.Main(s.ctx, intent)
	} else if script.Plans() {
		outcome, err = s.engine.Run(s.ctx, script.Generation, intent)
	}
	if err != nil {
		return err
	}
	s.engine.Wait() // For the runs that the script left in the background.
	if result, ok := outcome.(*plan.Result); ok {
		return s.printResult(result)
	}
	switch {
	case s.ctx.Err() != nil:
		return exit(exitCancelled)
	case outcome == nil:
		return nil
	case s.flags.Bool("json"):
		return s.printJSON(outcome)
	}
	return s.printText(value.Text(outcome))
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
