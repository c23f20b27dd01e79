package llm

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

// stream is the body of a streamed reply as langchaingo reads it: only the events that it understands,
// and an error where it would take a cut stream for a whole one.
type stream struct {
	io.Closer
	x       *exchange
	lines   *bufio.Scanner
	pending bytes.Buffer
	size    int // Of what was passed on, which leaves out most of a provider's framing.
}

func newStream(x *exchange, body io.Reader, closer io.Closer) *stream {
	lines := bufio.NewScanner(body)
	lines.Buffer(nil, maxReply)
	return &stream{Closer: closer, x: x, lines: lines}
}

func (s *stream) Read(p []byte) (int, error) {
	for s.pending.Len() == 0 {
		if s.x.seen.ended {
			return 0, io.EOF
		}
		if f := s.readLine(); f != nil {
			return 0, s.x.fail(f)
		}
	}
	return s.pending.Read(p)
}

func (s *stream) readLine() *failure {
	if !s.lines.Scan() {
		return s.end(s.lines.Err())
	}
	data, isData := bytes.CutPrefix(s.lines.Bytes(), []byte("data:"))
	if data = bytes.TrimSpace(data); !isData || len(data) == 0 {
		return nil
	}
	if string(data) == "[DONE]" {
		s.x.seen.ended = true
		return nil
	}
	var event any
	if err := decode(bytes.NewReader(data), &event); err != nil {
		return passing("the stream broke off within an event")
	}
	if problem := errorIn(event); problem != nil {
		return bodyFailure(problem, true)
	}
	readable, f := s.x.dialect.readEvent(&s.x.seen, as[object](event))
	if readable == nil {
		return f
	}
	fmt.Fprintf(&s.pending, "data: %s\n", encode(readable))
	if s.size += s.pending.Len(); s.size > maxReply {
		return tooLarge()
	}
	return nil
}

// end judges a stream that stopped without its last event.
func (s *stream) end(err error) *failure {
	switch {
	case errors.Is(err, bufio.ErrTooLong):
		return tooLarge()
	case err != nil:
		return passing("the connection broke during the reply: %v", err)
	case !s.x.seen.mayEnd:
		return passing("the stream ended before the reply did")
	}
	s.x.seen.ended = true
	return nil
}
