package perform

import (
	"bytes"
	"context"
	"io"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/value"
)

// longestLine is where a line is published in pieces.
const longestLine = 64 << 10

// lineWriter publishes what a command prints, in whole lines.
type lineWriter struct {
	publish func(text []byte)
	partial []byte
}

// stream returns a writer whose text becomes the step's output events.
func (p *Performer) stream(ctx context.Context, name string) (w io.Writer, flush func()) {
	if !p.Bus.Has(bus.Observe, bus.StepOutput) && scopeOf(ctx).run.Witness == nil {
		return io.Discard, func() {}
	}
	call := scopeOf(ctx).call
	lines := &lineWriter{publish: func(text []byte) {
		p.Publish(ctx, &planexec.Emit{Name: bus.StepOutput, Fields: func() map[string]any {
			fields := call.Place()
			fields["stream"], fields["text"] = name, value.Printable(string(text))
			return fields
		}})
	}}
	masked := p.Secrets.Writer(lines) // Before the text is cut into events.
	return masked, func() {
		_ = masked.Flush() // A lineWriter never fails.
		lines.flush()
	}
}

func (w *lineWriter) Write(p []byte) (int, error) {
	w.partial = append(w.partial, p...)
	// A carriage return ends a line too, so that a progress bar is seen to move.
	if end := bytes.LastIndexAny(p, "\r\n"); end >= 0 {
		end += len(w.partial) - len(p) + 1
		w.publish(w.partial[:end])
		w.partial = append(w.partial[:0], w.partial[end:]...)
	} else if len(w.partial) > longestLine {
		w.flush()
	}
	return len(p), nil
}

func (w *lineWriter) flush() {
	if len(w.partial) > 0 {
		w.publish(w.partial)
		w.partial = w.partial[:0]
	}
}

// writerFunc is a writer that never fails.
type writerFunc func([]byte)

func (f writerFunc) Write(p []byte) (int, error) {
	f(p)
	return len(p), nil
}
