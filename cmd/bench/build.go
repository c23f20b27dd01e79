package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// programs has the path of each program by its name.
type programs map[string]string

// sources says in which folder to build which package. Any other program comes from PATH.
var sources = map[string]struct{ dir, pkg string }{
	"nexus":     {"../nexus", "."},
	"dbos":      {".", "./dbos"},
	"floor":     {".", "./floor"},
	"stock":     {".", "./stock"},
	"stopwatch": {".", "./stopwatch"},
	"task":      {".", "github.com/go-task/task/v3/cmd/task"},
}

// build builds into bin the programs that the rows need, except those whose paths are given.
func build(bin string, given programs, rows []row) (_ programs, err error) {
	paths := programs{}
	for name, path := range given {
		if path == "" {
			continue
		}
		if paths[name], err = filepath.Abs(path); err != nil {
			return nil, err
		}
	}
	needed := []string{"stopwatch"}
	for _, r := range rows {
		for _, c := range r.contenders {
			needed = append(needed, c.program)
		}
	}
	for _, name := range needed {
		if paths[name] != "" {
			continue
		}
		if paths[name], err = provide(bin, name); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return paths, nil
}

func provide(bin, name string) (path string, err error) {
	source, ok := sources[name]
	if !ok {
		return exec.LookPath(name)
	}
	path = filepath.Join(bin, name)
	cmd := exec.Command("go", "build", "-C", source.dir, "-o", path, source.pkg)
	cmd.Stderr = os.Stderr
	return path, cmd.Run()
}
