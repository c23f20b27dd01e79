package main

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

const movingScript = `
nexus.trigger("tick", { cron = "@every 1s", missed = "all", goal = "tick" })
nexus.trigger("inbox", { files = "inbox/*", settle = "0s", goal = "import" })
nexus.step("tick", { match = "tick", sh = { "sh", "-c", 'echo "$0" >> ../ticks', nexus.from("trigger.time") } })
nexus.step("import", { match = "import", sh = "true" })
nexus.step("later", { match = "later", approve = true, sh = "cat version" })`

// moveProject serves a project from one release folder, names it, and then serves it from another. It returns
// the answer of a run that has waited all that time. The runs have to work in a folder just below root.
func moveProject(t *testing.T, root string, serveIn func(dir string) *served) string {
	const named = "[project]\nname = 'shop'\n"
	one, two := filepath.Join(root, "one"), filepath.Join(root, "two")
	check(t, os.Mkdir(filepath.Join(root, "inbox"), 0o700))
	for _, dir := range []string{one, two} {
		check(t, os.Mkdir(dir, 0o700))
		check(t, os.Symlink("../inbox", filepath.Join(dir, "inbox")))
		write(t, dir, "main.lua", movingScript)
		write(t, dir, "version", filepath.Base(dir))
	}
	write(t, two, "nexus.toml", named)
	write(t, root, "inbox/first.csv", "1")
	ticks := func() []string { return strings.Fields(read(root, "ticks")) }
	awaitTicks := func() {
		before := len(ticks())
		same(t, "the schedule ticks", eventually(func() bool { return len(ticks()) >= before+2 }), true)
	}
	request := func(s *served) string {
		return s.want(200, "POST /v1/runs?wait=true", `{"goal": "later"}`, "Idempotency-Key", "once").Run
	}

	old := serveIn(one)
	waiting := request(old)
	awaitTicks()
	write(t, one, "nexus.toml", named)
	same(t, "it has reloaded", eventually(func() bool { return strings.Contains(old.log.String(), "Reloaded") }), true)
	awaitTicks()

	// For a while both serve, as in a deploy.
	both := serveIn(two)
	awaitTicks()
	for _, s := range []*served{old, both} {
		s.term()
		check(t, s.exited())
	}
	check(t, os.RemoveAll(one))
	time.Sleep(2 * time.Second) // So that some times are missed.
	s := serveIn(two)
	same(t, "the run of the same key", request(s), waiting)
	write(t, root, "inbox/second.csv", "2")
	imports := func() int { return len(s.want(200, "GET /v1/runs?trigger=inbox", "").Runs) }
	same(t, "the second file fires", eventually(func() bool { return imports() >= 2 }), true)
	awaitTicks()
	same(t, "runs for two files", imports(), 2)

	var seconds []int64
	for _, tick := range ticks() {
		at, err := time.Parse(time.RFC3339, tick)
		check(t, err)
		seconds = append(seconds, at.Unix())
	}
	for i, second := range seconds {
		same(t, "tick "+strconv.Itoa(i), second, slices.Min(seconds)+int64(i))
	}
	return s.want(200, "POST /v1/runs/"+waiting+"/approve?wait=true", "").Answer
}

func TestANamedProjectMovesBetweenReleaseFolders(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	same(t, "the folder that the run has gone on in", moveProject(t, root, func(dir string) *served {
		return startServer(t, dir, "main.lua", "--state-dir", filepath.Join(root, "state"))
	}), "two")
}

func (c *devCluster) movedProject(t *testing.T) {
	f := c.fleet(t, "")
	root := f.dir
	f.dir = filepath.Join(root, "worker")
	check(t, os.Mkdir(f.dir, 0o700))
	write(t, f.dir, "version", "worker")
	w := f.worker("one")
	same(t, "the folder that the run has gone on in", moveProject(t, root, func(dir string) *served {
		return startServerBy(t, f.command(dir, f.queue, serveArgs("main.lua", "--state-dir", filepath.Join(root, "state"))...))
	}), "worker")
	w.stop(t, syscall.SIGTERM)
}

func TestAMovedFolderFinishesTheRunsOfScriptsThatItLacksOrCannotLoad(t *testing.T) {
	t.Parallel()
	root := releases(t, "one", "two")
	serveIn := func(name string) *served {
		write(t, root, name+"/nexus.toml", "project.name = 'shop'")
		return startServer(t, filepath.Join(root, name), ".", "--state-dir", filepath.Join(root, "state"))
	}
	write(t, root, "one/gone.lua", releasedScript)
	write(t, root, "one/broken.lua", releasedScript)
	write(t, root, "two/broken.lua", "not Lua")
	old := serveIn("one")
	var runs []string
	for _, script := range []string{"gone", "broken"} {
		runs = append(runs, old.want(200, "POST /v1/runs?wait=true&script="+script, `{"goal": "later"}`).Run)
	}
	old.kill()
	check(t, os.RemoveAll(filepath.Join(root, "one")))
	s := serveIn("two")
	for _, run := range runs {
		same(t, "the answer", s.want(200, "POST /v1/runs/"+run+"/approve?wait=true", "").Answer, "onetwo")
	}
}

func TestRunsFollowAProjectWhicheverOfItsFoldersTheyAndTheirScriptsAreIn(t *testing.T) {
	t.Parallel()
	skipIfShort(t, "it starts three servers")
	root := t.TempDir()
	state := filepath.Join(root, "state")
	for _, dir := range []string{".", "one", "two", "three"} { // The first is a checkout, which holds the releases.
		check(t, os.MkdirAll(filepath.Join(root, dir, "lib"), 0o700))
		write(t, root, dir+"/nexus.toml", "project.name = 'shop'")
		write(t, root, dir+"/version", dir)
		write(t, root, dir+"/main.lua", `nexus.trigger("push", { webhook = true, goal = "deploy" })
nexus.step("child", { approve = true, child = "part", script = "lib/part.lua" })`)
		write(t, root, dir+"/lib/part.lua", `nexus.step("part", { approve = true, sh = "cat version" })`)
	}
	do := func(code int, args ...string) answer {
		return (&site{served: &served{t: t}, dir: root}).begin(append(args, "--state-dir", state)...).end(code)
	}
	s := startServer(t, filepath.Join(root, "one"), "main.lua", "--state-dir", state)
	move := func(from, to string) {
		s.kill()
		check(t, os.RemoveAll(filepath.Join(root, from)))
		s = startServer(t, filepath.Join(root, to), "main.lua", "--state-dir", state)
	}
	runs := []string{s.want(202, "POST /v1/runs", `{"goal": "deploy"}`).Run, do(0, "trigger", "fire", "main.lua", "push").Run}
	for _, run := range runs {
		s.until(run, "waiting")
	}
	move("one", "two")
	for _, run := range runs {
		do(3, "approve", run)
	}
	move("two", "three")
	for _, run := range runs {
		has(t, do(0, "approve", run).Answer, "three")
	}
	same(t, "the children's script's runs", strings.Count(do(0, "runs", "--script", "three/lib/part.lua").Body, `"goal":"part"`), 2)
}
