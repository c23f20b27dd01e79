package command

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestCtrlCInAChatCancelsChildrenThroughTheirParent(t *testing.T) {
	t.Chdir(t.TempDir())
	const children = 8
	script := `
		nexus.step("all", { match = "all", child = "one", each = { 1, 2, 3, 4, 5, 6, 7, 8 }, parallel = 8 })
		nexus.step("one", { match = "one", sh = "touch $NEXUS_RUN.live; sleep 600" })`
	if err := os.WriteFile("main.lua", []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	verb := &commands[slices.IndexFunc(commands, func(c command) bool { return c.name == "chat" })]
	t.Cleanup(func() { verb.role = newChat })
	verb.role = func(s *session) role { // It takes Ctrl-C as it would at a terminal.
		c := newChat(s).(*chat)
		c.turn.setInteractive()
		return c
	}
	signals := make(chan os.Signal, 1)
	go func() {
		for live := []string{}; len(live) < children && t.Context().Err() == nil; live, _ = filepath.Glob("*.live") {
			time.Sleep(time.Millisecond)
		}
		signals <- syscall.SIGINT
	}()
	var out bytes.Buffer
	for _, args := range [][]string{{"chat", "main.lua"}, {"runs", "--json"}} {
		args = slices.Concat([]string{"nexus", "--state-dir", "state"}, args)
		Main(Process{Args: args, Stdin: strings.NewReader("all\n"), Stdout: &out, Stderr: io.Discard, Getenv: os.Getenv, Signals: signals})
	}
	if got := strings.Count(out.String(), "its parent was cancelled"); got != children {
		t.Errorf("%d children were cancelled by their parent: %s", got, &out)
	}
}
