package registry

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/plan"
)

// mostLinks bounds the ways from the steps of one plan to those of the next. Past it, they meet in one step that does nothing.
const mostLinks = 10_000

// Join makes one plan of several, side by side or else in order. It renames the ids and context keys
// that collide, and has a registered step that they use in the same way only once. Neither they nor
// the result are resolved, so one of them may use what another provides.
func (r *Registry) Join(plans []*plan.Plan, sequential bool, known Known) (*plan.Plan, error) {
	j := joiner{
		Registry: r, known: known, taken: map[string]bool{}, keys: map[string]bool{}, cursor: map[string]int{},
		byID: map[string]*joined{}, uses: map[string][]use{},
	}
	parts := make([]*part, len(plans))
	for i, p := range plans {
		var err error
		if parts[i], err = r.expand(p, known); err != nil {
			return nil, fmt.Errorf("plan %d: %w", i+1, err)
		}
		for _, s := range parts[i].steps {
			j.taken[s.ID], j.taken[s.Key()], j.taken[s.Failures] = true, true, true
		}
	}
	whole := outline(plans)
	whole.Parallel = !sequential || slices.ContainsFunc(plans, func(p *plan.Plan) bool { return p.Parallel && len(p.Steps) > 0 })
	var ends []*joined
	for _, part := range parts {
		if len(ends) > 1 && len(ends)*len(part.steps) > mostLinks {
			ends = appendTo(ends, []*joined{j.place(&plan.Step{ID: j.fresh("plan"), Await: &plan.Await{Sleep: "0s"}})})
		}
		all, added := j.add(part, sequential)
		if whole.Parallel && !part.parallel {
			chain(all)
		}
		if whole.Parallel && sequential && added != nil {
			ends = appendTo(ends, added)
		}
	}
	for _, s := range j.steps {
		whole.Steps = append(whole.Steps, s.Step)
	}
	return whole, nil
}

// outline returns what several plans say together, but for their steps.
func outline(plans []*plan.Plan) *plan.Plan {
	whole := &plan.Plan{Done: len(plans) > 0}
	var summaries, reasons, answers, risks []string
	for _, p := range plans {
		summaries, reasons, answers = append(summaries, p.Summary), append(reasons, p.Reason), append(answers, p.Answer)
		whole.Refused, whole.More, whole.Done = whole.Refused || p.Refused, whole.More || p.More, whole.Done && p.Done
		if whole.PlannedBy = whole.PlannedBy.With(p.PlannedBy...); len(p.Steps) > 0 || p.Risk != "" {
			risks = append(risks, p.Risk)
		}
		if whole.Meta == nil {
			whole.Meta = maps.Clone(p.Meta)
		} else {
			maps.Copy(whole.Meta, p.Meta)
		}
	}
	join := func(texts []string, between string) string {
		return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), between)
	}
	if whole.Summary, whole.Reason = join(summaries, "; "), join(reasons, "; "); whole.Done {
		whole.Answer = join(answers, "\n")
	}
	for _, risk := range []string{"low", "", "medium", "high"} {
		if slices.Contains(risks, risk) {
			whole.Risk = risk
		}
	}
	return whole
}

// part is one of the plans to join, with the registered steps that it needs, in an order that they can run in.
type part struct {
	steps    []*plan.Step
	follows  map[string][]string // By id. It includes what bindings imply.
	parallel bool
}

func (r *Registry) expand(p *plan.Plan, known Known) (*part, error) {
	res := resolver{Registry: r, Known: known}
	steps := res.gather(p.Steps)
	expanded, written := &part{follows: map[string][]string{}, parallel: p.Parallel}, map[string]*plan.Step{}
	problems := res.problems
	for _, s := range steps {
		written[s.ID] = new(*s)
		res.wire(s)
		expanded.follows[s.ID] = slices.Concat(s.DependsOn, s.After)
	}
	res.problems = problems // What it lacks may come from another part.
	for _, s := range res.order(steps) {
		expanded.steps = append(expanded.steps, written[s.ID])
	}
	return expanded, res.problems.Err()
}

