package registry

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
)

// Known is what a run holds when a plan is made for it.
type Known struct {
	Inputs    map[string]any  // What it was started with.
	Context   map[string]any  // The inputs, and the outputs of earlier plans.
	Completed map[string]bool // The steps that earlier plans completed.
	Past      plan.Past       // If set, it has the outputs and the completed steps instead.
}

// HasCompleted reports whether an earlier plan completed a step.
func (k *Known) HasCompleted(step string) bool {
	return k.Completed[step] || k.Past != nil && k.Past.Completed(step)
}

// Get returns a value of the context.
func (k *Known) Get(key string) (any, bool) {
	if v, ok := k.Context[key]; ok || k.Past == nil {
		return v, ok
	}
	return k.Past.Output(key)
}

// Keys returns those of the context, sorted.
func (k *Known) Keys() []string {
	values := map[string]any{}
	if k.Past != nil {
		values = k.Past.Outputs()
	}
	maps.Copy(values, k.Context)
	return slices.Sorted(maps.Keys(values))
}

type knownKey struct{}

// WithKnown returns the context of a planner, from which [KnownTo] gives known back.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func WithKnown(ctx context.Context, known Known) context.Context {
	return context.WithValue(ctx, knownKey{}, known)
}

// KnownTo returns what the run holds that a planner was called for, so that it can check a draft.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func KnownTo(ctx context.Context) Known {
	known, _ := ctx.Value(knownKey{}).(Known)
	return known
}

// Resolve returns a planner's plan as it will run: with registered steps filled in and pulled in,
// defaults applied, the dependencies of bindings added, and the steps in an order that they can run
// in. The error is [Problems], or that of a source of tools that the plan needs.
func (r *Registry) Resolve(ctx context.Context, p *plan.Plan, known Known) (*plan.Plan, error) {
	res := resolver{Registry: r, Known: known}
	resolved := *p
	if resolved.Steps = res.resolve(p.Steps); res.wanted == nil {
		return &resolved, res.problems.Err()
	}
	if err := r.Discover(ctx, res.wanted...); err != nil {
		return &resolved, err
	}
	return r.Resolve(ctx, p, known)
}

type resolver struct {
	*Registry
	Known
	noGoal   bool                       // The script is being checked as it loads, so no context is known.
	together func(a, b *plan.Step) bool // Whether two steps are sure to meet; nil if all are.

	planned  map[string]*plan.Step
	provider map[string]*plan.Step // By context key.
	items    int
	wanted   []string // Names and globs of tools whose sources have yet to be asked.
	problems Problems
}

func (r *resolver) resolve(entries []*plan.Step) []*plan.Step {
	if len(entries) > plan.MaxSteps {
		r.problems.Add(entries[plan.MaxSteps].Source, "", tooMany(len(entries)))
		return nil
	}
	steps := r.gather(entries)
	for _, s := range steps {
		if !r.problems.full() {
			r.wire(s)
			r.checkUnless(s)
			r.checkStep(s)
		}
	}
	if count := len(steps) + r.items; count > plan.MaxSteps && r.together == nil {
		r.problems.Add(steps[len(steps)-1].Source, "", tooMany(count))
	}
	return r.order(steps)
}

// gather returns copies of the entries, and of the registered steps that they need.
func (r *resolver) gather(entries []*plan.Step) []*plan.Step {
	r.planned, r.provider = make(map[string]*plan.Step, len(entries)), make(map[string]*plan.Step, len(entries))
	listed := make([]*plan.Step, 0, len(entries))
	for _, entry := range entries {
		if s := r.admit(entry); s != nil {
			listed = append(listed, s)
		}
	}
	steps := make([]*plan.Step, 0, len(listed))
	for _, s := range listed {
		steps = r.withNeeds(steps, s)
	}
	return steps
}

func tooMany(count int) error {
	return fmt.Errorf("%d steps, counting items, are past the limit of %d in a plan", count, plan.MaxSteps)
}

