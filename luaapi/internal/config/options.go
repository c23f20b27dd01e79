package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// plainTypes turns the types that only options have into those of params.
var plainTypes = strings.NewReplacer(
	"duration", "any", "timeout", "any", "path", "string", "file", "string", "tool", "string", "step", "string", "role", "string")

// Schema is the options that a plugin takes, as it tells nexus.options.
type Schema struct {
	fields map[string]tool.Param
	kinds  map[string]string // Each option's type as the plugin wrote it, without [] and ?.
	ranges map[string]durationRange
	params *tool.Params
}

// Reference is a name or a glob in a table that should stand for something in the script.
type Reference struct {
	Kind   string // "tool", "step" or "role".
	Name   string
	Source string // Where it was written, as FILE:LINE.
}

// DecodeSchema reads the first argument of nexus.options.
func DecodeSchema(v any) (*Schema, error) {
	fields, err := spec.DecodeFields(v)
	if err != nil {
		return nil, err
	}
	s := &Schema{fields: fields, kinds: map[string]string{}, ranges: map[string]durationRange{}}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		field := fields[name]
		s.kinds[name] = strings.TrimRight(field.Type, "[]?")
		if kind := strings.TrimSuffix(field.Type, "?"); (kind == "duration" || kind == "timeout") && (field.Min != nil || field.Max != nil) {
			if s.ranges[name], err = rangeOf(field); err != nil {
				return nil, decode.In(name, err)
			}
			field.Min, field.Max = nil, nil
		}
		if field.Pattern != "" && (s.kinds[name] == "duration" || s.kinds[name] == "timeout") {
			return nil, fmt.Errorf("%q: `pattern` is for strings, not for the type %s", name, s.kinds[name])
		}
		field.Type = plainTypes.Replace(field.Type)
		fields[name] = field
	}
	s.params, err = tool.NewParams(fields)
	return s, err
}

// Check returns the given options, or else the table's, converted and with their defaults, and what they
// refer to. The error is for [Table.Report].
func (s *Schema) Check(t *Table, given map[string]any, files *source.Files) (values map[string]any, references []Reference, err error) {
	if given == nil {
		given = t.Values()
	}
	for name, v := range given {
		if _, single := v.(string); single && strings.Contains(s.fields[name].Type, "[]") {
			given[name] = []any{v}
		}
	}
	values, err = s.params.Check("option", given)
	errs := []error{err}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		kind := s.kinds[name]
		if r, bounded := s.ranges[name]; bounded {
			errs = append(errs, decode.In(name, r.check(values[name])))
		}
		values[name] = value.Map(values[name], func(leaf any) any {
			if text, ok := leaf.(string); ok && (kind == "tool" || kind == "step" || kind == "role") {
				references = append(references, Reference{kind, text, t.where(name)})
			}
			leaf, err := convertOption(kind, leaf, cmp.Or(t.Dir(name), files.Dir()), files)
			errs = append(errs, decode.In(name, err))
			return leaf
		})
	}
	return values, references, errors.Join(errs...)
}

// convertOption turns a duration or a timeout into seconds, a path into an absolute one, and a file into its text.
func convertOption(kind string, v any, dir string, files *source.Files) (any, error) {
	if path, ok := v.(string); ok && kind == "path" {
		return source.Within(dir, path), nil
	} else if ok && kind == "file" {
		_, text, err := files.Find(dir, path)
		return text, err
	}
	if kind == "duration" && v != nil {
		d, err := value.Duration(v)
		return d.Seconds(), err
	}
	if kind == "timeout" && v != nil && v != false {
		var limit decode.Timeout
		err := limit.Decode(v)
		return time.Duration(limit).Seconds(), err
	}
	return v, nil
}
