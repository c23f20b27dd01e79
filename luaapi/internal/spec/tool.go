package spec

import (
	"errors"
	"time"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// Tool is the table of nexus.tool.
type Tool struct {
	Run         convert.Function `key:"run,required"`
	Description string           `key:"description"`
	Params      paramsSpec       `key:"params"`
	Schema      map[string]any   `key:"schema"`
	Returns     paramsSpec       `key:"returns"`
	ReadOnly    *bool            `key:"read_only"`
	Idempotent  bool             `key:"idempotent"`
	Timeout     decode.Timeout   `key:"timeout"`
	Retry       retrySpec        `key:"retry"`
	Compensate  compensateSpec   `key:"compensate"`
	Meta        metaSpec         `key:"meta"`
}

// DecodeTool reads a declared tool. With an error, the result holds the fields that could be read.
func DecodeTool(v any) (*Tool, error) {
	var spec Tool
	errs := []error{decode.Table(v, &spec)}
	if spec.Schema != nil && spec.Params.Params != nil {
		errs = append(errs, errors.New("give params or schema, not both"))
	} else if spec.Schema != nil {
		var err error
		spec.Params.Params, err = tool.FromSchema(spec.Schema)
		errs = append(errs, decode.In("schema", err))
	}
	return &spec, errors.Join(errs...)
}

// Plain returns the tool without its function and its compensation.
func (spec *Tool) Plain(name string) *tool.Tool {
	return &tool.Tool{
		Name: name, Description: spec.Description, Params: spec.Params.Params, Returns: spec.Returns.Params,
		ReadOnly: spec.ReadOnly != nil && *spec.ReadOnly, Writes: spec.ReadOnly != nil && !*spec.ReadOnly,
		Idempotent: spec.Idempotent, Timeout: time.Duration(spec.Timeout), Retry: spec.Retry.Retry, Meta: spec.Meta,
	}
}

// Compensation returns how the tool's work is undone, or nil.
func (spec *Tool) Compensation(name Namer) *plan.Action { return spec.Compensate.action(name) }
