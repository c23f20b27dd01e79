package tracing

import (
	"context"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"strings"

	"go.opentelemetry.io/otel/trace"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// Run is the trace of a run that is being driven. Its methods need the machine to themselves.
// A nil one does nothing.
type Run struct {
	tracer          *Tracer
	machine         *planexec.Machine
	script, trigger string
	mask            Mask
}

// Follow traces a machine from its next input on. It returns nil if tracing is off.
func (t *Tracer) Follow(m *planexec.Machine, script, trigger string, mask Mask) *Run {
	if t.IfOn() == nil {
		return nil
	}
	m.KeepSpans()
	return &Run{t, m, script, trigger, mask}
}

// Context returns a context within the span that an effect belongs to, which for none is the run's.
func (r *Run) Context(ctx context.Context, effect int) context.Context {
	if r == nil {
		return ctx
	}
	return trace.ContextWithSpanContext(ctx, r.parent().WithSpanID(r.id(r.machine.SpanOf(effect))))
}

// parent returns what the run was started within, or else a trace of its own with no span.
func (r *Run) parent() trace.SpanContext {
	if given := trace.SpanContextFromContext(WithParent(context.Background(), r.machine.TraceParent)); given.IsValid() {
		return given
	}
	sum := sha256.Sum256([]byte(r.machine.Run))
	return trace.NewSpanContext(trace.SpanContextConfig{TraceID: trace.TraceID(sum[:]), TraceFlags: trace.FlagsSampled})
}

// id must stay as it is, or a run that outlasts an upgrade would have spans whose parents never come.
func (r *Run) id(k planexec.SpanKey) trace.SpanID {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d %d %q %d %d", r.machine.Run, k.Reopening, k.Graph, k.Step, k.Item, k.Attempt))
	return trace.SpanID(sum[:])
}

// Take returns the spans that have ended since its last call.
func (r *Run) Take() (ended Ended) {
	if r != nil {
		for _, s := range r.machine.TakeSpans() {
			ended = append(ended, r.describe(s))
		}
	}
	return ended
}

// Ended is spans that wait until the inputs that have ended them are sure to last.
type Ended []*Span

// Send never waits.
func (e Ended) Send() {
	for _, s := range e {
		s.send()
	}
}

func (r *Run) describe(ended planexec.Span) *Span {
	above := r.parent()
	if ended.SpanKey != (planexec.SpanKey{}) {
		above = above.WithSpanID(r.id(ended.Parent()))
	}
	s := r.tracer.newSpan(above.WithSpanID(r.id(ended.SpanKey)), above.SpanID(), r.name(ended.SpanKey), ended.Began, r.mask)
	s.Place(r.machine.Run, ended.Step, ended.Item, ended.Attempt)
	s.Text("nexus.status", string(ended.Status))
	if ended.Step == "" {
		s.Text("nexus.script", r.script)
		s.Text("nexus.trigger", r.trigger)
		s.Text("nexus.rollback", ended.Rollback)
	}
	errorKind := string(ended.Failure)
	if ended.Rollback == plan.RollbackFailed {
		errorKind = "rollback_failed"
	} else if ended.Status == plan.Failed {
		errorKind = "failed"
	}
	s.finish(ended.Ended, errorKind, ended.Error)
	return s
}

func (r *Run) name(k planexec.SpanKey) string {
	_, script := filepath.Split(r.script) // A program in Go may have none.
	switch {
	case k.Attempt > 0:
		return "attempt " + k.Step
	case k.Step != "":
		return "step " + k.Step
	case k.Reopening > 0:
		return strings.TrimSpace("resume " + script)
	}
	return strings.TrimSpace("run " + script)
}
