package mcp

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

func TestEnvironmentIsBare(t *testing.T) {
	t.Setenv("TOKEN", "open-sesame")
	t.Setenv("HOME", "/home/somebody")
	s := overStdio(t, table{"env": table{"KEY": "$a ${TOKEN}"}})
	wantText(t, mustCall(t, s, "env", nil), value.Text([]any{"HOME=/home/somebody", "KEY=$a open-sesame", "PATH=" + os.Getenv("PATH")}))
	wantText(t, s.secrets.Text("open-sesame"), "[secret TOKEN]")
}

func TestConcurrentCallsShareOneProcess(t *testing.T) {
	s := open(t, table{"command": []any{"sh", "-c", `echo started >>starts; exec "$0" serve`, overStdio(t, table{}).config.Command[0]}})
	var calls sync.WaitGroup
	for id := range 8 {
		calls.Go(func() {
			args := table{"id": float64(id)}
			output, err := s.call(t.Context(), "echo", args)
			if wantText(t, output, value.Text(args)); err != nil {
				t.Error(err)
			}
		})
	}
	calls.Wait()
	starts, _ := os.ReadFile(filepath.Join(s.config.Dir, "starts"))
	wantText(t, string(starts), "started\n")
}

func TestFailuresToStart(t *testing.T) {
	for script, want := range map[string]string{
		"echo no licence >&2; exit 4":    "it exited with code 4; its stderr ends: no licence",
		"echo Welcome; exit 1":           "invalid character 'W'",
		"exec >&-; exec sleep 600":       "it closed its output",
		"seq 9999 >&2; sleep 9 & exit 1": "9998\n9999",
	} {
		_, err := open(t, table{"command": []any{"sh", "-c", script}}).Tools(t.Context())
		wantError(t, err, "the MCP server it is not available: ", want)
	}
	_, err := open(t, table{"command": []any{"no-such-server"}}).Tools(t.Context())
	wantError(t, err, `cannot run "no-such-server": it is not on the PATH`)

	mute := open(t, table{"command": []any{"sleep", "600"}})
	mute.patience.connect = 10 * time.Millisecond
	_, err = mute.Tools(t.Context())
	wantError(t, err, "it did not answer within 10ms")
}

func TestLostServerIsReplaced(t *testing.T) {
	for name, want := range map[string]string{"die": "it exited with code 3; its stderr ends: out of luck", "freeze": "it did not answer within"} {
		t.Run(name, func(t *testing.T) {
			s := overStdio(t, table{})
			first, usual := mustCall(t, s, "pid", nil), s.patience
			if name == "freeze" {
				s.patience.interval, s.patience.silence = time.Millisecond, 100*time.Millisecond
			}
			_, err := s.call(t.Context(), name, nil)
			if wantError(t, err, "failed during the call: "+want); !errors.Is(err, tool.ErrUncertain) {
				t.Error("the outcome counts as certain")
			}
			if s.patience = usual; mustCall(t, s, "pid", nil) == first {
				t.Error("it is the same process")
			}
		})
	}
}

func TestServerFrozenPastATimeoutIsReplaced(t *testing.T) {
	s := overStdio(t, table{})
	s.patience.recovery = 10 * time.Millisecond
	first := mustCall(t, s, "pid", nil)
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		eventually(func() bool { return strings.HasPrefix(state(first), "T") })
	}()
	if _, err := s.call(ctx, "freeze", nil); !errors.Is(err, tool.ErrUncertain) {
		t.Errorf("got %v", err)
	}
	if mustCall(t, s, "pid", nil) == first {
		t.Error("it is the same process")
	}
}

func TestCloseEndsTheGroup(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for seconds")
	}
	s := overStdio(t, table{})
	pids := []any{mustCall(t, s, "pid", nil), mustCall(t, s, "spawn", nil)}
	if !runs(pids[1]) {
		t.Fatal("the child does not run")
	}
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if !eventually(func() bool { return !runs(pids[0]) && !runs(pids[1]) }) {
		t.Error("a process is left of", pids)
	}
	_, err := s.call(t.Context(), "pid", nil)
	wantError(t, err, "the script has been closed")
}

func TestExitEndsTheGroup(t *testing.T) {
	s := overStdio(t, table{})
	child := mustCall(t, s, "spawn", nil)
	_, err := s.call(t.Context(), "die", nil)
	wantError(t, err, "it exited with code 3")
	if !eventually(func() bool { return !runs(child) }) {
		t.Error("the child still runs")
	}
}

func runs(pid any) bool {
	state := state(pid)
	return state != "" && state[0] != 'Z'
}

func state(pid any) string {
	printed, _ := exec.Command("ps", "-o", "stat=", "-p", value.Text(pid)).Output() // It fails if there is none.
	return strings.TrimSpace(string(printed))
}
