package term

import (
	"io"
	"os"
)

// Writer wraps the process's stdout or stderr, so that what a script prints keeps its order with
// the progress and stays clear of the live region and of prompts. The bytes pass unchanged.
func (c *Console) Writer(w io.Writer) io.Writer { return c.writer(w) }

func (c *Console) writer(w io.Writer) *writer {
	out, info := c.screen.out, stat(w)
	return &writer{
		console: c, to: w,
		shared: w == out || os.SameFile(info, stat(out)) || terminal(w) != nil && terminal(out) != nil,
		piped:  info != nil && info.Mode()&os.ModeNamedPipe != 0,
	}
}

type writer struct {
	console *Console
	to      io.Writer
	shared  bool // It leads to the same place as the progress.
	piped   bool // It may do so too, by way of tee or grep.
}

func (w *writer) Write(p []byte) (int, error) {
	c := w.console
	c.mu.Lock()
	if w.shared {
		defer c.mu.Unlock()
		return c.screen.pass(w.to, p)
	}
	if w.piped {
		c.screen.erase()
	}
	c.screen.flush()
	c.mu.Unlock() // A slow reader of this stream must not hold up the progress.
	return w.to.Write(p)
}

// stat returns nil for what is not an open file.
func stat(w io.Writer) os.FileInfo {
	if f, ok := w.(*os.File); ok {
		if info, err := f.Stat(); err == nil {
			return info
		}
	}
	return nil
}
