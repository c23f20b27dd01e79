package perform

import (
	"cmp"
	"context"
	"maps"

	"github.com/nexus/nexus/runtime/internal/llm"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/tracing"
	"github.com/nexus/nexus/runtime/model"
)

// The attributes that start with gen_ai, and the names of the spans that have them, are those of
// OpenTelemetry's conventions for generative AI.

// startSpan begins a span in a run that is traced.
func (p *Performer) startSpan(ctx context.Context, name string) (context.Context, *tracing.Span) {
	s := scopeOf(ctx)
	ctx, span := s.run.Tracer.Start(ctx, name, p.Secrets.Text)
	call := cmp.Or(s.call, new(planexec.Call))
	span.Place(s.run.ID, call.Step, call.Item, call.Attempt)
	return ctx, span
}

// traceCall begins the span of an attempt at a call, if its run is traced.
func (p *Performer) traceCall(ctx context.Context, call *planexec.Call) (_ context.Context, end func(planexec.Failure, string)) {
	if scopeOf(ctx).run.Tracer == nil {
		return ctx, func(planexec.Failure, string) {}
	}
	ctx, span := p.startSpan(ctx, spanName(call))
	if span.Text("nexus.tool", call.Action.Name()); call.Origin == planexec.FromModel {
		span.Text("gen_ai.operation.name", "execute_tool")
		span.Text("gen_ai.tool.name", call.Action.Name())
	}
	return ctx, span.End
}

func spanName(call *planexec.Call) string {
	switch call.Origin {
	case planexec.FromCompensation:
		return "undo " + call.Step
	case planexec.FromModel:
		return "execute_tool " + call.Action.Name()
	case planexec.FromFunction:
		return "call " + call.Action.Name()
	}
	return "attempt " + call.Step
}

// withTraceParent returns a command's variables with TRACEPARENT, unless it has one of its own.
func withTraceParent(ctx context.Context, own map[string]string) map[string]string {
	env := map[string]string{"TRACEPARENT": tracing.Parent(ctx)}
	maps.Copy(env, own)
	return env
}

// callProvider asks one model, in a span if the run is traced.
func (p *Performer) callProvider(ctx context.Context, x *exchange, config model.Config, request llm.Request) (llm.Reply, error) {
	if scopeOf(ctx).run.Tracer == nil {
		return llm.Complete(ctx, config, request)
	}
	ctx, span := p.startSpan(ctx, "chat "+config.Model)
	describeRequest(span, x, config)
	reply, err := llm.Complete(ctx, config, request)
	span.Count("gen_ai.usage.input_tokens", reply.Usage.InputTokens)
	span.Count("gen_ai.usage.output_tokens", reply.Usage.OutputTokens)
	span.Count("gen_ai.usage.cache_read.input_tokens", reply.Usage.CachedTokens)
	span.Count("gen_ai.usage.cache_creation.input_tokens", reply.Usage.CacheWriteTokens)
	span.Count("gen_ai.usage.reasoning.output_tokens", reply.Usage.ReasoningTokens)
	if config.Prices != nil {
		span.Number("nexus.model.cost", reply.Usage.Cost)
	}
	var failure planexec.Failure
	if ctx.Err() != nil && err != nil {
		failure = planexec.Stopped
	} else if err != nil {
		failure = "failed"
	}
	span.End(failure, p.message(err))
	return reply, err
}

func describeRequest(span *tracing.Span, x *exchange, config model.Config) {
	provider := config.Provider
	if provider == model.Gemini {
		provider = "gcp.gemini"
	}
	span.MarkClient()
	span.Text("gen_ai.operation.name", "chat")
	span.Text("gen_ai.provider.name", provider)
	span.Text("gen_ai.request.model", config.Model)
	span.Count("gen_ai.request.max_tokens", config.MaxTokens)
	if config.Temperature != nil {
		span.Number("gen_ai.request.temperature", *config.Temperature)
	}
	if x.Schema != nil {
		span.Text("gen_ai.output.type", "json")
	}
	host, port := llm.Server(config)
	span.Text("server.address", host)
	span.Count("server.port", port)
	span.Text("nexus.model.purpose", x.purpose)
	span.Text("nexus.model.role", x.Role)
}
