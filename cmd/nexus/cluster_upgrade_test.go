package main

import (
	"context"
	"crypto/rand"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

const (
	firstRelease   = "ef2083ee970f177f35dd7717deae33bb1b03fdeb"
	temporalCorpus = "../../testdata/temporal/corpus-1"
)

// upgrade has the release leave runs on the cluster, for today's client to show and today's worker to carry on.
func (c *devCluster) upgrade(t *testing.T) {
	if racing() {
		t.Skip("the release is built with no race detector")
	}
	t.Parallel()
	release, today := buildRelease(t), filepath.Join(c.bin, "nexus")
	cases := map[string]string{}
	for line := range strings.Lines(read(temporalCorpus, "cases.txt")) {
		name, commands, _ := strings.Cut(line, " ")
		cases[name] = commands
	}
	c.eachCase(t, cases, func(f *fleet, commands string) {
		f.shell(release, ". ./recipe.sh; eventually listed 1")
		// With no worker, each client replays the history itself.
		const show = `for run in $(cat runs); do nexus show "$run" --json; done`
		want, got := f.shell(release, show), f.shell(today, show)
		if !covers(decodeLines(f.t, got), decodeLines(f.t, want)) {
			f.t.Errorf("it is shown as\n%swant\n%s", got, want)
		}
		same(f.t, "the calls", f.carryOn(today, commands), read(f.dir, "calls"))
	})
	t.Run("found", func(t *testing.T) {
		f := &fleet{c, t, t.TempDir(), rand.Text()}
		write(t, f.dir, "main.lua", `nexus.step("mail", { optional = true, sh = "echo no mailbox >&2; false" })
nexus.step("ask", { depends_on = "mail", approve = true, sh = "true" })`)
		f.shell(release, "nexus run main.lua order=A-17 < /dev/null || true")
		listed := f.shell(today, "nexus runs --attention --search a-17 --json; nexus runs --search mailbox --json; nexus runs --json")
		same(t, "the lists with its question", strings.Count(listed, `"attention":"question"`), 3)
		same(t, "the lists with its failure", strings.Count(listed, `"failed_optional":1`), 3)
	})
	t.Run("undone-later", func(t *testing.T) {
		f := &fleet{c, t, t.TempDir(), rand.Text()}
		write(t, f.dir, "main.lua", `nexus.step("a", { sh = "echo made", compensate = { sh = "echo undone >> calls" } })`)
		f.shell(release, "nexus run main.lua")
		has(t, f.shell(today, "nexus rollback last --yes --json"), `"rollback":"done"`)
		same(t, "the calls", read(f.dir, "calls"), "undone\n")
	})
}

func buildRelease(t *testing.T) (program string) {
	dir := t.TempDir()
	archive := exec.Command("git", "archive", "--output", filepath.Join(dir, "release.tar"), firstRelease)
	archive.Dir = "../.."
	if output, err := archive.CombinedOutput(); err != nil { // The saved histories are replayed even so.
		t.Skipf("this needs git, and a checkout with its history: %v\n%s", err, output)
	}
	outputOf(t, dir, nil, "tar", "-xf", "release.tar")
	outputOf(t, dir, nil, "go", "build", "-buildvcs=false", "./cmd/nexus-temporal")
	return filepath.Join(dir, "nexus-temporal")
}

// eachCase runs a test in a folder with each case's files. The cases mostly wait, so more run at once than -parallel allows.
func (c *devCluster) eachCase(t *testing.T, cases map[string]string, test func(f *fleet, commands string)) {
	var all sync.WaitGroup
	room := make(chan struct{}, 8)
	for name, commands := range cases {
		room <- struct{}{}
		all.Go(func() {
			defer func() { <-room }()
			t.Run(name, func(t *testing.T) {
				f := &fleet{c, t, t.TempDir(), rand.Text()}
				f.unpackCase(name)
				test(f, commands)
			})
		})
	}
	all.Wait()
}

func (f *fleet) unpackCase(name string) {
	files, err := filepath.Glob(filepath.Join(fixtures, "*", "*-1", name+".txtar"))
	if len(files) != 1 {
		f.t.Fatalf("the case should be in one file, and is in %q (%v)", files, err)
	}
	archive, err := txtar.ParseFile(files[0])
	check(f.t, err)
	check(f.t, txtar.Write(archive, f.dir))
	write(f.t, f.dir, "shop.lua", read(string(firstCorpus), "shop.lua"))
	write(f.t, f.dir, "making", "")
}

// carryOn takes up the runs that a recipe has left, and returns the log of all their calls.
func (f *fleet) carryOn(program, commands string) string {
	check(f.t, os.Remove(filepath.Join(f.dir, "making")))
	write(f.t, f.dir, "log", read(f.dir, "log")+upgradeLine)
	f.shell(program, commands)
	return read(f.dir, "log")
}

// approves takes the place of that in verbs.sh, which is frozen, and finds a question only if no field has been added between its id and its kind.
const approves = `approves() {
  start_worker
  exits 3 approve last --id "$(nexus show last --json | grep -o "\"id\":[^{}]*\"question\":\"$1" | cut -d'"' -f4)"
}
`

// shell runs commands in the words of verbs.sh, with a program for nexus, and returns what they print.
func (f *fleet) shell(program, commands string) string {
	verbs, err := filepath.Abs(filepath.Join(temporalCorpus, "verbs.sh"))
	check(f.t, err)
	ctx, cancel := context.WithTimeout(f.t.Context(), 3*patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, "bash", "-euo", "pipefail", "-c", `. "$0"; `+approves+commands, verbs)
	cmd.Dir, cmd.Env = f.dir, append(f.command(f.dir, f.queue).Env, "NEXUS="+program)
	var stdout, stderr lockedBuffer
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &stdout, &stderr, patience
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	check(f.t, cmd.Start())
	if err := cmd.Wait(); err != nil {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // It may have left a worker or a client behind.
		f.t.Fatalf("%s: %v\n%s\n%s", commands, err, &stdout, &stderr)
	}
	return stdout.String()
}
