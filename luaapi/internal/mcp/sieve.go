package mcp

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

var errLongMessage = errors.New("it sent a message of over 64 MiB")

// sieve passes on the JSON-RPC messages in what a server prints, and skips the rest.
type sieve struct {
	to   io.Writer
	skip func(line []byte)

	line     []byte // It has not ended yet.
	indented []byte // The lines since a lone {, which may be a message that is laid out for people.
}

func (s *sieve) Write(p []byte) (int, error) {
	for piece := range bytes.Lines(p) {
		if s.line = append(s.line, piece...); len(s.line)+len(s.indented) > maxMessage {
			s.line, s.indented = nil, nil
			return 0, errLongMessage
		}
		if ended := bytes.HasSuffix(piece, []byte("\n")); ended || bytes.HasSuffix(piece, []byte("}")) {
			if err := s.sift(ended); err != nil {
				return 0, err
			}
		}
	}
	return len(p), nil
}

// sift takes a message even before its line has ended, since some servers end none.
func (s *sieve) sift(ended bool) error {
	line := bytes.TrimSpace(bytes.TrimPrefix(s.line, []byte("\uFEFF")))
	message := line
	if s.indented != nil && s.line[0] == '}' {
		message = slices.Concat(s.indented, line)
	}
	switch {
	case isMessage(message):
		if len(message) > len(line) {
			s.indented = nil
		}
	case !ended:
		return nil
	default:
		message = s.salvage(line)
	}
	if s.line = nil; message == nil {
		return nil
	}
	s.flush()
	_, err := s.to.Write(append(message, '\n'))
	return err
}

// salvage deals with a whole line that is no message, and returns the answer at its end, if any.
// That is where an answer lands after text that was printed with no line break.
func (s *sieve) salvage(line []byte) (answer []byte) {
	// After a separator, it is rather a log's copy of some message.
	if i := bytes.Index(line, []byte(`{"`)); i > 0 && !strings.ContainsRune(" \t:=>])(['\"", rune(line[i-1])) {
		if message, _ := jsonrpc.DecodeMessage(line[i:]); isAnswer(message) {
			line, answer = line[:i], line[i:]
		}
	}
	switch opens := string(line) == "{" && s.line[0] == '{'; {
	case opens:
		s.skipIndented()
		s.indented = append(s.indented, line...)
	case s.indented != nil:
		if s.indented = append(s.indented, line...); s.line[0] == '}' {
			s.skipIndented()
		}
	case len(line) > 0:
		s.skip(line)
	}
	return answer
}

// flush skips what has been held back in the hope of a message.
func (s *sieve) flush() {
	s.skipIndented()
	if line := bytes.TrimSpace(s.line); len(line) > 0 {
		s.skip(line)
	}
	s.line = nil
}

func (s *sieve) skipIndented() {
	if s.indented != nil {
		s.skip(s.indented)
	}
	s.indented = nil
}

func isAnswer(message jsonrpc.Message) bool {
	_, ok := message.(*jsonrpc.Response)
	return ok
}

// isMessage is also true of a batch of them, which one version of the protocol allows.
func isMessage(text []byte) bool {
	var batch []json.RawMessage
	if !json.Valid(text) {
		return false
	}
	if text[0] != '[' || json.Unmarshal(text, &batch) != nil {
		batch = []json.RawMessage{text}
	}
	return len(batch) > 0 && !slices.ContainsFunc(batch, func(one json.RawMessage) bool {
		_, err := jsonrpc.DecodeMessage(one)
		return err != nil
	})
}
