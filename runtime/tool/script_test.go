package tool

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestWhatRunsAScript(t *testing.T) {
	for _, c := range []struct {
		script, shell string
		want          []string // Before the script.
	}{
		{"true", "", []string{"sh", "-ec"}},
		{"true", "bash", []string{"bash", "-o", "pipefail", "-ec"}},
		{"#!\ntrue", "", []string{"sh", "-ec"}},
		{"true\n#!/bin/bash", "", []string{"sh", "-ec"}},
		{"#!/bin/bash -u\r\ntrue", "", []string{"/bin/bash", "-u", "-ec"}},
		{"#!/bin/bash\ntrue", "bash", []string{"/bin/bash", "-o", "pipefail", "-ec"}},
		{"#!/bin/rbash\ntrue", "", []string{"/bin/rbash", "-ec"}},
		{"#!/bin/ksh93\ntrue", "bash", []string{"/bin/ksh93", "-ec"}},
		{"#!/bin/zsh-5.9\ntrue", "", []string{"/bin/zsh-5.9", "-ec"}},
		{"#!/usr/bin/env bash5\ntrue", "bash", []string{"/usr/bin/env", "bash5", "-o", "pipefail", "-ec"}},
		{"#! /bin/sh -\ntrue", "bash", []string{"/bin/sh", "-ec"}},
		{"#!/usr/bin/env -S A='b' zsh -x\ntrue", "", []string{"/usr/bin/env", "-S A='b' zsh -x", "-ec"}},
	} {
		var cmd Command
		if cmd.SetScript(c.script, c.shell); !slices.Equal(cmd.Argv, append(c.want, c.script)) {
			t.Errorf("%q under %q: got %q", c.script, c.shell, cmd.Argv)
		}
	}
}

func TestAnInterpreterReadsAFileThatIsThenRemoved(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	var out strings.Builder
	cmd := Command{Stdout: &out}
	cmd.SetScript("\uFEFF\n  #!/bin/cat\n  if a:\n    b\n", "bash")
	if _, err := cmd.Run(t.Context()); err != nil || out.String() != "#!/bin/cat\nif a:\n  b\n" {
		t.Errorf("got %q, %v", &out, err)
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}
