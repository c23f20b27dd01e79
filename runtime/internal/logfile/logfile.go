// Package logfile keeps runs' logs in files, so that printing costs no commit. docs/logs.md describes them.
//
// A run has one file, to which each entry is added at once as a line of JSON. An attempt that has printed
// its share goes on in an overflow, which keeps only its end, and joins the run's file when the attempt ends.
package logfile

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/nexus/nexus/runtime/internal/steplog"
	"github.com/nexus/nexus/runtime/plan"
)

// limits are in bytes. The first two count an attempt's text, and the others a run's files.
type limits struct {
	end     int64 // How much is kept of an attempt's start, and of its end.
	segment int64 // How much of an overflow is dropped at a time.

	run     int64 // Past it, only notes and reasons are added.
	notes   int64 // Past it, only reasons.
	reasons int64
}

var usualLimits = limits{end: 4 << 20, segment: 1 << 20, run: 256 << 20, notes: 272 << 20, reasons: 320 << 20}

// Log is the log of one run. Anybody may read it, but only the run's owner may add to it.
type Log struct {
	file, overflows string // The paths of the run's file, and of the folder of its overflows.
	limits          limits

	mu      sync.Mutex
	out     *os.File // Nil while no attempt needs it.
	sinks   int      // How many are open.
	counted bool     // Size includes what earlier owners have written.
	size    int64    // Of all its files.
	torn    bool     // The run's file may end within a line.
	line    bytes.Buffer
	trouble error // The first.
	warned  bool
}

// Of returns the log of a run in a folder. It does no I/O.
func Of(dir, run string) *Log {
	return &Log{file: filepath.Join(dir, run+".jsonl"), overflows: filepath.Join(dir, run+".more"), limits: usualLimits}
}

// Remove deletes the log's files, as far as it can.
func (l *Log) Remove() {
	_ = os.Remove(l.file)
	_ = os.RemoveAll(l.overflows)
}

// Open implements [steplog.Store].
func (l *Log) Open() steplog.Sink {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.sinks++; l.out == nil {
		l.notice(l.openFile())
	}
	return &sink{log: l}
}

func (l *Log) openFile() (err error) {
	if !l.counted {
		if err := os.MkdirAll(filepath.Dir(l.file), 0o700); err != nil {
			return err
		}
	}
	if l.out, err = os.OpenFile(l.file, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600); err != nil || l.counted {
		return err
	}
	info, err := l.out.Stat()
	if err != nil {
		return err
	}
	if l.counted, l.size, l.torn = true, info.Size(), info.Size() > 0; !l.torn {
		return nil
	}
	// What a killed attempt has left comes before all that the run prints from now on.
	left, err := l.listOverflows()
	for _, o := range left {
		l.join(o)
	}
	return err
}

// release closes the file after the last attempt, so that a run which waits holds none open.
func (l *Log) release() error {
	if l.sinks--; l.sinks == 0 && l.out != nil {
		l.notice(l.out.Close())
		l.out, l.line = nil, bytes.Buffer{}
	}
	if l.trouble == nil || l.warned {
		return nil
	}
	l.warned = true
	return fmt.Errorf("some of the run's log could not be stored: %w", l.trouble)
}

func (l *Log) notice(err error) { l.trouble = cmp.Or(l.trouble, err) }

// add appends to the run's file.
func (l *Log) add(r record) { l.write(l.out, &l.torn, r) }

// write adds a line to a file, which is nil if it could not be opened. It returns how much the file has grown.
func (l *Log) write(file *os.File, torn *bool, r record) int64 {
	if file == nil {
		return 0
	}
	if l.line.Reset(); *torn {
		l.line.WriteByte('\n')
	}
	if err := r.encode(&l.line); err != nil {
		l.notice(err)
		return 0
	}
	n, err := file.Write(l.line.Bytes())
	l.notice(err)
	l.size, *torn = l.size+int64(n), err != nil
	return int64(n)
}

// So much is held back of an attempt that the run has no room for, in case it fails.
const heldEntries, heldBytes = 10, 2000

// sink implements [steplog.Sink].
type sink struct {
	log      *Log
	head     int64     // How much of its text is in the run's file.
	overflow *overflow // Nil unless it has more than that.
	refused  bool      // The run's log has been full.
	held     []plan.LogEntry
}

func (s *sink) Add(e plan.LogEntry) {
	l := s.log
	l.mu.Lock()
	defer l.mu.Unlock()
	if s.refused || l.size >= l.limits.run {
		s.refuse(e)
		return
	}
	if room := l.limits.end - s.head; room > 0 {
		first := e
		first.Text, e.Text = steplog.Cut(e.Text, int(room))
		l.add(record{LogEntry: first})
		if s.head += int64(len(first.Text)); len(e.Text) == 0 {
			return
		}
		s.head = l.limits.end
	}
	if s.overflow == nil {
		s.overflow = newOverflow()
	}
	l.addToOverflow(s.overflow, e)
}

// refuse takes an entry of a run whose log is full.
func (s *sink) refuse(e plan.LogEntry) {
	l := s.log
	if !s.refused {
		s.endOverflow()
		if s.refused = true; l.size < l.limits.notes {
			const why = "the run's log has reached its limit of %d MiB, so from here only the end of a failed attempt is stored"
			l.add(record{LogEntry: steplog.Note(e, fmt.Sprintf(why, l.limits.run>>20))})
		}
	}
	if e.Stream != plan.LogError {
		_, end := steplog.Cut(e.Text, len(e.Text)-heldBytes)
		e.Text = bytes.Clone(end)
	}
	s.held = append(s.held[max(0, len(s.held)-heldEntries):], e)
	if e.Stream == plan.LogError {
		for _, e := range s.held {
			if l.size < l.limits.reasons {
				l.add(record{LogEntry: e})
			}
		}
		s.held = nil
	}
}

func (s *sink) endOverflow() {
	if s.overflow != nil {
		s.log.join(s.overflow)
		s.overflow = nil
	}
}

func (s *sink) Close() error {
	s.log.mu.Lock()
	defer s.log.mu.Unlock()
	s.endOverflow()
	return s.log.release()
}
