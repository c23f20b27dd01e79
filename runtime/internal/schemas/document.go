package schemas

import (
	"cmp"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

const (
	// heaviest is how many schemas one value may be held to, and longestChain how many may lead to each other.
	heaviest     = 10_000
	longestChain = 100
)

// document finds what the references in a schema refer to. It never looks outside the schema.
type document struct {
	root      object
	referrers []object
	homes     map[identity]object // Of a referrer: the nearest schema around it with an id.
	byName    map[string]object   // By id, and by anchor after a #.
	weights   map[identity]int
}

// identity tells schemas apart by where they are.
type identity uintptr

func identityOf(schema object) identity { return identity(reflect.ValueOf(schema).Pointer()) }

func newDocument(root object) *document {
	d := &document{root: root, homes: map[identity]object{}, byName: map[string]object{}, weights: map[identity]int{}}
	d.index(root, root)
	return d
}

func text(schema object, keyword string) string {
	found, _ := schema[keyword].(string)
	return found
}

func referenceOf(schema object) string {
	return cmp.Or(text(schema, "$ref"), text(schema, "$dynamicRef"))
}

func (d *document) index(schema, home object) {
	if id := cmp.Or(text(schema, "$id"), text(schema, "id")); id != "" {
		if d.byName[strings.TrimSuffix(id, "#")] = schema; id[0] != '#' {
			home = schema
		}
	}
	if anchor := cmp.Or(text(schema, "$anchor"), text(schema, "$dynamicAnchor")); anchor != "" {
		d.byName["#"+anchor] = schema
	}
	if referenceOf(schema) != "" {
		d.referrers, d.homes[identityOf(schema)] = append(d.referrers, schema), home
	}
	MapChildren(schema, func(child any) any {
		if child, ok := child.(object); ok {
			d.index(child, home)
		}
		return nil
	})
}

// target returns what a schema refers to, or nil.
func (d *document) target(referrer object) object {
	reference := referenceOf(referrer)
	id, fragment, _ := strings.Cut(reference, "#")
	switch fragment, _ = url.PathUnescape(fragment); {
	case reference == "":
		return nil
	case fragment != "" && fragment[0] != '/':
		return d.byName["#"+fragment]
	case id != "":
		return at(d.named(id, d.homes[identityOf(referrer)]), fragment)
	}
	if found := at(d.homes[identityOf(referrer)], fragment); found != nil {
		return found
	}
	return at(d.root, fragment)
}

// named returns the schema with an id, which may be relative to that of home.
func (d *document) named(id string, home object) object {
	if base, err := url.Parse(text(home, "$id")); err == nil && d.byName[id] == nil {
		if whole, err := base.Parse(id); err == nil {
			id = whole.String()
		}
	}
	return d.byName[id]
}

// at follows a JSON Pointer.
func at(start object, pointer string) object {
	var v any = start
	for _, step := range strings.Split(pointer, "/")[1:] {
		list, _ := v.([]any)
		fields, _ := v.(object)
		if i, err := strconv.Atoi(step); err == nil && 0 <= i && i < len(list) {
			v = list[i]
		} else {
			v = fields[strings.ReplaceAll(strings.ReplaceAll(step, "~1", "/"), "~0", "~")]
		}
	}
	found, _ := v.(object)
	return found
}

// inPlace lists the keywords whose schemas apply to the same value as the schema that has them.
var inPlace = [...]string{"allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas", "dependencies"}

// heavy reports whether checking one value against a schema takes far too long, or for ever.
func (d *document) heavy(schema object) bool { return d.weight(schema, 0) > heaviest }

func (d *document) weight(schema object, chain int) int {
	id := identityOf(schema)
	if known, ok := d.weights[id]; ok || schema == nil {
		return known
	}
	if chain > longestChain {
		return heaviest + 1
	}
	d.weights[id] = heaviest + 1 // For any way that leads back here.
	sum := 1 + d.weight(d.target(schema), chain+1)
	for _, keyword := range inPlace {
		mapHeld(keyword, schema[keyword], func(child any) any {
			held, _ := child.(object)
			sum += d.weight(held, chain+1)
			return nil
		})
	}
	d.weights[id] = min(sum, heaviest+1)
	return d.weights[id]
}

// Endless reports whether a schema's references go round in a circle on one value, or multiply past reason.
func Endless(schema object) bool {
	d := newDocument(schema)
	return slices.ContainsFunc(d.referrers, d.heavy)
}
