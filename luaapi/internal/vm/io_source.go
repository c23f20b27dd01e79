package vm

import (
	"bytes"
	"errors"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	lua "github.com/yuin/gopher-lua"
)

const (
	chunkSize  = 16 << 10
	maxNumeral = 1 << 10
)

// A source is buffered input. Bytes leave the buffer only once a whole value is there,
// so a read that is stopped loses nothing, and calls that share it get whole values.
type source struct {
	from    io.Reader
	regular bool // it never blocks, and is read under the lock
	buffer  []byte
	scanned int // how much of the buffer is known to hold no newline
	chunk   []byte
	pending *fetch
}

// A fetch is one Read into the chunk. It may outlast the call that began it.
type fetch struct {
	done chan struct{}
	n    int
	err  error
}

// fillUntil reads until enough says so, or the input ends. Other calls may run meanwhile.
func (s *source) fillUntil(L *lua.LState, enough func() bool) error {
	for !enough() {
		s.makeRoom(L)
		if err := s.fill(L); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		threadOf(L).spend(chunkSize / bytesPerUnit)
	}
	return nil
}

func (s *source) makeRoom(L *lua.LState) {
	if s.chunk == nil {
		s.chunk = make([]byte, chunkSize)
	}
	if held := len(s.buffer); cap(s.buffer)-held < chunkSize {
		more := held/2 + chunkSize
		Reserve(L, held+more)
		s.buffer = slices.Grow(s.buffer, more)
	}
}

func (s *source) fill(L *lua.LState) error {
	if s.regular {
		n, err := s.from.Read(s.chunk)
		s.buffer = append(s.buffer, s.chunk[:n]...)
		return err
	}
	f := s.pending
	if f == nil {
		f = &fetch{done: make(chan struct{})}
		s.pending = f
		go func() {
			defer close(f.done)
			f.n, f.err = s.from.Read(s.chunk)
		}()
	}
	await(L, f.done)
	if s.pending != f { // another call has collected it
		return nil
	}
	s.buffer, s.pending = append(s.buffer, s.chunk[:f.n]...), nil
	return f.err
}

func (s *source) take(L *lua.LState, n int) lua.LString {
	Reserve(L, n)
	text := lua.LString(s.buffer[:n])
	s.skip(n)
	return text
}

func (s *source) skip(n int) {
	s.buffer, s.scanned = s.buffer[n:], 0
	if n > chunkSize { // let go of a large array
		s.buffer = bytes.Clone(s.buffer)
	}
}

// The readers below return nil if there is no such value.

func (s *source) line(L *lua.LState) (lua.LValue, error) {
	complete := func() bool {
		i := bytes.IndexByte(s.buffer[s.scanned:], '\n')
		if s.scanned += i; i < 0 {
			s.scanned = len(s.buffer)
		}
		return i >= 0
	}
	if err := s.fillUntil(L, complete); err != nil || len(s.buffer) == 0 {
		return lua.LNil, err
	}
	terminated := complete()
	line := s.take(L, s.scanned)
	if terminated {
		s.skip(1)
	}
	return line, nil
}

func (s *source) count(L *lua.LState, n int) (lua.LValue, error) {
	if n < 0 {
		n = math.MaxInt
	}
	if err := s.fillUntil(L, func() bool { return len(s.buffer) >= max(n, 1) }); err != nil || len(s.buffer) == 0 {
		return lua.LNil, err
	}
	return s.take(L, min(n, len(s.buffer))), nil
}

func (s *source) all(L *lua.LState) (lua.LValue, error) {
	if err := s.fillUntil(L, func() bool { return false }); err != nil {
		return lua.LNil, err
	}
	return s.take(L, len(s.buffer)), nil
}

// numeralStart matches as much as could begin a number, all of which C's scanf consumes.
var numeralStart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i)[-+]?(0x[\da-f]*\.?[\da-f]*(p[-+]?\d*)?|(\d+\.?\d*|\.\d+)(e[-+]?\d*)?|\.|infinity|i(nf?)?|n(an?)?)?`)
})

func (s *source) number(L *lua.LState) (lua.LValue, error) {
	length := func() int {
		s.skip(len(s.buffer) - len(bytes.TrimLeft(s.buffer, blanks)))
		return len(numeralStart().Find(s.buffer[:min(len(s.buffer), maxNumeral)]))
	}
	if err := s.fillUntil(L, func() bool { n := length(); return n < len(s.buffer) }); err != nil {
		return lua.LNil, err
	}
	numeral := string(s.take(L, length()))
	n, ok := parseNumber(numeral)
	if !ok { // an exponent with no digits is ignored
		n, ok = parseNumber(strings.TrimRight(numeral, "eEpP+-"))
	}
	if !ok {
		return lua.LNil, nil
	}
	return lua.LNumber(n), nil
}
