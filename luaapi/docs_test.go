package luaapi_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/nexus/nexus/luaapi"
)

var example = regexp.MustCompile("(?s)```(lua|toml)\n(.*?)```")

var namesFile = regexp.MustCompile(`^-- \S+\.lua\n`)

// TestDocsLoad loads each example of the manual. One that starts with a comment naming its
// file is only compiled, as it needs the files around it.
func TestDocsLoad(t *testing.T) {
	pages, _ := filepath.Glob("../docs/*.md")
	for _, page := range append(pages, "../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for i, block := range example.FindAllStringSubmatch(string(text), -1) {
			t.Run(fmt.Sprint(filepath.Base(page), "/", i+1), func(t *testing.T) {
				files := map[string]string{"main.lua": block[2]}
				if strings.HasPrefix(block[2], "# nexus.toml") {
					t.Skip("the tutorial's own test runs it")
				} else if block[1] == "toml" {
					files = map[string]string{"main.lua": "", "nexus.toml": block[2]}
				} else if namesFile.MatchString(block[2]) {
					files = map[string]string{"main.lua": `assert(loadfile(nexus.dir .. "/plugin.lua"))`, "plugin.lua": block[2]}
				}
				if _, err := luaapi.Load(t.Context(), write(t, files), luaapi.Options{}); err != nil {
					t.Error(err)
				}
			})
		}
	}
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
