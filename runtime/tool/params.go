package tool

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

// Param describes one named value.
type Param struct {
	// Type is string, integer, number, boolean, date, time, object or any; then [] for a list of
	// them; then ? if it may be left out. A date and a time are strings, as RFC 3339 writes them.
	Type        string
	Description string
	Enum        []any
	Default     any // Having one also makes the parameter optional.
	// Min and Max, unless nil, bound a number, the characters of a string or the items of a list.
	Min, Max any
	// Pattern is a regular expression that must match somewhere in a string, or in each of a list.
	Pattern string

	compiled *regexp.Regexp
	orNull   bool // Null is a value of its own, and not the lack of one.
}

// Params describes the arguments of a tool. A nil *Params lets any pass.
type Params struct {
	fields map[string]Param
	names  []string
	open   bool // Names that are not among the fields pass.

	schema   map[string]any // Set, with resolved, if a JSON Schema was given.
	resolved *jsonschema.Resolved

	explained map[string]any // The schema for models, if it tells of more than is checked.
}

var typeNames = []string{"string", "integer", "number", "boolean", "date", "time", "object", "any"}

// NewParams checks the descriptions of named values.
func NewParams(fields map[string]Param) (*Params, error) {
	params := &Params{fields: make(map[string]Param, len(fields)), names: slices.Sorted(maps.Keys(fields))}
	for _, name := range params.names {
		param := fields[name]
		if base := param.base(); !slices.Contains(typeNames, base) || !wellFormed(param.kind(), base) {
			return nil, fmt.Errorf("%q has the unknown type %q%s; the types are %s",
				name, param.Type, spell.Hint(base, slices.Values(typeNames)), strings.Join(typeNames, ", "))
		}
		param.Enum, param.Default = binding.Normalize(param.Enum), binding.Normalize(param.Default)
		param.Min, param.Max = binding.Normalize(param.Min), binding.Normalize(param.Max)
		err := errors.Join(param.respellOptions(), param.prepareLimits())
		if err != nil {
			return nil, mistake{name, fmt.Errorf("%q: %w", name, err)}
		}
		if param.Default != nil {
			if param.Default, err = param.check(param.Default); err != nil {
				return nil, fmt.Errorf("the default of %q: %w", name, err)
			}
		}
		params.fields[name] = param
	}
	return params, nil
}

func wellFormed(kind, base string) bool {
	return kind == base+strings.Repeat("[]", (len(kind)-len(base))/2)
}

// Names returns the parameters' names, sorted.
func (p *Params) Names() []string {
	if p == nil {
		return nil
	}
	return p.names
}

// Get returns the named parameter.
func (p *Params) Get(name string) Param { return p.fields[name] }

// Guarantees reports whether checked arguments always have the name.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (p *Params) Guarantees(name string) bool {
	if p == nil {
		return false
	}
	param, known := p.fields[name]
	return known && (param.required() || param.Default != nil)
}

// Only returns the arguments that p takes.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (p *Params) Only(args map[string]any) map[string]any {
	if p == nil || p.open {
		return args
	}
	taken := maps.Clone(args)
	maps.DeleteFunc(taken, func(name string, _ any) bool { return p.fields[name].Type == "" })
	return taken
}

