package config

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/format"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/spell"
)

const fileName = "nexus.toml"

// kinds are the first parts of plugins' ids.
var kinds = []string{"agent", "planner", "gate", "tool", "memory", "model", "mcp"}

// Config is the tables of a configuration file.
type Config struct {
	tables map[string]*Table
	order  []string // As in the file.

	dir     string // The file's.
	chosen  bool   // A flag has named the file.
	project string // Its name, if the file gives one.
}

// Read reads the file at an absolute path or, given none, the nexus.toml beside the script, which may be missing.
func Read(files *source.Files, path string) (*Config, error) {
	c, optional := &Config{tables: map[string]*Table{}, chosen: path != ""}, path == ""
	if optional {
		path = fileName
	}
	path, text, err := files.Find(files.Dir(), path)
	if optional && errors.Is(err, fs.ErrNotExist) {
		return c, nil
	} else if err != nil {
		return nil, err
	}
	c.dir = filepath.Dir(path)
	file := fileReader{Config: c, name: files.Name(path), text: text, lines: map[string]int{}}
	document, err := format.TOML(text)
	if syntax, ok := errors.AsType[*format.SyntaxError](err); ok {
		return nil, registry.Problems{{Source: fmt.Sprintf("%s:%d", file.name, syntax.Line), Text: syntax.Message}}
	} else if err != nil {
		return nil, registry.Problems{{Source: file.name, Text: err.Error()}}
	}
	file.walk(nil, document.(map[string]any))
	slices.SortStableFunc(c.order, func(a, b string) int { return file.lines[a] - file.lines[b] })
	return c, file.problems.Err()
}

// IDs returns those of the tables, in the order of the file.
func (c *Config) IDs() []string { return c.order }

// Table returns the one with the id, or nil.
func (c *Config) Table(id string) *Table { return c.tables[id] }

// Override lays more tables over the file's.
func (c *Config) Override(tables []*Table) {
	for _, t := range tables {
		if c.tables[t.ID] == nil {
			c.tables[t.ID], c.order = &Table{ID: t.ID}, append(c.order, t.ID)
		}
		c.tables[t.ID].Override(t)
	}
}

type fileReader struct {
	*Config
	name, text string
	lines      map[string]int // Of the tables, by id.
	problems   registry.Problems
}

func (f *fileReader) source(path ...string) string {
	return fmt.Sprintf("%s:%d", f.name, format.TOMLLine(f.text, path...))
}

// walk finds the tables of plugins, two levels down, or three under "nexus".
func (f *fileReader) walk(above []string, level map[string]any) {
	for _, key := range slices.Sorted(maps.Keys(level)) {
		path := append(slices.Clone(above), key)
		id := strings.TrimPrefix(strings.Join(path, "."), "nexus.")
		kind, _, complete := strings.Cut(id, ".")
		table, isTable := level[key].(map[string]any)
		switch {
		case id == projectID && above == nil:
			var err error
			f.project, err = decodeProject(level[key])
			f.problems.Add(f.source(path...), projectID, err)
		case id != "nexus" && !slices.Contains(kinds, kind):
			f.problems.Add(f.source(path...), "", unknownKind(kind))
		case !isTable:
			f.problems.Add(f.source(path...), "", fmt.Errorf("%s is not a table; a setting goes under one, such as [%s], [planner.NAME] or [model.default]", id, AgentID))
		case !complete:
			f.walk(path, table)
		case f.tables[id] != nil:
			f.problems.Add(f.source(path...), "", fmt.Errorf("the table %s is given twice", id))
		default:
			f.lines[id], f.order = format.TOMLLine(f.text, path...), append(f.order, id)
			f.tables[id] = &Table{ID: id, Source: f.source(path...)}
			f.tables[id].set(table, f.dir, func(key string) string { return f.source(append(path, key)...) })
		}
	}
}

func unknownKind(kind string) error {
	return fmt.Errorf("unknown table or key %q%s; a table's name starts with one of: %s", kind, spell.Hint(kind, slices.Values(append([]string{projectID}, kinds...))), strings.Join(kinds, ", "))
}
