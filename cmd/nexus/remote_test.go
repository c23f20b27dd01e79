package main

import (
	"crypto/rand"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nexus/nexus/cmd/internal/term"
)

// remoteStories are run with --server and without. Each line is an exit code and a command, in which RUN is the latest run's id.
var remoteStories = map[string]string{
	"approval": `3 run ship env=prod
		0 runs
		0 runs --attention --status waiting --since 1h --script remote.lua --json
		0 show last
		2 reply last gb=1
		0 approve PREFIX --reason fine
		0 show last --verbose
		0 show RUN --json
		0 logs last
		0 logs last push --json
		2 logs last pish
		2 approve last
		2 rollback last --json
		0 rollback last --yes --reason slow
		0 show last`,
	"refusal": `0 run ship --yes --json
		3 run ship --quiet
		4 reject last --reason Friday
		3 run ship --json
		130 cancel last --json
		0 runs --limit 1
		0 runs --limit 0 --search SHIP --json`,
	"waits": `3 run resize
		2 reply last gb=many
		0 reply last gb=50 --json
		0 run nap
		3 run order --detach
		130 cancel last
		0 signal paid/../42 amount:=19.9 --key a
		0 signal paid/../42 amount:=19.9 --key a --json
		0 run order --json
		0 signal .. --all
		0 signal other
		0 signal other --drop`,
	"failures": `1 run fail
		2 resume last
		1 run wobble
		1 resume last --json
		0 resume last --skip shaky
		5 run stick
		0 logs last --follow
		1 run nonsense
		2 run ping hosts:=3
		0 run ping hosts:=["a","b"]`,
	"family": `3 run family
		0 approve last
		0 show last
		0 runs --parent last
		0 rollback last --yes
		3 run family
		130 cancel last`,
}

// outcome is what a command has printed, and its exit code.
type outcome struct {
	stdout, stderr string
	code           int
}

func outcomeOf(t testing.TB, cmd *exec.Cmd) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// chance matches what differs between any two runs: ids, times, durations, the timeline, and the spaces that align those.
var chance = regexp.MustCompile(`\b[0-9a-z]{12}\b|\w{6}…|\d{4}-\d\d-\d\d[T ][\d:.]+Z?|\d\d:\d\d:\d\d(\.\d+)?|(<1|\b[\d.]+)(ms|µs|s)\b( ago)?|just now|Timeline\n(.+\n)+|  +`)

// plain leaves out of an outcome what has to differ: chance, the way to the runs, the starter that only a server
// records, and the folder, which a cluster does not.
func (o outcome) plain(dir string) string {
	text := strings.ReplaceAll(fmt.Sprintf("%s--- stderr\n%s", o.stdout, o.stderr), dir, "DIR")
	text = regexp.MustCompile(` --(state-dir|server|task-queue) [^\s"]+|"(started_by|dir)":"[^"]*",|(?m) · by .*$|^ *folder .*\n`).ReplaceAllString(text, "")
	user := regexp.QuoteMeta(fmt.Sprintf("%.8s", term.User())) // A list cuts a long name.
	text = regexp.MustCompile(`  (BY|`+user+`\S*)  `).ReplaceAllString(text, "  ")
	return regexp.MustCompile(`~+`).ReplaceAllString(chance.ReplaceAllString(text, "~"), "~")
}

func remoteProject(t testing.TB) (dir string) {
	t.Helper()
	script, err := os.ReadFile("testdata/remote.lua")
	check(t, err)
	dir = t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "remote.lua"), script, 0o600))
	return dir
}

// command returns one that reaches the server from a folder with no script and no state, which must stay empty.
func (s *served) command(args ...string) *exec.Cmd {
	dir := s.t.TempDir()
	s.t.Cleanup(func() {
		if left, _ := os.ReadDir(dir); len(left) > 0 {
			s.t.Errorf("%v has made %s", args, left[0].Name())
		}
	})
	cmd := nexusIn(dir, slices.Concat(args, []string{"--server", s.URL})...)
	cmd.Env = append(cmd.Env, "NEXUS_TOKEN="+s.Token)
	return cmd
}

// tell runs a story, and returns what each of its commands has printed.
func tell(t *testing.T, story, dir string, command func(...string) *exec.Cmd) (printed []string) {
	t.Helper()
	for line := range strings.Lines(story) {
		if strings.Contains(line, "RUN") || strings.Contains(line, "PREFIX") {
			run := regexp.MustCompile(`"run":"(\w+)"`).FindStringSubmatch(outcomeOf(t, command("runs", "--json")).stdout)[1]
			line = strings.NewReplacer("RUN", run, "PREFIX", strings.ToUpper(run[:5])).Replace(line)
		}
		words := strings.Fields(line)
		if words[1] == "run" {
			words = slices.Insert(words, 2, "remote.lua")
		}
		got := outcomeOf(t, command(words[1:]...))
		if fmt.Sprint(got.code) != words[0] {
			t.Fatalf("%s: exit code %d\n%s%s", strings.TrimSpace(line), got.code, got.stdout, got.stderr)
		}
		printed = append(printed, got.plain(dir))
	}
	return printed
}

// compareStories wants the same of a server that serve starts as of the local program.
func compareStories(t *testing.T, names []string, serve func(t *testing.T) (_ *served, dir string)) {
	for _, name := range names {
		story := remoteStories[name]
		t.Run(name, func(t *testing.T) {
			server, there := serve(t)
			here := remoteProject(t)
			remote := tell(t, story, there, server.command)
			local := tell(t, story, here, func(args ...string) *exec.Cmd { return nexusIn(here, args...) })
			for i, line := range strings.Split(story, "\n") {
				if local[i] != remote[i] {
					t.Errorf("%s\n=== locally\n%s=== with --server\n%s", strings.TrimSpace(line), local[i], remote[i])
				}
			}
		})
	}
}

func TestRemoteIsAsLocal(t *testing.T) {
	t.Parallel()
	compareStories(t, slices.Collect(maps.Keys(remoteStories)), serveRemoteProject)
}

func serveRemoteProject(t *testing.T) (_ *served, dir string) {
	t.Parallel()
	dir = remoteProject(t)
	return startServer(t, dir, "remote.lua"), dir
}

func (c *devCluster) remote(t *testing.T) {
	t.Parallel()
	compareStories(t, []string{"approval", "family"}, func(t *testing.T) (*served, string) {
		t.Parallel()
		f := &fleet{c, t, remoteProject(t), rand.Text()}
		f.worker("one")
		return startServerBy(t, f.command(f.dir, f.queue, serveArgs("remote.lua", "--state-dir", t.TempDir())...)), f.dir
	})
}
