package format

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/BurntSushi/toml"
	"go.yaml.in/yaml/v3"

	"github.com/nexus/nexus/runtime/value"
)

// JSON decodes a document into a value.
func JSON(text string) (any, error) {
	text, err := normalize(text)
	if err != nil {
		return nil, err
	}
	return value.Decode([]byte(text))
}

// TOML decodes a document into a value. Dates and times become strings.
func TOML(text string) (any, error) {
	text, err := normalize(text)
	if err != nil {
		return nil, err
	}
	var document map[string]any
	_, err = toml.Decode(text, &document)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return nil, &SyntaxError{"TOML", syntax.Position.Line, syntax.Message}
	}
	if err != nil {
		return nil, err
	}
	return value.Normalize(value.Map(document, fromTOML))
}

// SyntaxError is a mistake at a line of a document.
type SyntaxError struct {
	Format  string
	Line    int
	Message string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("invalid %s at line %d: %s", e.Format, e.Line, e.Message)
}

func fromTOML(leaf any) any {
	switch leaf := leaf.(type) {
	case int64:
		number, _ := value.Number(strconv.FormatInt(leaf, 10))
		return number
	case []map[string]any:
		return value.Map(value.ListOf(leaf, func(table map[string]any) any { return table }), fromTOML)
	case time.Time:
		// The decoder tells the kinds without an offset by the names of their zones.
		local := map[string]string{
			"date-local": time.DateOnly, "time-local": "15:04:05.999999999", "datetime-local": "2006-01-02T15:04:05.999999999",
		}
		if layout, ok := local[leaf.Location().String()]; ok {
			return leaf.Format(layout)
		}
		return leaf.Format(time.RFC3339Nano)
	}
	return leaf
}

// TOMLLine returns the line of the key at a path in a valid document, or of the nearest table above it.
func TOMLLine(text string, path ...string) int {
	var level map[string]toml.Primitive
	meta, _ := toml.Decode(text, &level)
	line := 1
	for _, key := range path {
		primitive, found := level[key]
		if !found {
			break
		}
		line = cmp.Or(firstLine(&meta, primitive), line)
		if level = nil; meta.PrimitiveDecode(primitive, &level) != nil {
			break
		}
	}
	return line
}

// firstLine returns the line of a value, or 0. A table that is only implied, as a is by [a.b], has
// the first line of what it holds.
func firstLine(meta *toml.MetaData, v toml.Primitive) (line int) {
	// The decoder gives a key's position away only in the error of a value that it cannot take.
	if refusal, ok := errors.AsType[toml.ParseError](meta.PrimitiveDecode(v, &refuser{})); ok && refusal.Position.Line > 0 {
		return refusal.Position.Line
	}
	var table map[string]toml.Primitive
	_ = meta.PrimitiveDecode(v, &table) // What is not a table holds nothing.
	for _, inner := range table {
		if at := firstLine(meta, inner); at > 0 {
			line = min(cmp.Or(line, at), at)
		}
	}
	return line
}

type refuser struct{}

func (*refuser) UnmarshalTOML(any) error { return errors.ErrUnsupported }

// YAML decodes one document into a value. Keys, dates and times become strings.
func YAML(text string) (any, error) {
	var root, next yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(&root)
	if errors.Is(err, io.EOF) {
		return nil, nil
	}
	if err == nil && !errors.Is(decoder.Decode(&next), io.EOF) && (len(next.Content) == 0 || next.Content[0].Tag != "!!null") {
		err = errors.New("it holds more than one document")
	}
	var document any
	if err == nil {
		retag(&root)
		err = root.Decode(&document)
	}
	if err != nil {
		return nil, fmt.Errorf("invalid YAML: %s", strings.Join(strings.Fields(strings.TrimPrefix(err.Error(), "yaml: ")), " "))
	}
	return value.Normalize(value.Map(document, func(leaf any) any {
		text, _ := leaf.(string)
		if digits, ok := strings.CutPrefix(text, integerMark); ok {
			leaf, _ = value.Number(digits)
		}
		return leaf
	}))
}

// integerMark carries an integer's digits through the decoder, which would round a long one and
// read one with a leading zero as octal. No YAML text can hold these bytes.
const integerMark = "\xff\xfe"

func retag(node *yaml.Node) {
	for i, child := range node.Content {
		_, isNumber := value.Number(child.Value)
		switch {
		case child.Kind != yaml.ScalarNode:
			retag(child)
		case child.Tag == "!!merge":
		case node.Kind == yaml.MappingNode && i%2 == 0, child.Tag == "!!timestamp":
			child.Tag = "!!str"
		case isNumber && (child.Tag == "!!int" || child.Tag == "!!float"):
			child.Tag, child.Value = "!!str", integerMark+child.Value
		}
	}
}
