package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

const scenarios = "../../testdata/cli"

// patience only keeps a broken scenario from hanging: none passes by waiting it out.
const patience = time.Minute

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"nexus": main, "await": await, "hold": hold, "gone": gone, "mcp-server": mcpServer})
}

// TestScenarios runs the real program on each scenario. The README beside them lists their commands.
func TestScenarios(t *testing.T) {
	p := params(t)
	p.Dir = scenarios
	testscript.Run(t, p)
}

func params(t *testing.T) testscript.Params {
	kit, err := os.ReadFile(filepath.Join(scenarios, "kit.lua"))
	if err != nil {
		t.Fatal(err)
	}
	scripts, err := filepath.Abs("../../scripts")
	if err != nil {
		t.Fatal(err)
	}
	return testscript.Params{
		Cmds: commands, RequireUniqueNames: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("NEXUS_STATE_DIR", filepath.Join(env.WorkDir, ".state"))
			env.Setenv("SCRIPTS", scripts)
			env.Setenv("GORACE", "atexit_sleep_ms=0") // Or each process lingers for a second.
			env.Values[signalledKey{}] = &signalled{}
			return os.WriteFile(filepath.Join(env.WorkDir, "kit.lua"), kit, 0o600)
		},
	}
}

// skipIfShort leaves a slow test out of go test -short, which is to take well under a minute.
func skipIfShort(t *testing.T, why string) {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves this out, as it " + why)
	}
}

// await waits for files to appear. It is a program, so that steps can use it as well as scenarios.
func await() {
	for _, file := range os.Args[1:] {
		if !eventually(func() bool { _, err := os.Stat(file); return err == nil }) {
			fmt.Fprintln(os.Stderr, "await: there is still no", file)
			os.Exit(1)
		}
	}
}

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}
