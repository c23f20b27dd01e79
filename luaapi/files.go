package luaapi

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"github.com/nexus/nexus/luaapi/internal/format"
	"github.com/nexus/nexus/runtime"
)

const maxFileSize = 8 << 20

// builtIn starts the name of a file that is embedded in the binary.
const builtIn = "(built-in) "

// files reads all that a generation is made of, and keeps it, so that the generation stays the same
// whatever happens on the disk. It is used under the Lua lock, or before any Lua runs.
type files struct {
	dir    string // The script's.
	cwd    string
	stored runtime.Origin // What to take in place of the disk's.
	saw    func(path, text string, err error)
	texts  map[string]string
	absent map[string]bool
	sealed bool // What is read from now on is no part of the generation.
}

func newFiles(origin runtime.Origin, cwd string, saw func(path, text string, err error)) *files {
	return &files{dir: filepath.Dir(origin.Script), cwd: cwd, stored: origin, saw: saw, texts: map[string]string{}, absent: map[string]bool{}}
}

func within(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

func (f *files) read(path string) (string, error) {
	path = within(f.cwd, path)
	if text, kept := f.texts[path]; kept && f.sealed {
		return text, nil
	} else if f.sealed {
		return readFile(path)
	}
	text, stored := f.stored.Files[path]
	var err error
	if slices.Contains(f.stored.Absent, path) {
		err = unreadable(path, syscall.ENOENT)
	} else if !stored {
		text, err = readFile(path)
	}
	if f.saw != nil {
		f.saw(path, text, err)
	}
	if delete(f.absent, path); err == nil {
		f.texts[path] = text
	} else if errors.Is(err, fs.ErrNotExist) {
		f.absent[path] = true
	}
	return text, err
}

func readFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", unreadable(path, err)
	}
	defer func() { _ = file.Close() }()
	text, err := format.ReadText(file, maxFileSize)
	return text, unreadable(path, err)
}

// required matches what follows the word in require("a"), require [[a]] and pcall(require, "a").
var required = regexp.MustCompile(`^\s*[(,]?\s*(?:["']|\[=*\[)([^"'\]\\\n]+)["'\]]`)

// seal returns what has been read. It first reads the modules that are required by name anywhere,
// since a function may do so only after the files have changed, or on another day.
func (f *files) seal(script string, settings map[string]any) runtime.Origin {
	for unread := slices.Collect(maps.Values(f.texts)); len(unread) > 0; unread = unread[1:] {
		for _, after := range strings.Split(unread[0], "require")[1:] {
			if match := required.FindStringSubmatch(after); match != nil {
				unread = append(unread, f.readModule(match[1])...)
			}
		}
	}
	f.sealed = true
	return runtime.Origin{Script: script, Dir: f.cwd, Files: f.texts, Absent: slices.Sorted(maps.Keys(f.absent)), Settings: settings}
}

// readModule returns the text of a module that has not been read before.
func (f *files) readModule(name string) []string {
	base := filepath.Join(f.dir, strings.ReplaceAll(name, ".", "/"))
	for _, path := range []string{base + ".lua", filepath.Join(base, "init.lua")} {
		if _, kept := f.texts[path]; kept {
			break
		}
		if text, err := f.read(path); err == nil {
			return []string{text}
		}
	}
	return nil
}

// name returns a path as messages show it: from the script's folder, if it is inside.
func (f *files) name(path string) string {
	if relative, err := filepath.Rel(f.dir, path); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return path
}

// folderOf returns the folder of the file that messages show under a name.
func (f *files) folderOf(name string) string {
	if filepath.IsAbs(name) {
		return filepath.Dir(name)
	}
	return filepath.Dir(filepath.Join(f.dir, name))
}

func unreadable(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", path, err)
	}
	return nil
}
