// Package tracing sends the spans of runs to an OpenTelemetry collector, over OTLP/HTTP.
//
// The machine tells of the spans of runs and steps, whose ids follow from the run's, so that any
// process can carry a trace on. The performer begins and ends those of calls. Each is sent as it ends.
//
// It takes OpenTelemetry's API and protobuf types, but not its SDK and exporter, which link gRPC and
// would add more than a millisecond to the start of every command.
package tracing

import (
	"context"
	"sync"

	"go.opentelemetry.io/otel/propagation"
)

// Options says where a tracer finds its settings, and who hears of its trouble.
type Options struct {
	Getenv func(name string) string // If it is nil, nothing is traced.
	Warn   func(message string)     // It may be nil.
}

// Tracer sends an engine's spans. It reads its settings when the first run needs them.
type Tracer struct {
	Options
	opening sync.Once
	queue   *queue // Nil if tracing is off.
}

// IfOn returns the tracer, or nil if it sends nothing. It may be nil already.
func (t *Tracer) IfOn() *Tracer {
	if t == nil || t.Getenv == nil {
		return nil
	}
	t.opening.Do(func() {
		if t.Warn == nil {
			t.Warn = func(string) {}
		}
		if c, err := configure(t.Options); err != nil {
			t.Warn("no spans are sent: " + err.Error())
		} else if c != nil {
			t.queue = newQueue(c.export, t.Warn)
		}
	})
	if t.queue == nil {
		return nil
	}
	return t
}

// Close sends the spans that are left, as far as that can be done within [exitPatience].
func (t *Tracer) Close() {
	if t.opening.Do(func() {}); t.queue != nil {
		t.queue.close()
	}
}

const parentHeader = "traceparent"

// Parent returns the span that ctx is within as a W3C traceparent, or "".
func Parent(ctx context.Context) string {
	carrier := propagation.MapCarrier{}
	propagation.TraceContext{}.Inject(ctx, carrier)
	return carrier[parentHeader]
}

// WithParent returns a context within the span of a traceparent. A malformed one changes nothing.
func WithParent(ctx context.Context, traceparent string) context.Context {
	return propagation.TraceContext{}.Extract(ctx, propagation.MapCarrier{parentHeader: traceparent})
}
