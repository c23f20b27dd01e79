package spec

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// waits are the fields with which a step waits in the place of an action. So does approve, if it is alone.
var waits = []string{"sleep", "signal", "ask", "hold"}

// onlyApproves reports whether a step does nothing but wait for a yes.
func onlyApproves(table map[string]any) bool {
	return table["approve"] != nil && table["approve"] != false && !hasAction(table)
}

// checkWait refuses the fields that mean nothing to a step that waits in the given way.
func checkWait(table map[string]any, kind string) error {
	var errs []error
	for _, field := range []string{"retry", "kill_after", "idempotent", "read_only", "log", "poll"} {
		if table[field] != nil {
			errs = append(errs, decode.In(field, fmt.Errorf("it goes with an action, and this step only waits (%s)", kind)))
		}
	}
	if own, _ := table[kind].(map[string]any); own["timeout"] != nil && table["timeout"] != nil {
		errs = append(errs, decode.In("timeout", fmt.Errorf("%s has a timeout too; give only one", kind)))
	}
	return errors.Join(errs...)
}

// await returns what the step waits for, or nil if it has an action.
func (spec *Step) await() *plan.Await {
	if await := (plan.Await{Sleep: spec.Sleep.given, Signal: spec.Signal.given, Ask: spec.Ask.Ask, Hold: spec.Hold.Lock}); await != (plan.Await{}) {
		return &await
	}
	if spec.Approve.Question != nil && spec.Tool == "" && spec.Run.LFunction == nil && spec.Sh.Command == nil && spec.Instructions == "" && spec.Child.text == nil {
		return &plan.Await{}
	}
	return nil
}

// sleepSpec is a duration, a time or a binding. The check of the plan reads the first two.
type sleepSpec struct{ given any }

func (s *sleepSpec) Decode(v any) error {
	switch v.(type) {
	case string, float64, plan.Binding:
		s.given = v
		return nil
	}
	return decode.Want(`a duration such as "30m", a time such as "2030-01-31T09:00:00Z", or a binding`, v)
}

// nameSpec is the name of a signal or a lock, or a binding.
type nameSpec struct{ given any }

func (s *nameSpec) Decode(v any) error {
	switch v.(type) {
	case string, plan.Binding:
		s.given = v
	case float64, value.BigInt:
		s.given = value.Text(v)
	default:
		return decode.Want("a name or a binding", v)
	}
	return nil
}

// askSpec is a question, and the fields of its reply.
type askSpec struct {
	*plan.Ask
	timeout time.Duration
}

func (a *askSpec) Decode(v any) error {
	if _, isTable := v.(map[string]any); !isTable {
		return fmt.Errorf("%w; for a yes or a no, use approve", decode.Want(`{ question = "…", returns = { name = "string" } }`, v))
	}
	var spec struct {
		Question textSpec       `key:"question,required"`
		Returns  paramsSpec     `key:"returns,required"`
		Timeout  decode.Timeout `key:"timeout"`
		Deciders
	}
	if err := decode.Table(v, &spec); err != nil {
		return err
	}
	if text, ok := spec.Question.text.(string); ok && strings.TrimSpace(text) == "" {
		return errors.New("question is empty")
	}
	a.Ask, a.timeout = &plan.Ask{Question: spec.Question.text, Returns: spec.Returns.Data(), Deciders: spec.Restriction()}, time.Duration(spec.Timeout)
	if len(plan.Sources(a.Returns)) > 0 {
		return decode.In("returns", errors.New("it holds no bindings; only the question may be one"))
	}
	return decode.In("returns", CheckData(a.Returns))
}

// pollSpec says how often an action is tried, and for how long.
type pollSpec struct{ *plan.Poll }

func (p *pollSpec) Decode(v any) error {
	if _, isTable := v.(map[string]any); !isTable {
		return decode.Want(`a table such as { every = "30s", timeout = "1h" }`, v)
	}
	var spec struct {
		Every   time.Duration  `key:"every,required"`
		Timeout decode.Timeout `key:"timeout"`
	}
	if err := decode.Table(v, &spec); err != nil {
		return err
	}
	if spec.Every == 0 {
		return errors.New("every: want more than zero")
	}
	p.Poll = &plan.Poll{Every: spec.Every, Timeout: max(time.Duration(spec.Timeout), 0)}
	return nil
}
