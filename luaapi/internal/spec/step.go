package spec

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/value"
)

// Step is the table of nexus.step and nexus.finally, and a step in a planner's plan.
type Step struct {
	Action
	Parse        string      `key:"parse" oneof:"json lines"`
	Instructions string      `key:"instructions"`
	Tools        []string    `key:"tools"`
	ModelRole    string      `key:"model_role"`
	Returns      returnsSpec `key:"returns"`
	Attachments  any         `key:"attachments"`

	Sleep  sleepSpec `key:"sleep"`
	Signal nameSpec  `key:"signal"`
	Hold   lockSpec  `key:"hold"`
	Ask    askSpec   `key:"ask"`
	Poll   pollSpec  `key:"poll"`
	Lock   lockSpec  `key:"lock"`

	Child     textSpec `key:"child"`
	Script    textSpec `key:"script"`
	ScriptDir string   `key:"script_dir"`

	Description      string         `key:"description"`
	Match            matchSpec      `key:"match"`
	Inputs           map[string]any `key:"inputs"`
	Output           string         `key:"output"`
	DependsOn        []string       `key:"depends_on"`
	After            []string       `key:"after"`
	Unless           []string       `key:"unless"`
	When             any            `key:"when"`
	Each             any            `key:"each"`
	Parallel         int            `key:"parallel" min:"1"`
	KeepGoing        bool           `key:"keep_going"`
	MaxFailures      toleranceSpec  `key:"max_failures"`
	Failures         string         `key:"failures"`
	Approve          approveSpec    `key:"approve"`
	Optional         bool           `key:"optional"`
	Compensate       compensateSpec `key:"compensate"`
	CompensateFailed bool           `key:"compensate_failed"`
	Keep             *bool          `key:"keep"`
	Meta             metaSpec       `key:"meta"`
}

// stepActions are the fields that say what a step does. A step has exactly one of them, or else approve.
var stepActions = append([]string{"tool", "run", "sh", "instructions", "child"}, waits...)

func hasAction(table map[string]any) bool {
	return slices.ContainsFunc(stepActions, func(action string) bool { return table[action] != nil })
}

// DecodeStep reads a declared step. With an error, the result holds the fields that could be read.
func DecodeStep(v any) (*Step, error) {
	var spec Step
	err := decode.Table(v, &spec)
	if table, _ := v.(map[string]any); err == nil {
		err = spec.check(table)
	}
	return &spec, err
}

// CheckFinally refuses the fields that a step may have, but a finally step may not.
func CheckFinally(v any) (err error) {
	table, _ := v.(map[string]any)
	for _, field := range []string{"match", "depends_on", "after", "unless", "compensate", "compensate_failed", "keep"} {
		if table[field] != nil {
			err = errors.Join(err, fmt.Errorf("it ends every run, so it has no %s", field))
		}
	}
	return err
}

// check looks at what the decoder cannot: the fields that take several kinds, and how fields combine.
func (spec *Step) check(table map[string]any) error {
	errs := []error{
		spec.checkDoing(table),
		needs(table, "each", "parallel", "keep_going", "max_failures"),
		needs(table, "max_failures", "failures"),
		needs(table, "child", "script"),
		needs(table, "script", "script_dir"),
		decode.In("inputs", CheckData(spec.Inputs)),
		decode.In("attachments", CheckData(spec.Attachments)),
	}
	switch spec.When.(type) {
	case nil, bool, *plan.From, convert.Function, plan.Predicate:
	default:
		errs = append(errs, decode.In("when", decode.Want("nexus.from(…), a function or a boolean", spec.When)))
	}
	errs = append(errs, decode.In("each", checkEach(&spec.Each)))
	return errors.Join(append(errs, checkKey("output", spec.Output), checkKey("failures", spec.Failures))...)
}

func checkKey(field, key string) error {
	if strings.ContainsAny(key, ".[]") {
		return fmt.Errorf("%s: %q could not be bound; a context key has no dots or brackets", field, key)
	}
	return nil
}

