package command

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/value"
)

//go:embed all:starter
var starter embed.FS

// typesFolder is where the starter's .luarc.json looks for the types.
const typesFolder = ".nexus/types"

var initCommand = command{
	name: "init", args: "[DIR]", usage: "make a working project, with a planner, tests, a drill and editor types",
	examples: "nexus init deploys",
	flags:    commonFlags(),
	role:     inForeground(initProject),
}

func initProject(s *session) error {
	dir := "."
	if len(s.args) > 1 {
		return s.usage("it takes one folder")
	} else if len(s.args) == 1 {
		dir = s.args[0]
	}
	project, _ := fs.Sub(starter, "starter") // The name is valid.
	var files scaffold
	if err := errors.Join(files.copy(project, dir), files.copy(luaapi.Types(), filepath.Join(dir, typesFolder))); err != nil {
		return err
	}
	if s.out.json {
		return s.out.printJSON(map[string]any{"created": value.Strings(files.created), "kept": value.Strings(files.kept)})
	}
	var text strings.Builder
	for _, path := range files.created {
		fmt.Fprintln(&text, "created", path)
	}
	for _, path := range files.kept {
		fmt.Fprintln(&text, "kept   ", path, "(it was there already)")
	}
	fmt.Fprintf(&text, "\nTry:\n  nexus run %s\n  nexus test %s", term.ShellWord(filepath.Join(dir, "main.lua")), term.ShellWord(dir))
	return s.out.printText(text.String())
}

// scaffold writes files, but never over anything.
type scaffold struct{ created, kept []string }

func (c *scaffold) copy(from fs.FS, dir string) error {
	return fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, _ error) error {
		path := filepath.Join(dir, name)
		if entry.IsDir() {
			return os.MkdirAll(path, 0o777)
		}
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			c.kept = append(c.kept, path)
			return nil
		} else if err != nil {
			return err
		}
		data, _ := fs.ReadFile(from, name) // It is embedded.
		_, err = file.Write(data)
		if err = errors.Join(err, file.Close()); err != nil {
			return errors.Join(err, os.Remove(path)) // Half a file would be kept the next time.
		}
		c.created = append(c.created, path)
		return nil
	})
}
