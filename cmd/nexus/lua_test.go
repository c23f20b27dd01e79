package main

import (
	"strings"
	"testing"

	"github.com/nexus/nexus/cmd/internal/command"
)

// TestLua runs every *_test.lua of the examples, the starter and the built-in plugins.
func TestLua(t *testing.T) {
	var out strings.Builder
	p := command.Process{
		Args: []string{"nexus", "test", "--quiet", "../.."}, Stdin: strings.NewReader(""), Stdout: &out, Stderr: &out,
		Getenv: func(string) string { return "" },
	}
	if code := command.Main(p); code != 0 {
		t.Errorf("exit code %d\n%s", code, &out)
	}
}
