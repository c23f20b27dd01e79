// Package config reads the tables of nexus.toml and nexus.use, finds the plugins that they name, and applies
// those that need no Lua.
package config

import (
	"maps"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/registry"
)

// Table is the options of one plugin, model role or MCP server, from nexus.use and the configuration file.
type Table struct {
	ID     string // Such as "planner.static".
	Source string // Where it was turned on, as FILE:LINE.

	options map[string]option
}

type option struct {
	value  any
	dir    string // Paths are relative to the file that names them.
	source func(key string) string
}

// NewTable returns a table that one line of a file in dir sets as a whole.
func NewTable(id, source, dir string, values map[string]any) *Table {
	t := &Table{ID: strings.TrimPrefix(id, "nexus."), Source: source}
	t.set(values, dir, func(string) string { return source })
	return t
}

func (t *Table) set(values map[string]any, dir string, source func(key string) string) {
	t.options = make(map[string]option, len(values))
	for key, v := range values {
		t.options[key] = option{v, dir, source}
	}
}

// Override lays the options of other, which may be nil, over t's.
func (t *Table) Override(other *Table) {
	if other == nil {
		return
	}
	if t.options == nil {
		t.options = map[string]option{}
	}
	maps.Copy(t.options, other.options)
	t.Source = other.Source
}

// Values returns a copy of the options.
func (t *Table) Values() map[string]any {
	values := make(map[string]any, len(t.options))
	for key, o := range t.options {
		values[key] = o.value
	}
	return values
}

// Dir returns the folder of the file that set an option, or "" if none did.
func (t *Table) Dir(key string) string { return t.options[key].dir }

// where returns the line that set an option, or else the one that turned the table on.
func (t *Table) where(key string) string {
	if o, given := t.options[key]; given {
		return o.source(key)
	}
	return t.Source
}

// Report adds each mistake that err holds to the problems, at the line that made it.
func (t *Table) Report(problems *registry.Problems, err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			t.Report(problems, err)
		}
		return
	}
	source := t.Source
	if mistake, ok := err.(interface{ Field() string }); ok {
		source = t.where(mistake.Field())
	}
	problems.Add(source, t.ID, err)
}

// TakeEnabled removes the option enabled, which every table has, and reports whether the table is on.
func (t *Table) TakeEnabled(problems *registry.Problems) bool {
	o, given := t.options["enabled"]
	if _, ok := o.value.(bool); given && !ok {
		t.Report(problems, decode.In("enabled", decode.Want("true or false", o.value)))
	}
	delete(t.options, "enabled")
	return !given || o.value == true
}
