package plan

import "slices"

// Author is a planner whose plan a step has been taken from. The step takes that planner's approval
// along into any other plan.
type Author struct {
	Planner  string `json:"planner"`
	Approval string `json:"approval,omitzero"` // The planner's, as it was. Its present one counts too.
	Risk     string `json:"risk,omitzero"`     // Of its plan.
}

// Authors has each of them once.
type Authors []Author

// With returns the authors and some more. It does not change a.
func (a Authors) With(more ...Author) Authors {
	for _, author := range more {
		if !slices.Contains(a, author) {
			a = append(slices.Clip(a), author)
		}
	}
	return a
}

// Authors returns those of the plan and of all its steps.
func (p *Plan) Authors() Authors {
	all := p.PlannedBy
	for _, s := range p.Steps {
		all = all.With(s.PlannedBy...)
	}
	return all
}
