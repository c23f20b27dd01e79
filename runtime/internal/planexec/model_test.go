package planexec_test

import (
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

// uses are the tools that a model has.
var uses = map[string]planexec.Use{
	"look": {Action: &plan.Action{Tool: "look", ReadOnly: true}},
	"book": {Action: &plan.Action{Tool: "book"}, Compensate: &plan.Action{Tool: "undo"}},
	"pay":  {Action: &plan.Action{Tool: "pay"}},

	"helper": {Action: &plan.Action{Tool: "helper", Idempotent: true}},
	"ask":    {Action: &plan.Action{Tool: "ask", ReadOnly: true}},
}

// delegations are what the tools give that are a sub-agent or a question.
var delegations = map[string]*planexec.Delegation{
	"helper": {Agent: &plan.ModelTask{Instructions: "Help."}},
	"ask":    {Ask: &plan.Ask{Question: "Which?", Returns: map[string]any{"n": "number"}}},
}

func saying(text string) *planexec.Replied {
	return &planexec.Replied{Message: model.Message{Role: model.Assistant, Content: text}, Output: text, Usage: model.Usage{Calls: 1}}
}

func addCall(r *planexec.Replied, tool string, args map[string]any) {
	use, known := uses[tool]
	use.Error = only(!known, "unknown tool")
	r.Message.ToolCalls, r.Uses = append(r.Message.ToolCalls, model.ToolCall{ID: tool, Name: tool, Args: args}), append(r.Uses, use)
}

// reply reads what a transcript's model does.
func (w *words) reply() *planexec.Replied {
	var text, misfit, failure string
	var tools []string
	var args map[string]any
	w.options(map[string]any{"says": &text, "misfit": &misfit, "calls": &tools, "in": &args, "failure": &failure})
	if failure != "" {
		return &planexec.Replied{Failure: failures[failure], Error: failure}
	}
	r := saying(text)
	for _, tool := range tools {
		addCall(r, tool, args)
	}
	r.Error = misfit
	return r
}

// reply answers for a model at random. No two of its calls have the same arguments.
func (w *world) reply(f *flight, trouble bool) *planexec.Replied {
	d, r := w.dice, saying(f.who)
	if trouble {
		r.Failure, r.Error = pick(d, "", planexec.Transient, planexec.Unsure, planexec.Permanent), "trouble"
	} else if w.notYet(f) {
		r.Output = false
	} else if d.oneIn(2) {
		tools := []string{"book", "look", "pay", "other"}
		if op := f.Op.(*planexec.Complete); d.agents {
			tools = append(tools, "ask", only(len(op.Agents) == 0, "helper"))
		}
		for i := range d.between(1, 3) {
			addCall(r, pick(d, tools...), map[string]any{"reply": float64(f.ID), "call": float64(i)})
		}
	}
	return r
}

func renderPrompt(op *planexec.Complete) string {
	var ids []string
	for _, r := range op.Results {
		ids = append(ids, r.ID)
	}
	line := join(show("agent", op.Agent()), show("skills", len(op.Skills)), show("iteration", op.Iteration), show("turns", len(op.Turns)), show("results", strings.Join(ids, ",")), show("timeout", only(op.Timeout > 0, op.Timeout.String())))
	var told string
	for _, turn := range slices.Backward(op.Turns) {
		if turn.Role == model.Assistant {
			break
		}
		told = "\n  " + join(turn.Role, turn.ToolCallID) + ": " + strings.ReplaceAll(turn.Content, "\n", " ") + told
	}
	return line + told
}

// delegates reports whether a model or a person does a step's work.
func delegates(s *plan.Step) bool { return s.Model != nil || delegations[s.Tool] != nil }
