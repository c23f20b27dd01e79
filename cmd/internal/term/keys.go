package term

import (
	"io"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

const (
	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"
	ctrlC      = '\x03'
	clearLine  = "\x05\x15" // Ctrl-E, Ctrl-U.

	// The editor has one line, with a cell for each character, so these stand in while it is edited.
	shownNewline = "␤"
	shownTab     = "␉"
)

// keyFilter is the keyboard as the line editor has to see it. Left to itself, that would end the input
// at Ctrl-C, send a paste line by line, and stall at a lone Escape or a byte that is not UTF-8.
type keyFilter struct {
	from interface {
		read(wait time.Duration) (typed []byte, ok bool)
	}
	stopped func() bool
	arrived func() // Called when keys have come, before the editor has them.

	typed   string // What is not yet translated.
	ready   string
	pasting bool
	afterCR bool
}

func (k *keyFilter) Read(p []byte) (int, error) {
	for k.ready == "" {
		typed, ok := k.from.read(pollInterval)
		if !ok || k.stopped() {
			return 0, io.EOF
		}
		if len(typed) > 0 {
			k.arrived()
		} else if k.typed == "\x1b" && !k.pasting {
			k.typed = "" // It was the key, and no sequence.
		}
		k.typed += string(typed)
		k.ready = k.translate()
	}
	n := copy(p, k.ready)
	k.ready = k.ready[n:]
	return n, nil
}

// translate takes all that has been typed, but for a character or a marker that is not yet whole.
func (k *keyFilter) translate() string {
	var out strings.Builder
	for k.typed != "" {
		marker := pasteStart
		if k.pasting {
			marker = pasteEnd
		}
		if rest, ok := strings.CutPrefix(k.typed, marker); ok {
			k.typed, k.pasting, k.afterCR = rest, !k.pasting, false
			out.WriteString(marker) // Between the markers, the editor's line has no limit.
			continue
		}
		if strings.HasPrefix(marker, k.typed) || !utf8.FullRuneInString(k.typed) {
			break
		}
		r, size := utf8.DecodeRuneInString(k.typed)
		out.WriteString(k.key(r))
		k.typed, k.afterCR = k.typed[size:], r == '\r'
	}
	return out.String()
}

func (k *keyFilter) key(r rune) string {
	switch {
	case r == utf8.RuneError:
		return ""
	case !k.pasting && r == ctrlC:
		return clearLine
	case !k.pasting:
		return string(r)
	case r == '\r' || r == '\n' && !k.afterCR:
		return shownNewline
	case r == '\t':
		return shownTab
	}
	return only(!unicode.IsControl(r), string(r))
}
