package registry

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

var errNotYet = errors.New("not known yet")

var variableName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)

// checkStep applies the defaults of a step's action and checks what can be known of its call.
func (r *resolver) checkStep(s *plan.Step) {
	var params *tool.Params
	s.Inputs, s.Each = binding.Normalize(s.Inputs), binding.Normalize(s.Each)
	r.undiscovered(s.Tool)
	ownRetry := s.Retry != nil
	t, err := r.complete(&s.Action)
	r.problems.inStep(s, err)
	if t != nil {
		params, s.Compensate = t.Params, cmp.Or(s.Compensate, t.Compensate)
	}
	if s.Sh != nil {
		r.problems.inStep(s, checkVariables(s.Inputs))
	}
	if s.Model != nil {
		r.checkModel(s)
	}
	if s.Child != nil {
		if r.checkChild(s); !ownRetry {
			s.Retry = nil // The child's steps have had the default's attempts.
		}
	}
	r.checkWait(s)
	if err := r.checkLock(s, s.Lock); err != nil {
		r.problems.inStep(s, fmt.Errorf("lock: %w", err))
	}
	if s.Failures != "" && s.Failures == s.Key() {
		r.problems.inStep(s, fmt.Errorf("failures: %q is the key of its output too", s.Failures))
	}
	if name, ok := s.When.(plan.Predicate); ok && r.Predicate(name) == nil {
		r.problems.inStep(s, fmt.Errorf("when: unknown function %q", name))
	}
	r.checkCompensation(s, params)
	r.checkCalls(s, params)
}

// complete fills in what an action leaves to its tool or to a named policy.
func (r *Registry) complete(action *plan.Action) (t *tool.Tool, err error) {
	if action.Tool != "" && !r.awaitsSource(action.Tool) {
		if t, err = r.Tool(action.Tool); err != nil {
			return nil, err
		}
		action.ToolKind = t.Kind
		action.Timeout, action.Retry = cmp.Or(action.Timeout, t.Timeout), cmp.Or(action.Retry, t.Retry)
		// To start a sub-agent changes nothing. Each call that it then makes has its own word on that.
		action.Idempotent = action.Idempotent || t.Idempotent || t.Agent != nil
		action.ReadOnly = action.ReadOnly || t.ReadOnly || t.Ask != nil
	}
	action.Retry, err = r.policy(action.Retry)
	return t, err
}

func (r *Registry) policy(retry *plan.Retry) (*plan.Retry, error) {
	switch {
	case retry == nil:
		return r.policies.get("default"), nil
	case retry.Attempts > 0:
		return retry, nil
	case r.policies.get(retry.Name) == nil:
		return nil, fmt.Errorf("unknown retry policy %q%s", retry.Name, r.policies.hint(retry.Name))
	}
	return r.policies.get(retry.Name), nil
}

func checkVariables(inputs map[string]any) error {
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(inputs)) {
		if !variableName.MatchString(name) {
			errs = append(errs, fmt.Errorf("the input %q cannot be an environment variable; use letters, digits and _", name))
		}
	}
	return errors.Join(errs...)
}

func (r *resolver) checkCompensation(s *plan.Step, stepParams *tool.Params) {
	if s.Compensate == nil || s.Compensate.Name() == "" {
		s.Compensate = nil // An empty one turns the tool's off.
		if s.CompensateFailed {
			r.problems.inStep(s, errors.New("compensate_failed needs a compensate"))
		}
		return
	}
	s.Compensate = new(*s.Compensate)
	s.Compensate.NoLog = s.Compensate.NoLog || s.NoLog
	r.undiscovered(s.Compensate.Tool)
	t, err := r.completeCompensation(s.Compensate)
	if err == nil && s.Compensate.Sh != nil {
		err = checkVariables(s.Inputs)
	} else if err == nil && t != nil && t.Params != nil {
		// A rollback is the worst time to learn that its tool needs what the step is not sent.
		if sent, invalid := stepParams.Check("", s.Inputs); invalid == nil {
			_, err = t.Params.Check("argument", t.Params.Only(sent))
		}
	}
	if err != nil {
		r.problems.Add(s.Source, fmt.Sprintf("step %q: compensate", s.ID), err)
	}
}

// checkCalls checks the step's arguments, for each of its items if they are known.
func (r *resolver) checkCalls(s *plan.Step, params *tool.Params) {
	check := func(scope binding.Scope) bool {
		if params == nil {
			return true
		}
		args, _ := value.Map(s.Inputs, func(leaf any) any {
			if v, err := binding.Bind(leaf, scope); err == nil {
				return v
			}
			return leaf
		}).(map[string]any)
		_, err := params.Check("argument", args)
		r.problems.inStep(s, err)
		return err == nil
	}
	each, err := binding.Bind(s.Each, r.knownValue)
	items, isList := value.List(each)
	if s.Each != nil && err == nil && !isList && s.When == nil {
		r.problems.inStep(s, fmt.Errorf("each: want a list, got %s", value.Describe(each)))
	}
	if !check(r.knownValue) || err != nil || !isList {
		return
	}
	r.items += len(items) - 1
	for _, item := range items {
		if !check(func(key string) (any, error) {
			if key == plan.Item {
				return item, nil
			}
			return r.knownValue(key)
		}) {
			return
		}
	}
}

// known returns the value of a part of a step, if it has one before the plan runs. A step that may be
// skipped is not held to inputs that only a run which takes it needs.
func (r *resolver) known(s *plan.Step, part any) (any, bool) {
	bound, err := binding.Bind(part, r.knownValue)
	return binding.Normalize(bound), err == nil && (s.When == nil || !binding.In(part))
}

// knownValue is the scope of the values that are known before the plan runs.
func (r *resolver) knownValue(key string) (any, error) {
	if v, known := r.Get(key); known && r.provider[key] == nil && key != plan.Item {
		return v, nil
	}
	if r.noGoal || r.provider[key] != nil || key == plan.Item {
		return nil, errNotYet
	}
	return nil, binding.Missing("nothing provides it")
}
