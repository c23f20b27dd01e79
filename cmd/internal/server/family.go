package server

import (
	"net/http"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

const (
	mostDescendants = 5000
	clockSkew       = time.Hour // On Temporal, a child's start is by another machine's clock.
)

func (s *Server) family(w http.ResponseWriter, r *http.Request) error {
	if err := checkQuery(r); err != nil {
		return err
	}
	trail, err := s.trail(r)
	if err != nil {
		return err
	}
	ancestors, err := s.ancestors(r, trail.Parent)
	if err != nil {
		return err
	}
	descendants, more, err := s.descendants(trail.Listed(), mostDescendants)
	if err != nil {
		return err
	}
	data := map[string]any{
		"ancestors": append([]any{}, value.ListOf(ancestors, outline)...), "descendants": append([]any{}, value.ListOf(descendants, outline)...),
	}
	if more {
		data["more"] = true
	}
	return reply(w, http.StatusOK, data)
}

// ancestors returns those that the caller can open, the outermost first.
func (s *Server) ancestors(r *http.Request, parent string) (found []*plan.Result, _ error) {
	for parent != "" {
		trail, err := s.trailOf(r, parent)
		if isHidden(err) {
			break
		} else if err != nil {
			return nil, err
		}
		found, parent = slices.Insert(found, 0, trail.Listed()), trail.Parent
	}
	return found, nil
}

// descendants reads a whole level at a time, since on Temporal each list is a scan.
func (s *Server) descendants(top *plan.Result, most int) (found []*plan.Result, more bool, _ error) {
	for parents := []string{top.Run}; len(parents) > 0; {
		level, cut, err := s.children(runtime.Filter{Parents: &parents, Since: top.Started.Add(-clockSkew)}, most-len(found))
		if err != nil {
			return nil, false, err
		}
		slices.Reverse(level)
		slices.SortStableFunc(level, func(a, b *plan.Result) int { return a.Started.Compare(b.Started) })
		found, more, parents = append(found, level...), more || cut, nil
		for _, child := range level {
			parents = append(parents, child.Run)
		}
	}
	return found, more, nil
}

// children returns as many as there is room for, and beyond that only those that have failed or need a person.
func (s *Server) children(all runtime.Filter, room int) (found []*plan.Result, cut bool, _ error) {
	all.Limit = max(room, 1)
	found, next, err := s.Engine.List(all)
	if err != nil || next == "" {
		return found, false, err
	}
	all.Limit, all.After = largestPage, next
	failed, needy := all, all
	failed.Status, needy.Attention = plan.Failed, true
	seen := map[string]bool{}
	for _, filter := range []runtime.Filter{failed, needy} {
		others, _, err := s.Engine.List(filter)
		if err != nil {
			return nil, false, err
		}
		for _, other := range others {
			if !seen[other.Run] {
				seen[other.Run], found = true, append(found, other)
			}
		}
	}
	return found, true, nil
}
