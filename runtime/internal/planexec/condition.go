package planexec

import (
	"errors"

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
	return binding.Holds(v), err
}
