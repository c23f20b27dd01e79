package spec

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

const doneForm = `{"done": true, "answer": "YOUR REPLY TO THE USER"}`

// planIn returns the one plan in a model's text, which may have other JSON too.
func (p *planParser) planIn(reply string) (any, error) {
	chosen, err := model.ExtractJSON(reply)
	if err != nil && p.offer.Rounds && !strings.ContainsAny(reply, "{[") {
		return nil, fmt.Errorf("%w; send a plan, or else only %s", err, doneForm)
	} else if err != nil {
		return nil, err
	}
	plans := slices.DeleteFunc(model.AllJSON(reply), func(v any) bool { return !p.looksLikePlan(v) })
	if len(plans) == 0 {
		return chosen, nil
	}
	if i := slices.IndexFunc(plans, isObject); i >= 0 {
		chosen = plans[i]
	} else if _, isList := chosen.([]any); !isList {
		return chosen, nil // An object with no steps is a wrong plan, and a list beside it is only prose.
	}
	if slices.ContainsFunc(plans, func(other any) bool { return !repeats(chosen, other) }) {
		return nil, errors.New("the reply holds two different plans; send only the one that is to run, with no other text")
	}
	return chosen, nil
}

func isObject(v any) bool {
	_, ok := v.(map[string]any)
	return ok
}

func (p *planParser) looksLikePlan(v any) bool {
	if object, ok := v.(map[string]any); ok {
		_, listed := object["steps"].([]any)
		return listed || object["done"] == true && object["answer"] != nil
	}
	list, _ := v.([]any)
	return len(list) > 0 && !slices.ContainsFunc(list, func(entry any) bool {
		id, _ := entry.(string)
		step, _ := entry.(map[string]any)
		return !p.offers(id) && step["tool"] == nil && step["instructions"] == nil
	})
}

// repeats reports whether other says nothing that chosen does not: it is the same but for its summary, or it
// lists some of the steps, as prose about a plan does.
func repeats(chosen, other any) bool {
	whole, _ := chosen.(map[string]any)
	if again, ok := other.(map[string]any); ok {
		return !slices.ContainsFunc([]string{"steps", "risk", "done", "answer", "more"}, func(field string) bool {
			return !reflect.DeepEqual(whole[field], again[field])
		})
	}
	steps, _ := whole["steps"].([]any)
	return reflect.DeepEqual(chosen, other) || !slices.ContainsFunc(other.([]any), func(entry any) bool {
		return !slices.ContainsFunc(steps, func(step any) bool { return reflect.DeepEqual(step, entry) })
	})
}

// planFields are those of any model's plan.
type planFields struct {
	Summary string `key:"summary"`
	Risk    string `key:"risk" oneof:"low medium high"`
	Steps   any    `key:"steps,required"`
}

// outline returns a plan without its steps, and their entries. It returns a plan even with an error.
func (p *planParser) outline(data any) (*plan.Plan, []any, error) {
	var spec struct {
		planFields
		Done   bool   `key:"done"`
		Answer string `key:"answer"`
		More   bool   `key:"more"`
	}
	var err error
	if list, ok := data.([]any); ok {
		spec.Steps = list
	} else if p.offer.Rounds {
		err = decode.Table(withSteps(data), &spec)
	} else {
		err = decode.Table(data, &spec.planFields)
	}
	outline := &plan.Plan{
		Summary: spec.Summary, Risk: spec.Risk, Parallel: true, Done: spec.Done, Answer: strings.TrimSpace(spec.Answer), More: spec.More,
	}
	if outline.Done {
		// It may let a failure pass, and a model's word on the risk must not spare it that question.
		outline.Risk = ""
	}
	entries, isList := value.List(spec.Steps)
	if err == nil && !isList {
		err = decode.In("steps", decode.Want("a list", spec.Steps))
	} else if err == nil {
		err = p.checkSequel(outline, len(entries))
	}
	return outline, entries, err
}

// withSteps gives an empty list of them to a reply that speaks of rounds and has none.
func withSteps(data any) any {
	object, _ := data.(map[string]any)
	if object["steps"] != nil || object["done"] == nil && object["answer"] == nil && object["more"] != true {
		return data
	}
	filled := maps.Clone(object)
	filled["steps"] = []any{}
	return filled
}

// checkSequel checks what a plan says is to come after its steps.
func (p *planParser) checkSequel(outline *plan.Plan, steps int) error {
	switch {
	case steps > 0 && (outline.Done || outline.Answer != ""):
		return errors.New(`"done" and "answer" do not go with steps, which have not run yet; send the steps without them, or else only ` + doneForm)
	case outline.Done && outline.More:
		return errors.New(`"done" ends the work, so it does not go with "more"; leave one of them out`)
	case !outline.Done && outline.Answer != "", outline.Done && outline.Answer == "" && p.offer.Round <= 1:
		return errors.New("to reply with no steps, send " + doneForm)
	case outline.More && steps == 0:
		return errors.New(`"more" needs steps to run first; write "steps" before it, or else send only ` + doneForm)
	case outline.More && p.offer.Round >= p.offer.MaxRounds:
		return fmt.Errorf(`this is the last round that max_rounds (%d) allows, so leave out "more"; plan all that is left, or else send only %s`, p.offer.MaxRounds, doneForm)
	}
	return nil
}
