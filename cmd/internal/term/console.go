// Package term shows runs to people: live in a terminal, and as plain lines anywhere else.
//
// A [Console] follows events and asks for approval; a [Printer] draws what a command has looked up.
// Users' text reaches either only through the functions clean and visible, so it cannot steer the terminal.
package term

import (
	"context"
	"io"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/value"
)

const (
	tick        = 50 * time.Millisecond
	mostPending = 64 << 10 // More is written without waiting for the tick.
)

// Options say where a console reads and writes, and how much it shows.
type Options struct {
	In     io.Reader           // Prompts read it. They are offered only if In and Out are terminals.
	Out    io.Writer           // For progress: the process's stderr.
	Getenv func(string) string // For NO_COLOR and TERM.

	// Answers is the process's stdout. If that is a terminal, it gets a model's answer as it arrives.
	Answers io.Writer

	Command Command // For those that it suggests.

	Log *slog.Logger // Unless it is nil, it gets the messages and what Brief shows, in the place of Out.

	Quiet   bool // Only warnings, errors, prompts, and the summary of a run that did not complete.
	Verbose bool // Also debug logs and, in a terminal, all of the steps' output.
}

// Console shows the events of any number of runs. It is safe for concurrent use.
type Console struct {
	quiet, verbose bool
	command        Command
	log            *slog.Logger
	size           func() (columns, rows int) // Nil unless there is a live region.
	keyboard       keyboard                   // Nil with nobody to ask.
	admit          func(*plan.Deciders) error // It says why a question is not for them.
	turn           chan struct{}              // Full while a prompt is open.
	closed         chan struct{}
	fresh          sync.Map // The runs whose start Brief has shown, until their first turn.

	mu              sync.Mutex
	style           style
	screen          screen
	timer           *time.Timer // Nil unless a tick is due.
	runs            map[string]*run
	children        map[string]*run    // The runs that are shown as parts of those.
	polls           map[string]string  // For Brief: the steps that wait in each run that rests between a poll's tries.
	triggers        map[string]string  // For the log: the trigger of each run in its first turn.
	resuming        *plan.Result       // The run that the command carries on, as it stood before.
	started         int                // How many runs and tasks there have been, which orders them.
	lastPlan        planKey            // The latest plan to be drawn, if it was drawn whole.
	lastPlanMarked  bool               // Its steps that have no undo have been shown.
	tools           *registry.Registry // Nil unless the command has loaded a script.
	dropped         int                // Lines of output that a prompt has kept from being shown.
	answer          answer
	restoreTerminal func() // Takes the terminal out of the editor's modes. Nil unless it is in them.
}

// New returns a console, which must be closed.
func New(o Options) *Console {
	c := &Console{
		quiet: o.Quiet, verbose: o.Verbose && !o.Quiet, command: o.Command, log: o.Log,
		turn: make(chan struct{}, 1), closed: make(chan struct{}), admit: func(d *plan.Deciders) error { return d.Admit(nil) },
		style: styleOf(o.Out, o.Getenv), screen: screen{out: o.Out},
		runs: map[string]*run{}, children: map[string]*run{}, polls: map[string]string{}, triggers: map[string]string{},
	}
	in, out := terminal(o.In), terminal(o.Out)
	if c.style.columns > 0 {
		c.size = func() (int, int) { return window(out) }
	}
	if in != nil && out != nil {
		c.keyboard = tty(in.Fd())
	}
	if terminal(o.Answers) != nil {
		c.answer.to, c.answer.runs = c.writer(o.Answers), map[string]bool{}
	}
	return c
}

// Notice shows a line from the command itself.
func (c *Console) Notice(text string) {
	c.say(slog.LevelInfo, text, func(p *page) { p.hang("", "", bold, clean(text)) })
}

// Warn shows warnings from the command itself.
func (c *Console) Warn(warnings ...string) {
	for _, text := range warnings {
		text = value.Shorten(text)
		c.say(slog.LevelWarn, text, func(p *page) {
			p.hang(p.mark(markWarning)+" "+p.paint(bold, "warning:")+" ", "  ", normal, clean(text))
		})
	}
}

// Error shows an error, which may have several lines.
func (c *Console) Error(err error) {
	message := value.Shorten(err.Error())
	c.say(slog.LevelError, message, func(p *page) {
		// The terminal does the wrapping, so that a path or a quoted line can be copied.
		p.add(p.paint(boldRed, "nexus:") + " " + strings.ReplaceAll(clean(message), "\n", "\n  "))
	})
}

// say logs a message, or else draws it.
func (c *Console) say(level slog.Level, message string, draw func(*page)) {
	if c.log != nil {
		c.log.LogAttrs(context.Background(), level, message, subjectOf(message)...)
	} else {
		c.tell(draw)
	}
}

func (c *Console) tell(draw func(*page)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.measure()
	p := page{style: c.style}
	draw(&p)
	c.screen.write(p.String())
	c.refresh()
}

// Close ends an open prompt, clears the live region and flushes. Later output is written at once.
func (c *Console) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.isClosed() {
		return
	}
	close(c.closed)
	if c.timer != nil {
		c.timer.Stop()
	}
	c.endHold()
}

func (c *Console) isClosed() bool {
	select {
	case <-c.closed:
		return true
	default:
		return false
	}
}

func (c *Console) live() bool { return c.size != nil && !c.quiet && !c.isClosed() }

// measure follows the window's size, and returns its height.
func (c *Console) measure() (rows int) {
	if c.size != nil {
		c.style.columns, rows = c.size()
	}
	return rows
}

// refresh brings the output up to date, and keeps the ticks coming while something moves.
func (c *Console) refresh() {
	var rows []string
	now := time.Now()
	if c.live() && c.answer.id == "" { // Redrawing would upset the wrapping of an answer's open line.
		height := c.measure()
		rows = frame(c.style, height, c.runs, now)
	}
	c.screen.show(rows)
	c.screen.flush()
	if !c.live() || c.screen.holding { // The end of a prompt refreshes.
		return
	}
	for _, r := range c.runs {
		if !r.onlyWaits(now) {
			c.refreshSoon()
			return
		}
	}
}

func (c *Console) refreshSoon() {
	if c.isClosed() || c.screen.pending.Len() > mostPending {
		c.screen.flush()
	}
	if c.timer != nil || c.isClosed() {
		return
	}
	c.timer = time.AfterFunc(tick, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.timer = nil
		c.refresh()
	})
}
