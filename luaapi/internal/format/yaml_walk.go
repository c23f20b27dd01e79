package format

import (
	"errors"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/nexus/nexus/runtime/value"
)

// mostRepeated is how many values the aliases of one text may stand for. A few lines can stand for billions.
const mostRepeated = 2_000_000

// yamlWalk turns nodes into values. The library's own decoding compares each key of a mapping with every other.
type yamlWalk struct {
	scalar   scalarReader
	anchored map[*yaml.Node]*anchor // Nil while the node is being read.
	values   int                    // How many there have been, with those that aliases repeat.
	repeated int
}

type scalarReader func(*yaml.Node) (any, error)

// anchor is a value that is read once, and shared by its aliases.
type anchor struct {
	value any
	size  int // How many values it is made of.
}

func (w *yamlWalk) read(node *yaml.Node) (any, error) {
	if node.Kind == yaml.AliasNode {
		return w.repeat(node)
	} else if node.Anchor == "" {
		return w.build(node)
	}
	before := w.values
	w.anchored[node] = nil
	v, err := w.build(node)
	w.anchored[node] = &anchor{v, w.values - before}
	return v, err
}

func (w *yamlWalk) repeat(alias *yaml.Node) (any, error) {
	if _, begun := w.anchored[alias.Alias]; !begun { // The anchor is on a key, or on a list of merges.
		if _, err := w.read(alias.Alias); err != nil {
			return nil, err
		}
	}
	target := w.anchored[alias.Alias]
	if target == nil {
		return nil, yamlError(alias.Line, "the anchor %s contains itself", alias.Value)
	}
	w.values += target.size
	if w.repeated += target.size; w.repeated > mostRepeated {
		return nil, yamlError(alias.Line, "its aliases repeat more than the limit of %d values", mostRepeated)
	}
	return target.value, nil
}

func (w *yamlWalk) build(node *yaml.Node) (_ any, err error) {
	if err := checkTag(node); err != nil {
		return nil, err
	}
	w.values++
	switch node.Kind {
	case yaml.MappingNode:
		return w.mapping(node)
	case yaml.SequenceNode:
		list := make([]any, len(node.Content))
		for i := 0; i < len(list) && err == nil; i++ {
			list[i], err = w.read(node.Content[i])
		}
		return list, err
	}
	return w.scalar(node)
}

// checkTag refuses a tag of another program's, such as !Ref, since the value without it would mean something else.
func checkTag(node *yaml.Node) error {
	if node.Tag != "!" && !strings.HasPrefix(node.Tag, "!!") {
		return yamlError(node.Line, "the tag %s has no meaning here", node.Tag)
	}
	return nil
}

func (w *yamlWalk) mapping(node *yaml.Node) (any, error) {
	type key struct {
		name    string
		isMerge bool
	}
	object, lines := make(map[string]any, len(node.Content)/2), make(map[key]int, len(node.Content)/2)
	var merged any
	for i := 0; i < len(node.Content); i += 2 {
		name, err := keyName(node.Content[i])
		if err != nil {
			return nil, err
		}
		k, line := key{name, name == "<<" && node.Content[i].Tag == "!!merge"}, node.Content[i].Line
		if first, repeated := lines[k]; repeated {
			return nil, yamlError(line, "mapping key %q already defined at line %d", name, first)
		}
		if lines[k] = line; k.isMerge {
			merged, err = w.read(node.Content[i+1])
		} else {
			object[name], err = w.read(node.Content[i+1])
		}
		if err != nil {
			return nil, err
		}
	}
	if line, merges := lines[key{"<<", true}]; merges && !merge(object, merged) {
		return nil, yamlError(line, "<< takes a mapping, or a list of mappings")
	}
	return object, nil
}

// keyName returns a key as it is written, whatever else it would be as a value.
func keyName(key *yaml.Node) (string, error) {
	line := key.Line
	if key.Kind == yaml.AliasNode {
		key = key.Alias
	}
	if key.Kind != yaml.ScalarNode {
		return "", yamlError(line, "a list or a mapping cannot be a key; if this is text, such as {{ name }}, put it in quotes")
	}
	return key.Value, checkTag(key)
}

// merge gives an object the keys that it lacks from a mapping, or from the first of several to have them.
func merge(object map[string]any, merged any) (ok bool) {
	sources, several := merged.([]any)
	if !several {
		sources = []any{merged}
	}
	for _, source := range sources {
		fields, ok := source.(map[string]any)
		if !ok {
			return false
		}
		for name, v := range fields {
			if _, has := object[name]; !has {
				object[name] = v
			}
		}
	}
	return true
}

// leadingZero matches a mode or a postcode, which is octal to some readers and decimal to others.
var leadingZero = pattern(`^[-+]?0\d+$`)

func yamlScalar(node *yaml.Node) (v any, err error) {
	plain := node.Style == 0 && node.Tag != "!"
	if number, ok := value.Number(node.Value); ok && (plain || node.Tag == "!!int" || node.Tag == "!!float") {
		switch _, big := number.(value.BigInt); {
		case leadingZero().MatchString(node.Value):
			return node.Value, nil
		case node.Value == "-0": // An integer has no negative zero.
			return 0.0, nil
		case plain || big: // The library would round a large integer.
			return number, nil
		}
	}
	switch node.Tag {
	case "!!str", "!", "!!timestamp", "!!merge":
		return node.Value, nil
	}
	err = node.Decode(&v)
	if failure, ok := errors.AsType[*yaml.LoadError](err); ok {
		return nil, yamlError(node.Line, "%s", failure.Message)
	}
	return v, err
}