// onlyAnID is for a step whose action was left out, or was nil by mistake.
const onlyAnID = " (an entry with no action must name a declared step)"

// admit puts a copy of an entry, or of the step that it names, into the plan.
func (r *resolver) admit(entry *plan.Step) *plan.Step {
	if r.problems.full() {
		return nil
	}
	source, listed := entry.Source, entry
	if entry.IsReference() {
		def := r.steps.get(entry.ID)
		if def == nil {
			r.problems.Add(source, "", fmt.Errorf("unknown step %q%s", entry.ID, cmp.Or(r.steps.hint(entry.ID), onlyAnID)))
			return nil
		}
		entry = def.Step
	}
	if r.planned[entry.ID] != nil || r.finally.get(entry.ID) != nil {
		r.problems.Add(source, "", fmt.Errorf("the id %q is used twice", entry.ID))
		return nil
	}
	s := new(*entry)
	s.Declared = r.steps.get(s.ID) != nil && r.steps.get(s.ID).Step == entry
	annotate(s, listed)
	r.problems.inStep(s, checkName(s.ID))
	r.planned[s.ID] = s
	for _, key := range slices.Compact(s.Keys()) {
		r.provide(s, key)
	}
	return s
}

// fieldFor returns the field of a step that gives one of its keys.
func fieldFor(s *plan.Step, key string) string {
	if key == s.Key() {
		return "output"
	}
	return "failures"
}

// provide notes that a step adds a key to the context.
func (r *resolver) provide(s *plan.Step, key string) {
	rival := ""
	_, given := r.Known.Inputs[key]
	other := r.provider[key]
	if i := slices.IndexFunc(r.finally.all, func(f *plan.Step) bool { return slices.Contains(f.Keys(), key) }); i >= 0 {
		rival = fmt.Sprintf("the %s of finally step %q", fieldFor(r.finally.all[i], key), r.finally.all[i].ID)
	} else if other != nil && r.meet(s, other) {
		rival = fmt.Sprintf("the %s of step %q", fieldFor(other, key), other.ID)
	} else if given || r.noGoal && r.meet(s, s) && r.Registry.Inputs.Guarantees(key) {
		rival = "an input"
	}
	if rival != "" {
		r.problems.inStep(s, fmt.Errorf("its %s and %s would both be %q in the context; give the step another `%[1]s`", fieldFor(s, key), rival, key))
	}
	r.provider[key] = s
}

func (r *resolver) meet(a, b *plan.Step) bool { return r.together == nil || r.together(a, b) }

// withNeeds appends s to steps, after the registered steps that it needs and the plan lacks.
func (r *resolver) withNeeds(steps []*plan.Step, s *plan.Step) []*plan.Step {
	pull := func(def *Definition) {
		if def == nil || r.planned[def.ID] != nil || !def.Again && r.HasCompleted(def.ID) {
			return
		}
		if pulled := r.admit(def.Step); pulled != nil {
			pulled.PulledBy = s.ID
			steps = r.withNeeds(steps, pulled)
		}
	}
	for _, id := range s.DependsOn {
		pull(r.steps.get(id))
	}
	for _, from := range r.settledReads(s) {
		key := from.Key()
		if producers := r.producers[key]; !from.HasDefault && r.provider[key] == nil && len(producers) == 1 && (producers[0].Again || !r.earlierOutput(key)) {
			pull(producers[0])
		}
	}
	return append(steps, s)
}

func (r *resolver) earlierOutput(key string) bool {
	_, known := r.Get(key)
	_, given := r.Known.Inputs[key]
	return known && !given
}

