package secret

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/go-json-experiment/json/jsontext"
)

const (
	// shortestPart is the least length of a part of a secret that is masked by itself. A shorter
	// one would match ordinary text, and gives little away.
	shortestPart = 6
)

// form is one way in which a secret may be written. Journals refer to forms by name, so a name
// keeps its meaning for ever.
type form struct {
	Ref
	text string
}

var percentEscape = regexp.MustCompile(`%[0-9A-F]{2}`)

func formsOf(name, secret string) (forms []form) {
	whole := func(kind, text string) { forms = append(forms, form{Ref{name, kind}, text}) }
	part := func(kind, text string) {
		if len(text) >= shortestPart {
			whole(kind, text)
		}
	}
	whole("", secret)
	part("trimmed", strings.TrimSpace(secret))
	// Commands and messages take text apart by lines.
	for i, line := range strings.Split(secret, "\n") {
		part("line"+strconv.Itoa(i+1), strings.TrimSpace(line))
	}

	plain, _ := jsontext.AppendQuote(nil, secret) // Bytes that are not UTF-8 are replaced, as encoders do.
	html, _ := json.Marshal(secret)
	whole("json", unquoted(string(plain)))
	whole("json-html", unquoted(string(html)))
	whole("json-ascii", asciiOnly(unquoted(string(plain))))
	whole("json-slash", strings.ReplaceAll(asciiOnly(unquoted(string(plain))), "/", `\/`))
	whole("json-twice", unquoted(strconv.Quote(unquoted(string(plain)))))
	whole("json-ascii-twice", unquoted(strconv.Quote(asciiOnly(unquoted(string(plain))))))
	whole("quoted", unquoted(strconv.Quote(secret)))

	query := url.QueryEscape(secret)
	percent := strings.ReplaceAll(query, "+", "%20")
	whole("url", query)
	whole("url-percent", percent)
	whole("url-lower", percentEscape.ReplaceAllStringFunc(percent, strings.ToLower))
	whole("url-slash", strings.ReplaceAll(percent, "%2F", "/"))
	whole("url-script", strings.NewReplacer("%21", "!", "%27", "'", "%28", "(", "%29", ")", "%2A", "*").Replace(percent))
	whole("url-path", url.PathEscape(secret))
	whole("url-user", url.User(secret).String())

	for _, alphabet := range []struct {
		kind string
		*base64.Encoding
	}{{"base64", base64.StdEncoding}, {"base64url", base64.URLEncoding}} {
		encoded := alphabet.EncodeToString([]byte(secret))
		whole(alphabet.kind, encoded)
		part(alphabet.kind+"-raw", strings.TrimRight(encoded, "="))
		// Within longer data, as in Basic authentication, it may start at any of three offsets,
		// and only the characters that hold no bits of its neighbours are certain.
		for offset := range 3 {
			encoded := alphabet.EncodeToString(append(make([]byte, offset), secret...))
			first, end := (offset*8+5)/6, (offset+len(secret))*8/6
			part(alphabet.kind+"-at"+strconv.Itoa(offset), encoded[min(first, end):end])
		}
	}
	return forms
}

func unquoted(text string) string { return text[1 : len(text)-1] }

func asciiOnly(text string) string {
	var out strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		if unit < 0x80 {
			out.WriteByte(byte(unit))
		} else {
			fmt.Fprintf(&out, `\u%04x`, unit)
		}
	}
	return out.String()
}
