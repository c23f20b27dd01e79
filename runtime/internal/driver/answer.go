package driver

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// answer returns the directions as the answer to the one open question that they fit.
func (d *Directions) answer(result *plan.Result) (*planexec.Decided, error) {
	questions := where(result.Waiting, plan.Wait.ForPerson)
	open := where(questions, d.canAnswer)
	named := func(w plan.Wait) bool { return d.mayAnswer(result.Run, w.ID) }
	chosen := where(open, named)
	var choices strings.Builder
	for _, w := range open {
		fmt.Fprintf(&choices, "\n--id %s  %s", w.ID, strings.TrimPrefix(w.Step+": "+w.Question, ": "))
	}
	wanted := "approval"
	if d.Reply != nil {
		wanted = "reply"
	}
	switch {
	case len(chosen) == 1:
		return d.decide(chosen[0])
	case len(open) == 0 && len(questions) > 0:
		return nil, fmt.Errorf("it waits for no %s, but %s", wanted, howToAnswer(questions[0]))
	case result.Queued:
		return nil, errors.New("it is queued, and has asked nothing yet")
	case len(open) == 0:
		return nil, fmt.Errorf("it is %s, and waits for no %s", result.Status, wanted)
	case d.Request == "":
		return nil, fmt.Errorf("it has %d open requests; pick one:%s", len(open), &choices)
	}
	if other := where(questions, named); len(other) > 0 && other[0].Kind != plan.WaitInterrupted {
		return nil, fmt.Errorf("request %q waits for no %s, but %s", d.Request, wanted, howToAnswer(other[0]))
	}
	return nil, fmt.Errorf("it has no open request %q; it has:%s", d.Request, &choices)
}

func where(waits []plan.Wait, such func(plan.Wait) bool) []plan.Wait {
	return slices.DeleteFunc(slices.Clone(waits), func(w plan.Wait) bool { return !such(w) })
}

func (d *Directions) canAnswer(w plan.Wait) bool {
	return w.Kind != plan.WaitInterrupted && (d.Reject || (w.Kind == plan.WaitAsk) == (d.Reply != nil))
}

func howToAnswer(w plan.Wait) string {
	switch w.Kind {
	case plan.WaitInterrupted:
		return fmt.Sprintf("to be resumed with --retry %s or --skip %[1]s", w.Step)
	case plan.WaitAsk:
		return fmt.Sprintf("for a reply with values to step %q", w.Step)
	}
	return "to be approved or rejected"
}

func (d *Directions) decide(w plan.Wait) (*planexec.Decided, error) {
	if err := w.Deciders.Admit(d.Person); err != nil {
		return nil, tool.Mark(err, ErrForbidden)
	}
	decided := &planexec.Decided{Request: w.ID, Decision: plan.Decision{Approved: d.Approve, Reason: d.Reason, By: d.By, Person: d.Person}}
	if w.Kind != plan.WaitAsk || d.Reject {
		return decided, nil
	}
	values, err := perform.CheckReply(w.Ask.Returns, d.Reply)
	if err != nil {
		return nil, tool.Mark(fmt.Errorf("step %q: %w", w.Step, err), ErrInput)
	}
	decided.Approved, decided.Values = true, values
	return decided, nil
}
