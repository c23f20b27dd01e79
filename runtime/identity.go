package runtime

import (
	"cmp"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// Identify returns what a generation's runs, schedules and keys are stored under, for [ServiceOptions]
// and [PruneOptions]. That is its script's path, unless its [Origin] has a project. An engine that is
// serving the project carries its runs on in the project's present folder.
func (e *Engine) Identify(g *Generation, serving bool) (string, error) {
	if err := driver.Identify(e.driver, &g.program, serving); err != nil {
		return "", err
	}
	if serving && g.Origin.Project.Name != "" {
		e.served.Add(g.Origin.Project)
	}
	return g.program.Identity(), nil
}

// IdentityOf is Identify for a script that has not been loaded, and so has only a path and a name. It stores nothing.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (e *Engine) IdentityOf(path, name string) (identity string, err error) {
	if name != "" {
		identity, err = e.driver.Identity(name)
	}
	return cmp.Or(identity, path), err
}

// Name returns what the script is known by in any folder, such as "shop/deploy.lua", or "" if it has no project.
func (o *Origin) Name() string { return (*driver.Origin)(o).Name() }

// StablePath returns a word for a path that stays the same when the project moves, and that path with it.
// It is valid after [Engine.Identify].
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (g *Generation) StablePath(path string) string { return g.program.StablePath(path) }
