package command

import (
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

func TestWhichSignalsCountOnce(t *testing.T) {
	first := arrival{syscall.SIGINT, time.Now()}
	for _, c := range []struct {
		signal         syscall.Signal
		after          time.Duration
		stopping, want bool
	}{
		{syscall.SIGINT, 249 * time.Millisecond, true, true},
		{syscall.SIGINT, 250 * time.Millisecond, true, false},
		{syscall.SIGTERM, time.Millisecond, true, true},
		{syscall.SIGINT, time.Millisecond, false, true}, // In a chat, where the first only ended a turn.
		{syscall.SIGTERM, time.Millisecond, false, false},
	} {
		if got := (arrival{c.signal, first.at.Add(c.after)}).repeats(first, c.stopping); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
	if first.repeats(arrival{}, true) {
		t.Error("the first signal counts as a repeat")
	}
}

func TestASignalThatComesTwiceKeepsTheRollback(t *testing.T) {
	t.Chdir(t.TempDir())
	script := `nexus.step("a", { sh = "touch live; sleep 600", compensate = { sh = "rm live" } })`
	if err := os.WriteFile("main.lua", []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	live := func() bool { found, _ := filepath.Glob("live"); return found != nil }
	signals := make(chan os.Signal, 2)
	go func() {
		for !live() && t.Context().Err() == nil {
			time.Sleep(time.Millisecond)
		}
		signals <- syscall.SIGTERM
		signals <- syscall.SIGTERM
	}()
	args := []string{"nexus", "run", "main.lua", "--state-dir", "state"}
	code := Main(Process{Args: args, Stdout: io.Discard, Stderr: io.Discard, Getenv: os.Getenv, Signals: signals})
	if code != exitCancelled || live() {
		t.Errorf("the exit code is %d, and live is %v", code, live())
	}
}
