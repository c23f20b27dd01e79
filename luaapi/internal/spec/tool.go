package spec

import (
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// Tool is the table of nexus.tool.
type Tool struct {
	Run         convert.Function `key:"run"`
	Description string           `key:"description"`
	Params      paramsSpec       `key:"params"`
	Schema      map[string]any   `key:"schema"`
	Returns     any              `key:"returns"`
	ReadOnly    *bool            `key:"read_only"`
	Idempotent  bool             `key:"idempotent"`
	Timeout     decode.Timeout   `key:"timeout"`
	Retry       retrySpec        `key:"retry"`
	Compensate  compensateSpec   `key:"compensate"`
	Meta        metaSpec         `key:"meta"`

	Instructions string   `key:"instructions"`
	Tools        []string `key:"tools"`
	ModelRole    string   `key:"model_role"`
	Ask          askSpec  `key:"ask"`

	returns *tool.Params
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
	if table, _ := v.(map[string]any); table["run"] != nil || table["instructions"] != nil || table["ask"] != nil {
		errs = append(errs, checkToolAction(table))
	} else if errs[0] == nil { // Or it may only be misspelt.
		errs = append(errs, errors.New(`missing field "run"; a sub-agent has instructions in its place, and a question has ask`))
	}
	errs = append(errs, decode.In("returns", spec.decodeReturns()))
	return &spec, errors.Join(errs...)
}

func checkToolAction(table map[string]any) error {
	own := maps.Clone(table)
	delete(own, "returns") // Unlike a step's, it goes with a function too.
	errs := []error{checkAction(own, "run", "instructions", "ask")}
	if table["ask"] != nil {
		for _, field := range []string{"returns", "timeout", "retry", "idempotent", "read_only", "compensate"} {
			if table[field] != nil {
				errs = append(errs, fmt.Errorf("%s does not go with ask, which only waits, and has a returns and a timeout of its own", field))
			}
		}
	}
	return errors.Join(errs...)
}

// decodeReturns reads a sub-agent's as a model step's, and any other as params.
func (spec *Tool) decodeReturns() (err error) {
	switch {
	case spec.Ask.Ask != nil:
		spec.returns, _ = tool.ParamsFromData(spec.Ask.Returns) // They have just been read.
	case spec.Returns == nil:
	case spec.Instructions == "":
		spec.returns, err = DecodeParams(spec.Returns)
	default:
		spec.returns, err = decodeAnswer(spec.Returns)
	}
	return err
}

// Plain returns the tool without its function and its compensation.
func (spec *Tool) Plain(name string) *tool.Tool {
	t := &tool.Tool{
		Name: name, Description: spec.Description, Params: spec.Params.Params, Returns: spec.returns,
		ReadOnly: spec.ReadOnly != nil && *spec.ReadOnly, Writes: spec.ReadOnly != nil && !*spec.ReadOnly,
		Idempotent: spec.Idempotent, Timeout: time.Duration(spec.Timeout), Retry: spec.Retry.Retry, Meta: spec.Meta,
	}
	if spec.Ask.Ask != nil {
		t.Ask, t.Timeout, t.ReadOnly = spec.Ask.Ask, spec.Ask.timeout, true
	} else if spec.Instructions != "" {
		if t.Agent = (&plan.ModelTask{Instructions: spec.Instructions, Tools: spec.Tools, Role: spec.ModelRole}); t.Returns != nil {
			t.Agent.Returns = t.Returns.AnswerSchema()
		}
	}
	return t
}

// Compensation returns how the tool's work is undone, or nil.
func (spec *Tool) Compensation(name Namer) *plan.Action { return spec.Compensate.action(name) }
