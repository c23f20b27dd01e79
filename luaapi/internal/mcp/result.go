package mcp

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

type result struct {
	Content           []content
	StructuredContent json.RawMessage
	IsError           bool
	ResultType        string
}

// content is a part of a result, or the resource within one.
type content struct {
	Type, URI, MIMEType string
	Text                *string
	Data, Blob          string // In base64.
	Resource            *content
}

// outputOf turns a result into a tool's output or error. It calls leftOut with the description of
// each part that structured output has no place for.
func outputOf(raw json.RawMessage, leftOut func(description string)) (any, error) {
	var r result
	if err := json.Unmarshal(raw, &r); err != nil {
		return nil, tool.BadOutput(fmt.Errorf("it is not a tool's result: %w", err))
	}
	structured := r.StructuredContent != nil && string(r.StructuredContent) != "null"
	switch {
	case r.IsError:
		return nil, r.failure()
	case r.ResultType == "input_required":
		return nil, tool.Mark(errors.New("the server asks for more input, which nexus cannot give"), tool.ErrUncertain)
	case !structured && r.Content == nil:
		return nil, tool.BadOutput(errors.New("the result has no content"))
	case !structured && len(r.Content) == 0:
		return nil, nil
	case !structured:
		return bounded(r.text(), nil)
	}
	for _, part := range r.Content {
		if part.Type != "text" { // The text repeats the structure.
			leftOut(part.describe())
		}
	}
	return bounded(value.Decode(r.StructuredContent))
}

// attachPictures passes on the images and PDFs in a tool's result, and returns their descriptions.
func attachPictures(raw json.RawMessage, toolName string, attach func(model.Attachment)) (descriptions []string) {
	const longestName = 256 // A URI may hold all the data again.
	var r result
	_ = json.Unmarshal(raw, &r) // outputOf says what is wrong with it.
	for _, part := range r.Content {
		body := cmp.Or(part.Resource, &part)
		mediaType := strings.ToLower(body.MIMEType)
		if part.Type != "image" && (body.Blob == "" || !strings.HasPrefix(mediaType, "image/") && !strings.HasPrefix(mediaType, model.PDF)) {
			continue
		}
		descriptions = append(descriptions, part.describe())
		name := body.URI
		if name == "" || len(name) > longestName {
			name = fmt.Sprintf("%s-%d", toolName, len(descriptions))
		}
		attach(model.Attachment{Name: name, Data: cmp.Or(body.Data, body.Blob)})
	}
	return descriptions
}

func bounded(output any, err error) (any, error) {
	if err == nil {
		output, err = value.Normalize(output)
	}
	if err != nil {
		return nil, tool.BadOutput(err)
	}
	return output, nil
}

func (r result) failure() error {
	reason := cmp.Or(r.text(), string(r.StructuredContent), "the tool failed, and gave no reason")
	if len(reason) > value.MaxSize {
		return fmt.Errorf("the tool failed; its reason: %w", value.ErrTooLarge)
	}
	return errors.New(reason)
}

func (r result) text() string {
	parts := make([]string, len(r.Content))
	for i, part := range r.Content {
		switch {
		case part.Type == "text" && part.Text != nil:
			parts[i] = *part.Text
		case part.Resource != nil && part.Resource.Text != nil:
			parts[i] = part.describe() + "\n" + *part.Resource.Text
		default:
			parts[i] = part.describe()
		}
	}
	return strings.Join(parts, "\n")
}

// describe returns such as "[image, image/png, 512 bytes]".
func (c content) describe() string {
	body := cmp.Or(c.Resource, &c)
	facts := []string{c.Type, body.URI, body.MIMEType}
	if encoded := strings.TrimRight(cmp.Or(body.Data, body.Blob), "="); encoded != "" {
		facts = append(facts, fmt.Sprintf("%d bytes", len(encoded)*3/4))
	}
	return "[" + strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), ", ") + "]"
}
