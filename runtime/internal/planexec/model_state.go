package planexec

import (
	"slices"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

// modelState is what outlasts a single conversation.
type modelState struct {
	usage  model.Usage
	skills []model.Skill
}

func (s *modelState) spend(usage model.Usage) { s.usage = s.usage.Plus(usage) }

// learn makes a new list, since effects in flight share the old one.
func (s *modelState) learn(skill model.Skill) {
	s.skills = append(slices.DeleteFunc(slices.Clone(s.skills), func(old model.Skill) bool { return old.Name == skill.Name }), skill)
}

// resultsBefore returns the outputs of the steps that s follows, directly or not, and of earlier plans.
func (m *Machine) resultsBefore(s *step) (results []plan.StepResult) {
	before := map[string]bool{}
	for unvisited := []*step{s}; len(unvisited) > 0 && s.graph.parallel; unvisited = unvisited[1:] {
		for _, id := range slices.Concat(unvisited[0].DependsOn, unvisited[0].After) {
			if earlier := m.steps.planned(id); earlier != nil && !before[id] {
				before[id], unvisited = true, append(unvisited, earlier)
			}
		}
	}
	for _, e := range m.steps.entries {
		if other := e.shown; other.ID != s.ID && other.status == plan.Completed && (before[other.ID] || !s.graph.parallel || e.planned.graph != s.graph) {
			results = append(results, plan.StepResult{ID: other.ID, Step: other.Step, Status: other.status, Output: other.outcome.output})
		} else if other.usesModel() && other.status == plan.Failed && other.graph != s.graph {
			results = append(results, other.result()) // What its calls did has not been undone.
		}
	}
	return results
}

// usesModel reports whether it is a model step, or has called a sub-agent that has made calls.
func (s *step) usesModel() bool {
	return s.Model != nil || slices.ContainsFunc(s.jobs, func(j job) bool { return j.calls != nil })
}
