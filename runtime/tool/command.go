package tool

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/nexus/nexus/runtime/internal/process"
	"github.com/nexus/nexus/runtime/internal/steplog"
)

// Command is a program to run in a POSIX session of its own, with no terminal.
type Command struct {
	Argv   []string
	Env    map[string]string // Added to the process's own.
	Bare   bool              // It has only Env, and inherits no variable.
	Sweep  bool              // What it leaves running in its session is killed when it exits.
	Dir    string
	Stdin  io.Reader
	Stdout io.Writer
	Stderr io.Writer

	TermAfter time.Duration // The time that it has to exit by itself when it is stopped, before TERM.
	KillAfter time.Duration // The time from TERM to KILL when it is stopped; two seconds if zero.

	script   string // As it was given to SetScript.
	fileText string // If there is any, it is put in a file whose name follows Argv.
}

// CollectOrphans does the duty of process 1, as in a container: from now on it collects the
// processes that commands leave behind, once they exit. In any other process it does nothing.
// A program that calls it must start no process but through a [Command], whose exit it would take.
func CollectOrphans() {
	if os.Getpid() == 1 {
		process.CollectOrphans()
	}
}

// shellPath is looked up once, as a long PATH takes a good part of a short command's time.
var shellPath = sync.OnceValue(func() string { return exec.Command("sh").Path })

// Run waits for the command and returns its exit code, which is 128+N after signal N.
// When ctx ends, the whole session gets TERM, then KILL, and the error is the context's cause.
func (c *Command) Run(ctx context.Context) (code int, err error) {
	if ctx.Err() != nil {
		return 0, context.Cause(ctx)
	}
	cmd, err := c.prepare()
	if err != nil {
		return 0, err
	}
	if c.fileText != "" {
		file, remove, err := writeScript(process.CallerOf(ctx).TempDir, c.fileText)
		if err != nil {
			return 0, fmt.Errorf("cannot write the script for %q: %w", c.Argv[0], err)
		}
		defer remove()
		cmd.Args = append(slices.Clip(cmd.Args), file)
	}
	code, err = process.Run(ctx, cmd, process.Options{TermAfter: c.TermAfter, KillAfter: c.KillAfter, Sweep: c.Sweep, Bare: c.Bare})
	if failure, ok := errors.AsType[*process.StartError](err); ok {
		return 0, c.startError(failure.Err)
	}
	return code, err
}

func (c *Command) prepare() (*exec.Cmd, error) {
	if len(c.Argv) == 0 {
		return nil, Mark(errors.New("the command is empty"), ErrPermanent)
	}
	if slices.ContainsFunc(c.Argv, hasNUL) {
		return nil, Mark(errors.New("an argument holds a NUL byte, which no command can be given"), ErrPermanent)
	}
	program := c.Argv[0]
	if program == "sh" {
		program = shellPath()
	}
	cmd := exec.Command(program)
	cmd.Args, cmd.Dir = c.Argv, c.Dir
	cmd.Stdin, cmd.Stdout, cmd.Stderr = c.Stdin, c.Stdout, c.Stderr
	if cmd.Env = []string{}; !c.Bare { // Nil would inherit.
		cmd.Env = os.Environ()
	}
	if dir, err := filepath.Abs(c.Dir); c.Dir != "" && !c.Bare && err == nil {
		cmd.Env = append(cmd.Env, "PWD="+dir)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Env)) {
		if name == "" || strings.Contains(name, "=") || hasNUL(name) || hasNUL(c.Env[name]) {
			return nil, Mark(fmt.Errorf("the variable %q cannot be passed: a name may not hold =, nor a value a NUL byte", name), ErrPermanent)
		}
		cmd.Env = append(cmd.Env, name+"="+c.Env[name])
	}
	return cmd, nil
}

func hasNUL(text string) bool { return strings.ContainsRune(text, 0) }

func (c *Command) startError(err error) error {
	if info, missing := os.Stat(cmp.Or(c.Dir, ".")); missing != nil || !info.IsDir() {
		return fmt.Errorf("cannot run in %s: there is no such folder", c.Dir)
	}
	program := c.Argv[0]
	switch {
	case errors.Is(err, syscall.E2BIG):
		return Mark(errors.New("the arguments and variables are more than the system lets a command take; "+
			"pass large values in a file, or as the stdin of nexus.sh or of the step"), ErrPermanent)
	case errors.Is(err, syscall.EAGAIN):
		return fmt.Errorf("cannot run %q: the limit of processes has been reached; run fewer at once, or raise it (ulimit -u)", program)
	case errors.Is(err, syscall.EMFILE), errors.Is(err, syscall.ENFILE):
		return fmt.Errorf("cannot run %q: too many open files; run fewer commands at once, or raise the limit (ulimit -n)", program)
	case errors.Is(err, exec.ErrNotFound):
		return fmt.Errorf("cannot run %q: it is not on the PATH", program)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot run %q: %w", program, err)
}

// ExitError describes a command's failure by its code and the end of what it printed.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func ExitError(code int, stdout, stderr string) error {
	const mostLines, mostBytes = 5, 2000
	printed := cmp.Or(strings.TrimSpace(stderr), strings.TrimSpace(stdout))
	// Only whole lines are quoted: a part of a secret would not be masked.
	if quoted := steplog.LastLines(printed, mostLines, mostBytes); quoted != "" {
		return fmt.Errorf("exit code %d: %s", code, quoted)
	}
	return fmt.Errorf("exit code %d", code)
}
