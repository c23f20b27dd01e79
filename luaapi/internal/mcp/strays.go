package mcp

import (
	"encoding/json"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"
)

const (
	mostStrays     = 5
	longestExcerpt = 200 // In bytes.
)

// strays keeps warnings of the first lines on a server's stdout that are not messages, until there is
// a request whose caller can hear them.
type strays struct {
	warnings   chan string
	count      atomic.Int64
	firstStray atomic.Pointer[string] // With what is wrong with it, for when the server does not start.
}

func (s *strays) skip(line string) {
	const complaint = "printed a line on stdout that is not JSON-RPC"
	count := s.count.Add(1)
	if count == 1 {
		reason := ""
		if err := json.Unmarshal([]byte(line), new(json.RawMessage)); err != nil {
			reason = " (" + err.Error() + ")"
		}
		s.firstStray.Store(new(complaint + reason + ": " + excerpt(line)))
	}
	if count <= mostStrays {
		s.warnings <- complaint + ", which is skipped: " + excerpt(line)
	} else if count == mostStrays+1 {
		s.warnings <- "keeps printing such lines, which are now skipped in silence"
	}
}

func (s *strays) drain(warn func(string)) {
	for {
		select {
		case message := <-s.warnings:
			warn(message)
		default:
			return
		}
	}
}

var colours = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("\x1b\\[[0-9;]*m") })

// excerpt returns the start of what a server has said, on one line.
func excerpt(text string) string {
	if text = strings.TrimSpace(colours().ReplaceAllString(text, "")); len(text) > longestExcerpt {
		text = text[:longestExcerpt] + "…"
	}
	blank := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, ""), blank), " ")
}
