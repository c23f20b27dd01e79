package driver

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/nexus/nexus/runtime/value"
)

// A script's runs, schedules and keys are stored under its identity. That is its path or, in a named
// project, the path that it had when its name was first used. So a name adopts what is there without
// rewriting it, which the hashed keys and Temporal's ids would not allow.

// Project is the named project that a script belongs to, if any.
type Project struct {
	Name string `json:"name"`
	Root string `json:"root"` // The folder that has the script, or is above it.
}

// Within returns the script's path in its project.
func (o *Origin) Within() string {
	within, _ := filepath.Rel(o.Project.Root, o.Script) // Both are absolute.
	return within
}

// Name returns what the script is known by in any folder, such as "shop/deploy.lua", or "" if it has no project.
func (o *Origin) Name() string {
	if o.Project.Name == "" {
		return ""
	}
	return o.Project.Name + "/" + o.Within()
}

// Names binds scripts' names to their identities, for good.
type Names interface {
	// Identity returns that of a name, or "" if the name has never been used.
	Identity(name string) (string, error)
	// Bind is Identity for a script that is about to be used. A new name gets the script's path or, if
	// that is another name's identity, itself. The origin is current if the project is run or served from there.
	Bind(_ *Origin, current bool) (identity string, err error)
}

// Identify finds out a program's identity, unless it has done so.
func Identify(names Names, p *Program, current bool) error {
	if p.identity.Load() != nil || p.Origin == nil || p.Origin.Name() == "" {
		return nil
	}
	identity, err := names.Bind(p.Origin, current)
	if err == nil {
		p.identity.Store(&identity)
	}
	return err
}

// Identity is valid after [Identify].
func (p *Program) Identity() string { return *cmp.Or(p.identity.Load(), &p.Script) }

// StablePath returns what a path was in the folder of the program's identity. It is valid after [Identify].
func (p *Program) StablePath(path string) string {
	if root, ok := strings.CutSuffix(p.Identity(), "/"+p.Origin.Within()); ok && p.Origin.Project.Name != "" {
		return Move{p.Origin.Project.Root, cmp.Or(root, "/")}.Path(path)
	}
	return path
}

// Holds reports whether a path is in the project's folder or below it.
func (p Project) Holds(path string) bool {
	below, err := filepath.Rel(p.Root, path)
	return err == nil && filepath.IsLocal(below)
}

// Gone reports whether this machine lacks the project's folder.
func (p Project) Gone() bool {
	_, err := os.Stat(p.Root)
	return errors.Is(err, fs.ErrNotExist)
}

// Served has the folders of the projects that this process serves.
type Served struct{ roots sync.Map }

// Add notes one.
func (s *Served) Add(p Project) { s.roots.Store(p.Name, p.Root) }

// Root returns "" for a project that is not among them.
func (s *Served) Root(project string) string {
	found, _ := s.roots.Load(project)
	root, _ := found.(string)
	return root
}

// Move is that of a project between two folders. Its zero value moves nothing.
type Move struct{ From, To string }

// Path returns where a path has gone. One outside the project has stayed.
func (m Move) Path(path string) string {
	if below, err := filepath.Rel(m.From, path); m.To != "" && err == nil && filepath.IsLocal(below) {
		return filepath.Join(m.To, below)
	}
	return path
}

// Origin returns where a reload finds today's files.
func (m Move) Origin(o Origin) Origin {
	var moved func(any) any
	moved = func(setting any) any {
		switch setting := setting.(type) {
		case string:
			return m.Path(setting)
		case []any:
			return value.ListOf(setting, moved)
		}
		return setting
	}
	o.Script, o.Settings = m.Path(o.Script), maps.Clone(o.Settings)
	for key, setting := range o.Settings {
		o.Settings[key] = moved(setting)
	}
	return o
}
