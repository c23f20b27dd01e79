package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var fenced = regexp.MustCompile("(?s)```(lua|toml|console)\n(.*?)```")

// TestTutorial follows the pages that teach by doing, and wants each line that they show.
func TestTutorial(t *testing.T) {
	for _, page := range []string{"tutorial.md", "recipes.md", "waiting.md"} {
		t.Run(page, func(t *testing.T) {
			follow(t, "../../docs/"+page, func(shown, printed string) bool {
				for line := range strings.Lines(shown) {
					if !strings.Contains(printed, strings.TrimSpace(line)) {
						return false
					}
				}
				return true
			})
		})
	}
}

// follow saves each of a page's files under the name in its first comment, and types each of its
// commands into a shell. Only one that is shown to fail or to wait may exit with an error.
func follow(t *testing.T, path string, agree func(shown, printed string) bool) {
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	dir, commands := t.TempDir(), 0
	for _, block := range fenced.FindAllStringSubmatch(string(page), -1) {
		if block[1] != "console" {
			if err := os.WriteFile(filepath.Join(dir, strings.Fields(block[2])[1]), []byte(block[2]), 0o600); err != nil {
				t.Fatal(err)
			}
			continue
		}
		for _, turn := range prompt.Split(block[2], -1)[1:] {
			typed, shown, _ := strings.Cut(turn, "\n")
			cmd := exec.Command("sh", "-c", typed)
			cmd.Dir, cmd.Env = dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir}
			printed, err := cmd.CombinedOutput()
			if (err != nil) != stopsShort.MatchString(shown) || !agree(shown, string(printed)) {
				t.Fatalf("$ %s\nThe page shows:\n%s\nThe command printed (error: %v):\n%s", typed, shown, err, printed)
			}
			commands++
		}
	}
	if commands == 0 {
		t.Error("the page has no commands")
	}
}

var (
	prompt     = regexp.MustCompile(`(?m)^\$ `)
	stopsShort = regexp.MustCompile(`(?m)^(FAIL |✗ Failed|[?◷] Waiting)`)
)
