package temporal

import (
	"bytes"
	"slices"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/nexus/nexus/runtime/internal/steplog"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// How much of a task's log goes into the history, counted as JSON. Its two ends take as much as [mostSaid].
const (
	logHead, logTail = 8 << 10, 24 << 10
	// A heartbeat has less, since Temporal ends a workflow whose state, with all its activities', passes 8 MiB.
	logInHeartbeat = 2 << 10

	largestPiece = 512     // Text is dropped by the piece.
	longestError = 2 << 10 // It must not push out what has led to it. The result has all of it.
)

// logSink keeps the two ends of an activity's log. It is the store too, as an activity has one task.
type logSink struct {
	mu         sync.Mutex
	of         plan.LogEntry
	head, tail pieces
	written    int64

	outputOnly bool // It takes only what commands print, which is what the client is shown.
	noted      bool // It has said that it leaves out the rest.
}

// pieces is a list that knows its size as JSON.
type pieces struct {
	list []logPiece
	size int
}

func (p *pieces) add(piece logPiece) { p.list, p.size = append(p.list, piece), p.size+piece.size }

func (p *pieces) keepLast(size int) {
	for p.size > size {
		p.list, p.size = p.list[1:], p.size-p.list[0].size
	}
}

func (s *logSink) Open() steplog.Sink { return s }
func (s *logSink) Close() error       { return nil }

func (s *logSink) Add(e plan.LogEntry) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.outputOnly && e.Stream != plan.LogStdout && e.Stream != plan.LogStderr {
		if s.noted {
			return
		}
		e, s.noted = steplog.Note(e, "the run's history is short of room, so only commands' output is kept"), true
	}
	if s.written == 0 {
		s.of = plan.LogEntry{
			Time: e.Time, Step: value.Printable(e.Step), Item: e.Item, Attempt: e.Attempt, Origin: e.Origin, Tool: value.Printable(e.Tool), Began: e.Began,
		}
	}
	text := e.Text
	if e.Stream == plan.LogError && len(text) > longestError {
		text = []byte(clip(string(text), longestError) + "\n")
	}
	for s.written += int64(len(text)); len(text) > 0; {
		e.Text, text = firstPiece(text)
		if piece := s.pieceOf(e); s.tail.list == nil && s.head.size+piece.size <= logHead {
			s.head.add(piece)
		} else {
			s.tail.add(piece)
			s.tail.keepLast(logTail)
		}
	}
}

// firstPiece cuts after a line where it can, so that what is kept begins and ends with whole ones.
func firstPiece(text []byte) (piece, rest []byte) {
	piece, rest = steplog.Cut(text, largestPiece)
	if end := bytes.LastIndexByte(piece, '\n') + 1; end > 0 && len(rest) > 0 {
		return text[:end], text[end:]
	}
	return piece, rest
}

func (s *logSink) pieceOf(e plan.LogEntry) logPiece {
	piece := logPiece{At: e.Time.Sub(s.of.Time).Microseconds(), Stream: e.Stream, Level: value.Printable(e.Level), Role: value.Printable(e.Role), Missing: e.Missing}
	if utf8.Valid(e.Text) && bytes.IndexByte(e.Text, 0) < 0 {
		piece.Text = string(e.Text)
	} else {
		piece.Bytes = slices.Clone(e.Text)
	}
	piece.size = sizeOf(piece) + len(",")
	return piece
}

// ends returns what goes into the activity's answer, or nil if nothing has been written.
func (s *logSink) ends() *taskLog {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.join(s.head.list, s.tail.list)
}

// latest is ends for a heartbeat.
func (s *logSink) latest() *taskLog {
	s.mu.Lock()
	defer s.mu.Unlock()
	end := s.tail
	if textIn(s.head.list, s.tail.list) == s.written { // Nothing is missing between them.
		end = pieces{slices.Concat(s.head.list, s.tail.list), s.head.size + s.tail.size}
	}
	end.keepLast(logInHeartbeat)
	return s.join(nil, end.list)
}

func textIn(head, tail []logPiece) (length int64) {
	for _, piece := range slices.Concat(head, tail) {
		length += int64(len(piece.Text) + len(piece.Bytes))
	}
	return length
}

func (s *logSink) join(head, tail []logPiece) *taskLog {
	if s.written == 0 {
		return nil
	}
	var gap []logPiece
	if missing := s.written - textIn(head, tail); missing > 0 {
		gap = append(gap, s.pieceOf(steplog.Missing(s.of, missing)))
		if len(tail) > 0 {
			gap[0].At = tail[0].At
		}
	}
	return &taskLog{Of: s.of, Pieces: slices.Concat(head, gap, tail)}
}

func (l *taskLog) entries() (entries []plan.LogEntry) {
	if l == nil {
		return nil
	}
	for _, piece := range l.Pieces {
		e := l.Of
		e.Time, e.Began = e.Time.Add(time.Duration(piece.At)*time.Microsecond).Local(), e.Began.Local()
		e.Stream, e.Level, e.Role, e.Missing, e.Text = piece.Stream, piece.Level, piece.Role, piece.Missing, append(piece.Bytes, piece.Text...)
		entries = append(entries, e)
	}
	return entries
}
