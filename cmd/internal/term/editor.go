package term

import (
	"context"
	"errors"
	"io"
	"strings"

	xterm "golang.org/x/term"
)

const chatPrompt = "> "

// Editor reads a chat's messages from the person at the terminal, with line editing and recall.
type Editor struct {
	console *Console
	tty     tty
	keys    keyFilter
	line    *xterm.Terminal // Nil in a terminal that cannot move its cursor.
}

// Editor returns nil if there is nobody at a terminal.
func (c *Console) Editor() *Editor {
	keyboard, ok := c.keyboard.(tty)
	if !ok {
		return nil
	}
	e := &Editor{console: c, tty: keyboard, keys: keyFilter{from: keyboard}}
	if c.size != nil {
		e.line = xterm.NewTerminal(struct {
			io.Reader
			io.Writer
		}{&e.keys, c.screen.out}, c.style.paint(bold, chatPrompt))
		e.line.History = recall{e.line.History}
		e.keys.arrived = func() { _ = e.line.SetSize(c.size()) } // A terminal that is gone fails the next read.
	}
	return e
}

// Read waits for a message. It gives [io.EOF] at Ctrl-D, and when ctx ends.
func (e *Editor) Read(ctx context.Context) (string, error) {
	c := e.console
	e.keys.stopped = func() bool { return ctx.Err() != nil || c.isClosed() }
	defer c.closePrompt()
	if err := e.open(); err != nil {
		return "", err
	}
	line, err := e.readLine()
	if err != nil {
		return "", err
	}
	c.lineEntered()
	return line, nil
}

// open moves to a new line, takes the terminal over, and holds back all other output.
func (e *Editor) open() error {
	c, fd := e.console, int(e.tty)
	c.mu.Lock()
	defer c.mu.Unlock()
	if e.keys.stopped() {
		return io.EOF
	}
	c.screen.write("\n")
	c.screen.open(only(e.line == nil, chatPrompt))
	c.screen.flush()
	if c.screen.holding = true; e.line == nil {
		return nil
	}
	state, err := xterm.MakeRaw(fd)
	if err != nil {
		return err
	}
	e.keys.arrived()
	e.line.SetBracketedPasteMode(true)
	c.restoreTerminal = func() {
		e.line.SetBracketedPasteMode(false)
		_ = xterm.Restore(fd, state) // It fails only if the terminal is gone.
	}
	return nil
}

func (e *Editor) readLine() (string, error) {
	if e.line == nil {
		if line, ok := e.tty.readLine(e.keys.stopped); ok {
			return line, nil
		}
		return "", io.EOF
	}
	line, err := e.line.ReadLine()
	if errors.Is(err, xterm.ErrPasteIndicator) {
		err = nil
	}
	return strings.NewReplacer(shownNewline, "\n", shownTab, "\t").Replace(line), err
}

// recall keeps blank lines and repeats from the arrow keys.
type recall struct{ xterm.History }

func (r recall) Add(line string) {
	if strings.TrimSpace(line) != "" && (r.Len() == 0 || r.At(0) != line) {
		r.History.Add(line)
	}
}
