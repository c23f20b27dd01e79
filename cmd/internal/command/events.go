package command

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/value"
)

// eventFile is --events. A failure to write it is reported at the end, and stops no run.
type eventFile struct {
	mu   sync.Mutex
	out  io.Writer
	file *os.File // Nil for stderr.
	cut  bool     // The last line is unfinished, and must not spoil the next.
	err  error
}

// openEvents empties the file, unless it is to be added to.
func openEvents(in *invocation, stderr io.Writer, add bool) (*eventFile, error) {
	path := in.flags.String("events")
	switch path {
	case "":
		return nil, nil
	case "-":
		return &eventFile{out: stderr}, nil
	}
	if isSource(in, path) {
		return nil, fmt.Errorf("--events would overwrite %s; name a file for the events, such as events.jsonl", path)
	}
	mode := os.O_TRUNC
	if add {
		mode = os.O_APPEND
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|mode, 0o600)
	if err != nil {
		return nil, fmt.Errorf("--events: %w", err)
	}
	return &eventFile{out: file, file: file, cut: endsWithinLine(path)}, nil
}

// endsWithinLine reports whether a crash or a full disk has cut a regular file's last line short.
func endsWithinLine(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	var last [1]byte
	_, err = file.ReadAt(last[:], info.Size()-1)
	return err == nil && last[0] != '\n'
}

// isSource reports whether path is a file that the command reads, or looks like one.
func isSource(in *invocation, path string) bool {
	target, err := os.Stat(path)
	if err != nil {
		return false
	}
	return slices.Contains([]string{".lua", ".toml", ".yaml", ".yml"}, strings.ToLower(filepath.Ext(path))) ||
		slices.ContainsFunc([]string{in.flags.Args().First(), in.flags.String("input"), in.flags.String("config")}, func(source string) bool {
			info, err := os.Stat(source)
			return err == nil && os.SameFile(info, target)
		})
}

func (f *eventFile) write(e *bus.Event) {
	line, err := value.Encode(e.Data())
	f.mu.Lock()
	defer f.mu.Unlock()
	if err == nil {
		if line = append(line, '\n'); f.cut {
			line = slices.Insert(line, 0, '\n')
		}
		var n int
		if n, err = f.out.Write(line); n > 0 {
			f.cut = line[n-1] != '\n'
		}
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
