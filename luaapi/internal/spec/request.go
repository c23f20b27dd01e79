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
		Prompt      string      `key:"prompt"`
		System      string      `key:"system"`
		Messages    any         `key:"messages"`
		Role        string      `key:"role"`
		Schema      returnsSpec `key:"schema"`
		Format      returnsSpec `key:"format"`
		Tools       any         `key:"tools"`
		Attachments any         `key:"attachments"`
	}
	if spec.Prompt, _ = v.(string); spec.Prompt == "" {
		err = decode.Table(v, &spec)
	}
	request.Role, request.Schema, request.Format = spec.Role, spec.Schema.schema, spec.Format.schema
	if err == nil && request.Schema != nil && request.Format != nil {
		err = errors.New("give schema or format, not both")
	}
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
	if err == nil && spec.Attachments != nil {
		err = decode.In("attachments", attachToLastOfUser(request.Messages, spec.Attachments))
	}
	return request, err
}

func attachToLastOfUser(messages []model.Message, v any) error {
	attachments, err := model.AttachmentsFrom(v)
	if attachments == nil || err != nil {
		return err
	}
	for i, m := range slices.Backward(messages) {
		if m.Role == model.User {
			messages[i].Attachments = append(m.Attachments, attachments...)
			return nil
		}
	}
	return errors.New("they go with a user's message, and there is none")
}
