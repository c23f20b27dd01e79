package server

import (
	"bytes"
	"mime"
	"net/http"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/nexus/nexus/runtime/value"
)

const formType = "application/x-www-form-urlencoded"

// decodePayload reads a webhook's body, which is JSON whatever type it claims, or else a form.
func decodePayload(contentType string, body []byte) (any, error) {
	payload, notJSON := decode(body)
	if notJSON == nil {
		return payload, nil
	}
	text := string(bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\uFEFF"))))
	switch kind, _, _ := mime.ParseMediaType(contentType); {
	case kind == "multipart/form-data":
		return nil, failf(http.StatusBadRequest, "the body: want JSON or %s, got %s", formType, kind)
	case !looksLikeForm(text):
		return nil, notJSON
	case kind != formType:
		return nil, failf(http.StatusBadRequest, `%w; a form needs "Content-Type: %s"`, notJSON, formType)
	}
	return decodeForm(text)
}

// looksLikeForm tells a form from malformed JSON, which curl -d calls a form too.
func looksLikeForm(text string) bool {
	name, _, named := strings.Cut(text, "=")
	return named && name != "" && name[0] != '[' && !strings.ContainsAny(name, "{}\"'<\x00")
}

func decodeForm(text string) (any, error) {
	form, err := url.ParseQuery(strings.ReplaceAll(text, ";", "%3B")) // In a body, a semicolon is text.
	if err != nil {
		return nil, failf(http.StatusBadRequest, "the form: %w; write %% as %%25", err)
	}
	fields := make(map[string]any, len(form))
	for name, values := range form {
		if !utf8.ValidString(name + "=" + strings.Join(values, "&")) {
			return nil, failf(http.StatusBadRequest, "the form: the field %.40q is not UTF-8", name)
		}
		if fields[name] = values[0]; len(values) > 1 {
			fields[name] = value.Strings(values)
		}
	}
	if inner, only := fields["payload"].(string); only && len(fields) == 1 {
		if payload, err := value.Decode([]byte(inner)); err == nil {
			return payload, nil
		} else if strings.HasPrefix(strings.TrimSpace(inner), "{") {
			return nil, failf(http.StatusBadRequest, "the form: payload: %w", err)
		}
	}
	return fields, nil
}
