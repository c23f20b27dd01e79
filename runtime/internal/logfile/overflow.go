package logfile

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/nexus/nexus/runtime/internal/steplog"
	"github.com/nexus/nexus/runtime/plan"
)

// segmentName has an overflow's id, and a segment's start. Such names sort as those numbers do.
const segmentName = "%08x-%016x"

// overflow is the end of what an attempt has printed past its share of the run's file.
type overflow struct {
	id       uint32
	segments []segment // The oldest first.
	written  int64     // How much text it has been given. It is zero if the overflow has been found on disk.
	out      *os.File  // Of the last segment.
	torn     bool
}

// segment is one file of an overflow.
type segment struct {
	start int64 // The position of its first byte of text.
	size  int64 // Of the file, as far as the log has counted it.
}

func newOverflow() *overflow { return &overflow{id: 1 + rand.Uint32N(math.MaxUint32)} }

func (l *Log) path(o *overflow, s segment) string {
	return filepath.Join(l.overflows, fmt.Sprintf(segmentName, o.id, s.start))
}

func (l *Log) addToOverflow(o *overflow, e plan.LogEntry) {
	if len(o.segments) == 0 || o.written-o.segments[len(o.segments)-1].start >= l.limits.segment {
		l.beginSegment(o)
	}
	o.segments[len(o.segments)-1].size += l.write(o.out, &o.torn, record{LogEntry: e, Overflow: o.id, Position: o.written})
	o.written += int64(len(e.Text))
	for len(o.segments) > 1 && o.written-o.segments[1].start >= l.limits.end {
		l.dropSegment(o)
	}
}

func (l *Log) beginSegment(o *overflow) {
	l.closeSegment(o)
	next := segment{start: o.written}
	err := os.MkdirAll(l.overflows, 0o700)
	if o.segments = append(o.segments, next); err == nil {
		o.out, err = os.OpenFile(l.path(o, next), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	}
	l.notice(err)
}

func (l *Log) closeSegment(o *overflow) {
	if o.out != nil {
		l.notice(o.out.Close())
		o.out, o.torn = nil, false
	}
}

// dropSegment removes the oldest.
func (l *Log) dropSegment(o *overflow) {
	l.notice(os.Remove(l.path(o, o.segments[0])))
	l.size, o.segments = l.size-o.segments[0].size, o.segments[1:]
}

// join moves the end of an overflow to the run's file.
func (l *Log) join(o *overflow) {
	l.closeSegment(o)
	first := o.written - l.limits.end
	for _, s := range o.segments {
		l.notice(eachRecord(l.path(o, s), func(r record) bool {
			if r.end() > first {
				dropped, kept := steplog.Cut(r.Text, int(first-r.Position))
				r.Position, r.Text = r.Position+int64(len(dropped)), kept
				l.add(r)
			}
			return true
		}))
	}
	for len(o.segments) > 0 {
		l.dropSegment(o)
	}
	_ = os.Remove(l.overflows) // Another attempt may be using it.
}

// listOverflows returns those of the attempts that are going on, or have been killed.
func (l *Log) listOverflows() (found []*overflow, _ error) {
	files, err := os.ReadDir(l.overflows)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, file := range files {
		var id uint32
		var s segment
		if _, err := fmt.Sscanf(file.Name(), segmentName, &id, &s.start); err != nil {
			continue
		}
		if len(found) == 0 || found[len(found)-1].id != id {
			found = append(found, &overflow{id: id})
		}
		o := found[len(found)-1]
		o.segments = append(o.segments, s)
	}
	return found, err
}

// eachRecord reads a segment until take reports false.
func eachRecord(path string, take func(record) bool) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // It is only read.
	for line, err := range lines(file) {
		if r, ok := decode(line); err != nil || ok && !take(r) {
			return err
		}
	}
	return nil
}
