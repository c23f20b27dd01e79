package luaapi

import (
	"context"

	"github.com/nexus/nexus/luaapi/internal/config"
	"github.com/nexus/nexus/luaapi/internal/drill"
	"github.com/nexus/nexus/luaapi/internal/luatest"
)

// TestSuffix ends the name of a file of tests.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
const TestSuffix = config.TestSuffix

// TestResult is what came of one test.
type TestResult struct {
	Failures []string // None if it passed.
	Output   string   // What the script and the test printed and logged.

	// Drill is nil for a plain test. It is for the nexus command, and its type may change.
	Drill *drill.Report
}

// TestFile is a file of tests.
type TestFile struct {
	Path string
	Saw  func(path, text string, err error) // As in [Options], for the script too. It may be nil.

	// Faults, if set, leaves only the drills, and has each run the one trial with these, such as "ship:lost".
	Faults []string
}

// Names returns the names of the tests, or why the file does not load.
func (f TestFile) Names(ctx context.Context) ([]string, error) { return luatest.File(f).Names(ctx) }

// Run runs one test. Its file is loaded afresh, so that no test depends on another.
func (f TestFile) Run(ctx context.Context, name string) TestResult {
	return TestResult(luatest.File(f).Run(ctx, name))
}