// reads returns the paths in the context that a step binds.
func reads(s *plan.Step) []*plan.From {
	var sources []*plan.From
	perItem := func(v any, own string) {
		for _, from := range plan.Sources(v) {
			if key := from.Key(); key != own && (key != plan.Item || s.Each == nil) {
				sources = append(sources, from)
			}
		}
	}
	perItem(s.Inputs, "")
	if s.Approve != nil {
		perItem(s.Approve.Text, "")
	}
	if s.Await != nil {
		perItem(s.Await.Bindable(), "")
	}
	if s.Child != nil {
		perItem(s.Child.Bindable(), "")
	}
	if s.Model != nil {
		perItem(s.Model.Attachments, "")
	}
	perItem(s.Lock.Bindable(), "")
	if s.Sh != nil {
		perItem(s.Sh.Bindable(), "")
	}
	if undo := s.Compensate; undo != nil && undo.Sh != nil {
		perItem(undo.Sh.Bindable(), s.Key())
	}
	return slices.Concat(sources, plan.Sources(s.When), plan.Sources(s.Each))
}

// wire checks a step's dependencies and adds those that its bindings imply.
func (r *resolver) wire(s *plan.Step) {
	for _, id := range s.DependsOn {
		if r.planned[id] == nil && !r.HasCompleted(id) && (!r.noGoal || !r.declaresStep(id)) {
			r.problems.inStep(s, fmt.Errorf("depends_on: unknown step %q%s", id, r.hintStep(id)))
		}
	}
	var after []string
	for _, id := range s.After {
		if earlier := r.planned[id]; earlier != nil && r.meet(s, earlier) {
			after = append(after, id)
		} else if r.together != nil && !r.declaresStep(id) {
			r.problems.inStep(s, fmt.Errorf("after: unknown step %q%s", id, r.hintStep(id)))
		}
	}
	dependsOn := slices.Clone(s.DependsOn)
	for _, from := range reads(s) {
		key := from.Key()
		switch earlier := r.provider[key]; {
		case earlier == nil || earlier == s && (from.HasDefault || r.earlierOutput(key)):
			r.problems.inStep(s, r.checkProvided(from))
		case earlier == s:
			r.problems.inStep(s, fmt.Errorf("it binds %q, which is its own output; give the step another `output`", key))
		case r.together != nil && len(r.producers[key]) > 1:
			// Which of them provides it depends on the goal.
		case !from.HasDefault:
			dependsOn = append(dependsOn, earlier.ID)
		case r.meet(s, earlier):
			after = append(after, earlier.ID)
		}
	}
	s.DependsOn, s.After = unique(dependsOn), unique(after)
}

func (r *resolver) checkProvided(from *plan.From) error {
	key := from.Key()
	if _, known := r.Get(key); known {
		_, err := binding.Bind(from, r.knownValue)
		if errors.Is(err, errNotYet) {
			return nil
		}
		return err
	}
	if from.HasDefault || r.noGoal && r.mayProvide(key) {
		return nil
	}
	switch producers := r.producers[key]; {
	case key == plan.Item:
		return errors.New(`only the action and the inputs of a step with each can bind "item"`)
	case len(producers) > 1:
		return fmt.Errorf("steps %q and %q both provide %q; name one in depends_on", producers[0].ID, producers[1].ID, key)
	}
	keys := slices.Concat(r.Keys(), slices.Collect(maps.Keys(r.provider)), r.Registry.Inputs.Names())
	hint := spell.Hint(key, slices.Values(keys))
	if hint == "" && !r.noGoal {
		hint = fmt.Sprintf("; pass it as %s=VALUE, or give the binding a default", key)
	}
	return fmt.Errorf("nothing provides %q%s", key, hint)
}

func (r *resolver) hintStep(id string) string {
	return spell.Hint(id, slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(r.planned)), maps.Keys(r.steps.entries))))
}

func unique(ids []string) []string {
	if len(ids) < 2 {
		return ids
	}
	seen := make(map[string]bool, len(ids))
	return slices.DeleteFunc(ids, func(id string) bool {
		repeated := seen[id]
		seen[id] = true
		return repeated
	})
}
