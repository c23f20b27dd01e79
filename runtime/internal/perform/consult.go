package perform

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/internal/explain"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

// inquiry is the search for one plan, among all the planners.
type inquiry struct {
	request *plan.Request
	known   registry.Known
	passed  sync.Map // Each planner that has passed on that very request, with its reason.
}

// consultation is one planner at work. It travels in the context.
type consultation struct {
	*inquiry
	planner *registry.Planner
	asked   *plan.Request
	caller  *consultation // Nil unless a planner has asked.
	depth   int
}

type consultationKey struct{}

// consult returns a planner's checked plan, or nil if it passes.
func (p *Performer) consult(ctx context.Context, c *consultation, known registry.Known) (proposed *plan.Plan, err error) {
	planner := c.planner
	answered := explain.Consulting(ctx, plan.Consultation{Planner: planner.Name, Priority: planner.Priority, Depth: c.depth, Goal: c.asked.Goal})
	if reason, passed := c.passed.Load(planner); passed && c.caller == nil {
		answered(nil, reason.(string), nil) // A model is not paid for the same answer twice.
		return nil, nil
	}
	proposed, err = p.propose(context.WithValue(ctx, consultationKey{}, c), planner, c.asked, known)
	reason, passed := errors.AsType[registry.Pass](err)
	if passed {
		err = nil
	} else if circle, found := errors.AsType[circleError](err); found {
		err = circle // It says all, and each planner on the way would add its traceback.
	}
	err = placed(err, planner.Source)
	answered(proposed, string(reason), err)
	if err != nil && planner.Optional && ctx.Err() == nil {
		p.Log(ctx, "warn", fmt.Sprintf("%s; passing over it, as it is optional", plannerFailure(planner.Name, err)))
		proposed, err = nil, nil
	}
	if proposed == nil && err == nil && sameRequest(c.asked, c.request) {
		c.passed.Store(planner, string(reason))
	}
	return proposed, err
}

// placed gives the problems of a planner's own steps its place. That goes into their text, since a problem with a
// source is a mistake in the declarations.
func placed(err error, source string) error {
	problems, invalid := err.(registry.Problems) //nolint:errorlint // A wrapped list has been put into words already.
	if !invalid {
		return err
	}
	problems = slices.Clone(problems)
	for i, problem := range problems {
		if problem.Source == "" {
			problems[i].Text = registry.Problem{Source: source, Text: problem.Text}.String()
		}
	}
	return problems
}

func (p *Performer) propose(ctx context.Context, planner *registry.Planner, request *plan.Request, known registry.Known) (*plan.Plan, error) {
	s := scopeOf(ctx)
	s.planning = true
	ctx, cancel := value.Timeout(planner.Timeout).StartAllowance(registry.WithKnown(s.into(ctx), known))
	defer cancel()
	return guard(ctx, 0, func(ctx context.Context) (proposed *plan.Plan, err error) {
		if planner.Plan != nil && planner.Lazy {
			proposed, err = planner.Plan(ctx, request)
		} else if planner.Plan != nil {
			proposed, err = planner.Plan(ctx, request.Whole())
		} else if request.First() {
			proposed = planner.Fixed
		}
		if err != nil || proposed == nil || len(proposed.Steps) == 0 && !proposed.Refused && !proposed.Done {
			return nil, err
		}
		proposed, err = p.Registry.Resolve(ctx, proposed, known)
		proposed.Planner = planner.Name
		for _, s := range proposed.Steps {
			s.Source = cmp.Or(s.Source, planner.Source)
		}
		return proposed, err
	})
}

func sameRequest(a, b *plan.Request) bool {
	return a == b || a.Goal == b.Goal && a.Notes == b.Notes && max(a.Round, 1) == max(b.Round, 1) && (a.Replan == nil) == (b.Replan == nil) &&
		reflect.DeepEqual(a.Context, b.Context) && reflect.DeepEqual(a.History, b.History)
}

