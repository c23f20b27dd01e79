package term

import (
	"bufio"
	"cmp"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// LogPrinter draws a run's log. Each line says when and by what it was printed, so it can be picked out
// with grep, and no text can pass for a line of another step. It leaves the wrapping to the terminal.
type LogPrinter struct {
	style
	out      *bufio.Writer
	lines    lineJoiner
	run      string
	repeated map[string]bool // The steps that are known to have had several attempts.
	date     string          // Of the last line.

	nameColumn, streamColumn int
}

// NewLogPrinter returns a printer for the answer to a query, which colours its text if w is a terminal.
func NewLogPrinter(w io.Writer, getenv func(string) string, r *plan.Result, query plan.LogQuery) *LogPrinter {
	p := &LogPrinter{style: styleOf(w, getenv), out: bufio.NewWriterSize(w, 64<<10), run: r.Run, repeated: map[string]bool{}, streamColumn: len("stdout")}
	if query.LLM {
		p.streamColumn = len("assistant")
	}
	for _, s := range r.Steps {
		if p.repeated[s.ID] = s.Attempts > 1; query.Step == "" || query.Step == s.ID {
			p.fit(p.name(&plan.LogEntry{Step: s.ID, Item: len(s.Items), Attempt: s.Attempts}))
		}
	}
	for _, undo := range r.Undo {
		if query.Step == "" || query.Step == undo.Step {
			p.fit(p.name(&plan.LogEntry{Step: undo.Step, Item: undo.Item, Origin: "compensation"}))
		}
	}
	return p
}

// Print draws a page, but holds back a line whose end may be on the next. If that has yet to be written,
// it does so for a second, so that a follower sees a prompt too.
func (p *LogPrinter) Print(page plan.LogPage) error {
	for _, e := range page.Entries {
		p.fit(p.name(&e)) // The result does not name all that has printed, such as a planner or a model's tool.
		p.lines.add(e)
	}
	var since time.Time
	if !page.More {
		since = time.Now().Add(-time.Second)
	}
	for e := p.lines.next(since); e != nil; e = p.lines.next(since) {
		p.draw(e)
	}
	return p.out.Flush()
}

// Close draws what has been held back.
func (p *LogPrinter) Close() error {
	clear(p.lines.unfinished)
	return p.Print(plan.LogPage{})
}

func (p *LogPrinter) draw(e *plan.LogEntry) {
	at := e.Time.Local()
	if date := at.Format(time.DateOnly + " MST"); date != p.date {
		p.date = date
		p.write(p.paint(dim, "── "+series("run "+visible(p.run), date)))
	}
	name, stream := p.name(e), streamName(e)
	sign, with := mark{"│", dim}, normal
	switch e.Stream {
	case plan.LogNote:
		sign, with = markWarning, bold
	case plan.LogError:
		sign, with = markFailed, red
	}
	head := p.paint(dim, at.Format(time.TimeOnly+".000")) + "  " + pad(name, p.nameColumn) + "  " + pad(p.paint(dim, stream), p.streamColumn) + " " + p.mark(sign)
	for line := range strings.SplitSeq(strings.TrimSuffix(scrub(string(e.Text)), "\n"), "\n") {
		p.write(head, only(line != "", " "), p.paint(with, line))
	}
}

func (p *LogPrinter) write(parts ...string) {
	for _, part := range parts {
		_, _ = p.out.WriteString(part) // Flush reports the error.
	}
	_ = p.out.WriteByte('\n')
}

func (p *LogPrinter) fit(name string) {
	if w := width(name); w <= widestColumn+len(" (attempt 1)") {
		p.nameColumn = max(p.nameColumn, w)
	}
}

func (p *LogPrinter) name(e *plan.LogEntry) string {
	if e.Step == "" {
		return cmp.Or(map[string]string{"plan": "(planner)", "synthesis": "(answer)"}[e.Origin], "(run)")
	}
	undoing := e.Origin == "compensation"
	numbered := e.Attempt > 1 || e.Attempt == 1 && p.repeated[e.Step] && !undoing && e.Tool == ""
	return only(undoing, "undo ") + itemName(e.Step, e.Item) + only(e.Tool != "", ": "+visible(e.Tool)) + only(numbered, " (attempt "+strconv.Itoa(e.Attempt)+")")
}

func streamName(e *plan.LogEntry) string {
	switch e.Stream {
	case plan.LogMessage:
		return cmp.Or(visible(e.Level), "print")
	case plan.LogError:
		return "failed" // A message may have the level "error".
	}
	return visible(cmp.Or(e.Role, string(e.Stream)))
}
