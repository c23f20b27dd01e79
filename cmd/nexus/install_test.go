package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestInstall shows that a clone has all that the build needs, and the binary all that it needs.
func TestInstall(t *testing.T) {
	skipIfShort(t, "builds the program anew")
	if racing() {
		t.Skip("the program that it builds has no race detector")
	}
	clone, bin, home := cloneTree(t), t.TempDir(), t.TempDir()
	// Without -trimpath, the build cache would take each clone for new code.
	outputOf(t, clone, append(os.Environ(), "GOBIN="+bin), "go", "install", "-trimpath", "./cmd/nexus")
	check(t, os.RemoveAll(clone))

	program, err := os.ReadFile(filepath.Join(bin, "nexus"))
	check(t, err)
	check(t, os.RemoveAll(bin))
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "nexus"), program, 0o700))

	for _, step := range []struct{ args, want string }{
		{"init", "created main.lua"},
		{"docs tutorial", "# Your first planner"},
		{"test", " passed, 0 failed"},
		{"run main.lua", "the service is healthy"},
	} {
		got := outputOf(t, dir, []string{"HOME=" + home, "PATH=/usr/bin:/bin"}, "./nexus", strings.Fields(step.args)...)
		if !strings.Contains(got, step.want) {
			t.Errorf("nexus %s: want %q in:\n%s", step.args, step.want, got)
		}
	}
}

// cloneTree commits the working tree to a repository of its own, and returns a clone of that.
func cloneTree(t *testing.T) string {
	tree, err := filepath.Abs("../..")
	check(t, err)
	if _, err = exec.LookPath("git"); err == nil {
		_, err = os.Stat(filepath.Join(tree, ".git"))
	}
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("this needs git, and a checkout:", err)
	}
	// In a hook, git's variables would lead to the checkout's own repository.
	env := slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "GIT_") })
	env = append(env, "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
	origin, clone := t.TempDir(), t.TempDir()
	git := func(args ...string) { outputOf(t, origin, env, "git", args...) }
	git("init")
	git("--work-tree", tree, "add", "--all")
	git("-c", "user.name=nexus", "-c", "user.email=nexus@example.com", "-c", "maintenance.auto=false", "commit", "-m", "The working tree")
	git("clone", "file://"+origin, clone)
	return clone
}

func outputOf(t *testing.T, dir string, env []string, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Env = dir, env
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	return string(output)
}
