package codec

import (
	"encoding/hex"
	"fmt"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/nexus/nexus/runtime/secret"
)

// mark starts an escape, which runs to the next semicolon:
//
//	\0xHEX;        text that is not UTF-8, or holds the mark
//	\0sFORM:NAME;  a secret, whose name is escaped as in a URL
//
// Every mark in users' text is escaped, so nothing that they write can pass for a secret's reference.
const mark = "\x00"

func escape(text string, secrets Secrets) string {
	if secrets.Empty() {
		return escapeBytes(text)
	}
	var out strings.Builder
	for plain, ref := range secrets.Split(text) {
		if out.WriteString(escapeBytes(plain)); ref.Name != "" {
			out.WriteString(escapeRef(ref))
		}
	}
	return out.String()
}

func escapeRef(ref secret.Ref) string {
	return fmt.Sprintf("%ss%s:%s;", mark, ref.Form, url.QueryEscape(ref.Name))
}

func escapeBytes(text string) string {
	if utf8.ValidString(text) && !strings.Contains(text, mark) {
		return text
	}
	return mark + "x" + hex.EncodeToString([]byte(text)) + ";"
}

func unescape(text string, reveal Reveal) (string, error) {
	if !strings.Contains(text, mark) {
		return text, nil
	}
	var out strings.Builder
	for {
		plain, rest, found := strings.Cut(text, mark)
		if out.WriteString(plain); !found {
			return out.String(), nil
		}
		body, rest, _ := strings.Cut(rest, ";")
		piece, err := unescapeOne(body, reveal)
		if err != nil {
			return "", err
		}
		out.WriteString(piece)
		text = rest
	}
}

func unescapeOne(body string, reveal Reveal) (string, error) {
	if digits, ok := strings.CutPrefix(body, "x"); ok {
		data, err := hex.DecodeString(digits)
		return string(data), err
	}
	ref, ok := parseRef(strings.TrimPrefix(body, "s"))
	if !ok {
		return "", fmt.Errorf("unknown escape %q", body)
	}
	text, err := reveal(ref)
	if err != nil {
		return "", Lacking{err}
	}
	return text, nil
}

func parseRef(body string) (_ secret.Ref, ok bool) {
	form, name, found := strings.Cut(body, ":")
	name, err := url.QueryUnescape(name)
	return secret.Ref{Name: name, Form: form}, found && err == nil
}
