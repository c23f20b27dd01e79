package luaapi

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// paramsSpec is a table such as { id = "string", qty = { type = "integer", default = 1 } }.
type paramsSpec struct{ *tool.Params }

func (p *paramsSpec) Decode(v any) error {
	fields, err := decodeParams(v)
	if err == nil {
		p.Params, err = tool.NewParams(fields)
	}
	return err
}

// returnsSpec is the shape of a model's answer: a JSON Schema, or fields that are written like params.
type returnsSpec struct{ schema map[string]any }

func (r *returnsSpec) Decode(v any) error {
	// As params, { type = "string" } would be an object with a field named type, which is rarer.
	table, _ := v.(map[string]any)
	kind, _ := table["type"].(string)
	var params paramsSpec
	err := params.Decode(v)
	if kind != "" && (len(table) == 1 || kind == "object" && table["properties"] != nil) || err != nil && (kind != "" || table["anyOf"] != nil || table["oneOf"] != nil) {
		params.Params, err = tool.FromSchema(table)
	}
	r.schema = params.Schema()
	return err
}

func decodeParams(v any) (map[string]tool.Param, error) {
	table, ok := v.(map[string]any)
	if !ok {
		return nil, decode.Want(`a table such as { name = "string" }`, v)
	}
	fields := make(map[string]tool.Param, len(table))
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(table)) {
		var spec struct {
			Type        string `key:"type,required"`
			Description string `key:"description"`
			Enum        []any  `key:"enum"`
			Default     any    `key:"default"`
		}
		if spec.Type, ok = table[name].(string); !ok {
			errs = append(errs, decode.In(name, decode.Table(table[name], &spec)))
		}
		spec.Type = strings.ToLower(strings.ReplaceAll(spec.Type, " ", ""))
		fields[name] = tool.Param(spec)
	}
	return fields, errors.Join(errs...)
}

// plainTypes turns the types that only options have into those of params.
var plainTypes = strings.NewReplacer(
	"duration", "any", "timeout", "any", "path", "string", "file", "string", "tool", "string", "step", "string", "role", "string")

// options is nexus.options: a plugin's options, checked and with their defaults.
func (s *Script) options(c *std.Call) (any, error) {
	if err := s.mustBeLoading("options"); err != nil {
		return nil, err
	}
	fields, err := decodeParams(c.Object(1))
	c.Check(1, err)
	kinds := map[string]string{}
	for name, field := range fields {
		kinds[name] = strings.TrimRight(field.Type, "[]?")
		field.Type = plainTypes.Replace(field.Type)
		fields[name] = field
	}
	params, err := tool.NewParams(fields)
	c.Check(1, err)

	p := s.loading.plugin
	if p == nil {
		p = &plugin{id: "nexus.options", source: s.where(c.L)}
	}
	p.checked = true
	spec, err := s.lib.Spec(c.L, c.L.Get(2))
	c.Check(2, err)
	given, _ := spec.(map[string]any)
	if given == nil {
		given = p.values()
	}
	for name, v := range given {
		if _, single := v.(string); single && strings.Contains(fields[name].Type, "[]") {
			given[name] = []any{v}
		}
	}
	values, err := params.Check("option", given)
	errs := []error{err}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		values[name] = value.Map(values[name], func(leaf any) any {
			if glob, ok := leaf.(string); ok && (kinds[name] == "tool" || kinds[name] == "step") {
				s.loading.mentions = append(s.loading.mentions, mention{kinds[name], glob, p.where(name)})
			} else if ok && kinds[name] == "role" {
				s.loading.wantedRoles = append(s.loading.wantedRoles, glob)
			}
			leaf, err := s.refine(kinds[name], leaf, p.options[name].dir)
			errs = append(errs, decode.In(name, err))
			return leaf
		})
	}
	if err := errors.Join(errs...); err != nil {
		s.report(p, err)
		return nil, errReported
	}
	return values, nil
}

// refine makes seconds of a duration or a timeout, an absolute path of a path, and its text of a file.
func (s *Script) refine(kind string, v any, dir string) (any, error) {
	if path, ok := v.(string); ok && kind == "path" {
		return within(cmp.Or(dir, s.files.dir), path), nil
	} else if ok && kind == "file" {
		return s.files.read(within(cmp.Or(dir, s.files.dir), path))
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
