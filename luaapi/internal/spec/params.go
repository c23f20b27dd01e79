package spec

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/tool"
)

// paramsSpec is a table such as { id = "string", qty = { type = "integer", default = 1 } }.
type paramsSpec struct{ *tool.Params }

func (p *paramsSpec) Decode(v any) error {
	fields, err := DecodeFields(v)
	if err == nil {
		p.Params, err = tool.NewParams(fields)
	}
	return err
}

// returnsSpec is the shape of a model's answer: a JSON Schema, or fields that are written like params.
type returnsSpec struct{ schema map[string]any }

func (r *returnsSpec) Decode(v any) error {
	params, err := decodeAnswer(v)
	r.schema = params.AnswerSchema()
	return err
}

func decodeAnswer(v any) (*tool.Params, error) {
	// As params, { type = "string" } would be an object with a field named type, which is rarer.
	table, _ := v.(map[string]any)
	kind, _ := table["type"].(string)
	var params paramsSpec
	err := params.Decode(v)
	mustBeSchema := kind != "" && (len(table) == 1 || kind == "object" && table["properties"] != nil)
	mayBeSchema := kind != "" || table["anyOf"] != nil || table["oneOf"] != nil
	if mustBeSchema || mayBeSchema && (err != nil || hasLimits(table) || hasTimeInKeyword(params.Params)) {
		return tool.FromSchema(table)
	}
	return params.Params, err
}

// hasLimits reports whether an entry has min, max or pattern. Those do not make fields of what may be a
// schema, such as { type = "object", additionalProperties = { type = "string", pattern = "^a" } }.
func hasLimits(table map[string]any) bool {
	for _, entry := range table {
		if field, _ := entry.(map[string]any); field["min"] != nil || field["max"] != nil || field["pattern"] != nil {
			return true
		}
	}
	return false
}

// hasTimeInKeyword reports whether what reads as a date or a time field is named like a keyword that takes text.
// That does not make fields of what may be a schema, such as { type = "string", format = "date" }.
func hasTimeInKeyword(fields *tool.Params) bool {
	return slices.ContainsFunc([]string{"format", "title", "description", "default", "const", "pattern", "$comment"}, func(keyword string) bool {
		kind := strings.TrimRight(fields.Get(keyword).Type, "[]?")
		return kind == "date" || kind == "time"
	})
}

// DecodeParams reads a table of parameters, such as that of nexus.inputs.
func DecodeParams(v any) (*tool.Params, error) {
	var spec paramsSpec
	err := spec.Decode(v)
	return spec.Params, err
}

// DecodeFields reads a table of parameters, and leaves their types unchecked.
func DecodeFields(v any) (map[string]tool.Param, error) {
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
			Min         any    `key:"min"`
			Max         any    `key:"max"`
			Pattern     string `key:"pattern"`
		}
		if spec.Type, ok = table[name].(string); !ok {
			errs = append(errs, decode.In(name, decode.Table(table[name], &spec)))
		}
		spec.Type = strings.ToLower(strings.ReplaceAll(spec.Type, " ", ""))
		fields[name] = tool.Param{
			Type: spec.Type, Description: spec.Description, Enum: spec.Enum, Default: spec.Default,
			Min: spec.Min, Max: spec.Max, Pattern: spec.Pattern,
		}
	}
	return fields, errors.Join(errs...)
}