type joiner struct {
	*Registry
	known  Known
	taken  map[string]bool // The names that a new one must avoid.
	cursor map[string]int  // By name: the number that its latest stand-in ends with.
	keys   map[string]bool // Those that the steps so far provide.
	steps  []*joined
	byID   map[string]*joined
	uses   map[string][]use // By the id of a registered step.
}

// use is one way in which a registered step is used.
type use struct {
	way  plan.Step
	step *joined
}

// add takes in the steps of a part. It returns what stands for each, and those of them that are new.
func (j *joiner) add(p *part, sequential bool) (all, added []*joined) {
	ids, keys := map[string]string{}, map[string]string{}
	var sources []*plan.Step // Of the new ones.
	for _, s := range p.steps {
		var way plan.Step
		registered := j.Step(s.ID) != nil
		if registered {
			way = wayOf(renamed(s, ids, keys))
		}
		var in *joined
		if i := slices.IndexFunc(j.uses[s.ID], func(u use) bool { return reflect.DeepEqual(u.way, way) }); i >= 0 {
			in = j.uses[s.ID][i].step
			in.PlannedBy, in.Again = in.PlannedBy.With(s.PlannedBy...), in.Again || s.Again
		} else {
			in = j.place(s)
			if added, sources = append(added, in), append(sources, s); registered {
				j.uses[s.ID] = append(j.uses[s.ID], use{way, in})
			}
		}
		for i, key := range s.Keys() {
			if key != in.Keys()[i] {
				keys[key] = in.Keys()[i]
			}
		}
		ids[s.ID], all = in.ID, append(all, in)
	}
	for i, in := range added { // Only now are all the names known: a race may be with a later step.
		in.Step = renamed(in.Step, ids, keys)
		if sequential { // To wait for a step of a later part would be a cycle.
			in.After = slices.DeleteFunc(in.After, func(id string) bool { return j.byID[id] == nil && j.taken[id] })
		}
		for _, id := range p.follows[sources[i].ID] {
			if earlier := j.byID[cmp.Or(ids[id], id)]; earlier != nil {
				in.follows, earlier.followed = append(in.follows, earlier), true
			}
		}
	}
	return all, added
}

// wayOf returns what makes one use of a step the same as another.
func wayOf(s *plan.Step) plan.Step {
	way := *s
	way.Again, way.Declared, way.After, way.PlannedBy = false, false, nil, nil
	way.Why, way.Source, way.PulledBy, way.ToolKind = "", "", "", ""
	return way
}

// place adds a step under an id and keys that are free.
func (j *joiner) place(original *plan.Step) *joined {
	s := &joined{Step: new(*original)}
	if j.byID[s.ID] != nil {
		s.ID = j.fresh(s.ID)
	}
	if j.keys[s.Key()] {
		s.Output = j.fresh(s.Key())
	}
	if j.keys[s.Failures] {
		s.Failures = j.fresh(s.Failures)
	}
	for _, key := range s.Keys() {
		j.keys[key] = true
	}
	j.byID[s.ID], j.steps = s, append(j.steps, s)
	return s
}

// fresh returns a name such as build_2. It does not avoid earlier plans' steps, so that a replan finds its work again.
func (j *joiner) fresh(name string) string {
	for {
		j.cursor[name] = max(j.cursor[name], 1) + 1
		next := fmt.Sprintf("%s_%d", name, j.cursor[name])
		if _, given := j.known.Inputs[next]; !given && !j.taken[next] && !j.Claims(next) && j.finally.get(next) == nil {
			j.taken[next] = true
			return next
		}
	}
}

// renamed returns a copy of a step that refers to other steps and keys by their new names.
func renamed(original *plan.Step, ids, keys map[string]string) *plan.Step {
	s := new(*original)
	binding.Rename(s, keys)
	s.PulledBy = cmp.Or(ids[s.PulledBy], s.PulledBy)
	for _, list := range []*[]string{&s.DependsOn, &s.After, &s.Unless} {
		*list = slices.Clone(*list)
		for i, id := range *list {
			(*list)[i] = cmp.Or(ids[id], id)
		}
	}
	return s
}
