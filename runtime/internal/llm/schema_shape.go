package llm

import (
	"maps"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/internal/schemas"
	"github.com/nexus/nexus/runtime/value"
)

const (
	// A schema may grow to twice its size, and this many bytes more, as references are written out.
	schemaGrowth = 32 << 10
	// mostHops is how many references within references are written out, if there is room.
	mostHops = 16
)

// shaper rewrites one normal schema.
type shaper struct {
	schemaRules
	defs object
	open map[string]int // How often each definition is being written out, around the present place.
	hops int            // How many more references may be followed from here.

	// In bytes, roughly: what may still be written, and compared among alternatives.
	room, effort int
}

// shape returns a tool's parameters as the provider takes them. What has no place there is told in
// descriptions, and for the top level that is the tool's.
func (rules schemaRules) shape(params object, description string) (object, string) {
	normal, _ := schemas.Normalize(params, schemas.Options{})
	room, defs := 2*len(value.Text(normal))+schemaGrowth, as[object](normal, "$defs")
	delete(normal, "$defs")
	for hops := mostHops; ; hops /= 2 {
		s := &shaper{schemaRules: rules, defs: defs, open: map[string]int{}, hops: hops, room: room, effort: 4 * room}
		if top, untold := s.top(normal); s.room >= 0 || hops == 0 {
			return top, schemas.Explained(description, untold)
		}
	}
}

// top makes one plain object of the top level, since no provider takes alternatives there.
func (s *shaper) top(given object) (top, untold object) {
	flat := s.flatten(given)
	s.unite(flat)
	flat.own["type"] = "object"
	for keyword := range flat.own {
		if !slices.Contains([]string{"type", "description", "properties", "required", "additionalProperties"}, keyword) {
			flat.giveUp(keyword)
		}
	}
	if s.takes == nil {
		top = flat.complete()
	} else {
		top = s.fit(flat)
	}
	if top["properties"] == nil {
		top["properties"] = object{}
	}
	s.define(top)
	return top, flat.untold
}

// define adds the definitions that a schema still refers to.
func (s *shaper) define(top object) {
	used := object{}
	var visit func(any) any
	visit = func(schema any) any {
		if name, ok := strings.CutPrefix(as[string](schema, "$ref"), schemas.Definitions); ok && used[name] == nil {
			if used[name] = s.defs[name]; s.takes != nil {
				used[name] = s.schema(s.defs[name])
			}
			visit(used[name])
		}
		return schemas.MapChildren(as[object](schema), visit)
	}
	if visit(top); len(used) > 0 {
		top["$defs"] = used
	}
}

// schema rewrites a schema below the top level, for a provider that does not take all keywords.
func (s *shaper) schema(given any) object {
	if s.room < 0 {
		return s.finish(s.outline(as[object](given)))
	}
	if s.references && as[object](given)["allOf"] == nil && as[string](given, "$ref") != "" {
		return s.finish(s.newDraft(as[object](given)))
	}
	d := s.flatten(as[object](given))
	s.alternatives(d)
	defer s.enter(d)()
	return s.finish(d)
}

func (s *shaper) finish(d *draft) object {
	defer func() { s.room -= len(value.Text(d.untold)) }()
	if s.openAPI {
		return s.inOpenAPI(d)
	}
	free := len(as[object](d.own, "properties")) == 0
	schema := d.explained(s.fit(d))
	// llama.cpp reads {} as an object, and empty properties as an empty object.
	if s.grammar && len(schema) == 0 {
		schema["description"] = "Any value."
	} else if s.grammar && free && has(schema, "properties") && !has(schema, "additionalProperties") {
		schema["additionalProperties"] = true
	}
	return schema
}

// fit rewrites a draft's children, and gives up the keywords that the provider lacks.
func (s *shaper) fit(d *draft) object {
	d.simplify()
	if v, ok := d.own["const"]; ok && !s.takes("const", v) {
		d.own["enum"] = []any{v}
		delete(d.own, "const")
	}
	for _, keyword := range schemas.Keys(d.own) {
		if !s.takes(keyword, d.own[keyword]) {
			d.giveUp(keyword)
		}
	}
	return schemas.MapChildren(d.complete(), func(child any) any {
		if _, isFlag := child.(bool); isFlag { // Only additionalProperties can be one by now.
			return child
		}
		return s.schema(child)
	})
}

// alternatives leaves a draft with an anyOf and little else, or with no anyOf. Servers that make a grammar
// see nothing beside it, and Gemini refuses anything.
func (s *shaper) alternatives(d *draft) {
	if d.own["anyOf"] == nil && d.own["oneOf"] != nil {
		d.own["anyOf"] = d.own["oneOf"]
		delete(d.own, "oneOf")
	}
	switch {
	case d.own["anyOf"] == nil:
	case d.own["properties"] != nil:
		s.unite(d)
	case d.own["items"] != nil || d.own["prefixItems"] != nil || d.own["enum"] != nil:
		d.giveUp("anyOf")
	default:
		common := maps.Clone(d.own)
		for _, keyword := range []string{"anyOf", "oneOf", "description", "title", "default", "examples"} {
			delete(common, keyword)
		}
		maps.DeleteFunc(d.own, func(keyword string, _ any) bool { return has(common, keyword) })
		var options []any
		for _, option := range as[[]any](d.own, "anyOf") {
			if takesNothing(option) {
				continue
			}
			if option = as[object](option); len(common) > 0 {
				option = object{"allOf": []any{option, common}}
			}
			options = append(options, option)
		}
		if delete(d.own, "anyOf"); len(options) == 1 {
			s.absorb(d, as[object](options[0]))
			s.alternatives(d)
		} else if options != nil {
			d.own["anyOf"] = options
		}
	}
}

func has(schema object, keyword string) bool {
	_, ok := schema[keyword]
	return ok
}

func takesNothing(schema any) bool {
	not, negated := as[object](schema)["not"].(object)
	return schema == false || negated && len(not) == 0
}
