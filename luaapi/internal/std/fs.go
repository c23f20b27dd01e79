package std

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2"

	"github.com/nexus/nexus/luaapi/internal/fileglob"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/value"
)

// path returns the nth argument, from the folder of the run.
func (c *Call) path(n int) string {
	if c.String(n) == "" {
		c.Want(n, "a path")
	}
	return c.Generation.Path(vm.Context(c.L), c.String(n))
}

// onFile does something to the file that the first argument names, without the Lua lock.
func onFile[T any](c *Call, do func(path string) (T, error)) (any, error) {
	path := c.path(1)
	result, err := vm.Detach(c.L, func() (T, error) { return do(path) })
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // Its path may be a temporary one, or another than the script wrote.
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	if err != nil {
		return nil, c.Fail(fmt.Errorf("%s: %w", c.String(1), err))
	}
	return result, nil
}

// changeFile is onFile for a change, which a replay only feigns. It changes the other files too.
func changeFile(c *Call, do func(path string) (any, error), others ...string) (any, error) {
	if vm.Feigns(c.L, append(others, c.path(1))...) {
		return nil, nil
	}
	return onFile(c, do)
}

// regular refuses what may block or never end, or must not be replaced.
func regular(path string) (size int, err error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return 0, nil //nolint:nilerr // What is done with the file says the same, unless it makes one.
	case info.IsDir():
		return 0, errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return 0, errors.New("it is not a regular file; use io.open")
	}
	return int(info.Size()), nil
}

func fsRead(c *Call) (any, error) {
	size, odd := regular(c.path(1))
	c.Reserve(2 * size)
	return onFile(c, func(path string) (string, error) {
		if odd != nil {
			return "", odd
		}
		data, err := os.ReadFile(path)
		return string(data), err
	})
}

func fsWrite(c *Call) (any, error) {
	data := c.String(2)
	return changeFile(c, func(path string) (any, error) {
		if _, err := regular(path); err != nil {
			return nil, err
		}
		// A link stays a link, also one that leads nowhere yet.
		for hops := 0; hops < 40; hops++ {
			target, err := os.Readlink(path)
			if err != nil {
				break
			}
			if dir, _ := filepath.Split(path); !filepath.IsAbs(target) {
				target = dir + target
			}
			path = target
		}
		dir, _ := filepath.Split(path)
		return nil, renameio.WriteFile(path, []byte(data), 0o666, renameio.WithTempDir(cmp.Or(dir, ".")))
	})
}

func fsAppend(c *Call) (any, error) {
	data := c.String(2)
	return changeFile(c, func(path string) (any, error) {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
		if err != nil {
			return nil, err
		}
		_, err = file.WriteString(data)
		return nil, errors.Join(err, file.Close())
	})
}

func fsExists(c *Call) (any, error) {
	return onFile(c, func(path string) (bool, error) {
		_, err := os.Stat(path)
		if errors.Is(err, fs.ErrPermission) {
			return false, err // It may well exist.
		}
		return err == nil, nil
	})
}

func fsStat(c *Call) (any, error) {
	return onFile(c, func(path string) (any, error) {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		return map[string]any{
			"size": float64(info.Size()), "is_dir": info.IsDir(), "mode": fmt.Sprintf("%04o", info.Mode().Perm()),
			"modified": float64(info.ModTime().UnixMicro()) / 1e6,
		}, nil
	})
}

func fsGlob(c *Call) (any, error) {
	// Only the pattern's own part is matched: the run's folder may have brackets in its name.
	base, pattern := fileglob.Split(filepath.Clean(c.String(1)))
	root := c.Generation.Path(vm.Context(c.L), base)
	if strings.HasSuffix(c.String(1), "/") {
		pattern += "/"
	}
	return onFile(c, func(string) ([]any, error) {
		var found []string
		err := fileglob.Walk(root, pattern, func(name string) error {
			if name != "." {
				found = append(found, name)
			}
			return nil
		})
		slices.Sort(found)
		return value.ListOf(slices.Compact(found), func(name string) any { return filepath.Join(base, name) }), err
	})
}

func fsMkdir(c *Call) (any, error) {
	return changeFile(c, func(path string) (any, error) { return nil, os.MkdirAll(path, 0o777) })
}

func fsRemove(c *Call) (any, error) {
	var options struct {
		Recursive bool `key:"recursive"`
	}
	c.Options(2, &options)
	// These are what a path comes to when a variable in it is empty.
	if _, name := filepath.Split(c.String(1)); slices.Contains([]string{"", ".", ".."}, name) {
		c.Want(1, "a path that ends in a name")
	}
	return changeFile(c, func(path string) (any, error) {
		if options.Recursive {
			return nil, os.RemoveAll(path)
		}
		return nil, os.Remove(path)
	})
}

func fsRename(c *Call) (any, error) {
	to, shown := c.path(2), c.String(2)
	return changeFile(c, func(from string) (any, error) {
		if err := os.Rename(from, to); err != nil {
			return nil, fmt.Errorf("cannot move it to %s: %w", shown, errors.Unwrap(err))
		}
		return nil, nil
	}, to)
}

// fsTempDir returns the run's own folder or, outside a run, the script's.
func fsTempDir(c *Call) (any, error) {
	dir, err := c.Generation.TempDir(vm.Context(c.L))
	if dir == "" && c.tempDir == "" {
		c.tempDir, err = os.MkdirTemp("", "nexus-")
	}
	if dir == "" {
		dir = c.tempDir
	}
	return dir, c.Fail(err)
}

// IsTemporary reports whether a clean path is in a folder that nexus.fs.tempdir gives.
func (lib *Library) IsTemporary(ctx context.Context, path string) bool {
	ofRun, _ := lib.Generation.TempDir(ctx)
	return slices.ContainsFunc([]string{ofRun, lib.tempDir}, func(dir string) bool {
		return dir != "" && strings.HasPrefix(path, filepath.Clean(dir)+"/")
	})
}

// Close removes the script's temporary folder.
func (lib *Library) Close() error {
	if lib.tempDir == "" {
		return nil
	}
	return os.RemoveAll(lib.tempDir)
}
