package format

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/BurntSushi/toml"

	"github.com/nexus/nexus/runtime/value"
)

// TOML decodes a document into a value. Dates and times become strings.
func TOML(text string) (any, error) { return normalized(readTOML(text)) }

func readTOML(text string) (any, error) {
	text, err := normalize(text)
	if err != nil {
		return nil, err
	}
	if tooDeep(text) {
		return nil, value.ErrTooDeep
	}
	var document map[string]any
	_, err = toml.Decode(text, &document)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return nil, &SyntaxError{"TOML", syntax.Position.Line, syntax.Message}
	}
	if err != nil {
		return nil, err
	}
	return value.Map(document, fromTOML), nil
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

const stringOrCommentSyntax = `(?s)"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*`

var stringOrComment = pattern(stringOrCommentSyntax)

// tooDeep measures the nesting before the decoder meets it, which would take gigabytes, or its stack.
func tooDeep(text string) bool {
	depth, outer := 0, []int{0}
	for _, b := range []byte(stringOrComment().ReplaceAllString(text, "")) {
		switch b {
		case '.':
			depth++
		case '[', '{':
			depth++
			outer = append(outer, depth)
		case ']', '}':
			outer = outer[:max(len(outer)-1, 1)]
			fallthrough
		case ',', '\n':
			depth = outer[len(outer)-1]
		}
		if depth > value.MaxDepth+1 { // A number's point counts too.
			return true
		}
	}
	return false
}
