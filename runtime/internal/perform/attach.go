package perform

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// The limits on the attachments of one request. In base64, that size stays within Anthropic's 32 MB.
const (
	mostAttachments = 100
	mostAttached    = 20 << 20
)

// tally counts attachments against the limits of a request.
type tally struct{ count, size int }

// add counts an attachment, or else says why there is no room for it.
func (t *tally) add(a model.Attachment) error {
	switch {
	case t.count == mostAttachments:
		return fmt.Errorf("it is past the limit of %d attachments in a request", mostAttachments)
	case t.size+a.Size() > mostAttached:
		return fmt.Errorf("with it, the attachments of the request are past the limit of %d MiB", mostAttached>>20)
	}
	t.count, t.size = t.count+1, t.size+a.Size()
	return nil
}

func hasAttachments(m model.Message) bool { return len(m.Attachments) > 0 }

// attachedKey is that of the messages of the request that is being made, or of a tool's result. Its gates and handlers see
// only the hashes of their attachments, and may pass those on to another model.
type attachedKey struct{}

// attach makes an exchange's attachments ready to be sent, and returns the context for its gates and handlers.
func (p *Performer) attach(ctx context.Context, x *exchange) (context.Context, error) {
	if !slices.ContainsFunc(x.Messages, hasAttachments) && !slices.ContainsFunc(x.turns, hasAttachments) {
		return ctx, nil
	}
	var used tally
	x.Messages = slices.Clone(x.Messages)
	for i := range x.Messages {
		m := &x.Messages[i]
		if hasAttachments(*m) && m.Role != model.User && m.Role != model.ToolRole {
			return ctx, tool.Mark(fmt.Errorf("message %d: only a user's message or a tool's result can have attachments", i+1), tool.ErrPermanent)
		}
		var err error
		if m.Attachments, err = p.loadAll(ctx, m.Attachments, &used); err != nil {
			return ctx, err
		}
	}
	x.turns = withinLimits(x.turns, used)
	return context.WithValue(ctx, attachedKey{}, x.allMessages()()), nil
}

// loadAll stops at the first attachment that is bad, or has no room.
func (p *Performer) loadAll(ctx context.Context, given []model.Attachment, used *tally) (loaded []model.Attachment, _ error) {
	for i, a := range given {
		ready, err := p.load(ctx, a)
		if err == nil {
			err = used.add(ready)
		}
		if err != nil {
			return nil, tool.Mark(fmt.Errorf("attachment %s: %w", a.Label(i), err), tool.ErrPermanent)
		}
		loaded = append(loaded, ready)
	}
	return loaded, nil
}

func (p *Performer) load(ctx context.Context, a model.Attachment) (model.Attachment, error) {
	if a.SHA256 == "" {
		return a.Load(func(path string) string { return p.Path(ctx, path) })
	} else if a.Data != "" {
		return a, nil
	}
	messages, _ := ctx.Value(attachedKey{}).([]model.Message)
	for _, m := range messages {
		for _, known := range m.Attachments {
			if known.SHA256 == a.SHA256 {
				known.Name = cmp.Or(a.Name, known.Name)
				return known, nil
			}
		}
	}
	return a, errors.New("a sha256 stands only for an attachment of the request that a gate or a handler is shown; give a path or bytes")
}

// attachmentsForPrompt masks the secrets in the names. The bytes must stay as they are.
func (p *Performer) attachmentsForPrompt(attachments []model.Attachment) []model.Attachment {
	attachments = slices.Clone(attachments)
	for i, a := range attachments {
		attachments[i].Name = value.Printable(p.Secrets.Text(a.Name))
	}
	return attachments
}

// withoutPictures describes the images and PDFs in a value, since their base64 would tell a model nothing.
func withoutPictures(v any) any {
	typeOf := func(leaf any) string {
		if text, ok := leaf.(string); ok && !utf8.ValidString(text) {
			if mediaType := http.DetectContentType([]byte(text)); mediaType == model.PDF || strings.HasPrefix(mediaType, "image/") {
				return mediaType
			}
		}
		return ""
	}
	if !value.Any(v, func(leaf any) bool { return typeOf(leaf) != "" }) {
		return v
	}
	return value.Map(v, func(leaf any) any {
		if mediaType := typeOf(leaf); mediaType != "" {
			return fmt.Sprintf("[%s, %d bytes]", mediaType, len(leaf.(string)))
		}
		return leaf
	})
}
