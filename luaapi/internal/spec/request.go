package spec

import (
	"errors"
	"slices"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/model"
)

// DecodeRequest reads the argument of nexus.llm: a prompt, or a table.
func DecodeRequest(v any) (request model.Request, err error) {
	var spec struct {
		Prompt   string      `key:"prompt"`
		System   string      `key:"system"`
		Messages any         `key:"messages"`
		Role     string      `key:"role"`
		Schema   returnsSpec `key:"schema"`
		Tools    any         `key:"tools"`
	}
	if spec.Prompt, _ = v.(string); spec.Prompt == "" {
		err = decode.Table(v, &spec)
	}
	request.Role, request.Schema = spec.Role, spec.Schema.schema
	if err == nil {
		request.Messages, err = model.MessagesFrom(spec.Messages)
	}
	if err == nil {
		request.Tools, err = model.ToolsFrom(spec.Tools)
	}
	if err == nil && (spec.Prompt == "") == (request.Messages == nil) {
		err = errors.New("give either a prompt or messages")
	}
	if spec.Prompt != "" {
		request.Messages = []model.Message{{Role: model.User, Content: spec.Prompt}}
	}
	if spec.System != "" {
		request.Messages = slices.Insert(request.Messages, 0, model.Message{Role: model.System, Content: spec.System})
	}
	return request, err
}
