package registry

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/internal/explain"
	"github.com/nexus/nexus/runtime/plan"
)

// Match says which goals a step is for. Its zero value matches them all.
type Match struct {
	Never    bool     // The step is only for others to depend on.
	Keywords []string // Any of them. Case is ignored, and one may not touch an ASCII letter or digit.
	Func     func(context.Context, *plan.Request) (bool, error)
}

// Always reports whether every goal matches.
func (m *Match) Always() bool { return !m.Never && m.Keywords == nil && m.Func == nil }

// Matching returns the ids of the steps that match the request's goal.
func (r *Registry) Matching(ctx context.Context, request *plan.Request) ([]string, error) {
	goal := fold(request.Goal)
	var ids []string
	for _, def := range r.steps.all {
		if def.Match.Func != nil {
			request = request.Whole()
		}
		matched, why, err := def.Match.try(ctx, goal, request)
		if err != nil {
			return nil, fmt.Errorf("the matcher of step %q: %w", def.ID, err)
		}
		explain.Matched(ctx, plan.Matching{Step: def.ID, Matched: matched, Why: why, Goal: request.Goal})
		if matched {
			ids = append(ids, def.ID)
		}
	}
	return ids, nil
}

func (m *Match) try(ctx context.Context, goal string, request *plan.Request) (matched bool, why string, err error) {
	switch {
	case m.Always():
		return true, "every goal", nil
	case m.Never:
		return false, "only as a dependency", nil
	case m.Func != nil:
		matched, err = m.Func(ctx, request)
		return matched, "its function", err
	}
	for _, keyword := range m.Keywords {
		if hasKeyword(goal, fold(keyword)) {
			return true, "the keyword " + keyword, nil
		}
	}
	return false, "it wants " + strings.Join(m.Keywords, " or "), nil
}

// Keywords returns all that the steps match, sorted.
func (r *Registry) Keywords() []string {
	var keywords []string
	for _, def := range r.steps.all {
		keywords = append(keywords, def.Match.Keywords...)
	}
	slices.Sort(keywords)
	return slices.Compact(keywords)
}

// fold takes case and spacing out of text.
func fold(text string) string {
	return strings.ToLower(strings.ToUpper(strings.Join(strings.Fields(text), " ")))
}

func hasKeyword(goal, keyword string) bool {
	touches := func(i int) bool {
		return i >= 0 && i < len(goal) && ('a' <= goal[i] && goal[i] <= 'z' || '0' <= goal[i] && goal[i] <= '9')
	}
	for from := 0; from < len(goal); from++ {
		at := strings.Index(goal[from:], keyword)
		if at < 0 {
			break
		}
		if from += at; !touches(from-1) && !touches(from+len(keyword)) {
			return true
		}
	}
	return false
}
