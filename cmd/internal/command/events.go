package command

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/value"
)

// eventFile is --events. A failure to write it is reported at the end, and stops no run.
type eventFile struct {
	mu   sync.Mutex
	out  io.Writer
	file *os.File // Nil for stderr.
	err  error
}

func (s *session) openEvents(path string) (*eventFile, error) {
	switch path {
	case "":
		return nil, nil
	case "-":
		return &eventFile{out: s.console.Writer(s.Stderr)}, nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return nil, fmt.Errorf("--events: %w", err)
	}
	return &eventFile{out: file, file: file}, nil
}

func (f *eventFile) write(e *bus.Event) {
	line, err := value.Encode(e.Data())
	f.mu.Lock()
	defer f.mu.Unlock()
	if err == nil {
		_, err = f.out.Write(append(line, '\n'))
	}
	f.err = cmp.Or(f.err, err)
}

func (f *eventFile) close() error {
	if f == nil {
		return nil
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.file != nil {
		f.err = cmp.Or(f.err, f.file.Close())
	}
	if f.err != nil {
		return fmt.Errorf("--events is incomplete: %w", f.err)
	}
	return nil
}
