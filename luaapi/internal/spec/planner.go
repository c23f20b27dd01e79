package spec

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/value"
)

const plannerTimeout = 5 * time.Minute

// Planner is the table of nexus.planner.
type Planner struct {
	Plan      any              `key:"plan,required"`
	Check     convert.Function `key:"check"`
	Priority  int              `key:"priority"`
	Approval  string           `key:"approval" oneof:"always auto never"`
	Timeout   decode.Timeout   `key:"timeout"`
	Optional  bool             `key:"optional"`
	OnlySteps bool             `key:"only_steps"`

	Source string // Where it was declared.
}

// DecodePlanner reads a declared planner, but for its plan, which is a function or is for [Planner.DecodePlan].
func DecodePlanner(v any) (*Planner, error) {
	spec := Planner{Priority: bus.DefaultPriority, Approval: registry.Never, Timeout: decode.Timeout(plannerTimeout)}
	return &spec, decode.Table(v, &spec)
}

// Plain returns the planner without its plan.
func (planner *Planner) Plain(name string) *registry.Planner {
	return &registry.Planner{
		Name: name, Priority: planner.Priority, Approval: planner.Approval, Timeout: time.Duration(planner.Timeout), Optional: planner.Optional,
		OnlySteps: planner.OnlySteps, Source: planner.Source,
	}
}

// DecodePlan reads what the planner returns: a list of steps, or a table with one. The planner was
// written in the folder dir. Each step is replaced by what recognize makes of it, unless that is nil.
func (planner *Planner) DecodePlan(v any, source, dir string, recognize func(*plan.Step) *plan.Step) (*plan.Plan, error) {
	spec := struct {
		Steps      any         `key:"steps"`
		Summary    string      `key:"summary"`
		Sequential bool        `key:"sequential"`
		Risk       string      `key:"risk" oneof:"low medium high"`
		Approved   bool        `key:"approved"`
		Reason     string      `key:"reason"`
		Done       bool        `key:"done"`
		Answer     *string     `key:"answer"`
		More       bool        `key:"more"`
		Meta       metaSpec    `key:"meta"`
		PlannedBy  authorsSpec `key:"planned_by"`
		Planner    string      `key:"planner"` // It comes with another planner's plan, and is ignored.
	}{Steps: []any{}, Sequential: true, Approved: true}
	var problems registry.Problems
	switch v := v.(type) {
	case []any:
		spec.Steps = v
	case map[string]any:
		if v["id"] != nil {
			problems.Add(source, "", errors.New("want a list of steps, got one step; put it in a list"))
		} else {
			problems.Add(source, "", decode.Table(v, &spec))
		}
	default:
		problems.Add(source, "", decode.Want("a list of steps, or a table with steps", v))
	}
	entries, ok := value.List(spec.Steps)
	if !ok {
		problems.Add(source, "steps", decode.Want("a list", spec.Steps))
	}
	p := &plan.Plan{
		Summary: spec.Summary, Risk: spec.Risk, Parallel: !spec.Sequential, Refused: !spec.Approved, Reason: spec.Reason,
		Done: spec.Done, More: spec.More, Meta: spec.Meta, PlannedBy: plan.Authors(spec.PlannedBy),
	}
	if spec.Answer != nil {
		p.Answer = *spec.Answer
	}
	switch {
	case spec.Done && len(entries) > 0:
		problems.Add(source, "", errors.New("done says that there is nothing to run, so it does not go with steps"))
	case spec.Done && spec.More:
		problems.Add(source, "", errors.New("done ends the run, so it does not go with more"))
	case !spec.Done && spec.Answer != nil:
		problems.Add(source, "", errors.New("answer goes with done"))
	}
	for i, entry := range entries {
		step, err := decodePlanned(entry, dir)
		if err == nil && recognize != nil {
			step = recognize(step)
		}
		if err == nil && planner.OnlySteps && !step.IsReference() {
			err = errors.New("the planner has only_steps, so its plan may only give the ids of declared steps")
		}
		if err != nil {
			problems.Add(source, subject(step, i), err)
		}
		step.Source, p.Steps = source, append(p.Steps, step)
	}
	return p, problems.Err()
}

// subject names the step at an index of a plan.
func subject(step *plan.Step, index int) string {
	if step.ID == "" {
		return fmt.Sprintf("step %d", index+1)
	}
	return fmt.Sprintf("step %q", step.ID)
}

// onlyNames reports whether a table stands for a declared step, as its id alone would.
func onlyNames(table map[string]any) bool {
	for field := range table {
		if !slices.Contains([]string{"id", "keep", "why", "planned_by", "pulled_by"}, field) {
			return false
		}
	}
	return true
}

// decodePlanned reads one step of a plan. It returns a step even with an error.
func decodePlanned(entry any, dir string) (*plan.Step, error) {
	table, isTable := entry.(map[string]any)
	if id, isID := entry.(string); isID {
		return &plan.Step{ID: id}, nil
	} else if !isTable {
		return &plan.Step{}, decode.Want("a step's id or a table", entry)
	}
	table = withFullCompensate(table)
	// A description stands in for an action, unless the step says that it is not for a model.
	if description, described := table["description"]; table["instructions"] == false {
		table = maps.Clone(table)
		delete(table, "instructions")
	} else if described && !hasAction(table) {
		table = maps.Clone(table)
		table["instructions"] = description
	}
	var spec struct {
		Step
		ID        string      `key:"id,required"`
		ByModel   bool        `key:"by_model"`
		Why       string      `key:"why"`
		PlannedBy authorsSpec `key:"planned_by"`
		PulledBy  string      `key:"pulled_by"`
		Source    string      `key:"source"`  // Like match, it comes with what registry.get returns, and is ignored.
		NoUndo    bool        `key:"no_undo"` // These two come with a preview's steps, and are ignored too.
		NoUndoFor any         `key:"no_undo_for"`
	}
	err := decode.Table(table, &spec)
	if err == nil && !onlyNames(table) {
		err = spec.check(table)
	}
	refuse := func(convert.Function) string {
		err = errors.New("a plan is data, and holds no function; declare a tool or a step, and name it")
		return ""
	}
	step := spec.Plain(spec.ID, dir, StepNamers{refuse, refuse, refuse})
	step.ByModel, step.Why, step.PlannedBy, step.PulledBy = spec.ByModel, spec.Why, plan.Authors(spec.PlannedBy), spec.PulledBy
	return step, err
}
