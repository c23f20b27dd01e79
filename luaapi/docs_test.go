package luaapi_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nexus/nexus/luaapi"
)

var example = regexp.MustCompile("(?s)```(lua|toml)\n(.*?)```")

// namesFile matches the comment with which an example says what file it is.
var namesFile = regexp.MustCompile(`^(?:--|#) (\S+\.(?:lua|toml))\n`)

// namesChild matches the script of a child step, which must exist.
var namesChild = regexp.MustCompile(`script = "(\w+\.lua)"`)

// followed are the pages whose files need one another. The tests of cmd/nexus run them.
var followed = []string{"tutorial.md", "recipes.md", "waiting.md"}

// TestDocsLoad loads each example of the manual, and runs those that are tests.
func TestDocsLoad(t *testing.T) {
	pages, _ := filepath.Glob("../docs/*.md")
	for _, page := range pages {
		blocks := example.FindAllStringSubmatch(contents(t, page), -1)
		for i, block := range blocks {
			var name string
			if named := namesFile.FindStringSubmatch(block[2]); named != nil {
				if name = named[1]; slices.Contains(followed, filepath.Base(page)) {
					continue
				}
			}
			t.Run(fmt.Sprint(filepath.Base(page), "/", i+1), func(t *testing.T) {
				files := map[string]string{"main.lua": block[2]}
				if block[1] == "toml" {
					files = map[string]string{"main.lua": "", "nexus.toml": block[2]}
				} else if name == "shop_test.lua" {
					failsAsShown(t, block[2], blocks[i-1][2], contents(t, page))
					return
				} else if script, isTest := strings.CutSuffix(name, luaapi.TestSuffix); isTest {
					passes(t, block[2], contents(t, "../scripts/"+script+".lua"))
					return
				} else if strings.Contains(block[2], `require("nexus.test")`) { // It tests the page's first example.
					passes(t, block[2], blocks[0][2])
					return
				}
				for _, child := range namesChild.FindAllStringSubmatch(block[2], -1) {
					files[child[1]] = ""
				}
				if _, err := luaapi.Load(t.Context(), write(t, files), luaapi.Options{}); err != nil {
					t.Error(err)
				}
			})
		}
	}
}

// passes runs a file of tests on a script.
func passes(t *testing.T, tests, script string) {
	dir := filepath.Dir(write(t, map[string]string{"main.lua": script, "main_test.lua": tests}))
	file := luaapi.TestFile{Path: filepath.Join(dir, "main_test.lua")}
	names, err := file.Names(t.Context())
	if len(names) == 0 {
		t.Fatal("no tests:", err)
	}
	for _, name := range names {
		if failures := file.Run(t.Context(), name).Failures; failures != nil {
			t.Error(name, failures)
		}
	}
}

// failsAsShown runs a drill, whose first finding must be the one that the page shows.
func failsAsShown(t *testing.T, drill, script, page string) {
	dir := filepath.Dir(write(t, map[string]string{"shop.lua": script, "shop_test.lua": drill}))
	report := luaapi.TestFile{Path: filepath.Join(dir, "shop_test.lua")}.Run(t.Context(), "an order is all or nothing").Drill
	first := report.Failures[0]
	counts := []string{fmt.Sprintf("(%d trials)", report.Trials), fmt.Sprintf("with %s, and in %d more", first.Faults[0], first.Count-1)}
	for _, line := range slices.Concat(counts, first.Story, strings.Split(first.Message, "\n")) {
		if !strings.Contains(page, line) {
			t.Errorf("the page lacks %q", line)
		}
	}
}

func contents(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// write puts the files in a new folder, and returns the path of its main.lua.
func write(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(dir, "main.lua")
}
