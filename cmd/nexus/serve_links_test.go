package main

import (
	"os"
	"path/filepath"
	"testing"
)

// Every release has the same script, which tells what its module, a planner, a function and a command find.
const releasedScript = `local module = require("module")
nexus.planner("reads", { plan = function(intent)
  return { summary = module .. nexus.fs.read("version"), steps = { intent.goal } }
end })
nexus.step("now", { run = function() return module .. nexus.fs.read("version") .. nexus.sh("cat version").stdout end })
nexus.step("later", { approve = true, sh = "echo " .. module .. "$(cat version)" })`

func releases(t *testing.T, names ...string) string {
	root, err := filepath.EvalSymlinks(t.TempDir())
	check(t, err)
	for _, name := range names {
		dir := filepath.Join(root, name)
		check(t, os.Mkdir(dir, 0o700))
		write(t, dir, "main.lua", releasedScript)
		write(t, dir, "module.lua", "return '"+name+"'")
		write(t, dir, "version", name)
	}
	return root
}

func swapLink(t *testing.T, link, target string) {
	check(t, os.Symlink(target, link+".new"))
	check(t, os.Rename(link+".new", link))
}

func (s *served) untilItAnswers(goal, want string) {
	s.t.Helper()
	var a answer
	if !eventually(func() bool {
		a = s.want(200, "POST /v1/runs?wait=true", `{"goal": "`+goal+`"}`)
		return a.Answer == want
	}) {
		s.t.Fatalf("want the answer %q, got %s", want, a.Body)
	}
}

func TestAServerFollowsItsReleaseLink(t *testing.T) {
	t.Parallel()
	for _, starter := range []string{"a shell", "a supervisor"} {
		t.Run(starter, func(t *testing.T) {
			t.Parallel()
			root := releases(t, "a", "b", "c")
			current := filepath.Join(root, "current")
			swapLink(t, current, "a")
			script, pwd := "main.lua", current
			if starter == "a supervisor" { // It changes the folder, and says nothing of it in PWD.
				script, pwd = filepath.Join(current, script), "/"
			}
			cmd := nexusIn(root, serveArgs(script)...)
			cmd.Dir, cmd.Env = current, append(cmd.Env, "PWD="+pwd)
			s := startServerBy(t, cmd)
			s.untilItAnswers("now", "aaa")
			waiting := s.want(200, "POST /v1/runs?wait=true", `{"goal": "later"}`)

			swapLink(t, current, "b")
			s.untilItAnswers("now", "bbb")

			swapLink(t, current, "c")
			check(t, os.RemoveAll(filepath.Join(root, "a")))
			check(t, os.RemoveAll(filepath.Join(root, "b")))
			s.untilItAnswers("now", "ccc")
			has(t, s.want(200, "POST /v1/plan", `{"goal": "now"}`).Body, `"summary":"cc"`)
			same(t, "an old run's own files, in today's folder", s.want(200, "POST /v1/runs/"+waiting.Run+"/approve?wait=true", "").Answer, "ac")
		})
	}
}

func TestAServerFollowsALinkedScriptToItsNewModules(t *testing.T) {
	t.Parallel()
	root := releases(t, "a", "b")
	write(t, root, "version", "-")
	swapLink(t, filepath.Join(root, "deploy"), "a/main.lua")
	s := startServer(t, root, "deploy")
	s.untilItAnswers("now", "a--")
	swapLink(t, filepath.Join(root, "deploy"), "b/main.lua")
	s.untilItAnswers("now", "b--")
}
