package llm

import (
	"cmp"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/model"
)

func (c *call) attachments() (all []model.Attachment) {
	for _, m := range c.history {
		all = append(all, m.Attachments...)
	}
	return all
}

// checkAttachments fails on one of a kind that no format has.
func (c *call) checkAttachments() *failure {
	kinds := []string{"image/png", "image/jpeg", "image/gif", "image/webp", model.PDF}
	for _, a := range c.attachments() {
		if !slices.Contains(kinds, a.Type) && c.config.Provider != model.Ollama { // Its dialect has a shorter list.
			return permanent("the attachment %q is %s, and the provider takes only %s", a.Name, a.Type, strings.Join(kinds, ", "))
		}
	}
	return nil
}

// blameAttachments makes f name the attachments, if it is a server's refusal of them.
func (c *call) blameAttachments(f *failure) {
	// llama.cpp answers 500 if its model has no eyes, and OpenRouter 404.
	refused := f.invalidRequest() || slices.Contains([]int{404, 415, 500, 501}, f.status)
	blamed := f.status == http.StatusRequestEntityTooLarge ||
		refused && !f.mentions("schema") && f.mentions("image", " vision", "multimodal", "multi-modal", "pdf", ".document.", "media_type", "mime type",
			"content[].type", "content part", "`file`", "'file'", "value: file", "file input", "file content", "file_data", "input_file")
	var names []string
	for _, a := range c.attachments() {
		names = append(names, fmt.Sprintf("%q (%s)", a.Name, a.Type))
	}
	if blamed && names != nil && !f.permanent {
		f.text = fmt.Sprintf("the server refuses the attachment %s: %s", strings.Join(names, " or "), f.text)
		f.passing, f.permanent = false, true
	}
}

// parts returns a text and its attachments as a format's list of parts.
func parts(m model.Message, textType string, part func(model.Attachment) object) []any {
	var list []any
	if strings.TrimSpace(m.Content) != "" {
		list = append(list, object{"type": textType, "text": m.Content})
	}
	for _, a := range m.Attachments {
		list = append(list, part(a))
	}
	return list
}

func dataURL(a model.Attachment) string { return "data:" + a.Type + ";base64," + a.Data }

// pdfName ends in .pdf, since OpenAI tells a file's kind by its name.
func pdfName(a model.Attachment) string {
	return strings.TrimSuffix(path.Base(cmp.Or(a.Name, "attachment")), ".pdf") + ".pdf"
}

func anthropicPart(a model.Attachment) object {
	part := object{"type": "image", "source": object{"type": "base64", "media_type": a.Type, "data": a.Data}}
	if a.Type == model.PDF {
		part["type"] = "document"
	}
	return part
}

func (c *call) chatPart(a model.Attachment) object {
	if a.Type == model.PDF && c.config.Provider != model.Gemini { // Gemini has no part for files, but takes one as an image.
		return object{"type": "file", "file": object{"filename": pdfName(a), "file_data": dataURL(a)}}
	}
	return object{"type": "image_url", "image_url": object{"url": dataURL(a)}}
}

func responsesPart(a model.Attachment) object {
	if a.Type == model.PDF {
		return object{"type": "input_file", "filename": pdfName(a), "file_data": dataURL(a)}
	}
	return object{"type": "input_image", "image_url": dataURL(a), "detail": "auto"}
}

// attachToUser is for a format whose tool results are only text. It moves their attachments to a user's
// message after the last result of the turn.
func attachToUser(history []model.Message) []model.Message {
	var moved []model.Message
	carrier := model.Message{Role: model.User}
	for i, m := range history {
		if m.Role == model.ToolRole {
			for _, a := range m.Attachments {
				carrier.Content += fmt.Sprintf("Attached is %q, which is part of the result of the tool call %s.\n", a.Name, m.ToolCallID)
			}
			carrier.Attachments, m.Attachments = append(carrier.Attachments, m.Attachments...), nil
		}
		moved = append(moved, m)
		if carrier.Attachments != nil && (i == len(history)-1 || history[i+1].Role != model.ToolRole) {
			moved, carrier = append(moved, carrier), model.Message{Role: model.User}
		}
	}
	return tidy(moved)
}
