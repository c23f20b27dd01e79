package planexec

import (
	"errors"
	"strings"

	"github.com/nexus/nexus/runtime/internal/binding"
)

// condition evaluates a when that is not a function.
func (s *step) condition() (bool, error) {
	if s.When == nil {
		return true, nil
	}
	v, err := binding.Bind(s.When, s.m.lookup)
	if errors.Is(err, errNoOutput) {
		return false, nil // Its function returned nil, which to Lua is false.
	}
	return holds(v), err
}

// holds reports whether a value is true, for a when or a poll.
func holds(v any) bool {
	if text, ok := v.(string); ok {
		return !strings.EqualFold(strings.TrimSpace(text), "false") // As a command prints it, or a command line gives it.
	}
	return v != nil && v != false
}
