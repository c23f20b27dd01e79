package luaapi_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

func watching(t testing.TB, path string, options luaapi.Options) *luaapi.Watcher {
	t.Helper()
	w, err := luaapi.Watch(t.Context(), path, options)
	t.Cleanup(func() { _ = w.Close() })
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// save writes a file beside the script, in one go, and returns its path.
func save(t testing.TB, script, name, text string) string {
	path := filepath.Join(filepath.Dir(script), name)
	for _, err := range []error{os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path+"~", []byte(text), 0o600), os.Rename(path+"~", path)} {
		if err != nil {
			t.Error(err)
		}
	}
	return path
}

func nextChange(t testing.TB, w *luaapi.Watcher) (change luaapi.Change) {
	t.Helper()
	select {
	case change = <-w.Changes():
	case <-time.After(time.Minute):
		t.Fatal("no reload came")
	}
	return change
}

func planned(t testing.TB, w *luaapi.Watcher) *plan.Plan {
	t.Helper()
	script, release := w.Acquire()
	defer release()
	p, err := script.Plan(t.Context(), plan.Intent{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func step(id string) string { return fmt.Sprintf("nexus.step(%q, { sh = 'true' })\n", id) }

func TestEachKindOfFileIsWatched(t *testing.T) {
	for kind, c := range map[string]struct{ main, file, before, after string }{
		"script":           {step("old"), "main.lua", "", step("new")},
		"module":           {`require "m"`, "m.lua", step("old"), step("new")},
		"module, to come":  {`if not pcall(require, "lib.deep.m") then ` + step("old") + ` end`, "lib/deep/m.lua", "", step("new")},
		"module, for late": {`nexus.planner("p", { plan = function() return { { id = require "m", sh = "true" } } end })`, "m.lua", `return "old"`, `return "new"`},
		"configuration":    {step("old"), "nexus.toml", "", "[planner.static]\nsteps = [{ id = 'new', sh = 'true' }]"},
		"shadowing plugin": {step("old"), "planners/rule.lua", "", `nexus.planner("rule", { plan = function() return { { id = "new", sh = "true" } } end })`},
		"prompt":           {`nexus.use("agent.planexec", { system_prompt_file = "prompt.md" })` + step("new"), "prompt.md", "Be brief.", "Be kind."},
	} {
		t.Run(kind, func(t *testing.T) {
			files := map[string]string{"main.lua": c.main}
			if c.before != "" {
				files[c.file] = c.before
			}
			path := write(t, files)
			w := watching(t, path, luaapi.Options{})
			file := save(t, path, c.file, c.after)
			if change := nextChange(t, w); change.Err != nil || !slices.Equal(change.Files, []string{file}) {
				t.Fatalf("got %+v", change)
			}
			if id := planned(t, w).Steps[0].ID; id != "new" {
				t.Errorf("planned %s", id)
			}
		})
	}
}

func TestBrokenSaveChangesNothing(t *testing.T) {
	path := write(t, map[string]string{"main.lua": step("old"), "m.lua": "\nerror('no')"})
	w := watching(t, path, luaapi.Options{})
	save(t, path, "main.lua", `require "m"`)
	if err := nextChange(t, w).Err; err == nil || !strings.Contains(err.Error(), "m.lua:2") || planned(t, w).Steps[0].ID != "old" {
		t.Fatalf("got %v", err)
	}
	save(t, path, "m.lua", step("new")) // Only the failed load has read it.
	if err := nextChange(t, w).Err; err != nil || planned(t, w).Steps[0].ID != "new" {
		t.Fatalf("got %v", err)
	}
}

func TestSaveDuringALoad(t *testing.T) {
	path := write(t, map[string]string{"main.lua": step("first")})
	w := watching(t, path, luaapi.Options{Saw: func(_, text string, _ error) {
		if text == step("second") {
			save(t, path, "main.lua", step("third"))
		}
	}})
	save(t, path, "main.lua", step("second"))
	for planned(t, w).Steps[0].ID != "third" {
		nextChange(t, w)
	}
}

func TestTruncationJustBeforeALoad(t *testing.T) {
	path, loads := write(t, map[string]string{"main.lua": step("old")}), 0
	w := watching(t, path, luaapi.Options{
		Setup: func(*runtime.Generation) error {
			if loads++; loads == 2 {
				return os.Truncate(path, 0)
			}
			return nil
		},
		Saw: func(file, text string, _ error) {
			if file == path && text == "" {
				save(t, path, "main.lua", step("new"))
			}
		},
	})
	save(t, path, "main.lua", step("new"))
	if nextChange(t, w); loads != 3 || planned(t, w).Steps[0].ID != "new" {
		t.Errorf("load %d took over", loads)
	}
}

func TestBackgroundRunKeepsItsGenerationOpen(t *testing.T) {
	engine := runtime.NewEngine(runtime.Options{})
	defer func() { _ = engine.Close() }()
	path := write(t, map[string]string{"main.lua": `
		local kept = nexus.fs.tempdir() .. "/kept" -- It goes when the generation is closed.
		nexus.fs.write(kept, "old")
		nexus.step("a", { run = function()
			while not nexus.fs.exists(nexus.dir .. "/go") do nexus.sleep("2ms") end
			return nexus.fs.read(kept)
		end })`})
	w := watching(t, path, luaapi.Options{Engine: engine})
	goOn := sync.OnceFunc(func() { save(t, path, "go", "") })
	defer goOn()
	script, release := w.Acquire()
	run, err := engine.Start(t.Context(), script.Generation, plan.Intent{})
	if release(); err != nil {
		t.Fatal(err)
	}
	save(t, path, "main.lua", step("new"))
	nextChange(t, w)
	goOn()
	if result, err := run.Wait(t.Context()); err != nil || result.Answer != "old" {
		t.Errorf("got %+v, %v", result, err)
	}
}

// BenchmarkSaveToPlan times all from the start of a write to having the new plan.
func BenchmarkSaveToPlan(b *testing.B) {
	for _, size := range []int{5, 500} {
		b.Run(fmt.Sprint(size, "steps"), func(b *testing.B) {
			var rest string
			for i := 1; i < size; i++ {
				rest += fmt.Sprintf("nexus.step('s%d', { inputs = { n = %[1]d }, run = function(args) return args.n end })\n", i)
			}
			path := write(b, map[string]string{"main.lua": step("first") + rest})
			w := watching(b, path, luaapi.Options{})
			var times []time.Duration
			for b.Loop() {
				id, start := fmt.Sprint("v", len(times)), time.Now()
				if err := os.WriteFile(path, []byte(step(id)+rest), 0o600); err != nil {
					b.Fatal(err)
				}
				nextChange(b, w)
				if p := planned(b, w); p.Steps[0].ID != id || len(p.Steps) != size {
					b.Fatal("the plan is not the new one")
				}
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
		})
	}
}
