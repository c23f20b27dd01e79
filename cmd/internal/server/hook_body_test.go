package server

import (
	"net/http"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/value"
)

func TestPayloadsThatAreLabelledForms(t *testing.T) {
	for body, want := range map[string]string{
		`{"a": "b=c&d+e"}`:          `{"a":"b=c&d+e"}`,
		`"a=b"`:                     `"a=b"`,
		"\uFEFFa=b+c%21;&d=\r\n":    `{"a":"b c!;","d":""}`,
		"a[]=1&a[]=2":               `{"a[]":["1","2"]}`,
		"payload=%7B%22a%22%3A1%7D": `{"a":1}`,
		"payload=%7B%7D&a=1":        `{"a":"1","payload":"{}"}`,
		"payload=hello":             `{"payload":"hello"}`,
	} {
		if got, err := decodePayload(formType+"; charset=utf-8", []byte(body)); err != nil || value.Text([]any{got}) != "["+want+"]" {
			t.Errorf("%q: got %s, %v", body, value.Text(got), err)
		}
	}
}

func TestPayloadsThatAreRefused(t *testing.T) {
	for _, c := range []struct{ kind, body, cause string }{
		{formType, `{"a": "b=c"`, "invalid JSON"},
		{formType, `'{"a": "b=c"}'`, "invalid JSON"},
		{formType, `[a=1]`, "invalid JSON"},
		{formType, `hello`, "invalid JSON"},
		{formType, `a=100%`, "write % as %25"},
		{formType, `a=%E9`, `"a" is not UTF-8`},
		{formType, `payload=%7B%22a`, "payload: invalid JSON"},
		{"application/json", `a=1`, "a form needs"},
		{"multipart/form-data; boundary=a", `--a`, "got multipart/form-data"},
	} {
		if _, err := decodePayload(c.kind, []byte(c.body)); statusOf(err) != http.StatusBadRequest || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%q: got %v, want %s", c.body, err, c.cause)
		}
	}
}
