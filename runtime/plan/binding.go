package plan

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

// Item is the key under which a step with each finds its item.
const Item = "item"

// Binding is a value that is looked up when its step starts: a *From or a *Text.
type Binding interface {
	resolve(Scope) (any, error)
	sources() []*From
}

// Scope looks up a context key. A key that has no value gives a [Missing] error.
type Scope func(key string) (any, error)

// Missing says why a binding found nothing. A default stands in for this error alone.
type Missing string

func (m Missing) Error() string { return string(m) }

// From binds to the value at a path: a context key, then field names and positions from 1.
type From struct {
	Path       string
	Default    any
	HasDefault bool
}

// subscript matches the way that Lua reaches into a value. Other brackets may be a masked secret's.
var subscript = regexp.MustCompile(`\[[\d"'#-]|\[\w*\]`)

// NewFrom checks a path such as "hosts.1.name".
func NewFrom(path string) (*From, error) {
	if strings.Contains(path, "[") && subscript.MatchString(path) {
		return nil, fmt.Errorf(`invalid path %q: write a position in a list as in "hosts.1.name"`, path)
	}
	for segment := range strings.SplitSeq(path, ".") {
		if segment == "" || segment != strings.TrimSpace(segment) {
			return nil, fmt.Errorf(`invalid path %q: want names joined by dots, as in "order.total"`, path)
		}
	}
	return &From{Path: path}, nil
}

// Key returns the context key where the path starts.
func (f *From) Key() string {
	key, _, _ := strings.Cut(f.Path, ".")
	return key
}

// Describe names the binding in messages.
func (f *From) Describe() string { return fmt.Sprintf("a binding to %q", f.Path) }

func (f *From) sources() []*From { return append([]*From{f}, Sources(f.Default)...) }

func (f *From) resolve(scope Scope) (any, error) {
	key := f.Key()
	v, err := scope(key)
	for walked := len(key); err == nil && walked < len(f.Path); {
		name, _, _ := strings.Cut(f.Path[walked+1:], ".")
		v, err = child(v, f.Path[:walked], name)
		walked += 1 + len(name)
	}
	if err == nil {
		return v, nil
	}
	if _, missing := errors.AsType[Missing](err); missing && f.HasDefault {
		return Bind(f.Default, scope)
	}
	return nil, fmt.Errorf("cannot bind %q: %w", f.Path, err)
}

func child(parent any, path, name string) (any, error) {
	switch parent := parent.(type) {
	case map[string]any:
		if v, ok := parent[name]; ok {
			return v, nil
		}
		return nil, Missing(fmt.Sprintf("%s has no field %q%s", path, name, spell.Hint(name, maps.Keys(parent))))
	case []any:
		if n, err := strconv.Atoi(name); err == nil && n >= 1 && n <= len(parent) {
			return parent[n-1], nil
		}
		return nil, Missing(fmt.Sprintf("%s is a list of %d, counted from 1, and has no item %s", path, len(parent), name))
	}
	return nil, Missing(fmt.Sprintf("%s is %s, which has no fields", path, value.Describe(parent)))
}

// Text binds to a template in which each ${path} is replaced by its value. $${ is a literal ${.
type Text struct {
	Template string
	parts    []any // Strings and *From.
}

// NewText checks a template such as "order ${order_id}".
func NewText(template string) (*Text, error) {
	text := &Text{Template: template}
	for rest := template; rest != ""; {
		before, after, found := strings.Cut(rest, "${")
		if literal, escaped := strings.CutSuffix(before, "$"); escaped && found {
			text.parts, rest = append(text.parts, literal+"${"), after
			continue
		}
		text.parts = append(text.parts, before)
		if !found {
			break
		}
		path, after, closed := strings.Cut(after, "}")
		if !closed {
			return nil, fmt.Errorf("the template %q has a ${ with no }", template)
		}
		from, err := NewFrom(strings.TrimSpace(path))
		if err != nil {
			return nil, err
		}
		text.parts, rest = append(text.parts, from), after
	}
	return text, nil
}

// Describe names the binding in messages.
func (t *Text) Describe() string { return "a nexus.text template" }

func (t *Text) sources() []*From { return Sources(t.parts) }

func (t *Text) resolve(scope Scope) (any, error) {
	var out strings.Builder
	for _, part := range t.parts {
		v, err := Bind(part, scope)
		if err != nil {
			return nil, err
		}
		if out.WriteString(value.Text(v)); out.Len() > value.MaxSize {
			return nil, value.ErrTooLarge
		}
	}
	return out.String(), nil
}

// HasBinding reports whether v holds a binding at any depth.
func HasBinding(v any) bool {
	return value.Any(v, func(leaf any) bool {
		_, ok := leaf.(Binding)
		return ok
	})
}

// Sources returns the paths that the bindings in v read, sorted.
func Sources(v any) (sources []*From) {
	value.Any(v, func(leaf any) bool {
		if binding, ok := leaf.(Binding); ok {
			sources = append(sources, binding.sources()...)
		}
		return false
	})
	slices.SortFunc(sources, func(a, b *From) int { return strings.Compare(a.Path, b.Path) })
	return sources
}

// Bind returns v with each binding replaced by what it finds in scope.
func Bind(v any, scope Scope) (any, error) {
	if !HasBinding(v) {
		return v, nil
	}
	var first error
	bound := value.Map(v, func(leaf any) any {
		binding, ok := leaf.(Binding)
		if !ok {
			return leaf
		}
		resolved, err := binding.resolve(scope)
		// Maps have no order, so the least message is the one that is the same every time.
		if err != nil && (first == nil || err.Error() < first.Error()) {
			first = err
		}
		return resolved
	})
	return bound, first
}
