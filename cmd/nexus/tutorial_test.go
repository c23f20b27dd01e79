package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var fenced = regexp.MustCompile("(?s)```(\\w+)\n(.*?)```")

// TestTutorial follows the tutorial: it saves each file, runs each command, and wants each line shown.
func TestTutorial(t *testing.T) {
	page, err := os.ReadFile("../../docs/tutorial.md")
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
		var output []byte
		for line := range strings.Lines(block[2]) {
			if typed, ok := strings.CutPrefix(line, "$ nexus "); ok {
				cmd := exec.Command("nexus", strings.Fields(typed)...)
				cmd.Dir, cmd.Env = dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir}
				if output, err = cmd.CombinedOutput(); err != nil {
					t.Fatalf("%s%v\n%s", line, err, output)
				}
				commands++
			} else if !strings.Contains(string(output), strings.TrimSpace(line)) {
				t.Errorf("the page shows %q, but the command printed:\n%s", line, output)
			}
		}
	}
	if commands == 0 {
		t.Error("the page has no commands")
	}
}
