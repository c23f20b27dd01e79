package term

import (
	"bytes"
	"maps"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// mostHeld is how much may wait behind a line that has no end yet. An entry counts for more than its text.
const mostHeld, heldPerEntry = 1 << 20, 256

// lineJoiner gives each line of a log whole, at the place where it has begun, whatever other steps have
// printed before its end.
type lineJoiner struct {
	held       []*plan.LogEntry // Each starts a line, and may have many.
	size       int
	unfinished map[lineSource]*plan.LogEntry
}

// lineSource is one stream of one attempt.
type lineSource struct {
	attempt logAttempt
	stream  string
}

type logAttempt struct {
	step  string
	item  int
	began int64
}

func sourceOf(e *plan.LogEntry) lineSource {
	return lineSource{logAttempt{e.Step, e.Item, e.Began.UnixNano()}, streamName(e)}
}

func (j *lineJoiner) add(e plan.LogEntry) {
	source := sourceOf(&e)
	if e.Stream == plan.LogNote { // What follows a gap does not carry a line on.
		maps.DeleteFunc(j.unfinished, func(s lineSource, _ *plan.LogEntry) bool { return s.attempt == source.attempt })
	}
	rest := e.Text
	if line := j.unfinished[source]; line != nil {
		end, _, found := bytes.Cut(rest, []byte("\n"))
		if found {
			end = rest[:len(end)+1]
			delete(j.unfinished, source)
		}
		line.Text, rest, j.size = append(line.Text, end...), rest[len(end):], j.size+len(end)
	}
	whole := bytes.LastIndexByte(rest, '\n') + 1
	if whole > 0 {
		j.hold(e, rest[:whole])
	}
	if whole < len(rest) {
		if j.unfinished == nil {
			j.unfinished = map[lineSource]*plan.LogEntry{}
		}
		j.unfinished[source] = j.hold(e, slices.Clone(rest[whole:]))
	}
}

func (j *lineJoiner) hold(e plan.LogEntry, text []byte) *plan.LogEntry {
	e.Text = text
	j.held, j.size = append(j.held, &e), j.size+len(text)+heldPerEntry
	return &e
}

// next returns the oldest lines, or nil if there are none or their end is worth waiting for, as they
// have begun since a time.
func (j *lineJoiner) next(since time.Time) *plan.LogEntry {
	if len(j.held) == 0 {
		return nil
	}
	e := j.held[0]
	if source := sourceOf(e); j.unfinished[source] == e {
		if e.Time.After(since) && j.size <= mostHeld {
			return nil
		}
		delete(j.unfinished, source)
	}
	j.held, j.size = j.held[1:], j.size-len(e.Text)-heldPerEntry
	return e
}
