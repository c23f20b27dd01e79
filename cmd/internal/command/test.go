package command

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/value"
)

var testCommand = command{
	name: "test", args: "[PATH…]", usage: "run the tests in *_test.lua files",
	examples: `nexus test
nexus test deploy_test.lua --filter "rolls back" --verbose`,
	flags: []cli.Flag{
		option("filter", "run only the tests whose names hold `TEXT`"),
		watchFlag(),
		option("state-dir", "ignore `DIR`, as tests keep no runs"),
		toggle("json", "print the result as one line of JSON"),
		toggle("quiet", "show only the failures and the count", "q"),
		toggle("verbose", "also show what passing tests print and log", "v"),
	},
	role: inForeground(runTests),
}

func runTests(s *session) error {
	if s.flags.Bool("watch") {
		return repeat(s, func(saw func(path, text string, err error)) error { return testOnce(s, saw) })
	}
	return testOnce(s, nil)
}

func testOnce(s *session, saw func(path, text string, err error)) error {
	files, err := findTests(s.args)
	if err != nil {
		return mistake{err}
	}
	report := &testReport{session: s}
	for _, file := range files {
		if report.runFile(luaapi.TestFile{Path: file, Saw: saw}); s.ctx.Err() != nil {
			return errInterrupted
		}
	}
	return report.printCount()
}

// findTests returns the files that are named, and those of tests in the folders that are.
func findTests(paths []string) (files []string, err error) {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	for _, root := range paths {
		found, err := testsIn(root)
		if err != nil {
			return nil, err
		}
		for _, file := range found {
			if !slices.Contains(files, file) {
				files = append(files, file)
			}
		}
	}
	return files, nil
}

func testsIn(root string) (files []string, err error) {
	switch info, err := os.Stat(root); {
	case err != nil:
		return nil, fmt.Errorf("cannot read %s: %w", root, errors.Unwrap(err))
	case !info.IsDir() && !strings.HasSuffix(root, luaapi.TestSuffix):
		return nil, fmt.Errorf("%s is not a file of tests, whose name ends in %s", root, luaapi.TestSuffix)
	case !info.IsDir():
		return []string{filepath.Clean(root)}, nil
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && (hidden || entry.Name() == "testdata") {
			return fs.SkipDir
		}
		if !entry.IsDir() && !hidden && strings.HasSuffix(path, luaapi.TestSuffix) {
			files = append(files, filepath.Join(root, path))
		}
		return nil
	})
	return files, err
}

// testReport shows tests as they end, and counts them.
type testReport struct {
	*session
	passed, failed int
	tests, broken  []any // As --json has them.
}

func (r *testReport) runFile(file luaapi.TestFile) {
	names, err := file.Names(r.ctx)
	if err != nil && r.ctx.Err() == nil {
		r.broken = append(r.broken, map[string]any{"file": file.Path, "error": err.Error()})
		r.show("FAIL "+file.Path+" does not load", err.Error())
	}
	for _, name := range names {
		if !strings.Contains(name, r.flags.String("filter")) {
			continue
		}
		result := file.Run(r.ctx, name)
		if r.ctx.Err() != nil {
			return
		}
		r.add(file.Path, value.Printable(name), result)
	}
}

func (r *testReport) add(file, name string, result luaapi.TestResult) {
	passed := len(result.Failures) == 0
	if passed && !r.flags.Bool("verbose") {
		result.Output = ""
	}
	data := value.Fields(map[string]any{"file": file, "name": name, "failures": value.Strings(result.Failures), "output": result.Output})
	data["passed"], r.tests = passed, append(r.tests, data)
	details := result.Failures
	if result.Output != "" {
		details = append(details, "output:\n"+indented("  ", result.Output))
	}
	if !passed {
		r.failed++
		r.show("FAIL "+file+": "+name, details...)
	} else if r.passed++; !r.out.quiet {
		r.show("ok   "+file+": "+name, details...)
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

func indented(indent, text string) string {
	return indent + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+indent)
}

func (r *testReport) printCount() (err error) {
	if r.tests == nil && r.broken == nil {
		if filter := r.flags.String("filter"); filter != "" {
			return fmt.Errorf("no tests were found with %q in their names", filter)
		}
		return fmt.Errorf("no tests were found; they go in files named *%s", luaapi.TestSuffix)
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
