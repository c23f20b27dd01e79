package registry

import (
	"context"
	"slices"

	"github.com/nexus/nexus/runtime/plan"
)

// NoUndo returns the [plan.Plan.NoUndo] of a resolved plan, which is never nil. It foretells what the machine
// lists as standing after a rollback. Of the tools that a model may call, it goes by those that it knows.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (r *Registry) NoUndo(p *plan.Plan) map[string][]string { return r.surveyUndos(p).marks() }

// DiscoverNoUndo is [Registry.NoUndo], once the sources that the plan's sub-agents need for it have been asked.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (r *Registry) DiscoverNoUndo(ctx context.Context, p *plan.Plan) map[string][]string {
	survey := r.surveyUndos(p)
	if len(survey.undone) == 0 || survey.wanted == nil { // A source's tools bring no undo.
		return survey.marks()
	}
	for _, glob := range survey.wanted {
		_ = r.Discover(ctx, glob) // The plan is sound without the source, and a sub-agent that needs it will say what is wrong.
	}
	return r.NoUndo(p)
}

// undoSurvey is what a rollback would do about each step of a plan. A step may be both undone and left, in parts.
type undoSurvey struct {
	*Registry
	undone []string
	left   map[string][]string
	tools  map[string]toolUndo
	wanted []string // Names and globs of tools whose sources have yet to be asked.
}

// toolUndo is what a rollback would do about a model's call of a tool.
type toolUndo struct {
	undone, left bool
	isAgent      bool
	offered      []string // The sub-agent's own tools.
}

func (r *Registry) surveyUndos(p *plan.Plan) *undoSurvey {
	u := &undoSurvey{Registry: r, left: map[string][]string{}, tools: map[string]toolUndo{}}
	for _, s := range p.Steps {
		if s.When != false {
			u.step(s)
		}
	}
	return u
}

func (u *undoSurvey) step(s *plan.Step) {
	undone := s.Compensate != nil
	switch {
	case s.Await != nil, s.Child != nil: // A wait changes nothing, and a child's work is in a plan of its own.
	case s.Model != nil:
		undone = u.calls(s, s.Model.Tools) || undone
	case u.tool(s.Tool).isAgent:
		undone = u.calls(s, u.tool(s.Tool).offered) || undone
	case !undone && !s.ReadOnly:
		u.left[s.ID] = nil
	}
	if undone {
		u.undone = append(u.undone, s.ID)
	}
}

// calls notes which of the tools that a step's model can reach have no undo, and reports whether any has one.
// Each call stands by itself, whatever the step says of its own undo.
func (u *undoSurvey) calls(s *plan.Step, offered []string) (undone bool) {
	met := map[string]bool{}
	for names := slices.Clone(offered); len(names) > 0; names = names[1:] {
		name := names[0]
		if met[name] {
			continue
		}
		t := u.tool(name)
		met[name], names, undone = true, append(names, t.offered...), undone || t.undone
		if t.left {
			u.left[s.ID] = append(u.left[s.ID], name)
		}
	}
	return undone
}

func (u *undoSurvey) tool(name string) toolUndo {
	found, met := u.tools[name]
	if met {
		return found
	}
	if t, err := u.Tool(name); err == nil {
		found.undone, found.isAgent = t.Compensate != nil && t.Compensate.Name() != "", t.Agent != nil
		found.left = !found.undone && !t.ReadOnly && t.Agent == nil && t.Ask == nil
		if t.Agent != nil {
			found.offered, _ = u.AgentTools(t) // They were checked as the script loaded.
			u.want(t.Agent.Tools)
		}
	}
	u.tools[name] = found
	return found
}

func (u *undoSurvey) want(globs []string) {
	if globs == nil {
		globs = []string{"*"}
	}
	for _, glob := range globs {
		if u.unasked(glob) != nil {
			u.wanted = append(u.wanted, glob)
		}
	}
}

// marks keeps the steps that are left although another is undone. A plan with no undo at all plainly promises none.
func (u *undoSurvey) marks() map[string][]string {
	switch len(u.undone) {
	case 0:
		clear(u.left)
	case 1:
		delete(u.left, u.undone[0])
	}
	return u.left
}
