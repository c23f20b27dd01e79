package model

import (
	"errors"
	"fmt"
	"iter"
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
	reply = afterThinking(reply)
	if fences := jsonFence.FindAllStringSubmatch(reply, 2); len(fences) == 1 {
		reply = fences[0][1] // Whatever brackets the prose around it has.
	}
	if v, err := value.Decode([]byte(reply)); err == nil {
		return v, nil
	}
	var longest string
	for text, whole := range jsonIn(reply) {
		if !whole {
			// A part of it may be whole, but must not be taken for all of it.
			return value.Decode([]byte(text))
		}
		if len(text) > len(longest) {
			longest = text
		}
	}
	if longest == "" {
		return nil, errors.New("the reply holds no JSON")
	}
	return value.Decode([]byte(longest))
}

// AllJSON returns the objects and lists in a model's reply, of which [ExtractJSON] chooses one.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func AllJSON(reply string) (values []any) {
	for text, whole := range jsonIn(afterThinking(reply)) {
		if !whole {
			continue
		}
		if v, err := value.Decode([]byte(text)); err == nil {
			values = append(values, v)
		}
	}
	return values
}

func afterThinking(reply string) string {
	if _, after, thought := strings.Cut(reply, "</think>"); thought && strings.HasPrefix(strings.TrimSpace(reply), "<think>") {
		return after
	}
	return reply
}

// jsonIn yields each object and list in a text. For one that is broken, it yields the text from there on, and false.
func jsonIn(text string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		for range 1000 {
			at := strings.IndexAny(text, "{[")
			if at < 0 {
				return
			}
			text = text[at:]
			found, err := jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)).ReadValue()
			if err == nil && !yield(string(found), true) || err != nil && meantAsJSON.MatchString(text) && !yield(text, false) {
				return
			}
			text = text[max(len(found), 1):]
		}
	}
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
