package logfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/steplog"
	"github.com/nexus/nexus/runtime/plan"
)

// mostEntries ends a page of short entries.
const mostEntries = 10_000

// reader makes one page.
type reader struct {
	query plan.LogQuery
	page  plan.LogPage
	size  int // Of the page's text.

	// These are the cursor.
	offset int64            // In the run's file.
	taken  map[uint32]int64 // The position in each overflow.
}

// Read returns a page of the log. What is in overflows comes after all of the run's file.
func (l *Log) Read(query plan.LogQuery) (plan.LogPage, error) {
	r := &reader{query: query, taken: map[uint32]int64{}}
	if query.Limit <= 0 || query.Limit > mostEntries {
		r.query.Limit = mostEntries
	}
	if query.After != "" && !r.seek(query.After) {
		return r.page, r.badCursor()
	}
	// They are listed first, so that the start of each one's attempt is in the run's file when that is read.
	overflows, err := l.listOverflows()
	if err == nil {
		err = r.readFile(l.file)
	}
	for _, o := range overflows {
		if err == nil {
			err = r.readOverflow(l, o)
		}
	}
	r.page.Next = r.cursor()
	return r.page, err
}

func (r *reader) readFile(path string) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) && r.offset > 0 {
		return r.badCursor()
	} else if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // It is only read.
	if before := []byte{0}; r.offset > 0 {
		if _, err := file.ReadAt(before, r.offset-1); err != nil || before[0] != '\n' {
			return r.badCursor()
		}
	}
	if _, err := file.Seek(r.offset, io.SeekStart); err != nil {
		return err
	}
	// To pass over the lines of other steps takes a small part of the time that decoding them would.
	mark := markOfStep(r.query.Step)
	for line, err := range lines(file) {
		if err != nil {
			return err
		}
		if bytes.Contains(line, mark) && (!r.query.Own || !bytes.Contains(line, []byte(stepKey))) {
			if record, ok := decode(line); ok && !r.take(record) {
				return nil
			}
		}
		r.offset += int64(len(line))
	}
	return nil
}

func (r *reader) readOverflow(l *Log, o *overflow) error {
	for i, s := range o.segments {
		if r.page.More || i+1 < len(o.segments) && o.segments[i+1].start <= r.taken[o.id] {
			continue
		}
		wanted := true // Its records are all of one attempt, so the first can rule it out.
		err := eachRecord(l.path(o, s), func(record record) bool {
			wanted = r.query.Matches(steplog.Note(record.LogEntry, ""))
			return wanted && r.take(record)
		})
		if errors.Is(err, fs.ErrNotExist) {
			r.page.More = true // It has been dropped, or has joined the run's file. The next page will tell which.
		} else if err != nil || !wanted {
			return err
		}
	}
	return nil
}

// take adds a record to the page if it belongs there. It reports false if it has to wait for the next page.
func (r *reader) take(record record) bool {
	if id := record.Overflow; id != 0 {
		missing := record.Position - r.taken[id]
		note := steplog.Missing(record.LogEntry, missing)
		if !r.query.Matches(note) || record.end() <= r.taken[id] {
			return true
		}
		if missing > 0 && !r.add(note) {
			return false
		}
		if r.taken[id] = record.Position; !r.add(record.LogEntry) {
			return false
		}
		r.taken[id] = record.end()
		return true
	}
	return r.add(record.LogEntry)
}

func (r *reader) add(e plan.LogEntry) bool {
	if !r.query.Matches(e) {
		return true
	}
	if r.page.More = len(r.page.Entries) == r.query.Limit || r.size >= steplog.PageSize; !r.page.More {
		r.page.Entries, r.size = append(r.page.Entries, e), r.size+len(e.Text)
	}
	return !r.page.More
}

func (r *reader) cursor() string {
	parts := []string{strconv.FormatInt(r.offset, 10)}
	for _, id := range slices.Sorted(maps.Keys(r.taken)) {
		parts = append(parts, fmt.Sprintf("%x-%x", id, r.taken[id]))
	}
	return strings.Join(parts, ".")
}

// seek is the inverse of cursor. It reports whether the text is one.
func (r *reader) seek(cursor string) bool {
	parts := strings.Split(cursor, ".")
	r.offset, _ = strconv.ParseInt(parts[0], 10, 64)
	for _, part := range parts[1:] {
		var id uint32
		var position uint64
		_, _ = fmt.Sscanf(part, "%x-%x", &id, &position)
		r.taken[id] = max(0, int64(position))
	}
	return r.offset >= 0 && r.cursor() == cursor // What could not be read comes out otherwise.
}

func (r *reader) badCursor() error { return cursorError(r.query.After) }

// cursorError matches [driver.ErrCursor].
type cursorError string

func (e cursorError) Error() string {
	return fmt.Sprintf("no page of this run's log has given the cursor %q", string(e))
}

func (cursorError) Unwrap() error { return driver.ErrCursor }
