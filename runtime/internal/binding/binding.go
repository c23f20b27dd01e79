// Package binding replaces the bindings in a value by what they stand for.
package binding

import (
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/nexus/nexus/runtime/internal/template"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

// Scope looks up a context key. A key that has no value gives a [Missing] error.
type Scope func(key string) (any, error)

// Missing says why a binding found nothing. A default stands in for this error alone.
type Missing string

func (m Missing) Error() string { return string(m) }

// In reports whether v holds a binding at any depth.
func In(v any) bool {
	return value.Any(v, func(leaf any) bool {
		_, ok := leaf.(plan.Binding)
		return ok
	})
}

// Bind returns v with each binding replaced by what it finds in scope.
func Bind(v any, scope Scope) (any, error) {
	if !In(v) {
		return v, nil
	}
	var first error
	bound := value.Map(v, func(leaf any) any {
		var err error
		switch binding := leaf.(type) {
		case *plan.From:
			leaf, err = follow(binding, scope)
		case *plan.Text:
			leaf, err = fill(binding, scope)
		}
		// Maps have no order, so the least message is the one that is the same every time.
		if err != nil && (first == nil || err.Error() < first.Error()) {
			first = err
		}
		return leaf
	})
	return bound, first
}

func follow(f *plan.From, scope Scope) (any, error) {
	key := f.Key()
	v, err := scope(key)
	walked := len(key)
	if strings.Contains(key, ".") {
		walked += len(`[""]`)
	}
	for err == nil && walked < len(f.Path) {
		name, _, _ := strings.Cut(f.Path[walked+1:], ".")
		v, err = child(v, value.Shorten(f.Path[:walked]), name)
		walked += 1 + len(name)
	}
	if err == nil {
		return v, nil
	}
	if _, missing := errors.AsType[Missing](err); missing && f.HasDefault {
		return Bind(f.Default, scope)
	}
	return nil, fmt.Errorf("cannot bind %q: %w", value.Shorten(f.Path), err)
}

func child(parent any, path, name string) (any, error) {
	switch parent := parent.(type) {
	case map[string]any:
		if v, ok := parent[name]; ok {
			return v, nil
		}
		return nil, Missing(fmt.Sprintf("%s has no field %q%s", path, value.Shorten(name), spell.Hint(name, maps.Keys(parent))))
	case []any:
		if n, err := strconv.Atoi(name); err == nil && n >= 1 && n <= len(parent) {
			return parent[n-1], nil
		}
		return nil, Missing(fmt.Sprintf("%s is a list of %d, counted from 1, and has no item %s", path, len(parent), value.Shorten(name)))
	}
	return nil, Missing(fmt.Sprintf("%s is %s, which has no fields", path, value.Describe(parent)))
}

func fill(t *plan.Text, scope Scope) (any, error) {
	parts, err := template.Split(t.Template)
	if err != nil {
		return nil, err
	}
	var out strings.Builder
	for _, part := range parts {
		if part.IsPath {
			v, err := follow(&plan.From{Path: part.Text}, scope)
			if err != nil {
				return nil, err
			}
			part.Text = value.Text(v)
		}
		if out.WriteString(part.Text); out.Len() > value.MaxSize {
			return nil, value.ErrTooLarge
		}
	}
	return out.String(), nil
}

// Holds reports whether a value is true, for a when or a poll.
func Holds(v any) bool {
	if text, ok := v.(string); ok {
		return !strings.EqualFold(strings.TrimSpace(text), "false") // As a command prints it, or a command line gives it.
	}
	return v != nil && v != false
}
