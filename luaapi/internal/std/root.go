package std

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/google/renameio/v2"
	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/value"
)

const mostLinks = 8

// folder is what nexus.fs.within returns. Every path goes through an [os.Root], which follows it
// one open folder at a time, so that nothing can be swapped between a check and a use.
type folder struct {
	dir      string
	updating chan struct{} // Full during an update.
}

func fsWithin(c *Call) (any, error) {
	if c.String(1) == "" {
		c.Want(1, "a path")
	}
	f := &folder{c.String(1), make(chan struct{}, 1)}
	return c.Set(c.L, c.L.CreateTable(0, 3), "root", map[string]Func{"list": f.list, "read": f.read, "update": f.update}), nil
}

// inFolder does something to the path that is the first argument, without the Lua lock.
func inFolder[T any](c *Call, f *folder, do func(root *os.Root, path string) (T, error)) (T, error) {
	dir, path := c.Generation.Path(vm.Context(c.L), f.dir), c.String(1)
	return vm.Detach(c.L, func() (result T, err error) {
		root, err := os.OpenRoot(dir)
		if err != nil {
			return result, err
		}
		defer func() { _ = root.Close() }()
		if result, err = do(root, filepath.Clean(path)); err == nil {
			return result, nil
		}
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
		if err.Error() == "path escapes from parent" { // Package os does not export it.
			err = errors.New("it is not a relative path that stays within the root")
		}
		return result, fmt.Errorf("%s: %w", path, err)
	})
}

func (f *folder) list(c *Call) (any, error) {
	return inFolder(c, f, func(root *os.Root, path string) (any, error) {
		dir, err := root.OpenFile(path, os.O_RDONLY|syscall.O_DIRECTORY, 0)
		if err != nil {
			return nil, err
		}
		defer func() { _ = dir.Close() }()
		entries, err := dir.ReadDir(0)
		names := make([]string, len(entries))
		for i, entry := range entries {
			if names[i] = entry.Name(); entry.IsDir() {
				names[i] += "/"
			}
		}
		slices.Sort(names)
		return value.Strings(names), err
	})
}

type span struct {
	Offset int `key:"offset" min:"0"`
	Length int `key:"length" min:"1"` // Zero is all the rest.
}

func (f *folder) read(c *Call) (any, error) {
	var part span
	c.Options(2, &part)
	return inFolder(c, f, func(root *os.Root, path string) (any, error) {
		text, size, err := readSpan(root, path, part)
		return Results{text, float64(size)}, err
	})
}

func readSpan(root *os.Root, path string, part span) (text string, size int64, err error) {
	file, err := root.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0) // Or a named pipe would hang.
	if err != nil {
		return "", 0, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return "", 0, err
	}
	length := max(info.Size()-int64(part.Offset), 0)
	if part.Length > 0 {
		length = min(length, int64(part.Length))
	}
	switch {
	case info.IsDir():
		return "", 0, errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return "", 0, errors.New("it is not a regular file")
	case length > value.MaxSize:
		return "", 0, fmt.Errorf("it is over the limit of %d MiB", value.MaxSize>>20)
	}
	data, err := io.ReadAll(io.NewSectionReader(file, int64(part.Offset), length))
	return string(data), info.Size(), err
}

// update takes turns, so that of two edits at once neither is lost.
func (f *folder) update(c *Call) (any, error) {
	rewrite, holding := c.Func(2), false
	defer func() {
		if holding {
			<-f.updating
		}
	}()
	if err := c.Wait(func(ctx context.Context) error {
		select {
		case f.updating <- struct{}{}:
			holding = true
			return nil
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}); err != nil {
		return nil, err
	}
	before, err := inFolder(c, f, func(root *os.Root, path string) (any, error) {
		text, _, err := readSpan(root, path, span{})
		if errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		}
		return text, err
	})
	if err != nil {
		return nil, err
	}
	after := c.apply(rewrite.LFunction, []any{before})
	text, keep := after.(lua.LString)
	if !keep && after != lua.LFalse {
		return nil, c.Fail(errors.New("the function must return the new text, or false to remove the file"))
	}
	return inFolder(c, f, func(root *os.Root, path string) (any, error) {
		switch path = linkTarget(root, path); {
		case keep:
			return nil, replace(root, path, string(text))
		case before != nil:
			return nil, root.Remove(path)
		}
		return nil, nil
	})
}

// linkTarget follows a path that ends in a link, so that the link stays one. It guards nothing:
// what it returns goes through the root like any path.
func linkTarget(root *os.Root, path string) string {
	for range mostLinks {
		target, err := root.Readlink(path)
		if err != nil || filepath.IsAbs(target) {
			break
		}
		dir, _ := filepath.Split(path)
		path = dir + target // Cleaning would misread a .. that follows a link.
	}
	return path
}

// replace writes a file in one step, so another name for the old one keeps the old text.
func replace(root *os.Root, path, text string) error {
	dir, name := filepath.Split(path)
	if err := root.MkdirAll(dir+".", 0o777); err != nil {
		return err
	}
	parent, err := root.OpenRoot(dir + ".")
	if err != nil {
		return err
	}
	defer func() { _ = parent.Close() }()
	return renameio.WriteFile(name, []byte(text), 0o666, renameio.WithRoot(parent))
}
