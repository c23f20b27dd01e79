package llm

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/internal/schemas"
	"github.com/nexus/nexus/runtime/value"
)

// mostRecursion is how often a definition is written out within itself, counting the outermost.
const mostRecursion = 2

// newDraft copies a schema's keywords, and takes the room that they need.
func (s *shaper) newDraft(given object) *draft {
	d := &draft{own: object{}, untold: object{}, followed: map[string]bool{}}
	maps.Copy(d.own, given)
	s.charge(given)
	return d
}

// charge takes the room of a schema's keywords, but not that of the children which will take their own.
func (s *shaper) charge(schema object) {
	s.room -= len("{},")
	for keyword, v := range schema {
		switch s.room -= len(keyword); keyword {
		case "properties":
			for name := range as[object](v) {
				s.room -= len(name) + len(`"":`)
			}
		case "allOf", "anyOf", "oneOf", "items":
			s.room -= len(as[[]any](v))
		default:
			s.room -= len(value.Text(v))
		}
	}
}

// outline returns only the type of a schema, for when no more can be said.
func (s *shaper) outline(schema object) *draft {
	return s.newDraft(value.Fields(object{"type": schema["type"]}))
}

// enter counts a draft's definitions as open until leave is called.
func (s *shaper) enter(d *draft) (leave func()) {
	count := func(change int) {
		for name := range d.followed {
			s.open[name] += change
		}
		s.hops -= change * min(len(d.followed), 1)
	}
	count(+1)
	return func() { count(-1) }
}

// flatten writes what a schema's $ref and allOf say into the schema itself.
func (s *shaper) flatten(given object) *draft {
	d := s.newDraft(nil)
	s.absorb(d, given)
	return d
}

func (s *shaper) absorb(d *draft, part object) {
	s.charge(part)
	for keyword, v := range part {
		if keyword != "$ref" && keyword != "allOf" {
			d.add(keyword, v)
		}
	}
	if name, ok := strings.CutPrefix(as[string](part, "$ref"), schemas.Definitions); ok && !d.followed[name] {
		definition := as[object](s.defs, name)
		if d.followed[name] = true; s.hops >= 0 && s.room >= 0 && s.open[name] < mostRecursion {
			s.absorb(d, definition)
		} else {
			s.absorb(d, s.outline(definition).own)
			d.untold["$ref"] = name
		}
	}
	for _, other := range as[[]any](part, "allOf") {
		if s.room >= 0 {
			s.absorb(d, as[object](other))
		}
	}
}

// add holds a draft to one more keyword, which it may have already.
func (d *draft) add(keyword string, v any) {
	before, had := d.own[keyword]
	switch {
	case keyword == "properties":
		properties := as[object](before)
		if !had {
			properties = object{}
			d.own[keyword] = properties
		}
		for name, property := range as[object](v) {
			properties[name] = bothOf(properties[name], property)
		}
	case keyword == "required":
		if names := as[[]any](v); len(names) > 0 {
			d.own[keyword] = append(as[[]any](before), names...)
		}
	case !had:
		d.own[keyword] = v
	case keyword == "items":
		d.own[keyword] = bothOf(before, v)
	case keyword == "type":
		if common := commonTypes(schemas.Types(d.own), schemas.Types(object{"type": v})); common != nil {
			d.own[keyword] = schemas.TypeKeyword(common)
		}
	case keyword != "description" && keyword != "title" && !reflect.DeepEqual(before, v):
		d.untold[keyword] = v
	}
}

func bothOf(first, second any) any {
	if first == nil {
		return second
	}
	return object{"allOf": []any{first, second}}
}

func commonTypes(these, those []string) (common []string) {
	fits := func(name string, types []string) bool {
		return slices.Contains(types, name) || name == "integer" && slices.Contains(types, "number")
	}
	for _, name := range slices.Concat(these, those) {
		if fits(name, these) && fits(name, those) && !slices.Contains(common, name) {
			common = append(common, name)
		}
	}
	return common
}

// unite gives an object the properties of all its alternatives. Which of them go together is left to be told.
func (s *shaper) unite(d *draft) {
	for _, keyword := range []string{"anyOf", "oneOf"} {
		options := s.objectsAmong(as[[]any](d.own, keyword))
		if delete(d.own, keyword); options != nil {
			d.untold[keyword] = d.offer(options)
		}
	}
}

// objectsAmong returns the alternatives that an object may fit, or none if they are too much to go through.
func (s *shaper) objectsAmong(alternatives []any) (options []*draft) {
	for _, given := range alternatives {
		option := s.flatten(as[object](given))
		if types := schemas.Types(option.own); takesNothing(given) || types != nil && !slices.Contains(types, "object") {
			continue
		}
		s.unite(option)
		if s.effort -= len(value.Text(option.own)); s.effort < 0 || s.room < 0 {
			return nil
		}
		options = append(options, option)
	}
	return options
}

// offer adds the options' properties that the draft lacks, and requires those that all require.
// It returns the options without what the draft now says itself.
func (d *draft) offer(options []*draft) (rest []any) {
	variants, votes := map[string][]any{}, map[any]int{}
	for _, option := range options {
		maps.Copy(d.followed, option.followed)
		for name, property := range as[object](option.own, "properties") {
			if !takesNothing(property) {
				variants[name] = append(variants[name], property)
			}
		}
		for _, name := range unique(as[[]any](option.own, "required")) {
			if votes[name]++; votes[name] == len(options) {
				d.add("required", []any{name})
			}
		}
	}
	d.add("properties", nil)
	properties := as[object](d.own, "properties")
	for name, given := range variants {
		if len(as[object](properties, name)) == 0 && properties[name] != false {
			properties[name] = eitherOf(given)
		}
	}
	return value.ListOf(options, func(option *draft) any {
		for name, property := range as[object](option.own, "properties") {
			if reflect.DeepEqual(property, properties[name]) {
				as[object](option.own, "properties")[name] = object{}
			}
		}
		delete(option.own, "type")
		maps.Copy(option.own, option.untold)
		return option.own
	})
}

// unique returns values without repeats.
func unique(values []any) (kept []any) {
	seen := map[string]bool{}
	for _, v := range values {
		if text := value.Text(v); !seen[text] {
			kept, seen[text] = append(kept, v), true
		}
	}
	return kept
}
