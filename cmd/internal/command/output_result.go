package command

import (
	"errors"
	"fmt"
	"strings"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// printOutcome prints what came of an intent, and gives its exit code.
func (o *output) printOutcome(outcome luaapi.Outcome, err error) error {
	switch streamed := o.console.Streamed(); {
	case err != nil:
	case outcome.Result != nil:
		return o.printResult(outcome.Result, streamed)
	case outcome.Value != nil && o.json:
		err = o.printJSON(outcome.Value)
	case outcome.Value != nil:
		err = o.printAnswer(value.Text(outcome.Value), streamed)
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
func (o *output) printResult(result *plan.Result, streamed string) (err error) {
	if o.json {
		err = o.printRun(result)
	} else if result.Answer != "" {
		err = o.printAnswer(result.Answer, streamed)
	}
	if code := exitFor(result); code != exitCompleted || err == nil {
		return errors.Join(code, err) // A chat needs the error too, to end when nobody reads its output.
	}
	return fmt.Errorf("the run completed, but its result could not be printed: %w", err)
}

// printRun prints a run's result as JSON.
func (o *output) printRun(result *plan.Result) error {
	if o.kept != nil {
		o.kept.Result = true
	}
	return o.printRunData(result)
}

// printRunData is printJSON for a result's data.
func (o *output) printRunData(result *plan.Result) error {
	if o.kept != nil || len(result.Steps) <= stepsAtOnce {
		return o.printJSON(result.Data())
	}
	return writeLargeResult(o.stdout, result)
}

// printAnswer prints an answer, unless it is the one that has been streamed.
func (o *output) printAnswer(answer, streamed string) error {
	if streamed != "" && strings.TrimSpace(streamed) == strings.TrimSpace(answer) {
		return nil
	}
	return o.printText(answer)
}
