package tracing

import (
	"context"
	"crypto/rand"
	"time"

	"go.opentelemetry.io/otel/trace"
	commonpb "go.opentelemetry.io/proto/slim/otlp/common/v1"
	tracepb "go.opentelemetry.io/proto/slim/otlp/trace/v1"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
)

// longestText is about how many bytes of a name, an attribute or an error are sent.
const longestText = 1 << 10

// Mask returns a text without its secrets.
type Mask func(string) string

// Span is a span that has not been sent yet.
type Span struct {
	tracer  *Tracer
	mask    Mask
	sampled bool
	data    tracepb.Span
}

// Start begins a span within that of ctx, and returns the context for what is within the new one.
func (t *Tracer) Start(ctx context.Context, name string, mask Mask) (context.Context, *Span) {
	var id trace.SpanID
	_, _ = rand.Read(id[:]) // It never fails.
	parent := trace.SpanContextFromContext(ctx)
	own := parent.WithSpanID(id)
	return trace.ContextWithSpanContext(ctx, own), t.newSpan(own, parent.SpanID(), name, time.Now(), mask)
}

func (t *Tracer) newSpan(own trace.SpanContext, parent trace.SpanID, name string, began time.Time, mask Mask) *Span {
	s := &Span{tracer: t, mask: mask, sampled: own.IsSampled()}
	traceID, spanID := own.TraceID(), own.SpanID()
	if s.data.TraceId, s.data.SpanId = traceID[:], spanID[:]; parent.IsValid() {
		s.data.ParentSpanId = parent[:]
	}
	s.data.Name, s.data.Kind, s.data.StartTimeUnixNano = s.clean(name), tracepb.Span_SPAN_KIND_INTERNAL, uint64(began.UnixNano())
	return s
}

// clean masks before it cuts, as a part of a secret would not be known.
func (s *Span) clean(text string) string { return model.Cut(s.mask(text), longestText) }

// MarkClient says that the span is a request to another service.
func (s *Span) MarkClient() { s.data.Kind = tracepb.Span_SPAN_KIND_CLIENT }

// Text adds an attribute, unless it is empty.
func (s *Span) Text(key, text string) {
	if text != "" {
		s.add(key, textValue(s.clean(text)))
	}
}

// Count adds an attribute, unless it is zero.
func (s *Span) Count(key string, n int) {
	if n != 0 {
		s.add(key, &commonpb.AnyValue{Value: &commonpb.AnyValue_IntValue{IntValue: int64(n)}})
	}
}

// Number adds an attribute.
func (s *Span) Number(key string, x float64) {
	s.add(key, &commonpb.AnyValue{Value: &commonpb.AnyValue_DoubleValue{DoubleValue: x}})
}

func textValue(text string) *commonpb.AnyValue {
	return &commonpb.AnyValue{Value: &commonpb.AnyValue_StringValue{StringValue: text}}
}

func (s *Span) add(key string, v *commonpb.AnyValue) {
	s.data.Attributes = append(s.data.Attributes, &commonpb.KeyValue{Key: key, Value: v})
}

// Place adds the attributes that say where in a run the span is.
func (s *Span) Place(run, step string, item, attempt int) {
	s.Text("nexus.run.id", run)
	s.Text("nexus.step.id", step)
	s.Count("nexus.item", item)
	s.Count("nexus.attempt", attempt)
}

// End sends the span of a call, which has failed unless failure is empty. It never waits.
func (s *Span) End(failure planexec.Failure, message string) {
	s.finish(time.Now(), string(failure), message)
	s.send()
}

// finish leaves the status unset if there is no kind of error, as the conventions ask.
func (s *Span) finish(at time.Time, errorKind, message string) {
	s.data.EndTimeUnixNano = max(uint64(at.UnixNano()), s.data.StartTimeUnixNano)
	if s.Text("error.type", errorKind); errorKind != "" {
		s.data.Status = &tracepb.Status{Code: tracepb.Status_STATUS_CODE_ERROR, Message: s.clean(message)}
	}
}

func (s *Span) send() {
	if s.sampled {
		s.tracer.queue.add(&s.data)
	}
}
