package planexec

import (
	"fmt"
	"maps"
	"slices"

	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/value"
)

// outcome is what a call or a step gave.
type outcome struct {
	output any // Nil for none; value.Null for null.
	cut    bool
}

const errNoOutput = binding.Missing("its step gave no output")

func (o *outcome) get() any {
	if o.output == value.Null {
		return nil
	}
	return o.output
}

func (o *outcome) bind() (any, error) {
	switch {
	case o.cut:
		return nil, fmt.Errorf("its command printed more than the limit of %d MiB; write it to a file instead", value.MaxSize>>20)
	case o.output == nil:
		return nil, errNoOutput
	}
	return o.get(), nil
}

// lookup is the scope of bindings.
func (m *Machine) lookup(key string) (any, error) {
	if o := m.outputs[key]; o != nil {
		return o.bind()
	}
	if v, ok := m.Intent.Context[key]; ok {
		return v, nil
	}
	return nil, binding.Missing("it has no value, as when its step is skipped or fails, and the binding has no default")
}

// Get returns the value under a key of the run's context.
func (m *Machine) Get(key string) (any, bool) {
	if o := m.outputs[key]; o != nil {
		return o.get(), o.output != nil
	}
	v, ok := m.Intent.Context[key]
	return v, ok
}

// Keys returns the keys of the run's context, sorted.
func (m *Machine) Keys() []string {
	values := m.outputValues()
	maps.Copy(values, m.Intent.Context)
	return slices.Sorted(maps.Keys(values))
}

func (m *Machine) outputValues() map[string]any {
	values := make(map[string]any, len(m.outputs))
	for key, o := range m.outputs {
		if o.output != nil {
			values[key] = o.get()
		}
	}
	return values
}
