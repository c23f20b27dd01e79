package perform

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

func newEvent(ctx context.Context, name string, fields map[string]any, payload any) *bus.Event {
	return &bus.Event{Name: name, Time: time.Now(), Run: RunID(ctx), Fields: fields, Payload: payload}
}

// Reserved reports whether only the runtime may emit the named event. Adding an event does not change that.
func Reserved(name string) bool {
	open := []string{bus.Input, bus.Thinking, bus.SkillLoaded, bus.MemoryCompacted}
	return strings.HasPrefix(name, "before:") || slices.Contains(bus.Released(), name) && !slices.Contains(open, name)
}

// shared reports whether the runtime has come to use a name that scripts are free to use too.
func shared(name string) bool {
	return slices.Contains(bus.Events(bus.Observe), name) && !slices.Contains(bus.Released(), name)
}

// MarkByScript returns the fields of an event that a script emits, marked if it could be taken for the runtime's.
func MarkByScript(name string, fields map[string]any) map[string]any {
	if !shared(name) {
		return fields
	}
	marked := map[string]any{}
	maps.Copy(marked, fields)
	marked[bus.ByScriptField] = true
	return marked
}

// vocabulary is the fields of the runtime's events that hold only its own words.
var vocabulary = []string{"status", "phase", "rollback", "layer", "origin", "stream", "level", "id"}

// masked builds an event for those who may not see secrets, which is all but gates and planners.
func (p *Performer) masked(ctx context.Context, e *planexec.Emit) *bus.Event {
	event := Masked(p.Secrets, e)
	event.Time, event.Run = time.Now(), RunID(ctx)
	return event
}

// Masked returns an event with no secrets, and as yet no time or run.
func Masked(secrets *secret.Set, e *planexec.Emit) *bus.Event {
	fields := e.Fields()
	event := &bus.Event{Name: e.Name, Payload: secret.Mask(secrets, e.Payload)}
	byScript := fields[bus.ByScriptField] == true
	if secrets.Empty() || !Reserved(e.Name) && (byScript || !shared(e.Name)) {
		if event.Fields = secret.Mask(secrets, fields); byScript && !event.ByScript() {
			event.Fields[bus.ByScriptField] = true // A secret is part of the field's name.
		}
		return event
	}
	// A short secret may be part of any word, and must not spoil the event's structure.
	event.Fields = make(map[string]any, len(fields))
	for name, v := range fields {
		if event.Fields[name] = v; !slices.Contains(vocabulary, name) {
			event.Fields[name] = maskField(secrets, v)
		}
	}
	return event
}

func maskField(secrets *secret.Set, v any) any {
	if later, ok := v.(bus.Later); ok {
		return bus.Later(sync.OnceValue(func() any { return secret.Mask(secrets, later()) }))
	}
	return secret.Mask(secrets, v)
}

// Publish shows an event to its observers and waits for them. One that fails is logged.
func (p *Performer) Publish(ctx context.Context, e *planexec.Emit) {
	s := scopeOf(ctx)
	if s.run.Witness != nil && !strings.HasPrefix(e.Name, "before:") {
		if event := p.masked(ctx, e); !Retold(event) {
			event.Resolve()
			s.run.Witness(event)
		}
	}
	if !p.Bus.Has(bus.Observe, e.Name) {
		return
	}
	if !s.publishing {
		s.run.publishing.Lock()
		defer s.run.publishing.Unlock()
		// Observers hear of a cancelled run's end too; their own timeouts bound them.
		s.publishing = true
		ctx = s.into(context.WithoutCancel(ctx))
	}
	for _, err := range p.Bus.Publish(ctx, p.masked(ctx, e)) {
		// The report goes round once: an observer that always fails would fail on it too.
		report := newEvent(ctx, bus.Log, map[string]any{"level": "warn", "message": p.Secrets.Text(p.message(err))}, nil)
		if p.Bus.Publish(ctx, report); s.run.Witness != nil {
			s.run.Witness(report)
		}
	}
}

// Emit publishes an event with the given fields.
func (p *Performer) Emit(ctx context.Context, name string, fields map[string]any) {
	p.Publish(ctx, &planexec.Emit{Name: name, Fields: func() map[string]any { return fields }})
}

// Log publishes a message for people, under the step that ctx belongs to.
func (p *Performer) Log(ctx context.Context, level, text string) {
	fields := map[string]any{"level": level, "message": text}
	if call := scopeOf(ctx).call; call != nil && call.Step != "" {
		maps.Copy(fields, call.Place())
	}
	p.logOf(ctx).say(plan.LogEntry{Stream: plan.LogMessage, Level: level}, text)
	p.Emit(ctx, bus.Log, fields)
}

// gate shows an event to its gates, which may edit its fields.
func (p *Performer) gate(ctx context.Context, name string, fields map[string]any, payload any) (questions []bus.AskOf, veto error) {
	p.Emit(ctx, name, maps.Clone(fields))
	if !p.Bus.Has(bus.Gate, name) {
		return nil, nil
	}
	return guard(ctx, 0, func(ctx context.Context) ([]bus.AskOf, error) {
		return p.Bus.Asks(ctx, newEvent(ctx, name, fields, payload))
	})
}

// gated reports whether anything takes a "before:" event.
func (p *Performer) gated(name string) bool {
	return p.Bus.Has(bus.Gate, name) || p.Bus.Has(bus.Observe, name)
}
