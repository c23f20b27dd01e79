package tool

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/internal/schemas"
	"github.com/nexus/nexus/runtime/value"
)

// FromSchema returns the parameters that a JSON Schema of an object describes.
func FromSchema(schema map[string]any) (*Params, error) {
	schema = withBareTime(withLists(schema).(map[string]any))
	resolved, err := compile(schema)
	if err != nil {
		return nil, err
	}
	parsed := resolved.Schema()
	if schemas.Endless(schema) {
		bounded, _ := schemas.Normalize(schema, schemas.Options{RE2: true})
		if resolved, err = compile(bounded); err != nil {
			return nil, err
		}
	}

	// The top level is also kept as fields, to convert strings and to check a call whose other
	// values are not known yet.
	params := &Params{fields: map[string]Param{}, schema: schema, resolved: resolved}
	params.open = schema["additionalProperties"] != false || parsed.PatternProperties != nil
	for name, property := range parsed.Properties {
		param := Param{Type: typeOf(property) + "?", Description: property.Description}
		if property.Default != nil {
			param.Default, _ = value.Decode(property.Default) // It was JSON a moment ago.
		}
		params.fields[name] = param
	}
	for _, name := range parsed.Required {
		param, described := params.fields[name]
		if param.Type = param.kind(); !described {
			param.Type = "any"
		}
		params.fields[name] = param
	}
	params.names = slices.Sorted(maps.Keys(params.fields))
	return params, nil
}

func compile(schema map[string]any) (*jsonschema.Resolved, error) {
	var parsed jsonschema.Schema
	if err := json.Unmarshal([]byte(value.Text(schema)), &parsed); err != nil {
		return nil, fmt.Errorf("invalid JSON Schema: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	// The library knows two drafts, each by its exact address, and refuses every value for any other.
	if schemas.IsOldDraft(parsed.Schema) {
		parsed.Schema = "http://json-schema.org/draft-07/schema#"
	} else if parsed.Schema != "" {
		parsed.Schema = "https://json-schema.org/draft/2020-12/schema"
	}
	resolved, err := parsed.Resolve(nil)
	if err != nil {
		return nil, fmt.Errorf("invalid JSON Schema: %w", err)
	}
	return resolved, nil
}

// withLists reads Lua's {} as [] where a schema keyword takes a list.
func withLists(v any) any {
	schema, ok := v.(map[string]any)
	if !ok {
		return v
	}
	fixed := schemas.MapChildren(schema, withLists)
	if list, ok := value.List(schema["required"]); ok {
		fixed["required"] = list
	}
	return fixed
}

func typeOf(schema *jsonschema.Schema) string {
	switch {
	case schema != nil && schema.Type == "array":
		return typeOf(schema.Items) + "[]"
	case schema != nil && markedType(schema) != "":
		return markedType(schema)
	case schema != nil && slices.Contains([]string{"string", "integer", "number", "boolean", "object"}, schema.Type):
		return schema.Type
	}
	return "any"
}

// CheckValue is Check for any value, where p comes from a schema that need not be an object's.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (p *Params) CheckValue(v any) (any, error) {
	if object, ok := v.(map[string]any); ok {
		return p.Check("field", object)
	}
	if t, ok := timeTypes[markedType(p.resolved.Schema())]; ok {
		var err error
		if v, err = t.respell(v); err != nil {
			return nil, err
		}
	}
	return v, p.validate("value", v)
}

func (p *Params) validate(noun string, args any) error {
	err := p.resolved.Validate(value.Map(args, func(leaf any) any {
		if big, ok := leaf.(value.BigInt); ok {
			leaf, _ = strconv.ParseFloat(string(big), 64) // Near enough to compare with bounds.
		}
		return leaf
	}))
	if err != nil {
		return fmt.Errorf("the %ss do not fit the schema: %s", noun, strings.ReplaceAll(strings.TrimPrefix(err.Error(), "validating root: "), "validating ", "at "))
	}
	return nil
}

// checkExactBounds compares the top level's large integers with their bounds again, since validate rounds them.
func (p *Params) checkExactBounds(noun string, args map[string]any) error {
	properties, _ := p.schema["properties"].(map[string]any)
	for _, name := range p.names {
		if n := exact(args[name]); n == nil || n.Num().BitLen() <= 53 {
			continue
		}
		property, _ := properties[name].(map[string]any)
		bounds := Param{Type: "number", Min: binding.Normalize(property["minimum"]), Max: binding.Normalize(property["maximum"])}
		if err := bounds.checkRange(args[name]); err != nil {
			return mistake{name, fmt.Errorf("%s %q: %w", noun, name, err)}
		}
	}
	return nil
}

// Schema returns the parameters as a JSON Schema.
func (p *Params) Schema() map[string]any { return p.asSchema(false) }

// AnswerSchema is [Params.Schema] for the shape of a model's answer. JSON Schema's formats are not
// checked, so it marks the dates and times, which [FromSchema] then knows again.
func (p *Params) AnswerSchema() map[string]any { return p.asSchema(true) }

func (p *Params) asSchema(marked bool) map[string]any {
	if p == nil {
		return map[string]any{"type": "object", "properties": map[string]any{}}
	}
	if p.schema != nil {
		return p.schema
	}
	properties, required := map[string]any{}, []any(nil)
	for _, name := range p.names {
		param := p.fields[name]
		property := param.schema(param.kind(), marked)
		property["description"] = param.Description
		if m, measurable := measureOf(param.kind()); measurable {
			property[m.minimum], property[m.maximum] = param.Min, param.Max
		}
		if value.Fields(property); param.Default != nil {
			property["default"] = param.Default
		}
		if properties[name] = property; param.required() {
			required = append(required, name)
		}
	}
	return value.Fields(map[string]any{"type": "object", "properties": properties, "required": required, "additionalProperties": false})
}

func (p Param) schema(kind string, marked bool) map[string]any {
	if element, isList := strings.CutSuffix(kind, "[]"); isList {
		return map[string]any{"type": "array", "items": p.schema(element, marked)}
	}
	if kind == "any" {
		kind = ""
	}
	schema := map[string]any{"type": kind, "enum": p.Enum, "pattern": p.Pattern}
	if t, ok := timeTypes[kind]; ok {
		if schema["type"], schema["format"] = "string", t.format; marked {
			schema[schemas.TypeMark] = kind
		}
	}
	return value.Fields(schema)
}
