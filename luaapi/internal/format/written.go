package format

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/nexus/nexus/runtime/value"
)

// Document is a file whose bare values, such as 1.30 or true, can still be taken as the text that they are written in.
type Document struct {
	Typed   any // As the format reads it. It has yet to be held to the rules of a value.
	written func() (any, error)
}

// JSONDocument reads one.
func JSONDocument(text string) (Document, error) {
	typed, err := JSON(text)
	return Document{typed, func() (written any, err error) {
		in := json.NewDecoder(strings.NewReader(text))
		in.UseNumber()
		err = in.Decode(&written)
		return written, err
	}}, err
}

// TOMLDocument reads one.
func TOMLDocument(text string) (Document, error) {
	typed, err := readTOML(text)
	return Document{typed, func() (any, error) { return readTOML(quoteBareValues(text)) }}, err
}

// YAMLDocument reads one.
func YAMLDocument(text string) (Document, error) {
	typed, err := onlyDocument(text, yamlScalar)
	return Document{typed, func() (any, error) {
		return onlyDocument(text, func(node *yaml.Node) (any, error) {
			if node.Tag == "!!null" || node.Tag == "!!binary" {
				return yamlScalar(node)
			}
			return node.Value, nil
		})
	}}, err
}

// Value returns the document as a value. Wherever a JSON Schema wants a string, a bare value is its own text.
func (d Document) Value(schema map[string]any) (any, error) {
	if schema == nil {
		return value.Normalize(d.Typed)
	}
	written, err := d.written()
	if err != nil {
		return nil, err
	}
	return value.Normalize(choose(schema, d.Typed, written))
}

// choose takes each part from one of two readings, which have the same shape.
func choose(schema map[string]any, typed, written any) any {
	switch typed := typed.(type) {
	case nil: // Null is the lack of a value, for a string too.
	case []any:
		items, declared := schema["items"].(map[string]any)
		if texts, _ := written.([]any); declared && len(texts) == len(typed) {
			list := make([]any, len(typed))
			for i, item := range typed {
				list[i] = choose(items, item, texts[i])
			}
			return list
		}
	case map[string]any:
		properties, _ := schema["properties"].(map[string]any)
		texts, _ := written.(map[string]any)
		object := maps.Clone(typed)
		for name, field := range typed {
			if property, declared := properties[name].(map[string]any); declared {
				object[name] = choose(property, field, texts[name])
			}
		}
		return object
	default:
		if schema["type"] == "string" {
			return fmt.Sprint(written)
		}
	}
	return typed
}

var tomlToken = pattern(stringOrCommentSyntax + `|\d{4}-\d\d-\d\d \d[\w:+.-]*|[\w:+.-]+|[\[\]{}=,]`)

// quoteBareValues makes a string of each number, boolean and date in valid TOML, since the decoder does not keep their text.
func quoteBareValues(text string) string {
	inList, atValue := []bool{false}, false // For each open bracket; whether the next word is a value, and not a key.
	return tomlToken().ReplaceAllStringFunc(text, func(token string) string {
		switch token[0] {
		case '#':
		case '=':
			atValue = true
		case ',':
			atValue = inList[len(inList)-1]
		case '[', '{':
			atValue = atValue && token == "[" // Where no value is due, it opens a table's name.
			inList = append(inList, atValue)
		case ']', '}':
			inList, atValue = inList[:max(len(inList)-1, 1)], false
		case '"', '\'':
			atValue = false
		default:
			if atValue {
				token, atValue = `"`+token+`"`, false
			}
		}
		return token
	})
}
