package model

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/nexus/nexus/runtime/value"
)

// meantAsJSON matches the start of what cannot be prose in brackets.
var meantAsJSON = regexp.MustCompile(`^(\{\s*("|'|\w+\s*:)|\[\s*["{]|.\s*(/[/*]|# ))`)

var jsonFence = regexp.MustCompile("(?ms)^```json\\s*$(.*?)^```")

// ExtractJSON returns the JSON in a model's reply, which may have put it in a code fence or in prose.
// Of several values it takes the longest.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func ExtractJSON(reply string) (any, error) {
	if _, after, thought := strings.Cut(reply, "</think>"); thought && strings.HasPrefix(strings.TrimSpace(reply), "<think>") {
		reply = after
	}
	if fences := jsonFence.FindAllStringSubmatch(reply, 2); len(fences) == 1 {
		reply = fences[0][1] // Whatever brackets the prose around it has.
	}
	if v, err := value.Decode([]byte(reply)); err == nil {
		return v, nil
	}
	var longest string
	for tries := 0; tries < 1000; tries++ {
		at := strings.IndexAny(reply, "{[")
		if at < 0 {
			break
		}
		reply = reply[at:]
		found, err := jsontext.NewDecoder(strings.NewReader(reply)).ReadValue()
		if err != nil && meantAsJSON.MatchString(reply) {
			// A part of it may be whole, but must not be taken for all of it.
			return value.Decode([]byte(reply))
		}
		if len(found) > len(longest) {
			longest = string(found)
		}
		reply = reply[max(len(found), 1):]
	}
	if longest == "" {
		return nil, errors.New("the reply holds no JSON")
	}
	return value.Decode([]byte(longest))
}

// Cut shortens text for a prompt to about limit bytes, and says so in its place.
// Secrets must be masked first, since a part of one is not recognized.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func Cut(text string, limit int) string {
	if text = value.Printable(text); len(text) <= limit {
		return text
	}
	// Output often has its verdict at the end.
	head, tail := strings.ToValidUTF8(text[:limit*3/4], ""), strings.ToValidUTF8(text[len(text)-limit/4:], "")
	return fmt.Sprintf("%s\n[… %d bytes are cut here …]\n%s", head, len(text)-len(head)-len(tail), tail)
}
