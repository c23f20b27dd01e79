package luaapi_test

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

const parentScript = `nexus.step("sub", { child = "go", script = "team/child.lua" })`

func saying(text string) string {
	return `print("loads") nexus.step("say", { run = function() return "` + text + `" end })`
}

// said runs a script whose step "sub" has a child, and returns the output of the child's step "say".
func said(t *testing.T, engine *runtime.Engine, g *runtime.Generation, inputs map[string]any) any {
	t.Helper()
	result, err := engine.Run(t.Context(), g, plan.Intent{Context: inputs})
	if err != nil || result.Status != plan.Completed {
		t.Fatal(result, err)
	}
	return result.Outputs["sub"].(map[string]any)["outputs"].(map[string]any)["say"]
}

func restoringFrom(t *testing.T, w *luaapi.Watcher) *runtime.Engine {
	engine := runtime.NewEngine(runtime.Options{Restore: w.Restore})
	t.Cleanup(func() { _ = engine.Close() })
	return engine
}

func TestAChildsScriptIsWatched(t *testing.T) {
	path := write(t, map[string]string{"main.lua": parentScript})
	save(t, path, "team/child.lua", saying("old"))
	w := watching(t, path, luaapi.Options{})
	engine := restoringFrom(t, w)
	before, release := w.Acquire()
	defer release()
	for name, text := range map[string]string{"team/child.lua": saying("new"), "team/nexus.toml": "# It was absent."} {
		saved := save(t, path, name, text)
		if change := nextChange(t, w); change.Err != nil || !slices.Equal(change.Files, []string{saved}) {
			t.Errorf("after a save of %s: %v", name, change)
		}
	}
	after, release := w.Acquire()
	defer release()
	if old, next := said(t, engine, before.Generation, nil), said(t, engine, after.Generation, nil); old != "old" || next != "new" {
		t.Errorf("the versions have said %v and %v", old, next)
	}
}

func TestABoundScriptIsLoadedOnceForEachVersion(t *testing.T) {
	path := write(t, map[string]string{"main.lua": `nexus.step("sub", { child = "go", script = nexus.from("file") })`})
	var out bytes.Buffer
	w := watching(t, path, luaapi.Options{Stdout: &out})
	engine := restoringFrom(t, w)
	script, release := w.Acquire()
	defer release()
	for _, text := range []string{"old", "old", "new", "new"} {
		save(t, path, "child.lua", saying(text))
		if got := said(t, engine, script.Generation, map[string]any{"file": "child.lua"}); got != text {
			t.Errorf("got %v, want %s", got, text)
		}
	}
	if loads := strings.Count(out.String(), "loads"); loads != 2 {
		t.Errorf("%d loads of 2 versions", loads)
	}
}

func TestAChildsLoadLeavesItsParentsVariablesAlone(t *testing.T) {
	t.Setenv("OWN_KEY", "the child's alone")
	t.Setenv("SPELT_KEY", "written in the file")
	path := write(t, map[string]string{"main.lua": `os.getenv("PARENTS") ` + parentScript})
	save(t, path, "team/child.lua", `os.getenv("CHILDS") nexus.secret("OWN_KEY") nexus.secret("SPELT_KEY") -- written in the file`)
	script, err := luaapi.Load(t.Context(), path, luaapi.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = script.Close() }()
	if names := slices.Collect(maps.Keys(script.Origin.Variables.Hashes)); !slices.Equal(names, []string{"PARENTS"}) {
		t.Errorf("it has recorded %v", names)
	}
	// The parent stores that file, and so has to keep the secret in it off the disk.
	if names := script.Secrets.Names(); !slices.Equal(names, []string{"SPELT_KEY"}) {
		t.Errorf("it has the secrets %v", names)
	}
}

func TestLinkedScriptsFindWhatIsBesideTheirTargets(t *testing.T) {
	path := write(t, map[string]string{"main.lua": ""})
	link := func(target, name string) string {
		name = filepath.Join(filepath.Dir(path), name)
		if err := os.Symlink(target, name); err != nil {
			t.Fatal(err)
		}
		return name
	}
	parent := link(save(t, path, "app/parent.lua", `nexus.step("sub", { child = "go", script = "child.lua" })`), "linked.lua")
	child := link(save(t, path, "lib/real.lua", `require("steps")`), "app/child.lua")
	save(t, path, "lib/steps.lua", saying("found"))
	script, err := luaapi.Load(t.Context(), parent, luaapi.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = script.Close() }()
	if err := os.Remove(child); err != nil { // The parent has stored where it led.
		t.Fatal(err)
	}
	shelf := luaapi.NewShelf(luaapi.Options{})
	defer func() { _ = shelf.Close() }()
	engine := runtime.NewEngine(runtime.Options{Restore: shelf.Restore})
	defer func() { _ = engine.Close() }()
	if got := said(t, engine, script.Generation, nil); got != "found" {
		t.Errorf("got %v", got)
	}
}
