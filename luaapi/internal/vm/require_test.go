package vm

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
)

// withFiles returns a VM whose awkwardly named directory holds the given files.
func withFiles(files map[string]string) *VM {
	dir := filepath.FromSlash("/what?;now/")
	name := func(path string) string { return filepath.ToSlash(strings.TrimPrefix(path, dir)) }
	return New(Options{Dir: dir, ChunkName: name, ReadSource: func(path string) (string, error) {
		switch source, ok := files[name(path)]; {
		case !ok:
			return "", fs.ErrNotExist
		case source == "unreadable":
			return "", &fs.PathError{Op: "open", Path: path, Err: fs.ErrPermission}
		default:
			return source, nil
		}
	}})
}

func TestRequire(t *testing.T) {
	vm := withFiles(map[string]string{
		"a/b.lua":      `return { name = ... }`,
		"c/init.lua":   `local x, y = 1, 2; x, y = y, x; return x .. y`,
		"silent.lua":   ``,
		"shadowed.lua": `return "file"`,
		"/lib/far.lua": `return "far"`,
		"broken.lua":   "\nend",
		"locked.lua":   "unreadable",
		"cycle.lua":    `require("cycle")`,
		"flaky.lua":    `assert(ready) return "loaded"`,
	})
	mustRun(t, vm, `assert(require("a.b").name == "a.b" and require("a.b") == package.loaded["a.b"])
		assert(require("c") == "21" and dofile("c/init.lua") == "21" and loadfile("c/init.lua")() == "21")
		assert(require("silent") == true and require("coroutine") == coroutine)
		package.preload.shadowed = function() return "preload" end
		assert(require("shadowed") == "preload")
		assert(not pcall(require, "flaky"))
		ready = true
		assert(require("flaky") == "loaded")`)
	for module, want := range map[string]string{
		"broken": "broken.lua:2: syntax error near 'end'",
		"locked": "test.lua:1: cannot open locked.lua: permission denied",
		"cycle":  "cycle.lua:1: module 'cycle' requires itself, directly or through others",
		"far": "test.lua:1: module 'far' not found:\n\tno field package.preload['far']" +
			"\n\tno file 'far.lua'\n\tno file 'far/init.lua'",
	} {
		wantMessage(t, run(t.Context(), vm, `require("`+module+`")`), want)
	}
	mustRun(t, vm, `package.path = "/lib/?.lua;" .. package.path
		package.loaded.c = nil
		assert(require("far") == "far" and require("c") == "21")`)
}

func TestConcurrentRequireLoadsOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		vm := withFiles(map[string]string{"slow.lua": `loads = (loads or 0) + 1; pause(); return loads`})
		proceed := make(chan struct{})
		bindWait(t, vm, "pause", func(context.Context) { <-proceed })
		var wg sync.WaitGroup
		for range 3 {
			wg.Go(func() { mustRun(t, vm, `assert(require("slow") == 1)`) })
		}
		synctest.Wait()

		impatient, cancel := context.WithCancelCause(t.Context())
		go func() { synctest.Wait(); cancel(errStop) }()
		if err := run(impatient, vm, `require("slow")`); !errors.Is(err, errStop) {
			t.Errorf("got %v, want the cause", err)
		}
		close(proceed)
		wg.Wait()
	})
}

type writes []string

func (w *writes) Write(p []byte) (int, error) {
	*w = append(*w, string(p))
	return len(p), nil
}

func TestPrintWritesOnce(t *testing.T) {
	var got writes
	mustRun(t, New(Options{Stdout: &got}), `print(1, nil, setmetatable({}, { __tostring = type })) print()`)
	if want := (writes{"1\tnil\ttable\n", "\n"}); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