// Delegate is for the planner that ctx belongs to. It returns the plan of the named planner or, with no
// name, of the first below the caller that has one. The steps are as they could be written, and name their author.
func (p *Performer) Delegate(ctx context.Context, request *plan.Request, name string) (*plan.Plan, error) {
	caller, _ := ctx.Value(consultationKey{}).(*consultation)
	if caller == nil {
		return nil, errors.New("only a planner can ask another, while it plans")
	}
	planners, err := p.delegates(caller.planner, name)
	if err != nil {
		return nil, err
	}
	known, given := withContext(registry.KnownTo(ctx), request.Context)
	for _, planner := range planners {
		c := &consultation{inquiry: caller.inquiry, planner: planner, asked: request, caller: caller, depth: caller.depth + 1}
		if err := c.checkCircle(); err != nil {
			return nil, err
		}
		proposed, err := p.consult(ctx, c, known)
		if err != nil {
			return nil, &delegateError{planner.Name, err}
		} else if proposed != nil {
			return proposed, p.handOver(proposed, planner, given)
		}
	}
	return nil, nil
}

func (p *Performer) delegates(caller *registry.Planner, name string) ([]*registry.Planner, error) {
	all := p.Registry.Planners()
	if name == "" {
		return all[slices.Index(all, caller)+1:], nil
	}
	var names []string
	for _, planner := range all {
		if names = append(names, planner.Name); planner.Name == name {
			return []*registry.Planner{planner}, nil
		}
	}
	return nil, fmt.Errorf("unknown planner %q%s", name, spell.Hint(name, slices.Values(names)))
}

// withContext adds the values of an intent that the run does not have, and returns those too.
func withContext(known registry.Known, context map[string]any) (_ registry.Known, given map[string]any) {
	given = map[string]any{}
	for key, v := range context {
		if own, has := known.Get(key); !has || !reflect.DeepEqual(own, v) {
			given[key] = v
		}
	}
	own := known.Context
	known.Context = map[string]any{}
	maps.Copy(known.Context, own)
	maps.Copy(known.Context, given)
	return known, given
}

// handOver makes a checked plan fit to be part of another. The run will not have the given values, so they are written into it.
func (p *Performer) handOver(proposed *plan.Plan, planner *registry.Planner, given map[string]any) error {
	author := plan.Author{Planner: planner.Name, Approval: planner.Approval, Risk: proposed.Risk}
	if proposed.Refused {
		author.Approval = registry.Always // Whoever takes only its steps does not get past a person.
	}
	if len(proposed.Steps) == 0 {
		proposed.PlannedBy = proposed.PlannedBy.With(author)
	}
	for _, s := range proposed.Steps {
		for _, key := range s.Keys() {
			delete(given, key)
		}
	}
	for i, resolved := range proposed.Steps {
		s, err := binding.Fill(p.Registry.Written(resolved), given)
		if err != nil {
			return fmt.Errorf("step %q: %w", s.ID, err)
		}
		s.PlannedBy, proposed.Steps[i] = s.PlannedBy.With(author), s
	}
	return nil
}

// delegateError is the failure of a planner that another has asked.
type delegateError struct {
	planner string
	cause   error
}

func (e *delegateError) Error() string { return plannerFailure(e.planner, e.cause) }

// Unwrap keeps the problems of one planner's plan from being taken for its caller's.
func (e *delegateError) Unwrap() error {
	if _, invalid := errors.AsType[registry.Problems](e.cause); invalid {
		return nil
	}
	return e.cause
}

type circleError string

func (e circleError) Error() string { return string(e) }

// checkCircle lets a planner be asked while it waits for an answer, but only about something else, and only so deep.
func (c *consultation) checkCircle() error {
	var trail []string
	for at := c; at != nil; at = at.caller {
		trail = append(trail, strings.TrimSuffix(fmt.Sprintf("%q (%s)", at.planner.Name, at.planner.Source), " ()"))
		if at != c && at.planner == c.planner && (c.depth > maxNesting || sameRequest(at.asked, c.asked)) {
			slices.Reverse(trail)
			text := "planners ask each other in a circle: " + strings.Join(trail, " → ")
			if c.depth > maxNesting {
				text += fmt.Sprintf(", past the limit of %d deep", maxNesting)
			}
			return circleError(text)
		}
	}
	return nil
}
