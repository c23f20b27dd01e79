// Package source reads the files that a script is made of, and names places in them for messages.
package source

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

// BuiltIn starts the name of a file that is embedded in the binary.
const BuiltIn = "(built-in) "

// Files reads all that a generation is made of, and keeps it, so that the generation stays the same
// whatever happens on the disk. It is used under the Lua lock, or before any Lua runs.
type Files struct {
	dir    string // The script's.
	cwd    string
	stored runtime.Origin // What to take in place of the disk's.
	saw    func(path, text string, err error)
	texts  map[string]string
	absent map[string]bool
	sealed bool // What is read from now on is no part of the generation.
}

// New returns the files of the script that origin names. Those that origin holds are taken from it, and
// any others from the disk. Relative paths start at cwd. If saw is not nil, it is told of each read.
func New(origin runtime.Origin, cwd string, saw func(path, text string, err error)) *Files {
	origin.TargetDir = TargetOf(origin)
	return &Files{dir: filepath.Dir(origin.Script), cwd: cwd, stored: origin, saw: saw, texts: map[string]string{}, absent: map[string]bool{}}
}

// Script returns the script's path.
func (f *Files) Script() string { return f.stored.Script }

// Dir returns the script's folder.
func (f *Files) Dir() string { return f.dir }

// Dirs returns the folders that hold the script's modules, plugins and configuration, in the order
// of looking: its own and, if the script is a link, that of its target.
func (f *Files) Dirs() []string {
	if f.stored.TargetDir == "" {
		return []string{f.dir}
	}
	return []string{f.dir, f.stored.TargetDir}
}

// Find reads the file that a path names from dir, and returns where it was. If dir is the script's
// folder, and the file is not there, it also looks beside the target of a linked script.
func (f *Files) Find(dir, path string) (found, text string, err error) {
	found = Within(dir, path)
	if text, err = f.Read(found); dir != f.dir || f.stored.TargetDir == "" || !IsMissing(err) {
		return found, text, err
	}
	other := Within(f.stored.TargetDir, path)
	if text, err := f.Read(other); !IsMissing(err) {
		return other, text, err
	}
	return found, "", err
}

// IsMissing reports whether an error says that there is no such file, also where a file stands for one of its folders.
func IsMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// Within resolves a relative path against dir.
func Within(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// Read returns the text of a file.
func (f *Files) Read(path string) (string, error) {
	path = Within(f.cwd, path)
	if text, kept := f.texts[path]; kept && f.sealed {
		return text, nil
	} else if f.sealed {
		return ReadFile(path)
	}
	text, err := ReadFrom(f.stored, path)
	if f.saw != nil {
		f.saw(path, text, err)
	}
	if delete(f.absent, path); err == nil {
		f.texts[path] = text
	} else if IsMissing(err) {
		f.absent[path] = true
	}
	return text, err
}

// ReadFrom returns the text that a file has in an origin or, if that knows nothing of it, on the disk.
func ReadFrom(origin runtime.Origin, path string) (string, error) {
	if slices.Contains(origin.Absent, path) {
		return "", Unreadable(path, syscall.ENOENT)
	}
	if text, stored := origin.Files[path]; stored {
		return text, nil
	}
	return ReadFile(path)
}

// ReadFile returns the text that a file has on the disk now.
func ReadFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", Unreadable(path, err)
	}
	defer func() { _ = file.Close() }()
	text, err := format.ReadText(file, maxFileSize)
	return text, Unreadable(path, err)
}

// required matches what follows the word in require("a"), require [[a]] and pcall(require, "a").
var required = regexp.MustCompile(`^\s*[(,]?\s*(?:["']|\[=*\[)([^"'\]\\\n]+)["'\]]`)

// Seal returns the origin with all that has been read. It first reads the modules that are required by name
// anywhere, since a function may require one only after the files have changed, or on another day.
func (f *Files) Seal() runtime.Origin {
	for unread := slices.Collect(maps.Values(f.texts)); len(unread) > 0; unread = unread[1:] {
		for _, after := range strings.Split(unread[0], "require")[1:] {
			if match := required.FindStringSubmatch(after); match != nil {
				unread = append(unread, f.readModule(match[1])...)
			}
		}
	}
	f.sealed = true
	origin := f.stored
	origin.Dir, origin.Files, origin.Absent = f.cwd, f.texts, slices.Sorted(maps.Keys(f.absent))
	return origin
}

// readModule returns the text of a module that has not been read before.
func (f *Files) readModule(name string) []string {
	var paths []string
	for _, dir := range f.Dirs() {
		base := filepath.Join(dir, strings.ReplaceAll(name, ".", "/"))
		paths = append(paths, base+".lua", filepath.Join(base, "init.lua"))
	}
	for _, path := range paths {
		if _, kept := f.texts[path]; kept {
			break
		}
		if text, err := f.Read(path); err == nil {
			return []string{text}
		}
	}
	return nil
}

// Name returns a path as messages show it: from the script's folder, if it is inside.
func (f *Files) Name(path string) string {
	if relative, err := filepath.Rel(f.dir, path); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return path
}

// Path turns such a name into one that opens the file from the working folder.
func (f *Files) Path(name string) string {
	if f.cwd == f.dir {
		return name
	}
	return f.Locate(name)
}

// Lua returns the texts of the script and of the other Lua files that have been read, by their names.
func (f *Files) Lua() map[string]string {
	texts := map[string]string{}
	for path, text := range f.texts {
		if path == f.Script() || filepath.Ext(path) == ".lua" {
			texts[f.Name(path)] = text
		}
	}
	return texts
}

// FolderOf returns the folder of the file that messages show under a name.
func (f *Files) FolderOf(name string) string {
	if filepath.IsAbs(name) {
		return filepath.Dir(name)
	}
	return filepath.Dir(filepath.Join(f.dir, name))
}

// FolderAt returns the folder of the file at a place, which is FILE:LINE. A built-in has the script's.
func (f *Files) FolderAt(place string) string {
	if strings.HasPrefix(place, BuiltIn) {
		return f.dir
	}
	return f.FolderOf(place) // The line is part of the file's own name, which is dropped.
}

// Unreadable words the failure to read a file. It returns nil for nil.
func Unreadable(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", path, err)
	}
	return nil
}
