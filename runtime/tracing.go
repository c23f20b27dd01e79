package runtime

import (
	"context"

	"github.com/nexus/nexus/runtime/internal/tracing"
)

// Tracing has an engine send the spans of its runs to an OpenTelemetry collector.
//
// Getenv, such as [os.Getenv], gives the standard OTEL_ variables; if it is nil, or they name no
// endpoint, nothing is sent. Warn, unless it is nil, hears of wrong settings and of lost spans.
// A run's parent is the OpenTelemetry span, if any, of the context that it is started or submitted with.
type Tracing tracing.Options

// WithTraceParent returns a context within the span of a W3C traceparent. A malformed one is ignored.
func WithTraceParent(ctx context.Context, traceparent string) context.Context {
	return tracing.WithParent(ctx, traceparent)
}
