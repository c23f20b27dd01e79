package tool

import (
	"fmt"
	"maps"
	"slices"

	"github.com/nexus/nexus/runtime/value"
)

// Data returns the parameters as a script writes them, each as a table. Of a JSON Schema it keeps
// only the types, descriptions and defaults of the top level.
func (p *Params) Data() map[string]any {
	if p == nil {
		return nil
	}
	fields := make(map[string]any, len(p.fields))
	for name, param := range p.fields {
		field := value.Fields(map[string]any{
			"type": param.Type, "description": param.Description, "enum": param.Enum,
			"min": param.Min, "max": param.Max, "pattern": param.Pattern,
		})
		if param.Default != nil {
			field["default"] = param.Default
		}
		fields[name] = field
	}
	return fields
}

// ParamsFromData is the inverse of [Params.Data]. A field may also be just the name of its type.
func ParamsFromData(fields map[string]any) (*Params, error) {
	params := make(map[string]Param, len(fields))
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		var err error
		if params[name], err = paramFromData(fields[name]); err != nil {
			return nil, mistake{name, fmt.Errorf("%q: %w", name, err)}
		}
	}
	return NewParams(params)
}

func paramFromData(v any) (p Param, err error) {
	if kind, ok := v.(string); ok {
		return Param{Type: kind}, nil
	}
	field, ok := v.(map[string]any)
	if !ok {
		return p, fmt.Errorf("want a type or a table, got %s", value.Describe(v))
	}
	for _, key := range slices.Sorted(maps.Keys(field)) {
		switch v := field[key]; key {
		case "type":
			p.Type, ok = v.(string)
		case "description":
			p.Description, ok = v.(string)
		case "pattern":
			p.Pattern, ok = v.(string)
		case "enum":
			p.Enum, ok = value.List(v)
		case "default":
			p.Default = v
		case "min":
			p.Min = v
		case "max":
			p.Max = v
		default:
			return p, fmt.Errorf("unknown key %q", key)
		}
		if !ok {
			return p, fmt.Errorf("`%s` cannot be %s", key, value.Describe(field[key]))
		}
	}
	return p, nil
}
