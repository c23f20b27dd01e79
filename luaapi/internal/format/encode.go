package format

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"go.yaml.in/yaml/v4"

	"github.com/nexus/nexus/runtime/value"
)

// EncodeYAML writes a value as one document with sorted keys, which means the same in YAML 1.1 and 1.2.
func EncodeYAML(v any) (string, error) {
	var out boundedText
	dumper, err := yaml.NewDumper(&out, yaml.WithLineWidth(-1))
	if err == nil {
		err = dumper.Dump(yamlNode(v))
	}
	if err == nil {
		err = dumper.Close()
	}
	return out.result(err)
}

func yamlNode(v any) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode}
	switch v := v.(type) {
	case []any:
		node.Kind = yaml.SequenceNode
		for _, item := range v {
			node.Content = append(node.Content, yamlNode(item))
		}
	case map[string]any:
		node.Kind = yaml.MappingNode
		for _, key := range slices.Sorted(maps.Keys(v)) {
			node.Content = append(node.Content, yamlNode(key), yamlNode(v[key]))
		}
	case string:
		if node.Value = v; needsQuotes(v) {
			node.Style = yaml.DoubleQuotedStyle
		}
	case float64:
		node.Value = spellNumber(v)
	default:
		node.Value = value.Text(v)
	}
	return node
}

// notText matches, generously, what some reader takes for a number, a date, a boolean, null or a key of its own.
var notText = pattern(`(?i)^(?:[-+._]*(?:\d|$)|:|(?:[-+]?\.(?:inf|nan)|y|n|yes|no|on|off|true|false|null|~|<<|=)$)`)

// needsQuotes adds to the cases that the library knows, which are those of its own syntax.
func needsQuotes(text string) bool {
	const breaksOnlyIn11 = "\u0085\u2028\u2029"
	if strings.ContainsAny(text, breaksOnlyIn11) {
		return true
	} else if strings.Contains(text, "\n") { // It becomes a block, whose indentation a reader finds from its first line.
		return strings.ContainsAny(text[:1], " \t\n")
	}
	return notText().MatchString(text)
}

// spellNumber gives all but an exact integer a point, without which YAML 1.1 takes 1e+21 for a string.
func spellNumber(n float64) string {
	if isInteger(n) {
		return strconv.FormatInt(int64(n), 10)
	}
	text := strconv.FormatFloat(n, 'g', -1, 64)
	if !strings.Contains(text, ".") {
		text = strings.Replace(text, "e", ".0e", 1)
	}
	return text
}

func isInteger(n float64) bool { return n == math.Trunc(n) && math.Abs(n) <= 1<<53 }

// EncodeTOML writes an object as a document with sorted keys.
func EncodeTOML(v any) (string, error) {
	if _, ok := v.(map[string]any); !ok {
		return "", fmt.Errorf("a TOML document is a table of named values, not %s", value.Describe(v))
	}
	document, err := toTOML(v)
	var out boundedText
	if err == nil {
		encoder := toml.NewEncoder(&out)
		encoder.Indent = ""
		err = encoder.Encode(document)
	}
	return out.result(err)
}

func toTOML(v any) (_ any, err error) {
	switch v := v.(type) {
	case nil, value.NullOutput: // The library would leave it out.
		return nil, errors.New("TOML has no null")
	case float64:
		if isInteger(v) {
			return int64(v), nil
		}
	case value.BigInt:
		n, err := strconv.ParseInt(string(v), 10, 64)
		if err != nil {
			return nil, errors.New("the integer is past TOML's 64 bits")
		}
		return n, nil
	case []any:
		list := make([]any, len(v))
		for i, item := range v {
			if list[i], err = toTOML(item); err != nil {
				return nil, value.At(i+1, err)
			}
		}
		return list, nil
	case map[string]any:
		table := make(map[string]any, len(v))
		for _, key := range slices.Sorted(maps.Keys(v)) {
			if table[key], err = toTOML(v[key]); err != nil {
				return nil, value.At(key, err)
			}
		}
		return table, nil
	}
	return v, nil
}

// boundedText takes no more than can be decoded again. Indentation and tables' names make text far larger than its value.
type boundedText struct {
	text strings.Builder
	full bool
}

func (b *boundedText) Write(data []byte) (int, error) {
	if b.full = b.full || b.text.Len()+len(data) > value.MaxSize; b.full {
		return 0, value.ErrTooLarge
	}
	return b.text.Write(data)
}

func (b *boundedText) result(err error) (string, error) {
	if b.full {
		return "", fmt.Errorf("the text would be over the limit of %d MiB", value.MaxSize>>20)
	}
	return b.text.String(), err
}
