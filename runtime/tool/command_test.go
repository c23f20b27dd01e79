package tool

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestStopEndsTheWholeGroup(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for seconds")
	}
	// The child is deaf to TERM, and holds a pipe open for as long as it lives.
	held, holder, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	cause := errors.New("enough")
	ctx, stop := context.WithCancelCause(t.Context())
	ready := writerFunc(func(p []byte) (int, error) { stop(cause); return len(p), nil })
	cmd := &Command{Argv: Shell(`(trap "" TERM; echo ready >&2; exec sleep 600) & wait`), Stdout: holder, Stderr: ready}
	if _, err := cmd.Run(ctx); !errors.Is(err, cause) {
		t.Errorf("got %v", err)
	}
	_ = holder.Close()
	_ = held.SetDeadline(time.Now().Add(time.Minute))
	if _, err := held.Read(make([]byte, 1)); os.IsTimeout(err) {
		t.Error("the child lives on")
	}
}

func TestBackgroundChildHoldsNothingUp(t *testing.T) {
	var out strings.Builder
	if _, err := (&Command{Argv: Shell(`sleep 600 & echo $!`), Stdout: &out}).Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	pid, _ := strconv.Atoi(strings.TrimSpace(out.String()))
	if pid <= 0 || syscall.Kill(pid, syscall.SIGKILL) != nil {
		t.Errorf("the child %q should have been left running", out.String())
	}
}

func TestSlowWriterLosesNothing(t *testing.T) {
	const linger = 100 * time.Millisecond // For so long a command's pipes are read after it has exited.
	exited, total := filepath.Join(t.TempDir(), "exited"), 0
	slow := writerFunc(func(p []byte) (int, error) {
		for _, err := os.Stat(exited); err != nil; _, err = os.Stat(exited) {
			time.Sleep(linger)
		}
		time.Sleep(2 * linger)
		total += len(p)
		return len(p), nil
	})
	cmd := &Command{Argv: Shell(`echo a; sleep 0.05; head -c 9998 /dev/zero; touch "$DONE"`), Env: map[string]string{"DONE": exited}, Stdout: slow}
	if _, err := cmd.Run(t.Context()); err != nil || total != 10_000 {
		t.Errorf("got %d bytes, %v", total, err)
	}
}

func TestBothPipesAreDrained(t *testing.T) {
	stdout, stderr := &Tail{Size: 1 << 20}, &Tail{Size: 3}
	cmd := &Command{Argv: Shell(`head -c 300000 /dev/zero >&2; printf end >&2; cat; exit 3`), Stdin: strings.NewReader(strings.Repeat("x", 300_000)), Stdout: stdout, Stderr: stderr}
	code, err := cmd.Run(t.Context())
	if code != 3 || err != nil || len(stdout.String()) != 300_000 || stdout.Cut() || stderr.String() != "end" || !stderr.Cut() {
		t.Errorf("code %d, %v, %d bytes, stderr %q", code, err, len(stdout.String()), stderr)
	}
}

func TestCommandsThatCannotStart(t *testing.T) {
	for want, cmd := range map[string]*Command{
		"not on the PATH": {Argv: []string{"no-such-program"}},
		"no such folder":  {Argv: Shell("true"), Dir: "/no/such"},
		"NUL":             {Argv: Shell("true"), Env: map[string]string{"A": "\x00"}},
		"pass large":      {Argv: Shell("true"), Env: map[string]string{"A": strings.Repeat("x", 8<<20)}},
	} {
		if _, err := cmd.Run(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