// Check returns args with defaults filled in, with strings that spell a number or a boolean
// converted where one is wanted, and with dates and times written in full. A binding passes for
// any type. The noun is what messages call the values, such as "argument"; the error joins one
// for each mistake.
func (p *Params) Check(noun string, args map[string]any) (map[string]any, error) {
	if p == nil {
		return args, nil
	}
	checked := make(map[string]any, len(args))
	var errs []error
	var misspelt []string // Their absence is the same mistake, so it is not reported again.
	for _, name := range slices.Sorted(maps.Keys(args)) {
		if _, known := p.fields[name]; !known && p.open {
			checked[name] = args[name]
		} else if !known {
			errs = append(errs, mistake{name, fmt.Errorf("unknown %s %q%s", noun, name, spell.Hint(name, slices.Values(p.names)))})
			misspelt = append(misspelt, spell.Nearest(name, slices.Values(p.names)))
		}
	}
	for _, name := range p.names {
		param := p.fields[name]
		v, given := args[name]
		var err error
		switch {
		case given && v == nil && param.orNull:
			checked[name] = nil
		case given && (v != nil || param.kind() == "any" || param.required()):
			if checked[name], err = param.check(v); err != nil {
				errs = append(errs, mistake{name, fmt.Errorf("%s %q: %w", noun, name, err)})
			}
		case param.Default != nil:
			checked[name] = param.Default
		case param.required() && !slices.Contains(misspelt, name):
			errs = append(errs, fmt.Errorf("missing %s %q (%s)", noun, name, param.kind()))
		}
	}
	if errs == nil && p.resolved != nil && !binding.In(checked) {
		if err := p.validate(noun, checked); err != nil {
			return checked, err
		}
		return checked, p.checkExactBounds(noun, checked)
	}
	return checked, errors.Join(errs...)
}

// mistake is an error that can say which value it is about, so that a caller can find its line.
type mistake struct {
	name string
	error
}

func (m mistake) Field() string { return m.name }

func (p Param) kind() string   { return strings.TrimSuffix(p.Type, "?") }
func (p Param) base() string   { return strings.TrimRight(p.kind(), "[]") }
func (p Param) required() bool { return p.Default == nil && !strings.HasSuffix(p.Type, "?") }

// check converts v to the parameter's type, and holds it to the limits.
func (p Param) check(v any) (any, error) {
	v, err := p.convert(p.kind(), v)
	if _, later := v.(plan.Binding); later || err != nil {
		return v, err
	}
	if err := p.checkRange(v); err != nil {
		return nil, err
	}
	return v, nil
}

func (p Param) convert(kind string, v any) (any, error) {
	if _, later := v.(plan.Binding); later {
		return v, nil
	}
	if element, isList := strings.CutSuffix(kind, "[]"); isList {
		return p.convertList(element, v)
	}
	converted, ok := convertTo(kind, v)
	if !ok {
		return nil, fmt.Errorf("want %s, got %s", withArticle(kind), value.Describe(v))
	}
	if t, ok := timeTypes[kind]; ok {
		var err error
		if converted, err = t.respell(v); err != nil {
			return nil, err
		}
	}
	if p.Enum != nil && !slices.ContainsFunc(p.Enum, func(option any) bool { return reflect.DeepEqual(option, converted) }) {
		return nil, fmt.Errorf("want one of %s, got %s", value.Text(p.Enum), value.Describe(v))
	}
	if text, isText := converted.(string); isText && p.compiled != nil && !p.compiled.MatchString(text) {
		return nil, fmt.Errorf("want a string that matches `%s`, got %s", p.Pattern, value.Describe(v))
	}
	return converted, nil
}

func (p Param) convertList(element string, v any) (any, error) {
	list, ok := value.List(v)
	if !ok {
		return nil, fmt.Errorf("want a list (%s[]), got %s", element, value.Describe(v))
	}
	converted := make([]any, len(list))
	for i, item := range list {
		var err error
		if converted[i], err = p.convert(element, item); err != nil {
			return nil, fmt.Errorf("item %d: %w", i+1, err)
		}
	}
	return converted, nil
}

func convertTo(kind string, v any) (_ any, ok bool) {
	text, isText := v.(string)
	switch kind {
	case "string":
		return v, isText
	case "object":
		_, ok = v.(map[string]any)
		return v, ok
	case "boolean":
		if word := strings.ToLower(strings.TrimSpace(text)); word == "true" || word == "false" {
			return word == "true", true
		}
		_, ok = v.(bool)
		return v, ok
	case "integer", "number":
		if number, spelt := value.Number(strings.TrimSpace(text)); spelt {
			v = number
		}
		if f, isFloat := v.(float64); isFloat {
			return v, kind == "number" || f == math.Trunc(f)
		}
		_, ok = v.(value.BigInt)
		return v, ok
	}
	return v, true
}

func withArticle(kind string) string {
	if kind == "integer" || kind == "object" {
		return "an " + kind
	}
	return "a " + kind
}
