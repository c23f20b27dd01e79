package luaapi

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/format"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/runtime/value"
)

// ReadContext reads a run's context from a file: TOML or YAML if its name says so, else JSON.
// For a script that declares its inputs, use [ReadInputFile].
func ReadContext(name string, r io.Reader) (map[string]any, error) {
	file, err := ReadInputFile(name, r)
	if err != nil {
		return nil, err
	}
	return file.Values(nil)
}

// InputFile is a file of named values. Whether its 1.30 is a number or a string depends on what takes them.
type InputFile struct {
	name     string
	document format.Document
}

// ReadInputFile reads TOML or YAML if the name says so, else JSON.
func ReadInputFile(name string, r io.Reader) (*InputFile, error) {
	text, err := format.ReadText(r, value.MaxSize)
	if err != nil {
		return nil, source.Unreadable(name, err)
	}
	parse := format.JSONDocument
	switch strings.ToLower(filepath.Ext(name)) {
	case ".toml":
		parse = format.TOMLDocument
	case ".yaml", ".yml":
		parse = format.YAMLDocument
	}
	document, err := parse(text)
	if _, ok := document.Typed.(map[string]any); err == nil && !ok && document.Typed != nil {
		err = decode.Want("an object of named values", document.Typed)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &InputFile{name, document}, nil
}

// Values returns the file's values. Where a JSON Schema, such as script.Inputs.Schema(), wants a string,
// a number, a boolean or a date is the text that the file has for it. The schema may be nil.
func (f *InputFile) Values(schema map[string]any) (map[string]any, error) {
	document, err := f.document.Value(schema)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.name, err)
	}
	values, _ := document.(map[string]any) // An empty file has none.
	return values, nil
}
