package vm

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/runtime/tool"
)

// inFolder returns a VM whose files and commands are in a new folder.
func inFolder(t *testing.T, options Options) (vm *VM, dir string) {
	dir = t.TempDir()
	options.Path = func(_ context.Context, path string) string { return filepath.Join(dir, path) }
	options.Exec = func(ctx context.Context, script string, stdin io.Reader, stdout, stderr io.Writer) (int, error) {
		command := tool.Command{Argv: []string{"sh", "-c", script}, Dir: dir, Stdin: stdin, Stdout: stdout, Stderr: stderr}
		return command.Run(ctx)
	}
	return New(options), dir
}

// stopWhileBlocked stops source from another call, which can run only once source lets go of the lock.
func stopWhileBlocked(t *testing.T, vm *VM, source string) {
	t.Helper()
	ctx, cancel := context.WithCancelCause(t.Context())
	defer cancel(nil)
	bind(t, vm, "stop_when_blocked", func(*lua.LState) {
		go func() { _ = vm.Do(ctx, func(*lua.LState) error { cancel(errStop); return nil }) }()
	})
	if err := run(ctx, vm, "stop_when_blocked() "+source); !errors.Is(err, errStop) {
		t.Errorf("%s: got %v, want the cause", source, err)
	}
}

func TestBlockedCallsStop(t *testing.T) {
	for _, source := range []string{
		`io.read()`,
		`print("x")`,
		`io.stderr:write("x")`,
		`io.open("fifo")`,
		`io.open("fifo", "w")`,
		`os.execute("sleep 60")`,
		`os.execute("yes")`,
		`io.popen("sleep 60"):read("*a")`,
		`io.popen("sleep 60"):close()`,
		`io.popen("sleep 60", "w"):write(("x"):rep(2e6))`,
	} {
		t.Run(source, func(t *testing.T) {
			t.Parallel()
			silent, _ := io.Pipe()
			unread, full := io.Pipe()
			t.Cleanup(func() { _, _ = silent.Close(), unread.Close() })
			vm, dir := inFolder(t, Options{Stdin: silent, Stdout: full, Stderr: full})
			if err := syscall.Mkfifo(filepath.Join(dir, "fifo"), 0o600); err != nil {
				t.Fatal(err)
			}
			for range 2 { // the second finds the first's leftovers
				stopWhileBlocked(t, vm, "pcall(function() "+source+" end) survived = true")
			}
			mustRun(t, vm, `assert(not survived)`)
		})
	}
}

func TestStoppedReadLosesNothing(t *testing.T) {
	stdin, typist := io.Pipe()
	vm := New(Options{Stdin: stdin})
	go func() { _, _ = io.WriteString(typist, "first\nsec") }()
	mustRun(t, vm, `assert(io.read() == "first")`)
	stopWhileBlocked(t, vm, `io.read()`)
	_, _ = io.WriteString(typist, "ond\n") // taken by the read that was left behind
	mustRun(t, vm, `assert(io.read() == "second")`)
}

func TestOutputKeepsItsOrder(t *testing.T) {
	var stdout, stderr strings.Builder
	vm, _ := inFolder(t, Options{Stdout: &stdout, Stderr: &stderr})
	mustRun(t, vm, `print(1) io.write(2, " ") os.execute("echo 3; echo a >&2") io.stderr:write("b")
		local cat = io.popen("cat", "w") cat:write("4") cat:close() io.stdout:write(5)`)
	if stdout.String() != "1\n2 3\n45" || stderr.String() != "a\nb" {
		t.Errorf("got %q and %q", &stdout, &stderr)
	}
}

func TestCallsShareAFile(t *testing.T) {
	vm, _ := inFolder(t, Options{})
	together := func(source string) {
		var wg sync.WaitGroup
		for range 8 {
			wg.Go(func() { mustRun(t, vm, source) })
		}
		wg.Wait()
	}
	mustRun(t, vm, `file, line = io.open("shared", "w"), ("x"):rep(999)`)
	together(`for _ = 1, 200 do file:write(line, "\n") end`)
	for _, open := range []string{`io.open("shared")`, `os.execute("mkfifo fifo; cat shared > fifo &") and io.open("fifo")`} {
		mustRun(t, vm, `count, file = 0, `+open)
		together(`for got in file:lines() do assert(got == line) count = count + 1 end`)
		mustRun(t, vm, `assert(count == 1600, count)`)
	}
}

func TestCommands(t *testing.T) {
	vm, _ := inFolder(t, Options{})
	mustRun(t, vm, `assert(os.execute() == 1 and os.execute("true") == 0 and os.execute("exit 3") == 768)
		local pipe = io.popen("echo a; echo b; exit 1")
		assert(pipe:read() == "a" and select(2, pipe:seek()) == "Illegal seek" and pipe:close() == true)
		assert(select(3, io.popen("true", "rw")) == 22)
		assert(io.popen("yes"):close())`)
	wantMessage(t, run(t.Context(), New(Options{}), `os.execute("true")`), "test.lua:1: commands cannot be run here")
}

func TestUnclosedPipesEndWithTheirCall(t *testing.T) {
	vm, _ := inFolder(t, Options{})
	mustRun(t, vm, `pipe = io.popen("echo $$; exec sleep 60") pid = pipe:read()
		io.popen("cat > sent", "w"):write("all of it")`)
	mustRun(t, vm, `assert(os.execute("kill -0 " .. pid) ~= 0 and io.type(pipe) == "closed file")
		assert(io.open("sent"):read("*a") == "all of it")`)
}

func TestPathsAreResolved(t *testing.T) {
	vm, dir := inFolder(t, Options{})
	mustRun(t, vm, `assert(not os.remove(""))
		io.open("a", "w"):write("unflushed") io.open("c", "w")
		assert(os.rename("a", "b") and os.remove("c"))`)
	entries, _ := os.ReadDir(dir)
	if text, err := os.ReadFile(filepath.Join(dir, "b")); len(entries) != 1 || string(text) != "unflushed" {
		t.Errorf("the folder has %v, and b has %q, %v", entries, text, err)
	}
}