// checkDoing checks the step's action or its wait.
func (spec *Step) checkDoing(table map[string]any) error {
	actions := stepActions
	if onlyApproves(table) {
		actions = []string{"approve"}
	}
	if err := checkAction(table, actions...); err != nil {
		return err
	}
	if await := spec.await(); await != nil {
		return checkWait(table, await.Kind())
	}
	if table["child"] != nil {
		return checkChild(table)
	}
	return nil
}

func checkEach(each *any) error {
	if list, ok := value.List(*each); ok {
		*each = list
		return CheckData(list)
	}
	if _, bound := (*each).(*plan.From); !bound && *each != nil {
		return decode.Want("a list, or a binding to one", *each)
	}
	return nil
}

// StepNamers name the functions that a step may have.
type StepNamers struct{ Run, Compensate, When Namer }

// Plain returns the step as a plan holds it, with a name in the place of each function. It was written
// in the folder dir.
func (spec *Step) Plain(id, dir string, name StepNamers) *plan.Step {
	step := &plan.Step{
		ID: id, Description: spec.Description, Action: spec.action(name.Run), Inputs: spec.Inputs, Output: spec.Output,
		DependsOn: spec.DependsOn, After: spec.After, When: spec.When, Each: spec.Each, Parallel: spec.Parallel,
		KeepGoing: spec.KeepGoing, MaxFailures: spec.MaxFailures.Tolerance, Failures: spec.Failures, Approve: spec.Approve.Question, Optional: spec.Optional,
		Compensate: spec.Compensate.action(name.Compensate), CompensateFailed: spec.CompensateFailed,
		Await: spec.await(), Poll: spec.Poll.Poll, Unless: spec.Unless, Child: spec.child(dir), Lock: spec.Lock.Lock,
		Again: spec.Keep != nil && !*spec.Keep, Meta: spec.Meta,
	}
	step.Timeout = cmp.Or(step.Timeout, spec.Ask.timeout)
	if step.Sh != nil {
		step.Sh.Parse = spec.Parse
	}
	if spec.Instructions != "" {
		step.Model = &plan.ModelTask{Instructions: spec.Instructions, Tools: spec.Tools, Role: spec.ModelRole}
		step.Model.Returns, step.Model.Attachments = spec.Returns.schema, spec.Attachments
	}
	if fn, ok := spec.When.(convert.Function); ok {
		step.When = plan.Predicate(name.When(fn))
	}
	return step
}

// matchSpec is a keyword, a list of them, a function or a boolean.
type matchSpec struct {
	registry.Match
	Function convert.Function
}

func (m *matchSpec) Decode(v any) (err error) {
	switch v := v.(type) {
	case bool:
		m.Never = !v
	case convert.Function:
		m.Function = v
	default:
		m.Keywords, err = decode.Names(v)
		if err != nil || len(m.Keywords) == 0 || slices.ContainsFunc(m.Keywords, func(k string) bool { return strings.TrimSpace(k) == "" }) {
			return decode.Want("a keyword, a list of keywords, a function or false", v)
		}
	}
	return nil
}

// approveSpec is a question, a table with one, or a boolean.
type approveSpec struct{ *plan.Question }

func (a *approveSpec) Decode(v any) error {
	var spec struct {
		Question textSpec       `key:"question"`
		Timeout  decode.Timeout `key:"timeout"`
		Deciders
	}
	spec.Question.text = "Run this step?"
	var err error
	switch v := v.(type) {
	case bool:
		if !v {
			return nil
		}
	case map[string]any:
		err = decode.Table(v, &spec)
	default:
		err = spec.Question.Decode(v)
	}
	a.Question = &plan.Question{Text: spec.Question.text, Timeout: max(time.Duration(spec.Timeout), 0), Deciders: spec.Restriction()}
	return err
}
