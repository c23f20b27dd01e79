// Package format reads the files that people write: text, JSON, TOML and YAML. It also writes TOML and YAML.
package format

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/nexus/nexus/runtime/value"
)

// ReadText reads at most limit bytes of text, as an editor may have saved it: with a UTF-8 or UTF-16
// byte-order mark, and CRLF.
func ReadText(r io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(data) > limit {
		return "", fmt.Errorf("it is over the limit of %d MiB", limit>>20)
	}
	return normalize(string(data))
}

// normalize decodes text by its byte-order mark, if it has one, and makes CRLF LF.
func normalize(text string) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), text)
	return strings.ReplaceAll(text, "\r\n", "\n"), err
}

// JSON decodes a document into a value.
func JSON(text string) (any, error) {
	text, err := normalize(text)
	if err != nil {
		return nil, err
	}
	return value.Decode([]byte(text))
}

// normalized holds a document that has been read to the rules and limits of a value.
func normalized(document any, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return value.Normalize(document)
}

// pattern compiles a regular expression when it is first needed, since most commands read no such file.
func pattern(syntax string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(syntax) })
}
