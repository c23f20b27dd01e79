package term

import (
	"bytes"
	"io"
	"slices"
	"strconv"
	"strings"
)

const (
	saveCursor    = "\x1b7"
	restoreCursor = "\x1b8"
	indexDown     = "\x1bD" // Down a row in the same column, scrolling if need be.
	cursorDown    = "\x1b[B"
	eraseLine     = "\x1b[K"
	eraseBelow    = "\x1b[J"
	wrapOff       = "\x1b[?7l"
	wrapOn        = "\x1b[?7h"
)

// screen orders the output: permanent lines, and below them a live region that is redrawn.
//
// The cursor rests where the permanent text ends, above the region. So erasing it takes no count
// of rows, which a resize would upset, and a line that a script has left open can go on.
type screen struct {
	out     io.Writer
	pending bytes.Buffer
	live    []string // The rows that are on show.
	midLine bool     // The last line has not been ended.
	gapDue  bool     // A blank line goes before the next.
	used    bool     // Something has been written.

	holding bool // A prompt is open, so all else waits.
	held    []heldText
	backlog int // The size of held.
}

// heldText is permanent lines or, with a writer, something that a script printed.
type heldText struct {
	to   io.Writer
	text string
}

// write adds whole lines. A blank one at either end only asks for a gap: there is never more than
// one, nor any at the top or the bottom.
func (s *screen) write(text string) {
	if text == "" {
		return
	}
	if s.holding {
		s.hold(nil, text)
		return
	}
	s.gapDue = s.gapDue || text[0] == '\n'
	if lines := strings.Trim(text, "\n"); lines != "" {
		s.open(lines)
		s.endLine()
		s.gapDue = strings.HasSuffix(text, "\n\n")
	}
}

// open adds text on a new line, and leaves the cursor after it.
func (s *screen) open(text string) {
	s.erase()
	s.endLine()
	s.leaveGap()
	s.pending.WriteString(text)
	s.used, s.midLine = true, true
}

func (s *screen) endLine() {
	if s.midLine {
		s.pending.WriteByte('\n')
		s.midLine = false
	}
}

func (s *screen) leaveGap() {
	if s.gapDue && s.used {
		s.pending.WriteByte('\n')
	}
	s.gapDue = false
}

// pass writes bytes as they are to a stream that ends up in the same place as out.
func (s *screen) pass(to io.Writer, p []byte) (int, error) {
	if s.holding {
		s.hold(to, string(p))
		return len(p), nil
	}
	s.erase()
	s.leaveGap()
	s.flush()
	if len(p) > 0 {
		s.used, s.midLine = true, p[len(p)-1] != '\n'
	}
	return to.Write(p)
}

func (s *screen) hold(to io.Writer, text string) {
	s.held, s.backlog = append(s.held, heldText{to, text}), s.backlog+len(text)
}

// release writes what was held back.
func (s *screen) release() {
	held := s.held
	s.holding, s.held, s.backlog = false, nil, 0
	for _, h := range held {
		if h.to == nil {
			s.write(h.text)
		} else {
			_, _ = s.pass(h.to, []byte(h.text)) // Its caller has long since gone on.
		}
	}
}

// show makes rows the live region. They must fit the window, with a row to spare.
func (s *screen) show(rows []string) {
	if s.holding || slices.Equal(rows, s.live) {
		return
	}
	if s.erase(); len(rows) == 0 {
		return
	}
	// Scrolling comes first, as it would move the text from under a saved cursor.
	s.pending.WriteString(strings.Repeat(indexDown, len(rows)) + "\x1b[" + strconv.Itoa(len(rows)) + "A")
	s.pending.WriteString(saveCursor + wrapOff + "\r\n" + strings.Join(rows, "\r\n") + wrapOn + restoreCursor)
	s.live = rows
}

func (s *screen) erase() {
	if s.live == nil {
		return
	}
	if !s.midLine {
		s.pending.WriteString("\r" + eraseLine) // The terminal may have echoed keys here, such as ^C.
	}
	s.pending.WriteString(saveCursor + cursorDown + "\r" + eraseBelow + restoreCursor)
	s.live = nil
}

// flush writes all at once, so that the region is never seen half drawn.
func (s *screen) flush() {
	if s.pending.Len() > 0 {
		_, _ = s.out.Write(s.pending.Bytes()) // A run goes on without its progress.
		s.pending.Reset()
	}
}
