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
)

var testCommand = command{
	name: "test", args: "[PATH…]", usage: "run the tests in *_test.lua files",
	examples: `nexus test
nexus test deploy_test.lua --filter "rolls back" --verbose
nexus test order_test.lua --filter "all or nothing" --fault ship:lost`,
	flags: []cli.Flag{
		option("filter", "run only the tests whose names hold `TEXT`"),
		&cli.StringSliceFlag{Name: "fault", Usage: "run only drills, and of each only the trial with `STEP:FAULT`; repeat it for several faults"},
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
		if report.runFile(luaapi.TestFile{Path: file, Saw: saw, Faults: s.flags.StringSlice("fault")}); s.ctx.Err() != nil {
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
