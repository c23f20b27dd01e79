package secret

import (
	"fmt"
	"strings"
)

// Encoders break base64 into lines of 60 to 76 characters, so a secret may be spread over several.
const shortestLine, longestLine = 60, 76

func (f *form) wraps() bool { return strings.HasPrefix(f.Form, "base64-at") }

// breaks returns the ends of the lines of text that look like broken base64.
func breaks(text string) (ends []int) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	start := 0
	for line := range strings.Lines(text) {
		body := strings.TrimRight(line, "\r\n")
		if len(body) >= shortestLine && len(body) < len(line) && strings.TrimRight(body[len(body)-shortestLine:], alphabet) == "" {
			ends = append(ends, start+len(body))
		}
		start += len(line)
	}
	return ends
}

// findWrapped returns a match for each line's piece of the form, wherever it crosses one of the breaks.
func (f *form) findWrapped(text string, breaks []int) (matches []match) {
	for _, end := range breaks {
		for start := max(0, end-min(len(f.text)-1, longestLine)); start < end; start++ {
			if pieces, whole := f.follow(text, start); whole {
				matches = append(matches, pieces...)
			}
		}
	}
	return matches
}

// follow reads the form from start, across line breaks. The pieces are nil if the text departs from
// it, and not whole if the text ends first.
func (f *form) follow(text string, start int) (pieces []match, whole bool) {
	at, done := start, 0
	for done < len(f.text) && at < len(text) {
		n := 0
		for done+n < len(f.text) && at+n < len(text) && text[at+n] == f.text[done+n] {
			n++
		}
		if n == 0 {
			return nil, false
		}
		pieces = append(pieces, match{Ref: Ref{f.Name, fmt.Sprintf("%s/%d-%d", f.Form, done, done+n)}, start: at, end: at + n, from: start})
		done, at = done+n, len(text)-len(strings.TrimLeft(text[at+n:], "\r\n"))
	}
	return pieces, done == len(f.text)
}

// piece returns the part of the form that a kind such as "base64-at0/3-9" stands for.
func (f *form) piece(kind string) (string, bool) {
	var from, to int
	if _, err := fmt.Sscanf(kind, f.Form+"/%d-%d", &from, &to); err != nil || from < 0 || from > to || to > len(f.text) {
		return "", false
	}
	return f.text[from:to], true
}
