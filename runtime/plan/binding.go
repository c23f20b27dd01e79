package plan

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/internal/template"
	"github.com/nexus/nexus/runtime/value"
)

// Item is the key under which a step with each finds its item.
const Item = "item"

// Binding is a value that is looked up when its step starts: a [*From] or a [*Text].
type Binding interface {
	Describe() string
	binding()
}

// From binds to the value at a path: a context key, then field names and positions from 1.
type From struct {
	Path       string
	Default    any // With HasDefault, it stands in for a value that is missing.
	HasDefault bool
}

// subscript matches the way that Lua reaches into a value. Other brackets may be a masked secret's.
var subscript = regexp.MustCompile(`\[[\d"'#-]|\[\w*\]`)

// NewFrom checks a path such as "hosts.1.name". A key with a dot may be quoted, as in ["api.v2"].url.
func NewFrom(path string) (*From, error) {
	rest := path
	if _, after, quoted := cutQuotedKey(path); quoted {
		rest = "key" + after
	}
	if strings.Contains(rest, "[") && subscript.MatchString(rest) {
		return nil, fmt.Errorf(`invalid path %q: write a position in a list as in "hosts.1.name"`, path)
	}
	for segment := range strings.SplitSeq(rest, ".") {
		if segment == "" || segment != strings.TrimSpace(segment) {
			return nil, fmt.Errorf(`invalid path %q: want names joined by dots, as in "order.total"`, path)
		}
	}
	return &From{Path: path}, nil
}

// Key returns the context key where the path starts.
func (f *From) Key() string {
	key, _, quoted := cutQuotedKey(f.Path)
	if !quoted {
		key, _, _ = strings.Cut(f.Path, ".")
	}
	return key
}

// cutQuotedKey splits a path that starts with a key in quotes. The rest is empty, or starts with a dot.
func cutQuotedKey(path string) (key, rest string, quoted bool) {
	inner, opened := strings.CutPrefix(path, `["`)
	if !opened {
		return "", "", false
	}
	key, rest, quoted = strings.Cut(inner, `"]`)
	return key, rest, quoted && strings.Contains(key, ".") && (rest == "" || rest[0] == '.')
}

// Describe names the binding in messages.
func (f *From) Describe() string { return fmt.Sprintf("a binding to %q", f.Path) }

func (*From) binding() {}

// Text binds to a template in which each ${path} is replaced by its value. $${ is a literal ${.
type Text struct {
	Template string
}

// NewText checks a template such as "order ${order_id}".
func NewText(text string) (*Text, error) {
	parts, err := template.Split(text)
	for _, part := range parts {
		if !part.IsPath {
			continue
		}
		if _, err := NewFrom(part.Text); err != nil {
			return nil, err
		}
	}
	if err != nil {
		return nil, err
	}
	return &Text{Template: text}, nil
}

// Describe names the binding in messages.
func (t *Text) Describe() string { return "a nexus.text template" }

func (*Text) binding() {}

// Sources returns the paths that the bindings in v read, sorted.
func Sources(v any) (sources []*From) {
	value.Any(v, func(leaf any) bool {
		switch leaf := leaf.(type) {
		case *From:
			sources = append(append(sources, leaf), Sources(leaf.Default)...)
		case *Text:
			parts, _ := template.Split(leaf.Template) // A mistake shows when it is bound.
			for _, part := range parts {
				if part.IsPath {
					sources = append(sources, &From{Path: part.Text})
				}
			}
		}
		return false
	})
	slices.SortFunc(sources, func(a, b *From) int { return strings.Compare(a.Path, b.Path) })
	return sources
}
