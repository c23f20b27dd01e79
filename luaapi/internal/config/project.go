package config

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/format"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/runtime"
)

const projectID = "project"

// isProjectName is no regular expression, since compiling one of Unicode's classes would slow every start.
func isProjectName(name string) bool {
	letters := []rune(name)
	isForeign := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !strings.ContainsRune("_.-", r)
	}
	return len(letters) > 0 && len(letters) <= 100 && !unicode.IsPunct(letters[0]) && !slices.ContainsFunc(letters, isForeign)
}

// decodeProject returns the name in the table [project].
func decodeProject(table any) (string, error) {
	var project struct {
		Name string `key:"name,required"`
	}
	if err := decode.Table(table, &project); err != nil {
		return "", err
	}
	name := strings.ToLower(strings.TrimSpace(project.Name))
	if !isProjectName(name) {
		return "", fmt.Errorf(`name: want up to 100 letters, digits, _, - and ., with a letter or a digit first, such as "shop"; got %.120q`, project.Name)
	}
	return name, nil
}

// Place gives an origin its project: the one that the configuration names or, unless that has been
// chosen by a flag, the nearest above the script. A stored origin keeps the one that it has.
func (c *Config) Place(origin *runtime.Origin) error {
	dir := filepath.Dir(origin.Script)
	switch {
	case origin.Project.Name != "":
	case c.project != "":
		if below, _ := filepath.Rel(c.dir, dir); filepath.IsLocal(below) {
			dir = c.dir
		}
		origin.Project.Name, origin.Project.Root = c.project, dir
	case !c.chosen:
		return placeAbove(origin, dir)
	}
	return nil
}

// placeAbove takes nothing but the project from a file above the script, so that is none of the script's files.
func placeAbove(origin *runtime.Origin, dir string) error {
	for dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
		path := filepath.Join(dir, fileName)
		text, _ := source.ReadFile(path) // One that cannot be read is somebody else's.
		name, err := projectIn(text)
		if err != nil { // To go on without the name would orphan the project's runs.
			return fmt.Errorf("%s: %s: %w", path, projectID, err)
		} else if name != "" {
			origin.Project.Name, origin.Project.Root = name, dir
			break
		}
	}
	return nil
}

var projectHeader = regexp.MustCompile(`(?mi)^[^\w#\n]*\[\s*project\s*\]`)

// projectIn returns the name that a file gives its project, if any. It minds no mistake of a file that has none.
func projectIn(text string) (string, error) {
	document, err := format.TOML(text)
	tables, _ := document.(map[string]any)
	switch {
	case err == nil && tables[projectID] != nil:
		return decodeProject(tables[projectID])
	case !projectHeader.MatchString(text):
		return "", nil
	}
	return "", cmp.Or(err, errors.New("write the table's name as [project]"))
}
