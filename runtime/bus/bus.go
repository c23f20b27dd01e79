// Package bus dispatches events to handlers in order of priority.
//
// There are three ways to take an event: observe it, as every handler may; answer it, where the
// first reply ends the dispatch; or gate it, where any handler may edit or veto.
package bus

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"sort"
	"strings"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

// DefaultPriority is the priority that scripts' handlers have unless they name one.
const DefaultPriority = 50

// Event is something that happened, or is about to.
type Event struct {
	Name    string
	Time    time.Time
	Run     string         // Empty outside a run.
	Fields  map[string]any // Values. Only a gate may change them.
	Payload any            // The same in Go's types, where there is one: a *plan.Plan or *plan.Result.
}

// Later stands for a field that grows with the run, such as a model's messages, until somebody
// reads it. Only a handler that is [Handler.Lazy] ever meets one.
type Later func() any

// Resolve puts values in the places of an event's fields that are [Later].
func (e *Event) Resolve() {
	for name, v := range e.Fields {
		if later, ok := v.(Later); ok {
			e.Fields[name] = later()
		}
	}
}

// Data returns the event as one object.
func (e *Event) Data() map[string]any {
	data := make(map[string]any, len(e.Fields)+3)
	maps.Copy(data, e.Fields)
	data["name"], data["time"] = e.Name, e.Time.UTC().Format("2006-01-02T15:04:05.000000Z")
	if e.Run != "" {
		data["run"] = e.Run
	}
	return data
}

// Mode is how a handler takes an event.
type Mode int

// The modes.
const (
	Observe Mode = iota // The reply is ignored.
	Answer              // A reply other than nil ends the dispatch.
	Gate                // The reply is nil, a Veto or an Ask.
)

// Veto is a gate's refusal, with its reason.
type Veto string

// Ask is a gate's wish that a person decide, with the question.
type Ask string

// AskOf is an [Ask] that only some people may answer, as plan.Deciders has it.
type AskOf struct {
	Question   string
	By         []string
	NotStarter bool
}

// Handler takes the events whose names match its pattern.
//
// The answer to a request for approval is a plan.Decision, and not a pointer to one.
type Handler struct {
	Name     string // For messages, and the By of a decision that names nobody.
	Mode     Mode
	Pattern  string        // A name or a [spell.Pattern], which matches "before:" events only if it starts so.
	Priority int           // The highest goes first; ties go in the order of adding.
	Timeout  time.Duration // None unless positive. A wait for the script's interpreter does not count.
	Lazy     bool          // It takes fields that are [Later] as they are, and so pays only for those that it reads.
	Func     func(context.Context, *Event) (reply any, err error)
}

// Bus holds handlers. Its zero value is ready, and it is safe for concurrent use.
type Bus struct {
	mu       sync.RWMutex
	handlers []*Handler // Replaced on each change, so that a dispatch needs no lock.
}

// Add registers a handler.
func (b *Bus) Add(h Handler) {
	b.mu.Lock()
	defer b.mu.Unlock()
	at := sort.Search(len(b.handlers), func(i int) bool { return b.handlers[i].Priority < h.Priority })
	b.handlers = slices.Insert(slices.Clone(b.handlers), at, &h)
}

// Handlers returns the handlers of a mode that take the named event, in order.
func (b *Bus) Handlers(mode Mode, name string) (takers []*Handler) {
	for _, h := range b.snapshot() {
		if h.takes(mode, name) {
			takers = append(takers, h)
		}
	}
	return takers
}

// Has reports whether some handler takes the named event, so that one need not be built in vain.
func (b *Bus) Has(mode Mode, name string) bool {
	return slices.ContainsFunc(b.snapshot(), func(h *Handler) bool { return h.takes(mode, name) })
}

func (b *Bus) snapshot() []*Handler {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.handlers
}

// Publish shows e to every observer, and returns the errors of those that failed.
func (b *Bus) Publish(ctx context.Context, e *Event) (errs []error) {
	for _, h := range b.snapshot() {
		if h.takes(Observe, e.Name) {
			if _, err := h.call(ctx, e); err != nil {
				errs = append(errs, fmt.Errorf("an observer of %s failed: %w", e.Name, err))
			}
		}
	}
	return errs
}

// Request asks each answerer in turn until one replies or fails, and returns that one's name.
// The reply is nil if they all pass.
func (b *Bus) Request(ctx context.Context, e *Event) (reply any, by string, err error) {
	for _, h := range b.Handlers(Answer, e.Name) {
		if reply, err = h.call(ctx, e); reply != nil || err != nil {
			return reply, h.Name, err
		}
	}
	return nil, "", nil
}

// Replies is Request for a caller that may pass over a reply. It gives each with its handler's name, and a failure as its error.
func (b *Bus) Replies(ctx context.Context, e *Event) iter.Seq2[string, any] {
	return func(yield func(string, any) bool) {
		for _, h := range b.Handlers(Answer, e.Name) {
			reply, err := h.call(ctx, e)
			if err != nil {
				reply = err
			}
			if reply != nil && !yield(h.Name, reply) {
				return
			}
		}
	}
}

// Screen passes e through the gates, and returns the questions that they want asked.
// The error is the first veto; a gate that fails vetoes.
func (b *Bus) Screen(ctx context.Context, e *Event) (questions []string, veto error) {
	asks, veto := b.Asks(ctx, e)
	for _, ask := range asks {
		questions = append(questions, ask.Question)
	}
	return questions, veto
}

// Asks is Screen, and says who may answer each question.
func (b *Bus) Asks(ctx context.Context, e *Event) (questions []AskOf, veto error) {
	for _, h := range b.Handlers(Gate, e.Name) {
		reply, err := h.call(ctx, e)
		if err != nil {
			return nil, fmt.Errorf("vetoed by gate %q, which failed: %w", h.Name, err)
		}
		switch reply := reply.(type) {
		case nil:
		case Ask:
			questions = append(questions, AskOf{Question: string(reply)})
		case AskOf:
			questions = append(questions, reply)
		case Veto:
			return nil, errors.New(strings.TrimSuffix(fmt.Sprintf("vetoed by gate %q: %s", h.Name, reply), ": "))
		default:
			return nil, fmt.Errorf("vetoed by gate %q, which replied with %s", h.Name, value.Describe(reply))
		}
	}
	return questions, nil
}

func (h *Handler) takes(mode Mode, name string) bool {
	const before = "before:"
	switch {
	case h.Mode != mode:
		return false
	case h.Pattern == name:
		return true
	case strings.HasPrefix(name, before) != strings.HasPrefix(h.Pattern, before):
		return false // What the gates have yet to clean must not reach a log by way of "*".
	}
	return spell.Pattern(h.Pattern).Matches(name)
}

func (h *Handler) call(ctx context.Context, e *Event) (reply any, err error) {
	ctx, cancel := value.Timeout(h.Timeout).StartAllowance(ctx)
	defer cancel()
	defer func() {
		if r := recover(); r != nil {
			reply, err = nil, fmt.Errorf("panic: %v", r)
		}
	}()
	if !h.Lazy {
		e.Resolve()
	}
	if reply, err = h.Func(ctx, e); err == nil && h.Timeout > 0 && ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return reply, err
}
