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
func ReadContext(name string, r io.Reader) (map[string]any, error) {
	text, err := format.ReadText(r, value.MaxSize)
	if err != nil {
		return nil, source.Unreadable(name, err)
	}
	parse := format.JSON
	switch strings.ToLower(filepath.Ext(name)) {
	case ".toml":
		parse = format.TOML
	case ".yaml", ".yml":
		parse = format.YAML
	}
	document, err := parse(text)
	context, ok := document.(map[string]any)
	if err == nil && !ok && document != nil {
		err = decode.Want("an object of named values", document)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return context, nil
}
