package secret

import (
	"io"
	"slices"
	"strings"
	"sync"
)

// Writer masks a stream, in which a secret may be spread over several writes.
// It is safe for concurrent use.
type Writer struct {
	set  *Set
	to   io.Writer
	mu   sync.Mutex
	held string // What may be the start of a secret.
}

// Writer returns a writer to w, which must be flushed at the end.
func (s *Set) Writer(w io.Writer) *Writer { return &Writer{set: s, to: w} }

func (w *Writer) Write(p []byte) (int, error) {
	if w.set.Empty() {
		return w.to.Write(p)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	text := w.held + string(p)
	safe := w.set.settled(text)
	w.held = text[safe:]
	return len(p), w.emit(text[:safe])
}

// Flush writes what has been held back.
func (w *Writer) Flush() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	text := w.held
	w.held = ""
	return w.emit(text)
}

func (w *Writer) emit(text string) (err error) {
	if text != "" {
		_, err = io.WriteString(w.to, w.set.Text(text))
	}
	return err
}

// settled returns how much of text can be masked without knowing what follows it.
func (s *Set) settled(text string) int {
	safe := len(text)
	for f := range s.all {
		for at := max(0, len(text)-len(f.text)+1); at < safe; at++ {
			if strings.HasPrefix(f.text, text[at:]) {
				safe = at
			}
		}
		// Only a line that is long enough to be broken base64 holds back its end.
		tail := max(0, len(text)-2*len(f.text)-2*longestLine)
		for _, end := range breaks(text[tail:]) {
			for at := max(0, tail+end-longestLine); f.wraps() && at < min(safe, tail+end); at++ {
				if pieces, whole := f.follow(text, at); pieces != nil && !whole {
					safe = at
				}
			}
		}
	}
	if safe == len(text) {
		return safe
	}
	// Broken base64 is known by the length of its lines, so the line is held from its start.
	if start := strings.LastIndexByte(text[:safe], '\n') + 1; safe-start <= 2*longestLine {
		safe = start
	}
	for _, m := range slices.Backward(s.find(text)) {
		if m.from < safe && safe < m.end {
			safe = max(m.from-2*longestLine, strings.LastIndexByte(text[:m.from], '\n')+1)
		}
	}
	return safe
}
