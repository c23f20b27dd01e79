package spec

import (
	"errors"
	"maps"
	"reflect"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/value"
)

// EditablePlan returns a plan as a planner could return it. Its steps must not be resolved.
func EditablePlan(p *plan.Plan) map[string]any {
	data := value.Fields(map[string]any{
		"planner": p.Planner, "summary": p.Summary, "risk": p.Risk, "sequential": !p.Parallel, "reason": p.Reason,
		"answer": p.Answer, "meta": p.Meta, "planned_by": authorsData(p.PlannedBy), "steps": EditableSteps(p.Steps),
	})
	if p.Refused {
		data["approved"] = false
	}
	if p.Done {
		data["done"] = true
	}
	if p.More {
		data["more"] = true
	}
	return data
}

// EditableSteps returns a list with a table for each step.
func EditableSteps(steps []*plan.Step) []any {
	list := make([]any, len(steps))
	for i, s := range steps {
		list[i] = editable(s)
	}
	return list
}

// inFull is the field in which a copy of a declared step carries what its compensate leaves out.
const inFull = "compensate_in_full"

// Declaration returns a declared step as planners see it, and may return it. Its compensate is a tool's
// name even if it has options, and is missing if it is false, as planners rely on that.
func Declaration(def *registry.Definition) map[string]any {
	data := def.Data()
	if _, isTable := data["compensate"].(map[string]any); !isTable && def.Compensate != nil {
		if full := compensateData(def.Compensate); full != data["compensate"] {
			data[inFull] = full
		}
	}
	return data
}

// withFullCompensate undoes what [Declaration] does, unless compensate has been changed since.
func withFullCompensate(table map[string]any) map[string]any {
	full, has := table[inFull]
	if !has {
		return table
	}
	table = maps.Clone(table)
	delete(table, inFull)
	if options, _ := full.(map[string]any); reflect.DeepEqual(table["compensate"], options["tool"]) {
		table["compensate"] = full
	}
	return table
}

func editable(s *plan.Step) map[string]any {
	data := whole(s)
	data["planned_by"], data["pulled_by"] = authorsData(s.PlannedBy), s.PulledBy
	return value.Fields(data)
}

// whole returns a step's data with what that leaves out for people, so that the same step can be read back.
func whole(s *plan.Step) map[string]any {
	data := s.Data()
	if s.Retry != nil && *s.Retry == noRetry {
		data["retry"] = false
	}
	if s.Compensate != nil {
		data["compensate"] = compensateData(s.Compensate)
	}
	return data
}

func compensateData(undo *plan.Action) any {
	if undo.Name() == "" {
		return false
	}
	if table := whole(&plan.Step{Action: *undo}); undo.Sh != nil || len(table) > 1 {
		return table
	}
	return undo.Tool
}

// AsReference returns a step that only names the declared one, if s says no more than that does, and otherwise s.
func AsReference(r *registry.Registry, s *plan.Step) *plan.Step {
	def := r.Step(s.ID)
	if def == nil || def.Again && !s.Again {
		return s
	}
	declared := *def.Step
	declared.Again, declared.Why, declared.Source = s.Again, s.Why, s.Source
	if !reflect.DeepEqual(whole(&declared), whole(s)) {
		return s
	}
	return &plan.Step{ID: s.ID, Again: s.Again && !def.Again, Why: s.Why, PlannedBy: s.PlannedBy, PulledBy: s.PulledBy}
}

// authorsSpec is the list in planned_by.
type authorsSpec plan.Authors

func (a *authorsSpec) Decode(v any) error {
	list, ok := value.List(v)
	if !ok {
		return decode.Want("a list", v)
	}
	for _, item := range list {
		var spec struct {
			Planner  string `key:"planner,required"`
			Approval string `key:"approval" oneof:"always auto never"`
			Risk     string `key:"risk" oneof:"low medium high"`
		}
		if err := decode.Table(item, &spec); err != nil {
			return err
		}
		*a = append(*a, plan.Author(spec))
	}
	return nil
}

func authorsData(authors plan.Authors) []any {
	return value.ListOf(authors, func(a plan.Author) any {
		return value.Fields(map[string]any{"planner": a.Planner, "approval": a.Approval, "risk": a.Risk})
	})
}

// CheckEncoded makes sure that what has been read from text is the table of a plan, with sound bindings.
func CheckEncoded(v any) error {
	if table, _ := v.(map[string]any); table["steps"] == nil && table["done"] == nil {
		return errors.New("it has no steps; want what registry.encode returns")
	}
	for _, from := range plan.Sources(v) {
		if _, err := plan.NewFrom(from.Path); err != nil {
			return err
		}
	}
	return nil
}
