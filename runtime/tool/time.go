package tool

import (
	"fmt"
	"maps"
	"time"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/nexus/nexus/runtime/internal/schemas"
	"github.com/nexus/nexus/runtime/value"
)

// timeType is a type whose values are strings that name a day or a moment.
type timeType struct {
	read   func(any) (time.Time, error)
	layout string
	format string // Its name in JSON Schema.
}

var timeTypes = map[string]timeType{
	"date": {value.Date, time.DateOnly, "date"},
	"time": {value.Time, time.RFC3339Nano, "date-time"},
}

// respell gives one spelling for the several that people use.
func (t timeType) respell(v any) (any, error) {
	read, err := t.read(v)
	return read.Format(t.layout), err
}

// respellOptions writes the options of a date or a time as the values that are compared with them will be.
func (p *Param) respellOptions() error {
	t, ok := timeTypes[p.base()]
	if !ok || p.Enum == nil {
		return nil
	}
	options := make([]any, len(p.Enum))
	for i, option := range p.Enum {
		var err error
		if options[i], err = t.respell(option); err != nil {
			return fmt.Errorf("an option of `enum`: %w", err)
		}
	}
	p.Enum = options
	return nil
}

// withBareTime reads { type = "date" } as the schema of one date, since { type = "string" } is that of one string.
func withBareTime(schema map[string]any) map[string]any {
	kind, _ := schema["type"].(string)
	if _, ok := timeTypes[kind]; ok {
		maps.Copy(schema, Param{}.schema(kind, true))
	}
	return schema
}

// markedType returns "date" or "time" if [Params.AnswerSchema] has marked the schema so, and otherwise "".
func markedType(schema *jsonschema.Schema) string {
	kind, _ := schema.Extra[schemas.TypeMark].(string)
	if _, ok := timeTypes[kind]; !ok {
		return ""
	}
	return kind
}
