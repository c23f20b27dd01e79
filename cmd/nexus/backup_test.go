package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestABackupUnderLoadIsRestoredBesideItsOriginal(t *testing.T) {
	t.Parallel()
	dir := servedDir(t)
	write(t, dir, "main.lua", read(dir, "main.lua")+`nexus.step("pack", { match = "ship", sh = "echo packed" })`)
	s := startServer(t, dir, "main.lua")
	waiting, held := s.want(200, "POST /v1/runs?wait=true", `{"goal": "ship"}`).Run, s.want(202, "POST /v1/runs", `{"goal": "hold"}`).Run
	awaitFile(t, dir, "began")

	ctx, stop := context.WithCancel(t.Context())
	var load sync.WaitGroup
	var ended atomic.Int64
	for range 4 {
		load.Go(func() {
			for ctx.Err() == nil && ended.Load() < 5000 {
				if a, err := s.try("POST", "/v1/runs?wait=true", `{"goal": "env"}`); err != nil || a.Status != "completed" {
					t.Errorf("a run beside the backup: %s %v", a.Body, err)
					return
				}
				ended.Add(1)
			}
		})
	}
	eventually(func() bool { return ended.Load() >= 20 })
	output, err := nexusIn(dir, "backup", "state.tar.gz").CombinedOutput()
	stop()
	if load.Wait(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}

	restored := t.TempDir()
	check(t, exec.Command("tar", "-xzf", filepath.Join(dir, "state.tar.gz"), "-C", restored).Run())
	has(t, read(restored, "logs/"+waiting+".jsonl"), "packed")
	inCopy := func(args ...string) answer {
		stdout, _ := nexusIn(dir, append(args, "--json", "--state-dir", restored)...).Output()
		return answerOf(string(stdout), "")
	}
	same(t, "the run that the original's server drives", inCopy("show", held).Status, "interrupted")
	same(t, "the waiting run, with no server to hand it to", inCopy("approve", waiting).Status, "completed")
	same(t, "a resume, which ends what is left of its commands", inCopy("resume", held).Status, "waiting")

	twin := startServer(t, dir, "main.lua", "--state-dir", restored)
	runs := twin.all()
	same(t, "it has the runs that had ended", len(runs) >= 22, true)
	for _, run := range runs {
		twin.want(200, "GET /v1/runs/"+run.Run, "") // It replays.
	}
	same(t, "a new run", twin.want(200, "POST /v1/runs?wait=true", `{"goal": "greet"}`).Status, "completed")

	write(t, dir, "go", "")
	s.until(held, "completed")
	s.until(waiting, "waiting")
	same(t, "the original's calls", read(dir, "calls.txt"), "hold\nlater\n")
	same(t, "the original has had trouble", strings.Contains(s.log.String(), "journal"), false)
}

func TestAReleasedJournalIsBackedUpAndPruned(t *testing.T) {
	p := params(t)
	p.Files, p.Cmds = []string{"testdata/released-upkeep.txtar"}, maps.Clone(commands)
	p.Cmds["load"] = takes(0, func(ts *testscript.TestScript, _ []string) {
		ts.Check(os.Mkdir(ts.Getenv("NEXUS_STATE_DIR"), 0o700))
		execSQL(ts, []string{fixture("../../testdata/journal/format-1").read(ts, "journal.sql")})
	})
	p.Cmds["format"] = takes(1, func(ts *testscript.TestScript, args []string) {
		if format := fmt.Sprint(query(ts, "PRAGMA user_version")[0][0]); format != args[0] {
			ts.Fatalf("the journal is in format %s", format)
		}
	})
	testscript.Run(t, p)
}
