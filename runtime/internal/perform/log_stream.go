package perform

import (
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/nexus/nexus/runtime/internal/steplog"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

// logWriter adds one stream to a log. A secret or a character may be spread over several writes.
type logWriter struct {
	*secret.Writer
	log    *taskLog
	stream plan.LogStream

	mu      sync.Mutex
	partial []byte // The start of a character.
}

func (l *taskLog) writer(stream plan.LogStream) *logWriter {
	w := &logWriter{log: l, stream: stream}
	w.Writer = l.performer.Secrets.Writer(writerFunc(func(masked []byte) { w.pass(masked, false) }))
	return w
}

func (w *logWriter) pass(text []byte, last bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.partial) > 0 {
		text, w.partial = append(w.partial, text...), nil
	}
	if whole := steplog.Whole(text); !last {
		text, w.partial = text[:whole], append(w.partial, text[whole:]...)
	}
	if len(text) > 0 {
		w.log.add(plan.LogEntry{Stream: w.stream}, text)
	}
}

func (w *logWriter) flush() {
	_ = w.Flush() // A writerFunc never fails.
	w.pass(nil, true)
}

// attach has what a command prints added to the log too, until ended is called. Standard output that a
// function collects is its data, which may be a password, so it is added only if the command fails.
// What goes to a file or a pipe is never added.
func (l *taskLog) attach(cmd *tool.Command) (ended func(failed bool)) {
	if l == nil {
		return func(bool) {}
	}
	stdout, stderr := l.writer(plan.LogStdout), l.writer(plan.LogStderr)
	cmd.Stderr = io.MultiWriter(stderr, cmd.Stderr)
	var collected fmt.Stringer
	switch to := cmd.Stdout.(type) {
	case nil, *os.File:
	case fmt.Stringer:
		collected = to
	default:
		cmd.Stdout = io.MultiWriter(stdout, to)
	}
	return func(failed bool) {
		if failed && collected != nil {
			text := collected.String()
			if kept, ok := collected.(*tool.Tail); ok && kept.Cut() {
				text = l.performer.Secrets.TrimCut(text)
			}
			_, _ = io.WriteString(stdout, text)
		}
		stdout.flush()
		stderr.flush()
	}
}
