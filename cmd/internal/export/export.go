// Package export writes a run's plan as a Lua script, or the whole run as a test.
package export

import (
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

// stepFields are those of a declaration, in the order in which they read best.
var stepFields = strings.Fields(`id description match tool shell sh instructions sleep signal ask hold child script script_dir tools model_role returns attachments cwd stdin parse
	inputs output depends_on after unless when each parallel keep_going max_failures failures approve lock poll retry timeout kill_after optional idempotent read_only log
	compensate compensate_failed keep meta`)

// Exporter writes one script.
type Exporter struct {
	mark string // Stands on both sides of a secret's name. It is random, so no user's text holds it.
	out  strings.Builder
}

// New returns an exporter.
func New() *Exporter { return &Exporter{mark: "<" + rand.Text() + ">"} }

// Secret returns what must stand for a secret in the result that Script is given.
func (e *Exporter) Secret(ref secret.Ref) string {
	if ref.Form != "" {
		return ref.Mask() // Only the script that encoded it knows how.
	}
	return e.mark + ref.Name + e.mark
}

// Script returns the run's plan as a script.
func (e *Exporter) Script(r *plan.Result, defaults runtime.CommandDefaults) (string, error) {
	if r.Plan == nil {
		return "", errors.New("it has no plan")
	}
	steps, finally := chosen(r)
	need := needOf(slices.Concat(steps, finally))
	e.header(r, need)
	e.agent(defaults)
	entries := make([]any, len(steps))
	planned := map[string]bool{}
	for i, s := range steps {
		entries[i], planned[s.ID] = s.ID, true
	}
	// With the script comes all that it declares, whose ids a planner's own steps may share. So those
	// stay in the plan. Without it, every step is declared here.
	for i, s := range steps {
		if need == "" {
			e.declare("step", s, planned)
		} else if !s.Declared {
			entries[i] = specOf(s, planned)
		}
	}
	for _, s := range finally {
		if need == "" {
			e.declare("finally", s, planned)
		}
	}
	e.planner(r, entries, need == "")
	return e.out.String(), nil
}

// chosen returns the latest plan's steps, after those that earlier plans completed.
func chosen(r *plan.Result) (steps, finally []*plan.Step) {
	latest := map[string]bool{}
	for _, s := range r.Plan.Steps {
		latest[s.ID] = true
	}
	for _, s := range r.Steps {
		if s.Finally {
			finally = append(finally, s.Step)
		} else if !latest[s.ID] && s.Error == "" && (s.Status == plan.Completed || s.Status == plan.Compensated) {
			steps = append(steps, s.Step)
		}
	}
	return append(steps, r.Plan.Steps...), finally
}

// needOf returns the name of a tool or a step that only the run's script has, or "".
func needOf(steps []*plan.Step) string {
	for _, s := range steps {
		names := []string{s.Tool}
		if s.Compensate != nil {
			names = append(names, s.Compensate.Tool)
		}
		if s.Model != nil {
			names = append(names, s.Model.Tools...)
		}
		if _, isFunction := s.When.(plan.Predicate); isFunction || s.Child != nil && s.Child.Script == nil {
			return s.ID
		}
		if i := slices.IndexFunc(names, func(name string) bool { return name != "" }); i >= 0 {
			return names[i]
		}
	}
	return ""
}

func (e *Exporter) header(r *plan.Result, need string) {
	e.printf("-- The plan of run %s, which the planner %s made for the goal %s.\n", r.Run, e.text(r.Plan.Planner), e.text(r.Goal))
	if r.Plan.Summary != "" {
		e.printf("-- Its summary: %s\n", e.text(r.Plan.Summary))
	}
	if r.Plan.Round > 1 || r.Plan.More {
		e.printf("-- The run went in rounds. This is one plan, with each step as it last stood, and asks for no further round.\n")
	}
	if len(r.Inputs) > 0 {
		e.printf("-- Its inputs were: %s\n", strings.Trim(e.text(strings.Join(slices.Sorted(maps.Keys(r.Inputs)), ", ")), `"`))
	}
	if need != "" {
		e.printf("\n-- Its tools are in this script. Save the file beside it, or move what follows into it, less these lines.\n")
		e.printf("if not nexus.declared(%s) then\n  dofile(nexus.dir .. %s)\nend\n", e.text(need), e.text("/"+filepath.Base(r.Script)))
	}
}

// agent writes the settings that decide how the plan's commands run.
func (e *Exporter) agent(defaults runtime.CommandDefaults) {
	settings := map[string]any{}
	if defaults.Shell != "" {
		settings["shell"] = defaults.Shell
	}
	if defaults.KillAfter > 0 {
		settings["kill_after"] = value.FormatDuration(defaults.KillAfter)
	}
	if len(settings) > 0 {
		e.printf("\nnexus.use(\"agent.planexec\", %s)\n", e.literal(settings, ""))
	}
}

// spec is a step's table, which is written in the order of stepFields.
type spec map[string]any

func specOf(s *plan.Step, planned map[string]bool) spec {
	step := *s
	if step.ByModel { // A model sets none of these, so they are its tool's.
		step.Action, step.Compensate = plan.Action{Tool: s.Tool}, nil
	}
	if step.Compensate != nil && step.Compensate.KindOfTool() == plan.ToolUndo {
		step.Compensate = nil
	}
	present := func(ids []string) []string {
		return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !planned[id] })
	}
	step.DependsOn, step.After, step.Unless = present(s.DependsOn), present(s.After), present(s.Unless)
	data := step.Data()
	if s.Tool != "" && s.Compensate == nil && !s.ByModel {
		data["compensate"] = false // Left out, it would be the tool's, which the planner may have turned off.
	}
	if len(s.Inputs) == 0 {
		delete(data, "inputs")
	}
	return data
}

func (e *Exporter) declare(verb string, s *plan.Step, planned map[string]bool) {
	data := specOf(s, planned)
	delete(data, "id") // It is the first argument.
	if s.Model == nil {
		delete(data, "instructions") // Only in a planner's plan must a step say that it has none.
	}
	if verb == "step" {
		data["match"] = false
	}
	e.printf("\nnexus.%s(%s, %s)\n", verb, e.text(s.ID), e.literal(data, ""))
}

// planner writes one that comes before any model's. Within the run's script, it takes only the run's goal.
func (e *Exporter) planner(r *plan.Result, entries []any, alone bool) {
	fixed := map[string]any{"steps": entries, "sequential": !r.Plan.Parallel || r.Replans > 0 || r.Plan.Round > 1}
	if len(entries) == 0 && r.Plan.Done {
		fixed = value.Fields(map[string]any{"done": true, "answer": r.Plan.Answer})
	}
	if len(r.Plan.Meta) > 0 {
		fixed["meta"] = r.Plan.Meta
	}
	written := func(indent string) string {
		return table(e.fields(fixed, []string{"steps", "sequential", "done", "answer", "meta"}, indent), indent, lineWidth-len("return"))
	}
	e.printf("\nnexus.planner(%q, {\n  priority = 1000,\n", "run-"+r.Run)
	if alone {
		e.printf("  plan = %s,\n})\n", written("  "))
		return
	}
	e.printf("  plan = function(intent)\n    if not intent.replan and (intent.goal == \"\" or intent.goal == %s) then\n", e.text(r.Goal))
	e.printf("      return %s\n    end\n  end,\n})\n", written("      "))
}

func (e *Exporter) printf(format string, args ...any) { fmt.Fprintf(&e.out, format, args...) }
