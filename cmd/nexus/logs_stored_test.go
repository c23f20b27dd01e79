package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// storedLog returns the text of the last run's log, and how much its notes say is missing.
func storedLog(t *testing.T, dir string) (_ string, missing int64) {
	t.Helper()
	engine := runtime.NewEngine(runtime.Options{StateDir: filepath.Join(dir, ".state")})
	defer func() { check(t, engine.Close()) }()
	var text strings.Builder
	for page := (plan.LogPage{More: true}); page.More; {
		var err error
		page, err = engine.Logs("last", plan.LogQuery{After: page.Next})
		check(t, err)
		for _, e := range page.Entries {
			if missing += e.Missing; e.Stream != plan.LogNote {
				text.Write(e.Text)
			}
		}
	}
	return text.String(), missing
}

func TestMuchOutputLeavesMemoryFlatAndBothEndsReadable(t *testing.T) {
	skipIfShort(t, "prints 300 MB")
	if _, err := os.Stat("/proc/self/status"); err != nil {
		t.Skip("this system does not tell a process's own peak of memory")
	}
	t.Parallel()
	peak := func(size int64) (kB int) {
		dir := t.TempDir()
		write(t, dir, "main.lua", fmt.Sprintf(`nexus.step("a", { each = { 1, 2, 3 }, parallel = 3,
  sh = "exec >&2; echo first; yes one line of what a busy step prints | head -c %d; echo last" })
nexus.step("b", { after = "a", sh = "grep VmHWM /proc/$PPID/status >peak" })`, size/3))
		check(t, nexusIn(dir, "run", "main.lua", "-q").Run())
		text, missing := storedLog(t, dir)
		same(t, "the stored bytes", len(text), 3*8<<20)
		same(t, "the missing bytes", missing, size+3*int64(len("first\nlast\n"))-3*8<<20)
		same(t, "the starts", strings.Count(text, "first\n"), 3)
		same(t, "the ends", strings.Count(text, "last\n"), 3)
		_, err := fmt.Sscanf(read(dir, "peak"), "VmHWM: %d", &kB)
		check(t, err)
		return kB
	}
	if little, much := peak(30e6), peak(300e6); much > little*3/2 {
		t.Errorf("the peak of memory is %d kB for 30 MB, and %d kB for 300 MB", little, much)
	}
}

func TestWhatAStepPrintedOutlivesAKill(t *testing.T) {
	skipIfShort(t, "kills a run")
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", `nexus.step("a", { idempotent = true, sh = [[
  if [ -e printed ]; then echo resumed; exit; fi
  echo first; yes | head -c 10000000; printf 'no line break'; touch printed; exec sleep 600]] })`)
	cmd := nexusIn(dir, "run", "main.lua", "-q")
	background(t, cmd)
	if !eventually(func() bool {
		if _, err := os.Stat(filepath.Join(dir, "printed")); err != nil {
			return false
		}
		text, _ := storedLog(t, dir)
		return strings.HasSuffix(text, "no line break")
	}) {
		t.Fatal("what the step has printed is not stored while it runs")
	}
	check(t, cmd.Process.Kill())
	_ = cmd.Wait() // It says that it was killed.
	text, missing := storedLog(t, dir)
	same(t, "the bytes", int64(len(text))+missing, 10_000_000+int64(len("first\nno line break")))

	check(t, nexusIn(dir, "resume", "last", "-q").Run())
	resumed, _ := storedLog(t, dir)
	same(t, "whether the resumed run only adds to the log", resumed == text+"resumed\n", true)
}
