package term

import (
	"cmp"
	"io"
	"os"
	"strings"

	xterm "golang.org/x/term"

	"github.com/nexus/nexus/runtime/plan"
)

// ink is the parameter of a Select Graphic Rendition sequence.
type ink string

// Yellow and cyan are faint on a light background, so they are for marks, and not for words.
const (
	normal  ink = ""
	bold    ink = "1"
	dim     ink = "2"
	red     ink = "31"
	green   ink = "32"
	yellow  ink = "33"
	cyan    ink = "36"
	boldRed ink = "1;31"
)

// mark is the sign before a line. Its shape says all that its colour does.
type mark struct {
	sign string
	ink  ink
}

var (
	markStarted = mark{"▸", dim}
	markDone    = mark{"✓", green}
	markFailed  = mark{"✗", red}
	markSkipped = mark{"–", dim}
	markStopped = mark{"■", yellow}
	markRetry   = mark{"↻", yellow}
	markUndone  = mark{"↶", yellow}
	markAsking  = mark{"?", cyan}
	markWaiting = mark{"◷", cyan}
	markWarning = mark{"!", yellow}
	markNote    = mark{"·", dim}
)

var statusMarks = map[plan.Status]mark{
	plan.Pending: markNote, plan.Running: markStarted, plan.Waiting: markAsking, plan.Interrupted: markWarning,
	plan.Completed: markDone, plan.Failed: markFailed, plan.Skipped: markSkipped, plan.Compensated: markUndone,
}

func markOf(status plan.Status) mark { return cmp.Or(statusMarks[status], markStopped) }

const (
	widestColumn = 24 // A longer name does not push the other lines aside.
	wrapIndent   = 2
	leastRoom    = 12 // However narrow the window, text gets this much.
)

// style is what an output can show. Its zero value is plain text.
type style struct {
	color   bool
	columns int // Zero for no limit.
}

// terminal returns the file behind a stream if that is a terminal, or else nil.
func terminal(stream any) *os.File {
	if f, ok := stream.(*os.File); ok && f != nil && xterm.IsTerminal(int(f.Fd())) {
		return f
	}
	return nil
}

// window returns a terminal's size.
func window(f *os.File) (columns, rows int) {
	if columns, rows, err := xterm.GetSize(int(f.Fd())); err == nil && columns > 0 && rows > 0 {
		return columns, rows
	}
	return 80, 24
}

func styleOf(w io.Writer, getenv func(string) string) style {
	if getenv == nil {
		getenv = os.Getenv
	}
	f := terminal(w)
	if f == nil || getenv("TERM") == "dumb" {
		return style{}
	}
	columns, _ := window(f)
	return style{color: getenv("NO_COLOR") == "", columns: columns}
}

func (s style) paint(with ink, text string) string {
	if !s.color || with == normal || text == "" {
		return text
	}
	return "\x1b[" + string(with) + "m" + text + "\x1b[m"
}

func (s style) mark(m mark) string { return s.paint(m.ink, m.sign) }

// room returns how many cells are left beside a margin, or zero for any number.
func (s style) room(margin int) int {
	if s.columns == 0 {
		return 0
	}
	return max(s.columns-margin, leastRoom)
}

// page collects lines. The text that it is given must have been through clean or visible.
type page struct {
	style
	lines    []string
	commands []string // Those that its lines offer.
}

func (p *page) add(line string) { p.lines = append(p.lines, strings.TrimRight(line, " ")) }

// hang adds text after a head, and wraps it so that its other lines come after the margin.
func (p *page) hang(head, margin string, with ink, text string) {
	indent := width(margin)
	room := p.room(indent)
	for paragraph := range strings.SplitSeq(text, "\n") {
		for _, line := range wrap(paragraph, room) {
			if over := width(head) - indent; room > 0 && over > 0 && over+width(line) > room {
				p.add(head)
				head = margin
			}
			p.add(head + p.paint(with, line))
			head = margin
		}
	}
}

// code is hang for text whose own line breaks matter: it indents those that wrapping makes.
func (p *page) code(head, margin, text string) {
	for line := range strings.SplitSeq(text, "\n") {
		p.hang(head, margin+spaces(wrapIndent), normal, line)
		head = margin
	}
}

// entry adds text beside a painted name, which has a column to itself.
func (p *page) entry(name string, column int, with ink, text string) {
	p.hang("  "+pad(name, column)+"  ", spaces(column+4), with, text)
}

// heading adds a painted title, with remarks after it.
func (p *page) heading(title string, remarks ...string) {
	p.hang(title+"  ", spaces(width(title)+2), dim, series(remarks...))
}

func (p *page) String() string {
	if len(p.lines) == 0 {
		return ""
	}
	return strings.Join(p.lines, "\n") + "\n"
}

// columnFor returns the width of a column for the items' names.
func columnFor[T any](items []T, name func(T) string) (column int) {
	for _, item := range items {
		if w := width(visible(name(item))); w <= widestColumn {
			column = max(column, w)
		}
	}
	return column
}
