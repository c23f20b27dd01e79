package spec

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
)

// HandlerTimeout bounds a gate, a matcher or an observer, unless it says otherwise.
const HandlerTimeout = 10 * time.Second

// Handler is the options of an observer, an answerer or a gate.
type Handler struct {
	Priority int            `key:"priority"`
	Timeout  decode.Timeout `key:"timeout"`
}

// DefaultHandler returns the options of a handler that gives none.
func DefaultHandler(timeout time.Duration) Handler {
	return Handler{Priority: bus.DefaultPriority, Timeout: decode.Timeout(timeout)}
}

// Plain returns the handler without its function.
func (h *Handler) Plain(name string, mode bus.Mode, pattern string) bus.Handler {
	return bus.Handler{Name: name, Mode: mode, Pattern: pattern, Priority: h.Priority, Timeout: time.Duration(h.Timeout)}
}

// Gate is the table of nexus.gate.
type Gate struct {
	Handler
	On    string           `key:"on"`
	Check convert.Function `key:"check,required"`
}

// DecodeGate reads a declared gate.
func DecodeGate(v any) (*Gate, error) {
	spec := Gate{Handler: DefaultHandler(HandlerTimeout), On: bus.BeforeToolInvoke}
	err := decode.Table(v, &spec)
	return &spec, errors.Join(err, decode.In("on", CheckEvent(spec.On, bus.Gate)))
}

// CheckEvent refuses an event that a handler of the given mode cannot take.
func CheckEvent(name string, mode bus.Mode) error {
	if events := bus.Events(mode); !slices.Contains(events, name) {
		return fmt.Errorf("want one of %s; got %q%s", strings.Join(events, ", "), name, spell.Hint(name, slices.Values(events)))
	}
	return nil
}

// CheckPattern refuses an observer's pattern that is malformed, or is a slip for the name of an event.
// A script's own events may have any name, so only a name that starts like the runtime's counts.
// Only the events of the first release count, so that a new one cannot make a working script fail.
func CheckPattern(pattern string) error {
	if !spell.Pattern(pattern).Valid() {
		return fmt.Errorf("the pattern %q is malformed", pattern)
	}
	if slices.Contains(bus.Events(bus.Observe), pattern) || spell.HasWildcard(pattern) || strings.Contains(pattern, "[") {
		return nil
	}
	near := spell.Nearest(pattern, slices.Values(bus.Released()))
	if family, _, _ := strings.Cut(near, "."); strings.HasPrefix(pattern, family+".") {
		return fmt.Errorf("unknown event %q (did you mean %q?)", pattern, near)
	}
	return nil
}

// DecodeDecision reads the answer to a request for approval: a boolean, or a table.
func DecodeDecision(reply any) (plan.Decision, error) {
	if approved, ok := reply.(bool); ok {
		return plan.Decision{Approved: approved}, nil
	}
	var spec struct {
		Approved bool   `key:"approved,required"`
		Reason   string `key:"reason"`
		By       string `key:"by"`
	}
	err := decode.Table(reply, &spec)
	return plan.Decision{Approved: spec.Approved, Reason: spec.Reason, By: spec.By}, err
}

// DecodeReply reads the answer to an ask: a table of values, or false for the given reason. Nil stays nil.
// The runtime warns of a mere true, as it does of wrong values, and leaves the question open.
func DecodeReply(reply any, reason string) (any, error) {
	switch reply := reply.(type) {
	case nil:
		return nil, nil
	case bool:
		return plan.Decision{Approved: reply, Reason: reason}, nil
	case map[string]any:
		return plan.Reply{Values: reply}, nil
	}
	return nil, decode.Want("a table of values, false or nil", reply)
}
