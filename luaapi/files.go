package luaapi

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/format"
	"github.com/nexus/nexus/runtime/value"
)

const maxFileSize = 8 << 20

// builtIn starts the name of a file that is embedded in the binary.
const builtIn = "(built-in) "

// files reads everything that a generation is made of.
type files struct {
	dir string // The script's.
}

func newFiles(dir string) *files { return &files{dir: dir} }

func (f *files) read(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", unreadable(path, err)
	}
	defer func() { _ = file.Close() }()
	text, err := format.ReadText(file, maxFileSize)
	return text, unreadable(path, err)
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

// ReadContext reads a run's context from a file: TOML or YAML if its name says so, else JSON.
func ReadContext(name string, r io.Reader) (map[string]any, error) {
	text, err := format.ReadText(r, value.MaxSize)
	if err != nil {
		return nil, unreadable(name, err)
	}
	parse := format.JSON
	switch strings.ToLower(filepath.Ext(name)) {
	case ".toml":
		parse = format.TOML
	case ".yaml", ".yml":
		parse = format.YAML
	}
	document, err := parse(text)
	context, ok := document.(map[string]any)
	if err == nil && !ok && document != nil {
		err = decode.Want("an object of named values", document)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return context, nil
}
