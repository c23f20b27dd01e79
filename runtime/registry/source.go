package registry

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/tool"
)

// Source has tools that are not known until it is asked, such as an MCP server. It is asked only
// when one of them is first needed.
type Source struct {
	Name string // Its tools are named NAME.something.
	List func(context.Context) ([]*tool.Tool, error)

	tools atomic.Pointer[table[*tool.Tool]] // Nil until it has been asked.
}

// AddSource registers a source of tools.
func (r *Registry) AddSource(s *Source, declaredAt string) error {
	return r.sources.add(s.Name, declaredAt, s)
}

// sourceOf returns the source that a tool of that name would come from, or nil.
func (r *Registry) sourceOf(name string) *Source {
	prefix, _, dotted := strings.Cut(name, ".")
	if !dotted || r.tools.get(name) != nil {
		return nil
	}
	return r.sources.get(prefix)
}

// FromSource reports whether a tool that matches the glob could come from a source.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (r *Registry) FromSource(glob string) bool {
	return r.sourceOf(glob) != nil || len(r.sources.all) > 0 && spell.HasWildcard(glob)
}

func (r *Registry) awaitsSource(name string) bool {
	source := r.sourceOf(name)
	return source != nil && source.tools.Load() == nil
}

// Discover asks the sources that could have a tool that matches one of the globs; or all, given none.
func (r *Registry) Discover(ctx context.Context, globs ...string) error {
	if globs == nil {
		globs = []string{"*"}
	}
	for _, glob := range globs {
		for _, s := range r.unasked(glob) {
			if err := s.discover(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// unasked returns the sources that have yet to be asked, and could have a tool that matches the glob.
func (r *Registry) unasked(glob string) (sources []*Source) {
	for _, s := range r.sources.all {
		if s.tools.Load() == nil && r.tools.get(glob) == nil && s.mayMatch(glob) {
			sources = append(sources, s)
		}
	}
	return sources
}

// mayMatch reports whether some start of the glob matches NAME., since anything may follow that.
func (s *Source) mayMatch(glob string) bool {
	for end := range len(glob) {
		if spell.Matches([]string{glob[:end+1]}, s.Name+".") {
			return true
		}
	}
	return false
}

func (s *Source) discover(ctx context.Context) error {
	tools, err := s.List(ctx)
	if err != nil {
		return err
	}
	var found table[*tool.Tool]
	for _, t := range tools {
		if err := found.add(t.Name, "", t); err != nil {
			return fmt.Errorf("the tool %q of %s: %w", t.Name, s.Name, err)
		}
	}
	s.tools.CompareAndSwap(nil, &found)
	return nil
}
