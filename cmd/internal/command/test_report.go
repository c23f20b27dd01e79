package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/value"
)

// testReport shows tests as they end, and counts them.
type testReport struct {
	*session
	passed, failed int
	tests, broken  []any    // As --json has them.
	unreplayed     []string // Why drills have not met the faults of --fault.
}

func (r *testReport) runFile(file luaapi.TestFile) {
	names, err := file.Names(r.ctx)
	if err != nil && r.ctx.Err() == nil {
		message := value.Shorten(err.Error())
		r.broken = append(r.broken, map[string]any{"file": file.Path, "error": message})
		r.show("FAIL "+file.Path+" does not load", message)
	}
	filter := r.flags.String("filter")
	if file.Faults != nil && slices.Contains(names, filter) { // The command that a failure prints means that drill alone.
		names = []string{filter}
	}
	for _, name := range names {
		if !strings.Contains(name, filter) {
			continue
		}
		result := file.Run(r.ctx, name)
		if r.ctx.Err() != nil {
			return
		}
		if result.Drill != nil && result.Drill.Unknown != nil {
			r.unreplayed = append(r.unreplayed, "--fault: "+result.Drill.Unknown.Error())
		} else {
			r.add(file.Path, name, result)
		}
	}
}

func (r *testReport) add(file, name string, result luaapi.TestResult) {
	passed := len(result.Failures) == 0
	if passed && !r.flags.Bool("verbose") {
		result.Output = ""
	}
	heading := file + ": " + value.Printable(name)
	data := value.Fields(map[string]any{"file": file, "name": value.Printable(name), "failures": value.Strings(result.Failures), "output": result.Output})
	data["passed"], r.tests = passed, append(r.tests, data)
	details := result.Failures
	if result.Drill != nil {
		shown := shownDrill{r.session, file, name, result}
		heading, details = heading+shown.count(), shown.details()
		shown.addTo(data)
	} else {
		details = append(details, outputDetail(result.Output)...)
	}
	if !passed {
		r.failed++
		r.show("FAIL "+heading, details...)
	} else if r.passed++; !r.out.quiet {
		r.show("ok   "+heading, details...)
	}
}

func (r *testReport) show(heading string, details ...string) {
	for _, detail := range details {
		heading += "\n" + indented("     ", detail)
	}
	if !r.out.json {
		_ = r.out.printText(heading) // The count comes last, and reports a stdout that fails.
	}
}

func outputDetail(output string) []string {
	if output == "" {
		return nil
	}
	return []string{"output:\n" + indented("  ", output)}
}

func indented(indent, text string) string {
	return indent + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+indent)
}

func (r *testReport) printCount() (err error) {
	if r.tests == nil && r.broken == nil {
		return r.whyNone()
	}
	count := fmt.Sprintf("%d passed, %d failed", r.passed, r.failed)
	if r.broken != nil {
		count += fmt.Sprintf(", and %d of the files did not load", len(r.broken))
	}
	if r.out.json {
		err = r.out.printJSON(map[string]any{
			"passed": float64(r.passed), "failed": float64(r.failed), "tests": append([]any{}, r.tests...), "errors": append([]any{}, r.broken...),
		})
	} else {
		err = r.out.printText(count)
	}
	switch {
	case r.broken != nil:
		return exit(exitMistake)
	case r.failed > 0:
		return exit(exitFailed)
	}
	return err
}

// whyNone returns the error of a command that has run no test.
func (r *testReport) whyNone() error {
	switch filter := r.flags.String("filter"); {
	case r.unreplayed != nil:
		return mistake{errors.New(strings.Join(slices.Compact(r.unreplayed), "\n"))}
	case r.flags.IsSet("fault"):
		return mistake{errors.New("--fault replays a trial of a drill, and no drill was found")}
	case filter != "":
		return fmt.Errorf("no tests were found with %q in their names", filter)
	}
	return fmt.Errorf("no tests were found; they go in files named *%s", luaapi.TestSuffix)
}
